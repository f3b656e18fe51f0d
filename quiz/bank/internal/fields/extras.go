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

// takeUnused looks in a field that has no role of its own for the question's number,
// or for another part of its text. It reports whether the field has Blooket's mark
// for an answer to type.
func (f filler) takeUnused(column int) (isTyped bool) {
	const fewestWords = 3
	r, name, v := f.r, f.Names[column], f.source.Value(column)
	text := strings.TrimSpace(v.Text)
	if text == "" {
		return false
	}
	r.Lossy = true
	isProse := name.Role == Text && strings.Count(text, " ") >= fewestWords-1
	switch {
	case isProse && (name.Folded == "text" || name.Folded == "texto"):
		r.Prepend(v)
	case name.Folded == "comando", isProse && f.Called(Text, "enunciado") && (name.Folded == "pergunta" || name.Folded == "question"):
		if !strings.Contains(r.Text.Text, text) {
			r.Text = r.Text.Then(v)
		}
	case slices.Contains([]string{"", "n", "no", "nº", "num", "numero", "number", "questao", "item"}, name.Folded):
		r.Number, _ = strconv.Atoi(text) // anything else is no number
	}
	return r.Hint == record.ByNumberAt1 && strings.EqualFold(text, "typing")
}
