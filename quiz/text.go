package quiz

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/games/games/quiz/internal/tex"
)

// A Text is formatted content: a passage, a question, an option or an
// explanation. It is a small tree. A line break is a "\n" in its words, and two
// part paragraphs. A block, such as a table, has lines of its own without one.
type Text []Node

// A Node is one piece of a [Text].
type Node struct {
	Kind NodeKind `json:"kind,omitzero"`
	// Style is for Words alone.
	Style Style `json:"style,omitzero"`
	// Value and Children are what the comment on the Kind says.
	Value    string   `json:"value,omitzero"`
	Children Text     `json:"children,omitzero"`
	Picture  *Picture `json:"picture,omitzero"`
}

// A NodeKind says what a [Node] is.
type NodeKind uint8

// The kinds of node. Those from DisplayFormula on are blocks.
const (
	// Words is a run of text in one Style, which is its Value.
	Words NodeKind = iota
	// Superscript and Subscript raise or lower their Children.
	Superscript
	Subscript
	// Formula has TeX as its Value, without delimiters.
	Formula
	// Image shows its Picture, which its Value describes.
	Image
	// DisplayFormula is a Formula on a line of its own.
	DisplayFormula
	// CodeBlock has lines of code as its Value.
	CodeBlock
	// List has a ListItem for each child. Its Value is the number of the first,
	// or empty for bullets. Items with other labels, such as "II.", are just lines.
	List
	ListItem
	// Table has a Row for each child, and they have a Cell for each column.
	Table
	Row
	Cell
)

// IsBlock reports whether a node of the kind has lines of its own.
func (k NodeKind) IsBlock() bool { return k >= DisplayFormula }

// A Style is a set of ways in which words are formatted. Its bits are stored,
// and read by the pages.
type Style uint8

// The styles.
const (
	Bold Style = 1 << iota
	Italic
	Underline
	Strike
	Code
	// Starred marks emphasis that the question asks about, as in "the word in
	// bold". Plain text shows it between stars.
	Starred
)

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

// Map returns a copy of t with a change made to every node.
func (t Text) Map(change func(*Node)) (out Text) {
	for _, n := range t {
		n.Children = n.Children.Map(change)
		change(&n)
		out = append(out, n)
	}
	return out
}

// Normalize returns the one form that all texts which look like t share, so that
// a text equals itself after it is written and read back. Runs of one style are
// merged, empty nodes go, space is trimmed at the ends and round blocks, rows
// are of one length, and a cell or a script holds no block.
func (t Text) Normalize() Text {
	var out Text
	trimNext := true
	for _, n := range t.merged() {
		if n.Kind.IsBlock() {
			out = out.trimmedRight()
		} else if n.Kind == Words && trimNext {
			n.Value = strings.TrimLeftFunc(n.Value, unicode.IsSpace)
		}
		if n.Kind != Words || n.Value != "" {
			out, trimNext = append(out, n), n.Kind.IsBlock()
		}
	}
	return out.trimmedRight()
}

func (t Text) trimmedRight() Text {
	for ; len(t) > 0; t = t[:len(t)-1] {
		last := &t[len(t)-1]
		if last.Kind != Words {
			return t
		}
		last.Value = strings.TrimRightFunc(last.Value, unicode.IsSpace)
		if last.Value != "" {
			return t
		}
	}
	return nil
}

// merged normalizes each node, drops the empty ones, and joins runs of one style.
func (t Text) merged() (out Text) {
	for _, n := range t {
		n = n.normalized()
		if n.Value == "" && n.Kind != Image && len(n.Children) == 0 || n.Kind == List && len(n.Children) == 0 {
			continue
		}
		if last := len(out) - 1; last >= 0 && n.Kind == Words && out[last].Kind == Words && out[last].Style == n.Style {
			out[last].Value += n.Value
		} else {
			out = append(out, n)
		}
	}
	return out
}

func (n Node) normalized() Node {
	switch n.Kind {
	case Superscript, Subscript:
		n.Children = n.Children.inline().merged()
	case Formula, DisplayFormula, Image:
		n.Value = strings.Join(strings.Fields(n.Value), " ")
	case CodeBlock:
		n.Value = strings.TrimLeft(strings.TrimRightFunc(n.Value, unicode.IsSpace), "\n")
	case List:
		n.Children = slices.Clone(n.Children)
		for i, item := range n.Children {
			n.Children[i] = Node{Kind: ListItem, Children: item.Children.Normalize()}
		}
	case Table:
		n.Children = normalizedRows(n.Children)
	}
	return n
}

func normalizedRows(rows Text) (out Text) {
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(row.Children))
	}
	for _, row := range rows {
		cells := slices.Repeat(Text{{Kind: Cell}}, columns)
		for i, cell := range row.Children {
			cells[i].Children = cell.Children.inline().Normalize()
		}
		if columns > 0 {
			out = append(out, Node{Kind: Row, Children: cells})
		}
	}
	return out
}

// inline turns each block into lines of the same content.
func (t Text) inline() (out Text) {
	lineBreak := Node{Value: "\n"}
	for _, n := range t {
		switch n.Kind {
		case DisplayFormula:
			out = append(out, Node{Kind: Formula, Value: n.Value})
		case CodeBlock:
			out = append(out, lineBreak, Node{Style: Code, Value: n.Value}, lineBreak)
		case List, Table:
			out = append(append(out, n.Children.inline()...), lineBreak)
		case ListItem, Row:
			out = append(append(out, lineBreak), n.Children.inline()...)
		case Cell:
			out = append(append(out, n.Children.inline()...), Node{Value: " "})
		default:
			out = append(out, n)
		}
	}
	return out
}

// IsBadFormula reports whether n is a formula whose TeX cannot be set.
func (n Node) IsBadFormula() bool {
	return (n.Kind == Formula || n.Kind == DisplayFormula) && tex.Check(n.Value) != nil
}

// BadFormula returns the TeX of the first such formula in t, if there is one.
func (t Text) BadFormula() (source string, found bool) {
	for n := range t.All() {
		if n.IsBadFormula() {
			return n.Value, true
		}
	}
	return "", false
}
