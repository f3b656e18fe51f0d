package results

import (
	"math"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/sheet"
)

// RoundGrade returns a grade as people are shown it. The noise of floating point goes
// first, so that a half is always rounded up.
func RoundGrade(grade float64) float64 { return math.Round(math.Round(grade*1e9)/1e7) / 100 }

// RoundPoints hides the noise of floating point in points or a credit.
func RoundPoints(points float64) float64 { return math.Round(points*1e4) / 1e4 }

// A figure is a number, or else words that say why there is none.
type figure struct {
	value *float64
	words string
}

func (f figure) text(decimal quiz.Decimal) string {
	if f.value == nil {
		return f.words
	}
	return decimal.Format(RoundGrade(*f.value))
}

func (f figure) cell() sheet.Cell {
	if f.value == nil {
		return sheet.Text(f.words)
	}
	return sheet.Number(RoundGrade(*f.value))
}

func numberFigure(p roll.Pupil) (f figure) {
	if p.Number > 0 {
		f.value = new(float64(p.Number))
	}
	return f
}

func (pupil Player) numberText() string { return numberFigure(pupil.Pupil).text(quiz.DecimalPoint) }

func (pupil Player) gradeFigure(p *i18n.Printer) figure {
	if pupil.counted == 0 {
		return figure{}
	}
	return figure{pupil.Grade, p.T("results.unmarked")}
}
