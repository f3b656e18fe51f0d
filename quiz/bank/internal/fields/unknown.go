package fields

import (
	"github.com/agnivade/levenshtein"

	"github.com/games/games/quiz/bank/internal/record"

	"slices"
	"strings"
)

// A NameChecker warns of names that are not understood.
type NameChecker struct {
	reported map[string]bool
}

// Check returns the finding for an unused column, if it deserves one. In other people's
// formats it is only a note, unless the name is a near miss or may have been meant as points.
func (c *NameChecker) Check(l *Layout, column int, name record.Value, shape record.Shape) (record.Fault, bool) {
	n := l.Names[column]
	if c.reported[name.Text] || n.isCode() || n.numeral() != "" {
		return record.Fault{}, false
	}
	suggestion := Misspelt(l, column)
	if suggestion == "" || shape == record.Foreign {
		if c.reported == nil {
			c.reported = map[string]bool{}
		}
		c.reported[name.Text] = true
	}
	if suggestion != "" {
		return record.Misspelt.At(name.At, name.Text, suggestion), true
	}
	mayBePoints := n.Role == Points || slices.Contains([]string{"score", "scores", "maxscore", "mark", "value", "worth"}, n.Folded)
	if shape != record.Foreign || mayBePoints {
		return record.UnknownField.At(name.At, name.Text), true
	}
	return record.UnusedField.At(name.At, name.Text), n.Role == Unknown && !n.isNumber() && n.Folded != "comando" && !n.isMetadata()
}

// isMetadata reports whether a name is that of something about a question, which pupils do not need.
func (n Name) isMetadata() bool {
	return strings.HasSuffix(n.Folded, "id") || slices.Contains([]string{
		"index", "tags", "refs", "source", "fonte", "author", "autor", "banca", "year", "ano", "date", "language", "idioma", "regions", "files",
		"habilidade", "competencia", "descritor", "bncc", "skill", "standard",
	}, n.Folded)
}

// Misspelt returns the missing name that an unused column may be a slip for, or "".
func Misspelt(l *Layout, column int) string {
	name := l.Names[column]
	if name.Role != Unknown || strings.HasSuffix(name.Folded, "id") {
		return ""
	}
	for _, usual := range [...]string{
		"question", "options", "answer", "level", "category", "explanation",
		"titulo", "opcoes", "correta", "nivel", "categoria", "explicacao",
		"pergunta", "enunciado", "alternativas", "resposta", "difficulty",
	} {
		// In a short name, two edits are a slip only if they swap two letters.
		edits := levenshtein.ComputeDistance(name.Folded, usual)
		isSwap := edits == 2 && len(name.Folded) == len(usual) && strings.Trim(name.Folded, usual) == ""
		if (edits <= 1 || isSwap || edits == 2 && len(name.Folded) > len("level")) && !l.Has(Parse(usual).Role) {
			return usual
		}
	}
	return ""
}
