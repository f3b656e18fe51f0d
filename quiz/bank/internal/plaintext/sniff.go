// Package plaintext reads questions as people type them, whether in plain text, in
// Markdown or in Word; and two formats that grew out of typing, text2qti and
// OpenTriviaQA.
package plaintext

import (
	"strconv"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// Sniff claims text in which an option "a" is followed by an option "b", or in
// which a trial reading finds a question with its answer.
func Sniff(s record.Sample) (record.Confidence, record.Reader) {
	switch page, _ := markup.PlainPage(s.Head); {
	case CountChoices(page.Plain) > 0:
		return record.Likely, plainReader(false)
	case trialStats(page).keyed > 0:
		return record.Unlikely, plainReader(false)
	}
	return record.NoMatch, nil
}

// plainReader returns what reads plain text, which may be for text2qti.
func plainReader(isText2qti bool) record.Reader {
	return func(text string, sink record.Sink) {
		page, source := markup.PlainPage(text)
		(&parser{page: page, sink: record.Relocated(sink, source), isText2qti: isText2qti}).read()
	}
}

// ReadPage reads a page on which bold or a highlight may give the keys, and
// reports whether it has any questions.
func ReadPage(page markup.Page, sink record.Sink) bool {
	found := trialStats(page)
	if found.questions+found.keyed == 0 {
		return false
	}
	p := &parser{page: page, sink: sink, keyStyle: found.keyStyle()}
	p.read()
	if p.stats.keyedByStyle > 0 {
		sink.Fault(record.KeyFromStyle.At(record.Nowhere, strconv.Itoa(p.stats.keyedByStyle)))
	}
	return true
}

// stats holds what a trial reading of a page found.
type stats struct {
	// questions counts those with options, and keyed all that have an answer.
	questions, keyed int
	// styled counts, for each of keyStyles, the questions in which it singles out
	// options; contradicted is set if the answer given is not among them.
	styled       [len(keyStyles)]int
	contradicted [len(keyStyles)]bool
	keyedByStyle int
}

var keyStyles = [...]markup.Style{markup.Highlight, markup.Bold, markup.Coloured, markup.Underline}

func trialStats(page markup.Page) stats {
	p := &parser{page: page, sink: discard{}, isTrial: true}
	p.read()
	return p.stats
}

// keyStyle returns the style that nearly every question has on one option, or 0.
func (s stats) keyStyle() markup.Style {
	for i, style := range keyStyles {
		if s.styled[i] > 0 && 5*s.styled[i] >= 4*s.questions && !s.contradicted[i] {
			return style
		}
	}
	return 0
}

type discard struct{}

func (discard) Record(*record.Record) {}
func (discard) Fault(record.Fault)    {}
func (discard) Full() bool            { return false }
func (discard) Lose()                 {}
func (discard) Lang() string          { return "" }
