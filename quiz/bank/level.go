package bank

import (
	"math"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

// A levelRange spans the levels that a file gives as numbers.
type levelRange struct {
	low, high float64
	seen      bool
}

func (f *file) checkLevel(d *draft, r *record.Record) {
	word := strings.TrimSpace(r.Level.Text)
	if r.Shape == record.Foreign {
		d.Level = fields.GuessLevel(word)
	} else {
		d.Level = fields.ParseLevel(word)
	}
	if d.Level != quiz.NoLevel || word == "" && r.Shape != record.Course {
		return
	}
	n, isNumber := record.ParseDecimal(word)
	switch {
	case !r.Level.Set:
		f.report(d, record.MissingField.At(r.At, fields.Level.NameIn(r.Shape)))
	case !isNumber || math.Abs(n) > math.MaxFloat32:
		f.report(d, record.BadLevel.At(r.Level.At, word))
	default:
		d.levelNumber, d.numbered, f.lossy = n, true, true
		if !f.levels.seen {
			f.levels = levelRange{low: n, high: n, seen: true}
		}
		f.levels.low, f.levels.high = min(f.levels.low, n), max(f.levels.high, n)
	}
}

// settleLevel splits the file's range of numbers in thirds. A single number has
// no thirds, and leaves its questions free to serve any rung.
func (f *file) settleLevel(d *draft) {
	if span := f.levels.high - f.levels.low; d.numbered && span > 0 {
		d.Level = min(quiz.Easy+quiz.Level(3*(d.levelNumber-f.levels.low)/span), quiz.Hard)
	}
}
