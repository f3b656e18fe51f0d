package markup

import (
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

// findFootnotes gathers the notes that are cited, which goldmark has numbered.
func (r *renderer) findFootnotes(document ast.Node) {
	r.notes = map[int]ast.Node{}
	_ = ast.Walk(document, func(n ast.Node, _ bool) (ast.WalkStatus, error) { // this walk never fails
		if note, ok := n.(*east.Footnote); ok && note.Index > 0 {
			r.notes[note.Index] = note
		}
		return ast.WalkContinue, nil
	})
}

// cite writes the number of a footnote, and sets the note beside the text.
func (r *renderer) cite(number int) {
	text := &renderer{source: r.source, isField: true}
	if note := r.notes[number]; note != nil {
		text.blocks(note)
	}
	r.AddNote(number, text.Text())
}

// uncited writes the notes that nothing cites, or all in a field, where none can float.
func (r *renderer) uncited(list *east.FootnoteList) {
	outer := r.mark
	for note := list.FirstChild(); note != nil; note = note.NextSibling() {
		if n, ok := note.(*east.Footnote); ok && r.notes[n.Index] == nil {
			r.mark = Clue
			r.blocks(note)
		}
	}
	r.mark = outer
}
