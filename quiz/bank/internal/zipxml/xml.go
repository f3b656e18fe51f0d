package zipxml

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
)

// maxParts bounds the elements and attributes of one tree.
const maxParts = 500_000

// An Error is what stopped the reading.
type Error struct{ record.Fault }

func (e *Error) Error() string { return strings.Join(e.Args, " ") }

// Each calls visit for each outermost element that has one of names, until it
// returns false. Any error is an [*Error].
func Each(text string, visit func(*Element) bool, names ...string) error {
	d := xml.NewDecoder(strings.NewReader(text))
	d.Entity = xml.HTMLEntity
	d.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	w := walker{names: names}
	for {
		start := int(d.InputOffset())
		if hasTooManyAttributes(text[start:]) {
			return &Error{record.TooIntricate.At(record.Range(start, start))}
		}
		token, err := d.RawToken()
		at := record.Range(start, int(d.InputOffset()))
		switch t := token.(type) {
		case xml.StartElement:
			if err := w.open(t, at); err != nil {
				return err
			}
		case xml.CharData:
			if w.tree != nil {
				w.current.text = append(w.current.text, t...)
			}
		case xml.EndElement:
			if w.current == nil || w.current.Name != t.Name.Local {
				return broken(text, at, "unexpected </"+t.Name.Local+">")
			}
			if tree := w.close(at); tree != nil && !visit(tree) {
				return nil
			}
		case nil:
			if errors.Is(err, io.EOF) && w.current == nil {
				return nil
			}
			return broken(text, at, reason(err))
		}
	}
}

// hasTooManyAttributes reports whether s begins with a tag of so many attributes that
// the decoder, which keeps them all, would need a hundred times its size.
func hasTooManyAttributes(s string) bool {
	const mostAttributes = 10_000
	if len(s) < mostAttributes || s[0] != '<' || s[1] == '!' {
		return false
	}
	if end := strings.IndexByte(s[1:], '<'); end >= 0 {
		s = s[:end]
	}
	return len(s) > mostAttributes && strings.Count(s, "=") > mostAttributes && strings.Count(s, `"`)+strings.Count(s, "'") > mostAttributes
}

func reason(err error) string {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return syntax.Msg
	}
	return err.Error()
}

func broken(text string, at record.Span, message string) *Error {
	offset := len(strings.ToValidUTF8(strings.TrimRight(text[:at.End], "\n"), ""))
	return &Error{record.BadXML.At(record.Range(offset, offset), message)}
}

type walker struct {
	names []string
	// tree is the wanted element that is open, and current the innermost one.
	tree, current *Element
	depth, parts  int
}

func (w *walker) open(t xml.StartElement, at record.Span) *Error {
	w.depth++
	if w.depth > record.MaxDepth {
		return &Error{record.TooDeep.At(at, strconv.Itoa(record.MaxDepth))}
	}
	e := &Element{Name: t.Name.Local, Parent: w.current, Tag: at, attributes: t.Attr}
	switch {
	case w.tree != nil:
		w.parts += 1 + len(t.Attr)
		if w.parts > maxParts {
			return &Error{record.TooIntricate.At(w.tree.Tag)}
		}
		w.current.Children = append(w.current.Children, e)
	case slices.Contains(w.names, e.Name):
		w.tree, w.parts = e, 0
	}
	w.current = e
	return nil
}

// close returns the tree that the tag completes, if it does.
func (w *walker) close(at record.Span) *Element {
	e := w.current
	e.Content = record.Span{Start: e.Tag.End, End: at.Start}
	w.current, w.depth = e.Parent, w.depth-1
	if e != w.tree {
		return nil
	}
	w.tree = nil
	return e
}
