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
	Team  int `json:"team,omitzero"`
	Score int `json:"score"`
	Rank  int `json:"rank"`
	// Right counts a player's right answers.
	Right int `json:"-"`
}

// A roomTeam scores, for each question, the mean of the members who were in the
// game for it. So a latecomer brings no zeros.
type roomTeam struct {
	size  int
	score float64
}

func (t roomTeam) rounded() int { return int(math.Round(t.score)) }

// score adds the points of the question at an index to the players and the teams.
func (r *Room) score(i int) {
	totals := make([]struct{ points, members int }, 1+len(r.teams))
	for _, p := range r.players {
		entry := p.entries[i]
		if entry.Absent {
			continue
		}
		points := r.rules.Points(entry)
		p.score += points
		if entry.Right() {
			p.right++
		}
		totals[p.team].points += points
		totals[p.team].members++
	}
	for team, total := range totals[1:] {
		r.teams[team].score += float64(total.points) / float64(max(total.members, 1))
	}
}

// rank sorts the scores, so that a view takes no pass over the other players.
func (r *Room) rank() {
	r.scores = r.scores[:0]
	for _, p := range r.players {
		r.scores = append(r.scores, p.score)
	}
	slices.Sort(r.scores)
}

// recount works out every vote and score afresh, after players have gone or come back.
func (r *Room) recount() {
	clear(r.teams)
	for _, p := range r.players {
		p.score, p.right = 0, 0
		if p.team > 0 {
			r.teams[p.team-1].size++
		}
	}
	for i := range r.polls {
		poll := &r.polls[i]
		clear(poll.Votes)
		poll.Answered, poll.Right, poll.Partly = 0, 0, 0
		for _, p := range r.players {
			poll.count(p.entries[i], 1)
		}
		if isOpen := r.phase == PhaseQuestion && i == len(r.polls)-1; !isOpen && !poll.Dropped {
			r.score(i)
		}
	}
	r.rank()
}

func (r *Room) standing(p *roomPlayer) Standing {
	notAhead, _ := slices.BinarySearch(r.scores, p.score+1)
	return Standing{Name: p.name, Team: p.team, Score: p.score, Rank: 1 + len(r.scores) - notAhead, Right: p.right}
}

func (r *Room) teamStanding(team int) Standing {
	s := Standing{Team: team, Score: r.teams[team-1].rounded(), Rank: 1}
	for _, other := range r.teams {
		if other.rounded() > s.Score {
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
