// Package results works out a sitting's grades from its answers and its marks, and
// a term's from its sittings. It sets them out on the screen, as JSON and as
// spreadsheets. Start at [New] and [NewTerm].
package results

import (
	"cmp"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// An Entry is a sitting in the list of results.
type Entry struct {
	ID      string    `json:"id"`
	Date    time.Time `json:"date"`
	Bank    string    `json:"bank"`
	Title   string    `json:"title,omitzero"`
	Class   string    `json:"class,omitzero"`
	Players int       `json:"players"`
	// Questions counts those that were asked, and not dropped.
	Questions int  `json:"questions"`
	Printed   bool `json:"printed,omitzero"`
	SelfPaced bool `json:"self_paced,omitzero"`
	Resumable bool `json:"resumable,omitzero"`
	// Unmarked counts the open answers that wait for the teacher.
	Unmarked int `json:"unmarked,omitzero"`
}

// Entry sums a sitting up.
func (b Book) Entry() Entry {
	e := Entry{
		ID: b.ID, Date: b.Date, Bank: b.Bank, Title: b.Title, Class: b.Class, Players: len(b.Players), Questions: len(b.Questions),
		Printed: b.Saved.Plan.IsPrinted(), SelfPaced: b.Saved.Plan.SelfPaced != nil, Resumable: b.Saved.Resumable,
	}
	for _, q := range b.Questions {
		e.Unmarked += q.Unmarked
	}
	return e
}

// A Book is one sitting's results, with the players in a register's order: by
// number, and then by name.
type Book struct {
	ID    string    `json:"id"`
	Date  time.Time `json:"date"`
	Bank  string    `json:"bank"`
	Title string    `json:"title"`
	Class string    `json:"class"`
	// Scale is the top grade.
	Scale     float64         `json:"scale"`
	Excluded  bool            `json:"excluded,omitzero"`
	Questions []Question      `json:"questions"`
	Players   []Player        `json:"players"`
	Absent    []string        `json:"absent"`
	Teams     []quiz.Standing `json:"teams,omitempty"`

	Saved class.Saved `json:"-"`
	// Roll has the class as it is now, and those of the sitting who have since left
	// it. It is nil for a sitting with no class.
	Roll      *roll.Class  `json:"-"`
	Absentees []roll.Pupil `json:"-"`
	Decimal   quiz.Decimal `json:"-"`

	// dataDir and lang are those which [New] was given.
	dataDir, lang string
	// replaced has the papers that later ones have taken the place of, the oldest first.
	replaced []Player
}

// isTest reports whether the sitting was no game, and so has no scores or ranks worth showing.
func (b Book) isTest() bool { return b.Saved.Plan.IsPrinted() || b.Saved.Plan.SelfPaced != nil }

// A Player is one pupil's results.
type Player struct {
	Number  *int         `json:"number"`
	Name    string       `json:"name"`
	Score   int          `json:"score"`
	Right   int          `json:"right"`
	Answers []quiz.Reply `json:"answers"`
	Rank    int          `json:"rank"`
	Team    int          `json:"team,omitzero"`
	// Credit is the sum of Credits, which has nil for a question that the player
	// had no full chance to answer, or that is still to be marked.
	Credit  float64    `json:"credit"`
	Credits []*float64 `json:"credits"`
	// Marked has the numbers of the questions in which the teacher gave the points.
	Marked []int `json:"marked,omitempty"`
	// Grade is nil while an answer is to be marked, or if no question counts.
	Grade *float64 `json:"grade"`
	// Version is the letter of her paper, if she had one.
	Version string `json:"version,omitzero"`

	// Played is her name as a player, if she had a phone.
	Played  string       `json:"-"`
	Pupil   roll.Pupil   `json:"-"`
	Entries []quiz.Entry `json:"-"`
	// counted is the number of questions that her grade is of, and earned her points in them.
	counted int
	earned  float64
	// given has the credits that the teacher gave, by the question's index.
	given map[int]float64
}

// hasAnswered is false for one who only joined.
func (p Player) hasAnswered() bool {
	return p.Version != "" || slices.ContainsFunc(p.Entries, func(e quiz.Entry) bool { return !e.Response.IsZero() })
}

// Open returns the results of a stored sitting, as [class.Load] finds it.
func Open(dataDir, id, lang string) (Book, error) {
	saved, err := class.Load(dataDir, id)
	if err != nil {
		return Book{}, err
	}
	return New(dataDir, saved, lang), nil
}

// New works out a sitting's results. Pupils have the names and numbers that their
// list has now. The language gives the scale of a game that was stored without one.
func New(dataDir string, saved class.Saved, lang string) Book {
	plan, sitting := saved.Plan, saved.Plan.Sitting
	b := Book{
		ID: saved.ID, Date: plan.Date.Truncate(time.Second), Bank: plan.Bank, Title: sitting.Title, Saved: saved, dataDir: dataDir, lang: lang,
		Scale: cmp.Or(sitting.Scale, roll.DefaultScale(lang)), Decimal: cmp.Or(plan.Rules.Decimal, quiz.DecimalOf(lang)),
	}
	byShortName := map[string]roll.Pupil{}
	if sitting.Class != nil {
		b.Class, b.Roll = sitting.Class.Name, rollNow(dataDir, sitting.Class)
		short := sitting.Class.ShortNames()
		for _, p := range sitting.Class.Pupils {
			byShortName[short[p.ID]] = p
		}
	}
	for i, item := range saved.Items {
		b.Questions = append(b.Questions, Question{Number: i + 1, Item: item, Interrupted: saved.MidQuestion && i == len(saved.Items)-1})
	}
	for _, work := range saved.Works {
		pupil := cmp.Or(byShortName[work.Standing.Name], roll.Pupil{Name: work.Standing.Name})
		b.Players = append(b.Players, Player{Played: work.Standing.Name, Pupil: b.current(pupil), Team: work.Standing.Team, Entries: slices.Clone(work.Entries)})
	}
	for _, m := range saved.Marks {
		b.apply(m)
	}
	b.grade()
	b.putInOrder()
	return b
}

// With returns the results after some more marks. It stores nothing.
func (b Book) With(marks ...class.Mark) Book {
	b.Saved.Marks = slices.Concat(b.Saved.Marks, marks)
	return New(b.dataDir, b.Saved, b.lang)
}
