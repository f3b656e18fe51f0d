// Package results sets out a class game's results: on the screen, as JSON and
// as spreadsheets.
package results

import (
	"slices"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// An Entry is a game in the list of results.
type Entry struct {
	ID      string    `json:"id"`
	Date    time.Time `json:"date"`
	Bank    string    `json:"bank"`
	Players int       `json:"players"`
	// Questions counts those that were asked, and not dropped.
	Questions int  `json:"questions"`
	Resumable bool `json:"resumable,omitzero"`
}

// NewEntry sums a game up.
func NewEntry(saved class.Saved) Entry {
	room := saved.Room
	return Entry{saved.ID, saved.Plan.Date.Truncate(time.Second), saved.Plan.Bank, len(room.Players()), len(room.Polls()), saved.Resumable}
}

// A Book is one game's results, with the players in a register's order: by name.
type Book struct {
	ID        string          `json:"id"`
	Date      time.Time       `json:"date"`
	Bank      string          `json:"bank"`
	Questions []question      `json:"questions"`
	Players   []player        `json:"players"`
	Teams     []quiz.Standing `json:"teams,omitempty"`

	decimal quiz.Decimal
}

type player struct {
	Name    string       `json:"name"`
	Score   int          `json:"score"`
	Right   int          `json:"right"`
	Answers []quiz.Reply `json:"answers"`
	Rank    int          `json:"rank"`
	Team    int          `json:"team,omitzero"`
	// Credit is the sum of Credits, which has nil for a question that the player
	// had no full chance to answer.
	Credit  float64    `json:"credit"`
	Credits []*float64 `json:"credits"`

	entries []quiz.Entry
	// counted is the number of questions that the player's share is of.
	counted int
}

// New gathers a game's results.
func New(saved class.Saved) Book {
	b := Book{ID: saved.ID, Date: saved.Plan.Date.Truncate(time.Second), Bank: saved.Plan.Bank, decimal: saved.Plan.Rules.Decimal}
	polls := saved.Room.Polls()
	for i, poll := range polls {
		b.Questions = append(b.Questions, question{
			Number: i + 1, Shown: poll.Shown, Answer: poll.Item.Reply(poll.Item.Question.Answer.Key(), b.decimal), Votes: poll.Votes,
			Points: poll.Item.Question.Worth(), Interrupted: saved.MidQuestion && i == len(polls)-1, poll: poll,
		})
	}
	var players []quiz.Standing
	players, b.Teams = saved.Room.Standings()
	for _, standing := range players {
		b.addPlayer(standing, saved.Room.Attempt(standing.Name))
	}
	for i := range b.Questions {
		q := &b.Questions[i]
		q.Credit /= float64(max(q.players, 1))
	}
	// Pupils who join by their numbers go 1, 2, 10.
	names := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(b.Players, func(x, y player) int { return names.CompareString(x.Name, y.Name) })
	return b
}

func (b *Book) addPlayer(s quiz.Standing, attempt quiz.Attempt) {
	p := player{Name: s.Name, Score: s.Score, Right: s.Right, Rank: s.Rank, Team: s.Team, entries: attempt.Entries}
	for i, entry := range attempt.Entries {
		q := &b.Questions[i]
		wasCutOff := q.Interrupted && entry.Response.IsZero()
		if !wasCutOff {
			p.counted++
		}
		var credit *float64
		if !wasCutOff && !entry.Absent {
			credit = &entry.Credit
			p.Credit, q.Credit, q.players = p.Credit+entry.Credit, q.Credit+entry.Credit, q.players+1
		}
		p.Answers, p.Credits = append(p.Answers, attempt.Items[i].Reply(entry.Response, b.decimal)), append(p.Credits, credit)
	}
	b.Players = append(b.Players, p)
}

func (b Book) teamScore(p player) int {
	return b.Teams[slices.IndexFunc(b.Teams, func(t quiz.Standing) bool { return t.Team == p.Team })].Score
}
