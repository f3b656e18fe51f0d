package console

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// jsonLines writes one object a line, each in a single write.
type jsonLines struct{ *lines }

func (l jsonLines) show(e Event) {
	if e.EventName() != "" {
		l.wrote(WriteEvent(l.Out, e))
	}
}

func (l jsonLines) open(id int, p Prompt, _ bool) {
	l.asking = true
	if p.Subject != nil {
		l.show(p.Subject)
	}
	event := promptEvent{ID: id, Kind: p.Kind}
	for _, c := range p.offered() {
		event.Choices = append(event.Choices, c.Word)
	}
	l.show(event)
}

type promptEvent struct {
	ID      int      `json:"id"`
	Kind    string   `json:"kind"`
	Choices []string `json:"choices"`
}

func (promptEvent) EventName() string { return "prompt" }
func (promptEvent) Text(View) string  { return "" }

// WriteEvent writes e as a line of JSON, with its name in the field "event".
func WriteEvent(w io.Writer, e Event) error {
	fields, err := marshal(e)
	if err != nil {
		return err
	}
	return WriteJSON(w, struct {
		Name   string         `json:"event"`
		Fields jsontext.Value `json:",embed"`
	}{e.EventName(), fields})
}

// WriteJSON writes value as a line of JSON that is safe to show on a terminal.
// Nil slices and maps are written as empty ones.
func WriteJSON[T any](w io.Writer, value T) error {
	data, err := marshal(value)
	if err != nil {
		return err
	}
	_, err = w.Write(append(escapeControls(data), '\n'))
	return err
}

func marshal[T any](value T) ([]byte, error) {
	return json.Marshal(value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
}

// escapeControls escapes the control characters that JSON allows to go bare.
func escapeControls(data []byte) []byte {
	var out []byte
	for {
		at := bytes.IndexFunc(data, isControl)
		if at < 0 {
			return append(out, data...)
		}
		r, size := utf8.DecodeRune(data[at:])
		out = fmt.Appendf(append(out, data[:at]...), `\u%04x`, r)
		data = data[at+size:]
	}
}
