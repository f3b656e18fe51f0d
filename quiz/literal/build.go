package literal

// A Builder makes a [Document] of values that another parser has read, so that
// the same code can walk them.
type Builder struct {
	doc Document
	// open holds the indexes of the lists and objects that are not yet closed.
	open []int
}

// Add appends a value to the list or object that is open, or else as a root. In
// an object, names and values take turns. An [Array] or an [Object] stays open
// until Close.
func (b *Builder) Add(kind Kind, text string, at Span) {
	index := len(b.doc.nodes)
	if len(b.open) == 0 {
		b.doc.Roots = append(b.doc.Roots, Root{Value: Value{&b.doc, int32(index)}})
	}
	b.doc.nodes = append(b.doc.nodes, node{at: at, next: int32(index + 1), kind: kind})
	b.doc.texts = append(b.doc.texts, text)
	if kind >= Array {
		b.open = append(b.open, index)
	}
}

// Close ends the innermost list or object.
func (b *Builder) Close() {
	last := len(b.open) - 1
	b.doc.nodes[b.open[last]].next = int32(len(b.doc.nodes))
	b.open = b.open[:last]
}

// Document returns the result.
func (b *Builder) Document() *Document { return &b.doc }
