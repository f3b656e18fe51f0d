// Package passage handles texts that name the questions they are for, such as "Read
// the text for questions 3 to 5", in a bank of any format.
package passage

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
)

// A Sink takes the passages out of a file's records, and puts each before the
// questions that it names.
type Sink struct {
	record.Sink
	// waiting holds passages by the numbers of the questions still to come.
	waiting map[int][]record.Value
	last    int
	// stale is set if a question has come since the last passage.
	stale bool
}

// Record implements [record.Sink].
func (s *Sink) Record(r *record.Record) {
	isText := r.Answer == nil && r.Kind == "" && r.Key.Text == "" && !r.HasOptions()
	if isText && s.keep(r.Text, 0) {
		s.stale = false
		return
	}
	if r.Number == 0 && len(s.waiting) > 0 {
		r.Number = TitleNumber(r.Text.Text)
	}
	if r.Number > 0 {
		if r.Number == 1 && s.last > 1 && s.stale {
			s.Finish() // another part has begun, with numbers of its own
		}
		// A passage may stand under the number of the first question that needs it.
		if i := strings.LastIndexByte(strings.TrimSpace(r.Text.Text), '\n'); i > 0 && !isText {
			s.keep(r.Text.Without(r.Text.Text[i:]), r.Number)
		}
		for _, text := range slices.Backward(s.waiting[r.Number]) {
			r.Prepend(text)
		}
		delete(s.waiting, r.Number)
		s.last, s.stale = r.Number, true
	}
	s.Sink.Record(r)
}

// keep reports whether text names questions, and has it wait for them. If it is
// part of a question, it must name that one first.
func (s *Sink) keep(text record.Value, within int) bool {
	const mostForOne = 8
	numbers, instruction := split(text.Text, s.last)
	if numbers == nil || within > 0 && numbers[0] != within {
		return false
	}
	s.Lose()
	body := text.Without(instruction)
	if s.waiting == nil {
		s.waiting = map[int][]record.Value{}
	}
	if len(numbers) > mostNamed {
		s.Fault(record.TooManyNamed.At(text.At, strconv.Itoa(mostNamed)))
	}
	for _, n := range numbers {
		switch {
		case body.Text == "" || n == within:
		case len(s.waiting[n]) == mostForOne:
			s.Fault(record.UnusedPassage.At(text.At, strconv.Itoa(n)))
			return true
		default:
			s.waiting[n] = append(s.waiting[n], body)
		}
	}
	return true
}

// Finish reports each passage that named a question which never came.
func (s *Sink) Finish() {
	reported := map[record.Span]bool{}
	for _, n := range slices.Sorted(maps.Keys(s.waiting)) {
		if at := s.waiting[n][0].At; !reported[at] && !s.Full() {
			reported[at] = true
			s.Fault(record.UnusedPassage.At(at, strconv.Itoa(n)))
		}
	}
	clear(s.waiting)
}

// NamesQuestions reports whether a text says which questions it is for, so that a
// [Sink] will take it.
func NamesQuestions(text string) bool {
	numbers, _ := split(text, 0)
	return numbers != nil
}
