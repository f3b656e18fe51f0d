package data

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

// WriteJSON writes questions in the English JSON shape, as a list that is laid
// out for editing.
func WriteJSON(w io.Writer, questions []quiz.Question) error {
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	separator := "\n"
	fmt.Fprint(out, "[")
	for _, q := range questions {
		options := quiz.Strings(q.Answer.Form().Options)
		for i, text := range options {
			options[i] = quote(text)
		}
		fmt.Fprintf(out, "%s  {\n    \"question\": %s,\n    \"options\": [%s],\n    \"answer\": %q",
			separator, quote(q.Text()), strings.Join(options, ", "), record.Letter(q.Answer.Key().Options[0]))
		for _, member := range [...][2]string{{"level", fields.LevelName(q.Level)}, {"category", q.Category}, {"explanation", q.Explanation.String()}} {
			if member[1] != "" {
				fmt.Fprintf(out, ",\n    %q: %s", member[0], quote(member[1]))
			}
		}
		if q.KeepOrder {
			fmt.Fprint(out, ",\n    \"shuffle\": false")
		}
		fmt.Fprint(out, "\n  }")
		separator = ",\n"
	}
	fmt.Fprint(out, "\n]\n")
	return out.Flush()
}

// quote also escapes the control characters that JSON would let go bare, so
// that the output is safe on a terminal.
func quote(s string) string {
	var b strings.Builder
	b.Grow(len(s) + 2)
	b.WriteByte('"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteByte('\\')
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	b.WriteByte('"')
	return b.String()
}
