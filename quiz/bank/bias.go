package bank

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// biasStats counts the ways in which a file's author gives answers away.
type biasStats struct {
	questions, longest int
	// placed counts the questions whose author chose the key's position.
	placed    int
	positions [quiz.MaxOptions]int
}

func (h *biasStats) observe(d *draft) {
	c, ok := d.Answer.(quiz.Choice)
	if !ok || len(c.Options) == quiz.MinOptions {
		return // one of two is bound to be the commoner, and the longer
	}
	h.questions++
	if !d.unordered {
		h.placed++
		h.positions[c.Right]++
	}
	length := utf8.RuneCountInString(c.Options[c.Right].String())
	for i, text := range c.Options {
		if i != c.Right && utf8.RuneCountInString(text.String()) >= length {
			return
		}
	}
	h.longest++
}

func (h *biasStats) report(f *file) {
	// In fewer questions than this, chance alone often makes a majority.
	const enough = 8
	most := slices.Max(h.positions[:])
	if h.placed >= enough && 2*most > h.placed {
		letter := record.Letter(slices.Index(h.positions[:], most))
		f.Fault(record.AnswerBias.At(record.Nowhere, letter, strconv.Itoa(most), strconv.Itoa(h.placed)))
	}
	if h.questions >= enough && 2*h.longest > h.questions {
		f.Fault(record.LongestAnswer.At(record.Nowhere, strconv.Itoa(h.longest), strconv.Itoa(h.questions)))
	}
}
