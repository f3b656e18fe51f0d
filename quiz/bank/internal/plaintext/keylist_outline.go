package plaintext

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// An outline is what a test has asked since its last list of keys.
type outline struct {
	numbers  map[int]bool
	restarts map[string]int
	// title is that of a part which has had no question yet.
	title record.Line
	// unkeyed counts the numbered lines since the last key.
	unkeyed int
}

func newOutline() outline { return outline{numbers: map[int]bool{}, restarts: map[string]int{}} }

func (o *outline) note(l record.Line, number int) {
	if number == 0 {
		if partName(l) != "" {
			o.title = l
		}
		return
	}
	if o.numbers[number] && o.title.Text != "" {
		o.restarts[partName(o.title)] = o.title.Start
	}
	o.numbers[number], o.title = true, record.Line{}
	o.unkeyed++
}

// partName returns the "Section B" that l begins with, folded, or "".
func partName(l record.Line) string {
	if !strings.ContainsAny(l.Text[:min(len(l.Text), 1)], "PSB") {
		return ""
	}
	return fold.Key(partTitle().FindString(l.Text))
}
