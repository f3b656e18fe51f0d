package markup

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// A Page is a document as lines of text, with what its layout says about them.
type Page struct {
	Text
	// Headings holds the offsets of the lines that are headings. The value is
	// set for one that the layout shows to be a question.
	Headings map[int]bool
	Tables   []Table
	// HasStyles is set if the document's format has bold and the like.
	HasStyles bool
	// KeepOrder is set if the document forbids shuffling options.
	KeepOrder bool
}

// A Table is where the cells of each row are in a page's text.
type Table [][]record.Span

// Heading notes that the line which begins here is a heading.
func (b *Builder) Heading(isQuestion bool) {
	if b.page.Headings == nil {
		b.page.Headings = map[int]bool{}
	}
	b.page.Headings[b.Len()] = isQuestion
}

var label = lazy.Regexp(`^\(?(?:\d{1,3}|[a-zA-Z]|(?i:quest\S+ \d+))[.)](?:\s|$)`)

// AddParagraph appends a paragraph, which may follow an automatic label. Pictures
// that stand before a typed label become floats, so that the label begins its line.
func (b *Builder) AddParagraph(t Text, isLabelled bool) {
	if strings.TrimSpace(t.Plain) == "" { // what floats here has the line to itself
		separator := ""
		for _, float := range t.Floats() {
			b.Add(separator)
			b.AddText(float)
			separator = "\n"
		}
		t.objects = nil
	}
	rest := strings.TrimLeft(t.Plain, Picture+" \t")
	if pictures := t.Slice(0, len(t.Plain)-len(rest)); !isLabelled && strings.Contains(pictures.Plain, Picture) && label().MatchString(rest) {
		b.AddFloat(pictures)
		t = t.Slice(len(pictures.Plain), len(t.Plain))
	}
	b.AddText(t)
}

// AddNote appends the number of a footnote, and sets its text beside it.
func (b *Builder) AddNote(number int, note Text) {
	var text Builder
	for _, into := range [...]*Builder{b, &text} {
		into.Open(Superscript)
		into.Add(strconv.Itoa(number))
		into.Close(Superscript)
	}
	note = note.Trimmed()
	if note.Plain != "" {
		text.Add(" ")
		text.AddText(note)
		b.AddFloat(text.Text())
	}
}

// AddTable appends a table as lines. It may hold data, or only lay out questions,
// so it is a table again only in a text that has all of it. Unless it is nil,
// beginRow is called before each row is written.
func (b *Builder) AddTable(rows [][]Text, beginRow func(row int)) {
	table, columns := quiz.Node{Kind: quiz.Table}, 0
	for _, cells := range rows {
		row := quiz.Node{Kind: quiz.Row}
		for _, cell := range cells {
			row.Children = append(row.Children, quiz.Node{Kind: quiz.Cell, Children: cell.Nodes()})
		}
		if len(cells) > 0 {
			table.Children, columns = append(table.Children, row), max(columns, len(cells))
		}
	}
	var spans Table
	start, index := b.Len(), len(b.objects)
	for i, cells := range besideLabels(rows) {
		if len(cells) == 0 {
			continue
		}
		if beginRow != nil {
			beginRow(i)
		}
		spans = append(spans, b.addRow(cells))
	}
	// Readers trim their texts, so the table must not count the space at its ends.
	written := b.text[start:]
	from, to := b.Len()-len(bytes.TrimLeftFunc(written, unicode.IsSpace)), start+len(bytes.TrimRightFunc(written, unicode.IsSpace))
	if columns > 1 && from < to {
		for index < len(b.objects) && b.objects[index].start < from {
			index++
		}
		b.objects = slices.Insert(b.objects, index, object{start: from, end: to, nodes: quiz.Text{table}})
		b.page.Tables = append(b.page.Tables, spans)
	}
}

// besideLabels makes one row of a row of pictures and the row of their labels, above or
// below it, so that each picture follows its own. The other row is left with no cells.
func besideLabels(rows [][]Text) [][]Text {
	isCaption := func(caption, picture Text) bool {
		name, shown := caption.Trimmed().Plain, picture.Trimmed().Plain
		return name+shown == "" || shown == Picture && len(name) <= len("(a)") && label().MatchString(name) && !strings.ContainsAny(name, "0123456789")
	}
	rows = slices.Clone(rows)
	for i := 1; i < len(rows); i++ {
		labels, pictures := rows[i-1], rows[i]
		if !slices.EqualFunc(labels, pictures, isCaption) {
			labels, pictures = pictures, labels
		}
		if len(labels) < 2 || labels[0].Trimmed().Plain == "" || !slices.EqualFunc(labels, pictures, isCaption) {
			continue
		}
		rows[i-1], rows[i] = make([]Text, len(labels)), nil
		for column := range labels {
			var cell Builder
			cell.AddText(labels[column].Trimmed())
			cell.Add(" ")
			cell.AddText(pictures[column].Trimmed())
			rows[i-1][column] = cell.Text()
		}
	}
	return rows
}

// addRow writes a row on one line, unless its cells have several paragraphs.
func (b *Builder) addRow(cells []Text) []record.Span {
	separator := " | "
	switch first := cells[0].Trimmed().Plain; {
	case slices.ContainsFunc(cells, func(c Text) bool { return strings.Contains(strings.TrimSpace(c.Plain), "\n") }):
		separator = "\n"
	case len(cells) > 1 && len(first) <= len("(10)") && label().MatchString(first):
		separator = " "
	}
	spans := make([]record.Span, len(cells))
	for i, cell := range cells {
		cell = cell.Trimmed()
		isPadding := !slices.ContainsFunc(cells[i:], func(c Text) bool { return strings.TrimSpace(c.Plain) != "" })
		switch {
		case i > 1 && separator == " " && len(cell.Plain) == len("c.") && label().MatchString(cell.Plain):
			b.Add("\t") // a second column of options
		case i > 0 && !isPadding && (cell.Plain != "" || separator != "\n"):
			b.Add(separator)
		}
		spans[i] = record.Range(b.Len(), b.Len()+len(cell.Plain))
		b.AddText(cell)
	}
	b.Add("\n")
	return spans
}

// Page returns the result as a page.
func (b *Builder) Page() Page {
	b.page.Text, b.page.HasStyles = b.Text(), true
	return b.page
}

// PlainPage returns plain text as a page. The function turns a span of the page into
// one of the source, in which a no-break space takes one more byte.
func PlainPage(source string) (Page, func(record.Span) record.Span) {
	text := Text{Plain: source}
	if strings.Contains(source, noBreakSpace) {
		var b Builder
		b.Add(source)
		text = b.Text()
	}
	var noBreaks []int32
	for i, style := range text.styles {
		if style == noBreak {
			noBreaks = append(noBreaks, int32(i))
		}
	}
	inSource := func(offset int32) int32 {
		before, _ := slices.BinarySearch(noBreaks, offset)
		return offset + int32(before)
	}
	return Page{Text: text}, func(at record.Span) record.Span { return record.Span{Start: inSource(at.Start), End: inSource(at.End)} }
}
