package quiz

import (
	"iter"
	"slices"
)

// A Text is formatted content: a passage, a question, an option or an
// explanation. It is a small tree. A line break is a "\n" in its words, and a
// block, such as a table, has lines of its own without one.
type Text []Node

// A Node is one piece of a [Text].
type Node struct {
	Kind  NodeKind `json:"kind,omitzero"`
	Style Style    `json:"style,omitzero"`
	// Value is what the comment on its Kind says.
	Value    string `json:"value,omitzero"`
	Children Text   `json:"children,omitzero"`
}

// A NodeKind says what a [Node] is. Its numbers are stored, and must not change.
type NodeKind uint8

// The kinds of node.
const (
	// Words is a run of text in one Style, which is its Value.
	Words NodeKind = iota
)

// A Style is a set of ways in which words are formatted.
type Style uint8

// Plain returns a text with no formatting.
func Plain(s string) Text {
	if s == "" {
		return nil
	}
	return Text{{Value: s}}
}

// PlainAll returns a [Plain] text for each string.
func PlainAll(all ...string) []Text {
	texts := make([]Text, len(all))
	for i, s := range all {
		texts[i] = Plain(s)
	}
	return texts
}

// IsPlain reports whether [Text.String] loses nothing of t.
func (t Text) IsPlain() bool {
	return !slices.ContainsFunc(t, func(n Node) bool { return n.Kind != Words || n.Style != 0 })
}

// All yields every node of the tree, each before its children.
func (t Text) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { t.walk(yield) }
}

func (t Text) walk(yield func(*Node) bool) bool {
	for i := range t {
		if !yield(&t[i]) || !t[i].Children.walk(yield) {
			return false
		}
	}
	return true
}

// String returns t as plain text that means the same.
func (t Text) String() (s string) {
	for _, n := range t {
		s += n.Value
	}
	return s
}

// Strings returns the [Text.String] of each text.
func Strings(texts []Text) []string {
	all := make([]string, len(texts))
	for i, t := range texts {
		all[i] = t.String()
	}
	return all
}
