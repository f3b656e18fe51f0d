package bank

import (
	"slices"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// A Loss is something that a format cannot hold, and that [Write] leaves out.
type Loss struct {
	// What is [WholeQuestion], or one of "points", "id", "unit", "case", "lines" and "formatting".
	What string
	// Questions holds the numbers, from 1, of those that lose it.
	Questions []int
}

// WholeQuestion is the [Loss] of a question that is not written at all.
const WholeQuestion = string(record.LostQuestion)

// Losses returns what writing questions in the format with this name leaves out.
func Losses(format string, questions []quiz.Question) (losses []Loss) {
	fit := formatNamed(format).fit
	if fit == nil {
		return nil
	}
	for n, q := range questions {
		_, lost := fit(q)
		for _, what := range lost {
			at := slices.IndexFunc(losses, func(l Loss) bool { return l.What == string(what) })
			if at < 0 {
				at, losses = len(losses), append(losses, Loss{What: string(what)})
			}
			losses[at].Questions = append(losses[at].Questions, n+1)
		}
	}
	return losses
}

// Fit leaves out of b the questions that the format with this name cannot hold. If it
// has any [Losses] or cannot be read back, every source counts as Partial.
func (b *Bank) Fit(format string) {
	if !formatNamed(format).Readable() {
		b.Partial = b.sources
	}
	for _, loss := range Losses(format, b.Questions) {
		b.Partial = b.sources
		if loss.What != WholeQuestion {
			continue
		}
		kept := make([]quiz.Question, 0, len(b.Questions))
		for i, q := range b.Questions {
			if _, isLost := slices.BinarySearch(loss.Questions, i+1); !isLost {
				kept = append(kept, q)
			}
		}
		b.Questions, b.LeftOut = kept, b.LeftOut+len(loss.Questions)
	}
}
