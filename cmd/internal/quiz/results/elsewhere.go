package results

import (
	"slices"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// A Repeat is a mark as it is for another sitting of the same test.
type Repeat struct {
	Book Book
	Mark class.Mark
}

// Repeats returns an annulment or a key of b's for each other sitting of its title,
// in any class, that has the question.
func (b Book) Repeats(m class.Mark) (repeats []Repeat, _ error) {
	if b.Title == "" || !isAboutAQuestion(m) {
		return nil, nil
	}
	heads, err := otherSittings(b.dataDir, b.ID, b.Title)
	for _, head := range heads {
		other, _ := Open(b.dataDir, head.ID, "") // one that cannot be read has no questions
		if same, ok := b.renumber(m, other.Saved.Items); ok {
			repeats = append(repeats, Repeat{other, same})
		}
	}
	return repeats, err
}

// SameTest returns the other sittings that a term counts as one test with b, newest first.
func (b Book) SameTest() (books []Book, _ error) {
	if b.Title == "" || b.Class == "" || b.Excluded {
		return nil, nil
	}
	heads, err := otherSittings(b.dataDir, b.ID, b.Title)
	for _, head := range heads {
		if roll.Key(head.Class) != roll.Key(b.Class) {
			continue
		}
		// The term tells of one that cannot be read.
		if other, err := Open(b.dataDir, head.ID, b.lang); err == nil && !other.Excluded {
			books = append(books, other)
		}
	}
	return books, err
}

// Inherit gives a new sitting the annulments and keys of its class's latest
// sitting of the same test, so that a make-up is graded as the others were.
func Inherit(dataDir, id string, plan class.Plan) error {
	if plan.Class == nil || plan.Title == "" {
		return nil
	}
	heads, err := otherSittings(dataDir, id, plan.Title)
	i := slices.IndexFunc(heads, func(h class.Head) bool { return roll.Key(h.Class) == roll.Key(plan.Class.Name) })
	if i < 0 {
		return err
	}
	earlier, _ := Open(dataDir, heads[i].ID, "") // one that cannot be read has no marks, and the term says so
	var marks []class.Mark
	for _, m := range earlier.Saved.Marks {
		if same, ok := earlier.renumber(m, plan.Questions); ok && isAboutAQuestion(m) {
			marks = append(marks, same)
		}
	}
	if len(marks) == 0 {
		return nil
	}
	return class.AddMarks(dataDir, id, marks...)
}

// isAboutAQuestion is false for a mark about one pupil, or about the whole sitting.
func isAboutAQuestion(m class.Mark) bool { return m.Number > 0 && m.Do != class.MarkCredit }

// otherSittings lists those of a title, newest first, but for the one with an ID.
func otherSittings(dataDir, id, title string) ([]class.Head, error) {
	heads, _, err := class.Heads(dataDir)
	return slices.DeleteFunc(heads, func(h class.Head) bool { return h.ID == id || quiz.NameKey(h.Title) != quiz.NameKey(title) }), err
}

// renumber gives a mark the number that its question has among other items. The options
// must be written in the same order there, since a key names them by their indexes.
func (b Book) renumber(m class.Mark, items []quiz.Item) (_ class.Mark, found bool) {
	if _, ok := b.question(m.Number); !ok {
		return m, false
	}
	spelling := func(item quiz.Item) []string {
		return append(quiz.Strings(item.Question.Answer.Form().Texts()), item.Question.Identity())
	}
	want := spelling(b.Saved.Items[m.Number-1])
	m.Number = 1 + slices.IndexFunc(items, func(item quiz.Item) bool { return slices.Equal(spelling(item), want) })
	return m, m.Number > 0
}
