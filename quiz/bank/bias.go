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

func (s *biasStats) observe(d *draft) {
	c, ok := d.Answer.(quiz.Choice)
	if !ok || len(c.Options) == quiz.MinOptions {
		return // one of two is bound to be the commoner, and the longer
	}
	s.questions++
	if !d.unordered {
		s.placed++
		s.positions[c.Right]++
	}
	length := utf8.RuneCountInString(c.Options[c.Right].String())
	for i, text := range c.Options {
		if i != c.Right && utf8.RuneCountInString(text.String()) >= length {
			return
		}
	}
	s.longest++
}

func (s *biasStats) report(f *file) {
	// In fewer questions than this, chance alone often makes a majority.
	const enough = 8
	most := slices.Max(s.positions[:])
	if s.placed >= enough && 2*most > s.placed {
		letter := record.Letter(slices.Index(s.positions[:], most))
		f.Fault(record.AnswerBias.At(record.Nowhere, letter, strconv.Itoa(most), strconv.Itoa(s.placed)))
	}
	if s.questions >= enough && 2*s.longest > s.questions {
		f.Fault(record.LongestAnswer.At(record.Nowhere, strconv.Itoa(s.longest), strconv.Itoa(s.questions)))
	}
}
