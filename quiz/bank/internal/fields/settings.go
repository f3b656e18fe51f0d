package fields

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// IsNo reports whether the value of a setting says no.
func IsNo(value string) bool {
	switch fold.Key(value) {
	case "false", "falso", "no", "nao", "off", "0":
		return true
	}
	return false
}

// IsYes reports whether the value of a setting or of a flag says yes.
func IsYes(value string) bool {
	return slices.Contains([]string{"true", "verdadeiro", "1", "yes", "sim"}, strings.ToLower(value))
}

// settings reads the fields that any kind of question may have.
func (f filler) settings() {
	const mostValue = 100
	r := f.r
	r.KeepOrder, r.ID, r.Title = IsNo(f.get(Shuffle).Text), f.get(ID).Text, f.get(Title).Text
	if r.ID != "" {
		r.Number, _ = strconv.Atoi(strings.TrimSpace(r.ID)) // anything else is no number
	}
	r.Lossy = r.Lossy || f.OtherKey != None || f.get(Timer).Text != "" || !f.Called(Kind, "kind") && f.get(Kind).Text != ""
	if points := f.get(Points); points.Text != "" {
		var ok bool
		switch r.Points, ok = record.ParseDecimal(points.Text); {
		case ok && r.Points > mostValue && f.Called(Points, "valor"): // a prize
			r.Points, r.Lossy = 0, true
		case ok && 0 <= r.Points && r.Points <= quiz.MaxPoints:
		case r.Exact && f.Names[f.Of(Points)].rank > 0:
			r.Reject(record.BadPoints.At(points.At, strconv.Itoa(quiz.MaxPoints)))
		case ok && r.Points > 0: // a game's score, and no weight in a grade
			r.Points, r.Lossy = 0, true
		default:
			r.Points = 0
			r.Report(record.PointsNotUsed.At(points.At, points.Text))
		}
	}
}
