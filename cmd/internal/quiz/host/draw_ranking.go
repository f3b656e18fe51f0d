package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/quiz"
)

const (
	topPlayers   = 5
	podiumPlaces = 3
	missesShown  = 3
)

func nameOf(v console.View, s quiz.Standing) string {
	if s.Name == "" {
		return v.T("class.team", v.Int(s.Team))
	}
	return console.Clean(s.Name)
}

// scorers leaves out those with no points, whom the projector should not name.
func (s *stage) scorers() []quiz.Standing {
	return slices.DeleteFunc(slices.Clone(s.Players), func(p quiz.Standing) bool { return p.Score == 0 })
}

// leaders lists the best teams and players, unless the ranking is hidden.
func (s *stage) leaders(v console.View) []string {
	if s.Hidden {
		return nil
	}
	teams, players := top(v, v.T("class.top.teams"), s.Teams), top(v, v.T("class.top.players"), s.scorers())
	if len(teams) > 0 && v.Height > 0 {
		teams = append(teams, "")
	}
	return append(teams, players...)
}

// top counts those who tie with the last that it has room for.
func top(v console.View, title string, all []quiz.Standing) []string {
	if len(all) == 0 {
		return nil
	}
	lines, shown := []string{v.Paint(console.Strong, title)}, all[:min(len(all), topPlayers)]
	for _, p := range shown {
		place, score := v.Paint(either(p.Rank == 1, console.Gold, console.Faint), v.Int(p.Rank)+".")+" "+nameOf(v, p), v.Int(p.Score)
		if v.Width == 0 {
			lines = append(lines, place+": "+score)
		} else {
			lines = append(lines, console.Spread(place, score, min(v.Width, 40)))
		}
	}
	if tied := len(ranked(all[len(shown):], shown[len(shown)-1].Rank)); tied > 0 {
		lines = append(lines, v.Paint(console.Faint, v.N("class.top.tied", tied)))
	}
	return lines
}

func ranked(all []quiz.Standing, rank int) []quiz.Standing {
	return slices.DeleteFunc(slices.Clone(all), func(s quiz.Standing) bool { return s.Rank != rank })
}

func (s *stage) end(v console.View) []string {
	missed := s.mostMissed(v)
	if s.Hidden || len(s.scorers()) == 0 {
		return spaced(v.Height, missed)
	}
	winners, best := podium(v, s.Players), []string(nil)
	if len(s.Teams) > 0 {
		winners, best = podium(v, s.Teams), console.Wrap(v.Paint(console.Strong, v.T("class.top.players")+": ")+s.bestPlayers(v), v.Width)
	}
	if len(winners)+len(best) > v.Height {
		return spaced(v.Height, s.leaders(v), missed)
	}
	return spaced(v.Height, winners, best, missed)
}

func (s *stage) bestPlayers(v console.View) string {
	var best []string
	scorers := s.scorers()
	for _, p := range scorers[:min(len(scorers), topPlayers)] {
		best = append(best, nameOf(v, p)+" "+v.Paint(console.Faint, v.Int(p.Score)))
	}
	return strings.Join(best, "; ")
}

// podium has a step for each of the first three ranks that somebody holds.
func podium(v console.View, all []quiz.Standing) []string {
	width := min(v.Width/podiumPlaces, 26)
	var steps [][]string
	height := 0
	for _, rank := range [podiumPlaces]int{2, 1, 3} {
		if holders := ranked(all, rank); len(holders) > 0 && holders[0].Score > 0 {
			steps = append(steps, step(narrowed(v, width), holders))
			height = max(height, len(steps[len(steps)-1]))
		}
	}
	var lines []string
	for i, rows := range steps {
		lines = console.Beside(lines, (v.Width-width*len(steps))/2+i*width, append(make([]string, height-len(rows)), rows...))
	}
	return lines
}

func step(v console.View, holders []quiz.Standing) []string {
	const mostNames = 4
	rank, inner := holders[0].Rank, v.Width-2
	tone := [podiumPlaces]console.Tone{console.Gold, console.Accent, console.Warning}[rank-1]
	var lines []string
	for i, p := range holders {
		if i == mostNames-1 && len(holders) > mostNames {
			lines = append(lines, v.N("class.top.tied", len(holders)-i))
			break
		}
		lines = append(lines, v.Paint(console.Strong, nameOf(v, p)))
	}
	lines = append(lines, v.Paint(tone, v.Int(holders[0].Score)))
	block := v.Glyph("█", "#")
	face := strings.Repeat(block, (inner-3)/2) + " " + v.Int(rank) + " "
	for row := range podiumPlaces + 2 - rank {
		line := either(row == 1, face, "")
		lines = append(lines, v.Paint(tone, line+strings.Repeat(block, max(inner-console.Width(line), 0))))
	}
	for i, line := range lines {
		lines[i] = console.Center(console.Cut(line, inner), v.Width)
	}
	return lines
}

// hardest returns the indexes of the questions that the fewest players got right.
func (s *stage) hardest() (missed []int) {
	for i, poll := range s.Polls {
		if poll.Right < len(s.Players) && poll.Answered > 0 {
			missed = append(missed, i)
		}
	}
	slices.SortStableFunc(missed, func(a, b int) int { return cmp.Compare(s.Polls[a].Right, s.Polls[b].Right) })
	return missed[:min(len(missed), missesShown)]
}

func (s *stage) shareRight(v console.View, i int) string {
	return v.T("class.missed.right", v.Int(s.Polls[i].Right), v.Int(len(s.Players)))
}

func (s *stage) mostMissed(v console.View) []string {
	missed := s.hardest()
	if len(missed) == 0 {
		return nil
	}
	lines := []string{v.Paint(console.Strong, v.T("class.missed.title"))}
	for _, i := range missed {
		q := s.Polls[i].Item.Question
		text := v.Int(i+1) + ". " + oneLine(v, withoutPassage(plain.Blanks(q.Kind(), q.Stem.String())))
		share := v.Paint(console.Warning, s.shareRight(v, i))
		if v.Width == 0 {
			lines = append(lines, text+" ("+share+")")
		} else {
			lines = append(lines, console.Spread(text, share, v.Width))
		}
	}
	return lines
}

// withoutPassage drops a long text that comes before a question, as others may share it.
func withoutPassage(text string) string {
	const shortestPassage = 160
	if end := strings.LastIndex(text, "\n\n"); end >= shortestPassage {
		return strings.TrimSpace(text[end:])
	}
	return text
}

func (s *stage) export(v console.View) []string {
	if !s.begun() {
		return nil
	}
	command := func(id string) string { return v.Paint(console.Accent, "games quiz results "+id+" -o quiz.xlsx") }
	line := v.T("class.export", command(s.id))
	return []string{either(v.Width == 0 || console.Width(line) <= v.Width, line, command("last"))}
}
