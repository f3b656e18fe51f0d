package results

import (
	"cmp"
	"math"
	"slices"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// apply carries out a mark. One that fits nothing, as damage may leave, is passed over.
func (b *Book) apply(m class.Mark) {
	player := b.playerOf(m.Pupil)
	switch m.Do {
	case class.MarkExclude, class.MarkInclude:
		b.Excluded = m.Do == class.MarkExclude
	case class.MarkTitle:
		b.Title = m.Title
	case class.MarkPaper:
		b.enterPaper(m, player)
	case class.MarkRemovePaper:
		if player >= 0 {
			b.removePaper(player)
		}
	case class.MarkMove:
		if other := b.playerOf(m.To); player >= 0 && other >= 0 {
			b.Players[other].Pupil = b.Players[player].Pupil
		}
		if player >= 0 {
			b.Players[player].Pupil = b.current(m.To)
		}
	case class.MarkCredit:
		if player >= 0 {
			b.Players[player].give(m.Number-1, m.Credit)
		}
	default:
		if 1 <= m.Number && m.Number <= len(b.Questions) {
			b.Questions[m.Number-1].apply(m)
		}
	}
}

func (b *Book) enterPaper(m class.Mark, player int) {
	if len(m.Answers) != len(b.Questions) {
		return
	}
	p := Player{Pupil: b.current(m.Pupil), Version: quiz.Letter(m.Version)}
	for i, answer := range m.Answers {
		entry, _ := b.Questions[i].Item.Grade(answer.Response) // one that does not fit earns nothing
		// An open answer stays on the paper, and is unmarked again if its points are taken back.
		hasPoints := answer.Credit != nil && b.Questions[i].Item.Question.Kind() == quiz.KindOpen
		entry.Unmarked = entry.Unmarked || answer.Unmarked || hasPoints
		p.Entries = append(p.Entries, entry)
		p.give(i, answer.Credit)
	}
	if player < 0 {
		b.Players = append(b.Players, p)
	} else {
		b.replaced = append(b.replaced, b.Players[player])
		b.Players[player] = p
	}
}

func (b *Book) removePaper(player int) {
	for i, earlier := range slices.Backward(b.replaced) {
		if isSamePupil(earlier.Pupil, b.Players[player].Pupil) {
			b.Players[player], b.replaced = earlier, slices.Delete(b.replaced, i, i+1)
			return
		}
	}
	b.Players = slices.Delete(b.Players, player, player+1)
}

func (p *Player) give(i int, credit *float64) {
	if p.given == nil {
		p.given = map[int]float64{}
	}
	delete(p.given, i)
	if credit != nil {
		p.given[i] = *credit
	}
}

// grade works out all that follows from the answers and the marks.
func (b *Book) grade() {
	for i := range b.Players {
		b.gradePlayer(&b.Players[i])
	}
	scores := make([]int, len(b.Players))
	for i, p := range b.Players {
		scores[i] = p.Score
	}
	for i, rank := range ranks(scores) {
		b.Players[i].Rank = rank
	}
	b.gradeTeams()
	best := slices.SortedStableFunc(slices.Values(b.Players), func(x, y Player) int { return cmp.Compare(y.Credit, x.Credit) })
	for i := range b.Questions {
		b.Questions[i].summarize(best, b.Decimal)
	}
}

func (b *Book) gradePlayer(p *Player) {
	p.Name = p.Pupil.Name
	if p.Pupil.Number > 0 {
		p.Number = new(p.Pupil.Number)
	}
	var counted quiz.Attempt
	for i, q := range b.Questions {
		entry := q.regrade(p.Entries[i])
		if credit, isGiven := p.given[i]; isGiven {
			entry.Credit, entry.Unmarked, entry.Absent = credit, false, false
			p.Marked = append(p.Marked, q.Number)
		}
		wasCutOff := q.Interrupted && entry.Response.IsZero()
		var credit *float64
		if !wasCutOff && !entry.Absent && !entry.Unmarked {
			credit = &entry.Credit
		}
		p.Entries[i], p.Answers, p.Credits = entry, append(p.Answers, q.Item.Reply(entry.Response, b.Decimal)), append(p.Credits, credit)
		if !wasCutOff && !q.Annulled {
			counted.Items, counted.Entries = append(counted.Items, q.Item), append(counted.Entries, entry)
			p.Credit, p.Score = p.Credit+entry.Credit, p.Score+b.Saved.Plan.Rules.Points(entry)
			p.earned += entry.Credit * q.Item.Question.Worth()
		}
	}
	p.Right, p.counted = counted.Right(), len(counted.Items)
	if grade, ok := counted.Grade(b.Scale); ok {
		p.Grade = &grade
	}
}

// gradeTeams gives a team, for each question, the mean of those who were in the game for it.
func (b *Book) gradeTeams() {
	var scores []int
	for team := 1; team <= b.Saved.Plan.Rules.Teams; team++ {
		members := slices.DeleteFunc(slices.Clone(b.Players), func(p Player) bool { return p.Team != team })
		score := 0.0
		for i, q := range b.Questions {
			points, present := 0, 0
			for _, p := range members {
				if !p.Entries[i].Absent && !q.Annulled {
					points, present = points+b.Saved.Plan.Rules.Points(p.Entries[i]), present+1
				}
			}
			score += float64(points) / float64(max(present, 1))
		}
		if len(members) > 0 {
			scores = append(scores, int(math.Round(score)))
			b.Teams = append(b.Teams, quiz.Standing{Team: team, Score: scores[len(scores)-1]})
		}
	}
	for i, rank := range ranks(scores) {
		b.Teams[i].Rank = rank
	}
	slices.SortStableFunc(b.Teams, func(x, y quiz.Standing) int { return x.Rank - y.Rank })
}

// ranks gives equal scores one rank, and skips those that they fill.
func ranks(scores []int) []int {
	sorted, all := slices.Sorted(slices.Values(scores)), make([]int, len(scores))
	for i, score := range scores {
		notAhead, _ := slices.BinarySearch(sorted, score+1)
		all[i] = 1 + len(sorted) - notAhead
	}
	return all
}

func (b Book) teamScore(p Player) int {
	return b.Teams[slices.IndexFunc(b.Teams, func(t quiz.Standing) bool { return t.Team == p.Team })].Score
}
