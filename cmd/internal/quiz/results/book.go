// Package results sets out a class game's results: on the screen, as JSON and
// as spreadsheets.
package results

import (
	"slices"
	"strings"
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
	// Questions counts those that were asked.
	Questions int  `json:"questions"`
	Resumable bool `json:"resumable,omitzero"`
}

// NewEntry sums a game up.
func NewEntry(saved class.Saved) Entry {
	_, asked := saved.Room.Phase()
	return Entry{saved.ID, saved.Plan.Date.Truncate(time.Second), saved.Plan.Bank, len(saved.Room.Players()), asked, saved.Resumable}
}

// A Book is one game's results, with the players in a register's order: by name.
type Book struct {
	ID        string          `json:"id"`
	Date      time.Time       `json:"date"`
	Bank      string          `json:"bank"`
	Questions []question      `json:"questions"`
	Players   []player        `json:"players"`
	Teams     []quiz.Standing `json:"teams,omitempty"`
}

type question struct {
	Number int        `json:"number"`
	Shown  quiz.Shown `json:",embed"`
	Answer string     `json:"answer"`
	Votes  []int      `json:"votes"`

	poll quiz.Poll
}

type player struct {
	Name    string    `json:"name"`
	Score   int       `json:"score"`
	Right   int       `json:"right"`
	Answers []*string `json:"answers"`
	Rank    int       `json:"rank"`
	Team    int       `json:"team,omitzero"`

	attempt quiz.Attempt
}

// letter returns the player's answer to the question at an index, if any.
func (p player) letter(i int) string {
	return quiz.Letter(p.attempt.Items[i].Place(p.attempt.Entries[i].Response))
}

// New gathers a game's results.
func New(saved class.Saved) Book {
	b := Book{ID: saved.ID, Date: saved.Plan.Date.Truncate(time.Second), Bank: saved.Plan.Bank}
	for i, poll := range saved.Room.Polls() {
		b.Questions = append(b.Questions, question{i + 1, poll.Item.Shown(), quiz.Letter(poll.Item.KeyPlace()), poll.Votes, poll})
	}
	var players []quiz.Standing
	players, b.Teams = saved.Room.Standings()
	for _, s := range players {
		p := player{s.Name, s.Score, s.Right, make([]*string, len(b.Questions)), s.Rank, s.Team, saved.Room.Attempt(s.Name)}
		for i := range p.Answers {
			if letter := p.letter(i); letter != "" {
				p.Answers[i] = &letter
			}
		}
		b.Players = append(b.Players, p)
	}
	// Pupils who join by their numbers go 1, 2, 10.
	names := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(b.Players, func(x, y player) int { return names.CompareString(x.Name, y.Name) })
	return b
}

// shareRight is of all the players: no answer is not a right one.
func (b Book) shareRight(q question) float64 {
	return float64(q.poll.Right) / float64(max(len(b.Players), 1))
}

// distractors returns the wrong options that were chosen most, and how often.
func (q question) distractors() (described string, votes int) {
	var most []string
	for place, n := range q.Votes {
		response := q.poll.Item.Choose(place)
		switch entry, _ := q.poll.Item.Grade(response); {
		case entry.Right(), n == 0, n < votes:
		case n == votes:
			most = append(most, q.describe(response))
		default:
			most, votes = []string{q.describe(response)}, n
		}
	}
	return strings.Join(most, "; "), votes
}

// describe gives a response with its letter, as in "(A) Paris".
func (q question) describe(r quiz.Response) string {
	place := q.poll.Item.Place(r)
	if place == quiz.NoOption {
		return ""
	}
	return "(" + quiz.Letter(place) + ") " + q.Shown.Options[place]
}

func (q question) key() string { return q.describe(q.poll.Item.Question.Answer.Key()) }
