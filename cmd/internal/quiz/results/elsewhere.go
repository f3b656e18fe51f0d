package results

import (
	"slices"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// Elsewhere returns a mark of one of b's questions as it is for another sitting, if
// that had the same question, with its options written in the same order.
func (b Book) Elsewhere(m class.Mark, other Book) (_ class.Mark, ok bool) {
	q, ok := b.question(m.Number)
	if !ok || m.Do == class.MarkCredit {
		return m, false
	}
	spelling := func(q Question) []string {
		question := q.original().Question
		return append(quiz.Strings(question.Answer.Form().Texts()), question.Identity())
	}
	want := spelling(q)
	m.Number = 1 + slices.IndexFunc(other.Questions, func(candidate Question) bool { return slices.Equal(spelling(candidate), want) })
	return m, m.Number > 0
}

// Inherit gives a new sitting the annulments and keys of its class's latest
// sitting of the same test, so that a make-up is graded as the others were.
func Inherit(dataDir, id string, plan class.Plan) error {
	if plan.Class == nil || plan.Title == "" {
		return nil
	}
	heads, _, err := class.Heads(dataDir)
	i := slices.IndexFunc(heads, func(h class.Head) bool {
		return h.ID != id && roll.Key(h.Class) == roll.Key(plan.Class.Name) && quiz.NameKey(h.Title) == quiz.NameKey(plan.Title)
	})
	if i < 0 {
		return err
	}
	earlier, _ := Open(dataDir, heads[i].ID, "") // one that cannot be read has no marks, and the term says so
	var later Book
	for _, item := range plan.Questions {
		later.Questions = append(later.Questions, Question{Item: item})
	}
	var marks []class.Mark
	for _, m := range earlier.Saved.Marks {
		if same, ok := earlier.Elsewhere(m, later); ok {
			marks = append(marks, same)
		}
	}
	if len(marks) == 0 {
		return nil
	}
	return class.AddMarks(dataDir, id, marks...)
}
