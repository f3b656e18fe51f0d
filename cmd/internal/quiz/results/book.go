// Package results sets out a class game's results: on the screen, as JSON and
// as spreadsheets.
package results

import (
	"slices"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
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
	ID        string     `json:"id"`
	Date      time.Time  `json:"date"`
	Bank      string     `json:"bank"`
	Questions []question `json:"questions"`
	Players   []player   `json:"players"`
	Teams     []team     `json:"teams,omitempty"`
}

type question struct {
	Number  int      `json:"number"`
	Text    string   `json:"text"`
	Options []string `json:"options"`
	Answer  option   `json:"answer"`
	Votes   []int    `json:"votes"`
}

type player struct {
	Name    string   `json:"name"`
	Score   int      `json:"score"`
	Right   int      `json:"right"`
	Answers []option `json:"answers"`
	Rank    int      `json:"rank"`
	Team    int      `json:"team,omitzero"`
}

type team struct {
	Team  int `json:"team"`
	Score int `json:"score"`
	Rank  int `json:"rank"`
}

// An option is an index that is written as its letter.
type option int

const none option = quiz.NoOption

func (o option) letter() string { return quiz.Letter(int(o)) }

func (o option) MarshalJSON() ([]byte, error) {
	if o == none {
		return []byte("null"), nil
	}
	return []byte(`"` + o.letter() + `"`), nil
}

// New gathers a game's results.
func New(saved class.Saved) Book {
	b := Book{ID: saved.ID, Date: saved.Plan.Date.Truncate(time.Second), Bank: saved.Plan.Bank}
	for i, poll := range class.Polls(saved.Room) {
		shown := poll.Item.Shown()
		b.Questions = append(b.Questions, question{i + 1, shown.Text, shown.Options, option(poll.Item.KeyPlace()), poll.Votes})
	}
	players, teams := saved.Room.Standings()
	for _, s := range players {
		p := player{Name: s.Name, Score: s.Score, Right: s.Right, Rank: s.Rank, Team: s.Team}
		view, _ := saved.Room.View(s.Name) // the room has just named this player
		for _, line := range view.Sheet {
			p.Answers = append(p.Answers, option(line.Chosen))
		}
		b.Players = append(b.Players, p)
	}
	slices.SortFunc(b.Players, func(x, y player) int { return strings.Compare(sortKey(x.Name), sortKey(y.Name)) })
	for _, s := range teams {
		b.Teams = append(b.Teams, team{s.Team, s.Score, s.Rank})
	}
	return b
}

// sortKey pads each run of digits to the length of a name, so that pupils who
// join by their numbers go 1, 2, 10.
func sortKey(name string) string {
	const longest = 24
	var key strings.Builder
	for rest := console.Fold(name); rest != ""; {
		after := strings.TrimLeft(rest, "0123456789")
		if digits := len(rest) - len(after); digits > 0 {
			key.WriteString(strings.Repeat("0", max(longest-digits, 0)))
		} else {
			after = rest[1:]
		}
		key.WriteString(strings.TrimSuffix(rest, after))
		rest = after
	}
	return key.String()
}

// percentRight is of all the players: no answer is not a right one.
func (b Book) percentRight(q question) int {
	return (100*q.Votes[q.Answer] + len(b.Players)/2) / max(len(b.Players), 1)
}

// distractors returns the wrong options that were chosen most, and how often.
func (q question) distractors() (options []option, votes int) {
	for i, n := range q.Votes {
		switch {
		case option(i) == q.Answer, n == 0, n < votes:
		case n == votes:
			options = append(options, option(i))
		default:
			options, votes = []option{option(i)}, n
		}
	}
	return options, votes
}

// name gives options with their letters, as in "(A) Paris; (C) Rome".
func (q question) name(options ...option) string {
	var names []string
	for _, o := range options {
		if o != none {
			names = append(names, "("+o.letter()+") "+q.Options[o])
		}
	}
	return strings.Join(names, "; ")
}
