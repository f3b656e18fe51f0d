package fields

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

func rejectOtherKind(r *record.Record, kind record.Value) {
	switch fold.Key(kind.Text) {
	case "imagechoice":
		r.Reject(record.NeedsMedia.At(kind.At))
	case "essay", "open", "openended", "shortanswer", "fillintheblank", "typeanswer", "poll", "detector", "draw", "slide", "wordcloud",
		"match", "matching", "reorder", "ordering", "puzzle", "aberta", "dissertativa", "discursiva", "enquete":
		r.Reject(record.OtherKind.At(kind.At, kind.Text))
	}
}

// IsNo reports whether the value of a setting says no.
func IsNo(value string) bool {
	switch fold.Key(value) {
	case "false", "falso", "no", "nao", "off", "0":
		return true
	}
	return false
}

// HoldsPicture reports whether a field for a picture has one, rather than one
// of the ways of saying that there is none.
func HoldsPicture(value string) bool {
	switch fold.Key(value) {
	case "", "none", "null", "nan", "na", "false", "falso", "no", "nao", "0", "nenhuma", "semimagem":
		return false
	}
	return true
}

// takeUnused looks in a field that has no role of its own for a picture, the
// question's number, or another part of its text.
func takeUnused(r *record.Record, l *Layout, name Name, v record.Value) {
	const fewestWords = 3
	text := strings.TrimSpace(v.Text)
	if text == "" {
		return
	}
	r.Lossy = true
	isProse := name.Role == Text && strings.Count(text, " ") >= fewestWords-1
	switch {
	case IsMediaLink(text) && !IsDecoration(name.Folded):
		r.Reject(record.NeedsMedia.At(v.At))
	case isProse && (name.Folded == "text" || name.Folded == "texto"):
		r.Prepend(v)
	case name.Folded == "comando", isProse && l.Called(Text, "enunciado") && (name.Folded == "pergunta" || name.Folded == "question"):
		if !strings.Contains(r.Text.Text, text) {
			r.Text.Text = strings.TrimSpace(r.Text.Text) + "\n\n" + text
		}
	case slices.Contains([]string{"", "n", "no", "nº", "num", "numero", "number", "id", "questao", "item"}, name.Folded):
		r.Number, _ = strconv.Atoi(text) // anything else is no number
	}
}
