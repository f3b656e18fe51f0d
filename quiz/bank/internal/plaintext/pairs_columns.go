package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

var pairLabel = lazy.Regexp(`(?:^|\s*[|\t]\s*|\s\s+)(?:\(\s*\)\s*|_+\s*)?\(?(\d{1,2}|[IVX]{1,4}|[A-Za-z])(?:\)|\.\s|\s*[–-]\s)[\s|]*|\s\(?([A-Za-z])\)\s+`)

// labelled holds a column for each of [firstLabels].
type labelled [len(firstLabels)][]record.Value

// cutLabelled sorts the items on some lines into columns. It reports whether the
// lines begin with an item, and each label is the next of its column.
func cutLabelled(text string, lines []record.Line) (columns labelled, ok bool) {
	var open *record.Value
	for i, l := range lines {
		found := pairLabel().FindAllStringSubmatchIndex(l.Text, quiz.MaxOptions)
		if found == nil || found[0][0] > 0 {
			if open == nil {
				return columns, false
			}
			if !titlesColumn(lines[i+1:]) {
				open.Extend(text, l)
			}
			continue
		}
		for j, m := range found {
			label, end := l.Text[max(m[2], m[4]):max(m[3], m[5])], len(l.Text)
			if j+1 < len(found) {
				end = found[j+1][0]
			}
			c := slices.IndexFunc(firstLabels[:], func(first string) bool {
				return strings.EqualFold(label, markup.Numeral(len(*columns.of(first))+1, first))
			})
			if c < 0 {
				return columns, false
			}
			item := strings.TrimRight(strings.TrimSuffix(l.Text[m[1]:end], "( )"), " |_")
			columns[c] = append(columns[c], record.ValueFrom(item, l.Start+m[1]))
			open = &columns[c][len(columns[c])-1]
		}
	}
	return columns, true
}

// titlesColumn reports whether the lines that follow one with no label begin a column.
func titlesColumn(following []record.Line) bool {
	if len(following) == 0 {
		return false
	}
	m := pairLabel().FindStringSubmatch(following[0].Text)
	return m != nil && slices.ContainsFunc(firstLabels[:], func(first string) bool { return strings.EqualFold(first, m[1]) })
}

func (c *labelled) of(first string) *[]record.Value {
	return &c[max(slices.IndexFunc(firstLabels[:], func(s string) bool { return strings.EqualFold(s, first) }), 0)]
}
