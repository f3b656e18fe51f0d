package markup

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
)

// A Page is a document as lines of text, with what its layout says about them.
type Page struct {
	Text
	// Headings holds the offsets of the lines that are headings. The value is
	// set for one that the layout shows to be a question.
	Headings map[int]bool
	Tables   []Table
	// KeepOrder is set if the document forbids shuffling options.
	KeepOrder bool
}

// A Table is where the cells of each row are in a page's text.
type Table [][]record.Span

// A PageBuilder gathers a [Page].
type PageBuilder struct {
	Builder
	page Page
}

// Heading notes that the line which begins here is a heading.
func (b *PageBuilder) Heading(isQuestion bool) {
	if b.page.Headings == nil {
		b.page.Headings = map[int]bool{}
	}
	b.page.Headings[b.Len()] = isQuestion
}

// BeginTable starts the table that the next rows belong to.
func (b *PageBuilder) BeginTable() { b.page.Tables = append(b.page.Tables, nil) }

// AddRow writes a row on one line, unless the table only lays out paragraphs.
func (b *PageBuilder) AddRow(cells []Text) {
	const longestLabel = len("(10)")
	separator := " | "
	switch {
	case slices.ContainsFunc(cells, func(c Text) bool { return strings.Contains(strings.TrimSpace(c.Plain), "\n") }):
		separator = "\n"
	case len(cells) > 1 && len(cells[0].Trimmed().Plain) <= longestLabel && strings.ContainsAny(cells[0].Plain, ".)"):
		separator = " "
	}
	spans := make([]record.Span, len(cells))
	for i, cell := range cells {
		cell = cell.Trimmed()
		if i > 0 && (cell.Plain != "" || separator != "\n") {
			b.Add(separator)
		}
		spans[i] = record.Range(b.Len(), b.Len()+len(cell.Plain))
		b.AddText(cell)
	}
	b.Add("\n")
	if last := len(b.page.Tables) - 1; len(cells) > 0 {
		b.page.Tables[last] = append(b.page.Tables[last], spans)
	}
}

// Page returns the result.
func (b *PageBuilder) Page() Page {
	b.page.Text = b.Text()
	return b.page
}
