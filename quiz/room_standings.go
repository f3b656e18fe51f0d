package quiz

import (
	"cmp"
	"math"
	"slices"
)

// A Standing is the place of a player or a team in a [Room], as of the last
// reveal. Equal scores share a rank, and the ranks that they fill are skipped.
type Standing struct {
	// Name is empty for a team.
	Name string `json:"name,omitzero"`
	// Team counts from 1, and is zero in a game without teams.
	Team int `json:"team,omitzero"`
	// Score is, for a team, the mean of its members' scores.
	Score int `json:"score"`
	Rank  int `json:"rank"`
	// Right counts a player's right answers.
	Right int `json:"-"`
}

type teamTotal struct{ size, score int }

func (t teamTotal) mean() int { return int(math.Round(float64(t.score) / float64(max(t.size, 1)))) }

// tally prepares what ranks are read from, so that a view takes no pass over
// the other players.
func (r *Room) tally() {
	clear(r.teams)
	r.scores = r.scores[:0]
	for _, p := range r.players {
		r.scores = append(r.scores, p.score)
		if p.team > 0 {
			r.teams[p.team-1].size++
			r.teams[p.team-1].score += p.score
		}
	}
	slices.Sort(r.scores)
}

func (r *Room) standing(p *roomPlayer) Standing {
	notAhead, _ := slices.BinarySearch(r.scores, p.score+1)
	return Standing{Name: p.name, Team: p.team, Score: p.score, Rank: 1 + len(r.scores) - notAhead, Right: p.right}
}

func (r *Room) teamStanding(team int) Standing {
	s := Standing{Team: team, Score: r.teams[team-1].mean(), Rank: 1}
	for _, other := range r.teams {
		if other.mean() > s.Score {
			s.Rank++
		}
	}
	return s
}

// Players returns the players' standings in order of arrival.
func (r *Room) Players() []Standing {
	players := make([]Standing, len(r.players))
	for i, p := range r.players {
		players[i] = r.standing(p)
	}
	return players
}

// Standings returns the players and the teams that have members, best first.
func (r *Room) Standings() (players, teams []Standing) {
	players = r.Players()
	for i, team := range r.teams {
		if team.size > 0 {
			teams = append(teams, r.teamStanding(i+1))
		}
	}
	byRank := func(a, b Standing) int { return cmp.Compare(a.Rank, b.Rank) }
	slices.SortStableFunc(players, byRank)
	slices.SortStableFunc(teams, byRank)
	return players, teams
}
