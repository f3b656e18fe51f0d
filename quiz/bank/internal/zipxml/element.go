package zipxml

import (
	"encoding/xml"
	"iter"
	"slices"
	"strconv"

	"github.com/games/games/quiz/bank/internal/record"
)

// An Element is named without its prefix. Its methods take nil for an element
// that is missing, so that they can be chained.
type Element struct {
	Name string
	// Parent has no children or text if it is outside the tree.
	Parent   *Element
	Children []*Element
	// Tag is where the opening tag is, and Content what lies between the tags.
	Tag, Content record.Span

	attributes []xml.Attr
	text       []byte
}

// Text returns the text that is directly inside e.
func (e *Element) Text() string {
	if e == nil {
		return ""
	}
	return string(e.text)
}

// Attr returns the value of an attribute, or "".
func (e *Element) Attr(name string) string {
	if e != nil {
		for _, a := range e.attributes {
			if a.Name.Local == name {
				return a.Value
			}
		}
	}
	return ""
}

// Int returns the value of an attribute that is a whole number, or else fallback.
func (e *Element) Int(name string, fallback int) int {
	if value := e.Attr(name); value != "" {
		if n, err := strconv.ParseInt(value, 10, 32); err == nil {
			return int(n)
		}
	}
	return fallback
}

// Child returns the first child with a name, or nil.
func (e *Element) Child(name string) *Element {
	if e != nil {
		for _, child := range e.Children {
			if child.Name == name {
				return child
			}
		}
	}
	return nil
}

// Find returns the first element below e with a name, or nil.
func (e *Element) Find(name string) *Element {
	for found := range e.All(name) {
		return found
	}
	return nil
}

// All yields the outermost elements below e that have one of names.
func (e *Element) All(names ...string) iter.Seq[*Element] {
	return func(yield func(*Element) bool) { _ = e == nil || e.search(names, yield) }
}

func (e *Element) search(names []string, yield func(*Element) bool) bool {
	for _, child := range e.Children {
		if slices.Contains(names, child.Name) {
			if !yield(child) {
				return false
			}
		} else if !child.search(names, yield) {
			return false
		}
	}
	return true
}
