package data

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
)

// WriteJSON writes the [quiz.Record] of each question, as a list that is laid out
// for editing: a line for each field.
func WriteJSON(w io.Writer, questions []quiz.Question) error {
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	separator := "\n"
	fmt.Fprint(out, "[")
	for _, q := range questions {
		written, format := fields.Written(q, (*quiz.Picture).DataURL)
		lines, err := members(struct {
			Format      string `json:"format,omitzero"`
			quiz.Record `json:",inline"`
		}{format, written.Record()})
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s  {\n    %s\n  }", separator, escapeControls(strings.Join(lines, ",\n    ")))
		separator = ",\n"
	}
	fmt.Fprint(out, "\n]\n")
	return out.Flush()
}

// OneLine returns a value as JSON.
func OneLine[T any](value T) (string, error) {
	text, err := json.Marshal(value, jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true), jsontext.AllowInvalidUTF8(true))
	return string(text), err
}

// members returns each member of an object as JSON.
func members[T any](object T) (lines []string, err error) {
	text, err := OneLine(object)
	if err != nil {
		return nil, err
	}
	d := jsontext.NewDecoder(bytes.NewBufferString(text))
	_, err = d.ReadToken()
	for err == nil && d.PeekKind() == '"' {
		start := d.InputOffset()
		if err = d.SkipValue(); err == nil {
			err = d.SkipValue()
		}
		lines = append(lines, strings.TrimLeft(text[start:d.InputOffset()], ", "))
	}
	return lines, err
}

// escapeControls escapes the control characters that JSON lets go bare, so that
// the output is safe on a terminal.
func escapeControls(s string) string {
	var b strings.Builder
	b.Grow(len(s))
	for _, r := range s {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
