package zipxml

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/record"
)

// maxParts bounds the elements and attributes of one tree.
const maxParts = 500_000

// An Error is what stopped the reading.
type Error struct {
	record.Fault
	// Resume is the offset from which to look for more elements: just inside the
	// wanted one that was open, or else at the fault.
	Resume int
}

func (e *Error) Error() string { return strings.Join(e.Args, " ") }

// Each calls visit for each outermost element that has one of names, from an offset
// on, until visit returns false. Unless the offset is 0, it passes over the closing
// tags of the elements that began earlier. Any error is an [*Error].
func Each(text string, from int, visit func(*Element) bool, names ...string) error {
	w := walker{names: names}
	err := w.walk(text, from, visit)
	if err == nil {
		return nil
	}
	err.Resume = max(int(err.At.End), from+1)
	if w.tree != nil {
		err.Resume = int(w.tree.Tag.End)
	}
	return err
}

func (w *walker) walk(text string, from int, visit func(*Element) bool) *Error {
	d := xml.NewDecoder(strings.NewReader(text[from:]))
	d.Entity = xml.HTMLEntity
	d.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		start := from + int(d.InputOffset())
		if hasTooManyAttributes(text[start:]) {
			return &Error{Fault: record.TooIntricate.At(record.Range(start, start))}
		}
		token, err := d.RawToken()
		at := record.Range(start, from+int(d.InputOffset()))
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
			switch {
			case w.current == nil && from > 0:
			case w.current == nil || w.current.Name != t.Name.Local:
				return broken(text, at, "unexpected </"+t.Name.Local+">")
			case !w.close(at, visit):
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
	offset := len(strings.TrimRight(text[:at.End], "\n"))
	for offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset--
	}
	return &Error{Fault: record.BadXML.At(record.Range(offset, offset), message)}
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
		return &Error{Fault: record.TooDeep.At(at, strconv.Itoa(record.MaxDepth))}
	}
	e := &Element{Name: t.Name.Local, Parent: w.current, Tag: at, attributes: t.Attr}
	switch {
	case w.tree != nil:
		w.parts += 1 + len(t.Attr)
		if w.parts > maxParts {
			return &Error{Fault: record.TooIntricate.At(w.tree.Tag)}
		}
		w.current.Children = append(w.current.Children, e)
	case slices.Contains(w.names, e.Name):
		w.tree, w.parts = e, 0
	}
	w.current = e
	return nil
}

// close visits the tree that the tag completes, if it does, and reports whether to go on.
func (w *walker) close(at record.Span, visit func(*Element) bool) bool {
	e := w.current
	e.Content = record.Span{Start: e.Tag.End, End: at.Start}
	w.current, w.depth = e.Parent, w.depth-1
	if e != w.tree {
		return true
	}
	w.tree = nil
	return visit(e)
}
