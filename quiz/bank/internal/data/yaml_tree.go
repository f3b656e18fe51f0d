package data

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/literal"
)

// A yamlTree walks YAML's nodes, resolves their aliases and merges, and gathers
// the values that the reader of JSON takes.
type yamlTree struct {
	literal.Builder
	text string
	// size counts the values so far and their bytes, which aliases can multiply.
	size int
	// stop is the limit that was passed, if one was.
	stop *record.Fault
	// line and column, from 1, are those of the offset at.
	line, column, at int
}

// offset counts on from the last place that it found, and never goes back. So
// the values inside an alias all have the place of the alias.
func (t *yamlTree) offset(line, column int) int {
	for t.at < len(t.text) && (t.line < line || t.line == line && t.column < column && t.text[t.at] != '\n') {
		r, size := utf8.DecodeRuneInString(t.text[t.at:])
		t.at += size
		t.column++
		if r == '\n' {
			t.line, t.column = t.line+1, 1
		}
	}
	return t.at
}

func (t *yamlTree) span(n *yaml.Node) record.Span {
	start := t.offset(n.Line, n.Column)
	if i := strings.Index(t.text[start:min(start+len(n.Value)+1, len(t.text))], n.Value); i >= 0 {
		return record.Range(start, start+i+len(n.Value))
	}
	return record.Range(start, start)
}

func (t *yamlTree) document(n *yaml.Node) {
	if n.Kind == yaml.DocumentNode && len(n.Content) > 0 {
		n = n.Content[0]
	}
	if n.Kind == yaml.MappingNode || n.Kind == yaml.SequenceNode {
		t.value(n, 0, false)
	}
}

// allows reports whether the limits leave room for n.
func (t *yamlTree) allows(n *yaml.Node, depth int) bool {
	const nodeCost = 4
	limit := min(4<<20+4*len(t.text), record.MaxFileSize)
	t.size += nodeCost + len(n.Value)
	switch {
	case t.stop != nil:
	case depth >= record.MaxDepth:
		t.stop = new(record.TooDeep.At(record.Range(t.at, t.at), strconv.Itoa(record.MaxDepth)))
	case t.size > limit:
		t.stop = new(record.Unpacked.At(record.Nowhere, strconv.Itoa(limit>>20)))
	}
	return t.stop == nil
}

// value adds n. All scalars but true, false and null keep the text that was
// typed, so that No, on and 1.10 stay what they are. In a list, so does null.
func (t *yamlTree) value(n *yaml.Node, depth int, inList bool) {
	if !t.allows(n, depth) {
		return
	}
	switch at, tag := t.span(n), n.ShortTag(); {
	case n.Kind == yaml.AliasNode:
		t.value(n.Alias, depth+1, inList)
	case n.Kind == yaml.SequenceNode:
		t.Add(literal.Array, "[", at)
		for _, item := range n.Content {
			t.value(item, depth+1, true)
		}
		t.Close()
	case n.Kind == yaml.MappingNode:
		t.Add(literal.Object, "{", at)
		t.members(n, depth+1, map[string]bool{}, false)
		t.Close()
	case tag == "!!null" && (!inList || n.Value == ""):
		t.Add(literal.Null, "null", at)
	case tag == "!!bool" && (strings.EqualFold(n.Value, "true") || strings.EqualFold(n.Value, "false")):
		t.Add(literal.Bool, n.Value, at)
	case tag == "!!float":
		t.Add(literal.Number, n.Value, at)
	case strings.HasPrefix(tag, "!") && !strings.HasPrefix(tag, "!!"):
		t.Add(literal.String, strings.TrimSpace(tag+" "+n.Value), at) // "!important" was meant as text
	default:
		t.Add(literal.String, n.Value, at)
	}
}

// members adds the members of a mapping, and then those that it merges in with
// "<<" and does not have itself.
func (t *yamlTree) members(n *yaml.Node, depth int, added map[string]bool, merged bool) {
	if !t.allows(n, depth) {
		return
	}
	var bases []*yaml.Node
	switch n.Kind {
	case yaml.AliasNode:
		bases = append(bases, n.Alias)
	case yaml.SequenceNode:
		bases = n.Content
	default:
		for i := 0; i+1 < len(n.Content) && t.allows(n.Content[i], depth); i += 2 {
			name, value := n.Content[i], n.Content[i+1]
			if name.ShortTag() == "!!merge" {
				bases = append(bases, value)
			} else if !merged || !added[name.Value] {
				added[name.Value] = true
				t.Add(literal.String, name.Value, t.span(name))
				t.value(value, depth, false)
			}
		}
	}
	for _, base := range bases {
		t.members(base, depth+1, added, true)
	}
}
