package named

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/fault"
	"github.com/games/games/quiz/bank/internal/literal"
	"github.com/games/games/quiz/bank/internal/raw"
)

// AddJoined adds the options that share one cell: "['a', 'b']" or "a|b".
func AddJoined(r *raw.Record, cell raw.Value) {
	for _, text := range splitJoined(cell.Text, raw.UsualOptions-len(r.Options)) {
		r.Add(raw.Option{Value: raw.ValueAt(text, cell.At)})
	}
}

func splitJoined(s string, expected int) (texts []string) {
	if strings.HasPrefix(s, "[") {
		if doc := literal.Parse(s, true); len(doc.Faults) == 0 {
			for item := range doc.Roots[0].Value.Items() {
				texts = append(texts, item.Text())
			}
			return texts
		}
	}
	for _, separator := range []string{"\n", "|", ";"} {
		if strings.Contains(s, separator) {
			return strings.SplitN(s, separator, fault.MaxOptions+1)
		}
	}
	// A comma is as likely to be part of an option, so the count must vouch for it.
	if strings.Count(s, ",") == expected-1 {
		return strings.Split(s, ",")
	}
	return []string{s}
}
