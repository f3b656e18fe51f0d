package fields

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// KindOf returns the kind that a field names, or "" if it names none. Only in a
// field called "kind" does "multiple" mean several right options.
func KindOf(field, value string) quiz.Kind {
	word := fold.Key(value)
	if kind := quiz.Kind(word); strings.EqualFold(field, "kind") && slices.Contains(quiz.Kinds(), kind) {
		return kind
	}
	switch word {
	case "checkbox", "checkboxes", "multiselect", "multipleselect", "multipleanswer", "multipleanswers", "multipleresponse":
		return quiz.KindMultiple
	case "typed", "shortanswer", "fillintheblank", "fillinblank", "fillblank", "typeanswer", "respostacurta":
		return quiz.KindTyped
	case "numeric", "numerical", "numerica":
		return quiz.KindNumeric
	case "match", "matching", "associacao":
		return quiz.KindMatching
	case "ordering", "reorder", "puzzle", "ordenacao":
		return quiz.KindOrdering
	case "essay", "open", "openended", "aberta", "dissertativa", "discursiva":
		return quiz.KindOpen
	}
	return ""
}

// kind returns the kind that the record names, and rejects one that cannot be played.
func (f filler) kind() quiz.Kind {
	named := f.get(Kind)
	if named.Text == "" {
		return ""
	}
	kind, word := KindOf(f.Names[f.Of(Kind)].Folded, named.Text), fold.Key(named.Text)
	isOurs := f.r.Exact && f.Called(Kind, "kind")
	switch {
	case word == "imagechoice" && f.r.Unordered:
		f.r.Reject(record.NeedsMedia.At(named.At))
	case kind == "" && isOurs, kind == quiz.KindMatching && !f.Has(Prompts) && !isOurs,
		slices.Contains([]string{"poll", "detector", "draw", "slide", "wordcloud", "enquete"}, word):
		f.r.Reject(record.OtherKind.At(named.At, named.Text))
	case (kind == quiz.KindTyped || kind == quiz.KindNumeric || kind == quiz.KindOpen) && !isOurs && len(filled(f.r.Options)) > 1 && (f.r.Marked || f.r.Key.Text != ""):
		return "" // a blank to fill with one of some options
	}
	return kind
}
