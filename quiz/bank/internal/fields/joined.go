package fields

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/literal"
)

// AddJoined adds the options that share one cell: "['a', 'b']" or "a|b".
func AddJoined(r *record.Record, cell record.Value) {
	for _, text := range splitJoined(cell.Text, record.UsualOptions-len(r.Options)) {
		r.Add(record.Option{Value: record.ValueAt(text, cell.At)})
	}
}

// Split returns the texts that share one cell, which no comma parts.
func Split(cell record.Value) (items []record.Value) {
	for _, text := range splitJoined(cell.Text, 0) {
		items = append(items, record.ValueAt(text, cell.At))
	}
	return items
}

func splitJoined(s string, expected int) (texts []string) {
	if strings.HasPrefix(s, "[") {
		if doc := literal.Parse(s, true); len(doc.Errors) == 0 {
			for item := range doc.Roots[0].Value.Items() {
				texts = append(texts, item.Text())
			}
			return texts
		}
	}
	for _, separator := range []string{"\n", "|", ";"} {
		if strings.Contains(s, separator) {
			return strings.SplitN(s, separator, record.MaxOptions+1)
		}
	}
	// A comma is as likely to be part of an option, so the count must vouch for it.
	if strings.Count(s, ",") == expected-1 {
		return strings.Split(s, ",")
	}
	return []string{s}
}
