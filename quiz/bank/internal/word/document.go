// Package word reads Word documents. It lays one out as a page, as Word shows it
// once all changes are accepted: a line for each paragraph, with the letters and
// numbers of automatic lists written in. Package plaintext finds its questions.
package word

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// lineCost is what a line counts for against the archive's budget: it takes far
// longer to read than its bytes do.
const lineCost = 80

// blank stands for a line that is drawn to be written on.
const blank = "__________"

type document struct {
	archive *zipxml.Archive
	links   map[string]zipxml.Link
	styles  styles
	lists   lists
	// notes holds the footnotes and endnotes by their kind and id, and noteCount
	// how many have been cited.
	notes     map[string]*zipxml.Element
	noteCount int
	pictures  markup.ArchivePictures

	// fields holds the fields that are open, which may nest and span paragraphs.
	fields []field
	// carried is the text of the paragraphs whose ends were deleted. It joins the next.
	carried markup.Builder
	// tab is what a tab shows in the current paragraph.
	tab string
	// endsLevel is set if the last run ended in a word, and was neither raised nor lowered.
	endsLevel bool
}

// layOut returns the body of the document in a.
func layOut(a *zipxml.Archive) (markup.Page, error) {
	d := &document{archive: a, notes: map[string]*zipxml.Element{}, pictures: markup.PicturesIn(a)}
	if err := d.readParts(); err != nil {
		return markup.Page{}, err
	}
	var page markup.Builder
	var table *zipxml.Element
	var rows [][]markup.Text
	// Rows come one at a time, so that a table of thousands is within the limits.
	err := a.Each(a.Main, func(e *zipxml.Element) error {
		if owner := ancestor(e, "tbl"); owner != table {
			page.AddTable(rows, nil)
			table, rows = owner, nil
		}
		if e.Name == "tr" {
			rows = append(rows, d.row(e))
			return d.spend(rows[len(rows)-1]...)
		}
		if e.Name == "p" && d.styles.ofParagraph(e).isHeading {
			page.Heading(false)
		}
		text := d.blocks(e)
		page.AddText(text)
		return d.spend(text)
	}, "p", "tr", "altChunk", "oMathPara")
	page.AddTable(rows, nil)
	page.AddText(d.carried.Text())
	return page.Page(), err
}

func ancestor(e *zipxml.Element, name string) *zipxml.Element {
	for e != nil && e.Name != name {
		e = e.Parent
	}
	return e
}

// readParts reads what the body refers to.
func (d *document) readParts() (err error) {
	a := d.archive
	d.links, err = a.Links(a.Main)
	if part := zipxml.Linked(d.links, "styles"); err == nil && a.Has(part) {
		d.styles, err = readStyles(a, part)
	}
	if part := zipxml.Linked(d.links, "numbering"); err == nil && a.Has(part) {
		d.lists, err = readLists(a, part)
	}
	for _, kind := range [...]string{"footnote", "endnote"} {
		if part := zipxml.Linked(d.links, kind+"s"); err == nil && a.Has(part) {
			err = a.Each(part, func(e *zipxml.Element) error {
				d.notes[kind+e.Attr("id")] = e
				return a.Spend(4 * int(e.Content.End-e.Tag.Start))
			}, kind)
		}
	}
	return err
}

func (d *document) spend(texts ...markup.Text) (err error) {
	for _, t := range texts {
		err = d.archive.Spend(2*len(t.Plain) + lineCost*max(strings.Count(t.Plain, "\n"), 1))
	}
	return err
}

// blocks returns the lines of a paragraph, or of all that is in a cell or a box.
func (d *document) blocks(e *zipxml.Element) markup.Text {
	var b markup.Builder
	d.write(&b, e, format{})
	return b.Text()
}

// row returns a text for each column, so a cell that spans several is followed
// by empty ones. A row that was deleted has none.
func (d *document) row(e *zipxml.Element) []markup.Text {
	const widest = 63 // as in Word
	if e.Child("trPr").Child("del") != nil {
		return nil
	}
	columns := func(e *zipxml.Element, usual int) int { return min(max(e.Int("val", usual), usual), widest) }
	cells := make([]markup.Text, columns(e.Child("trPr").Child("gridBefore"), 0))
	for cell := range e.All("tc") {
		cells = append(cells, d.blocks(cell))
		cells = append(cells, make([]markup.Text, columns(cell.Child("tcPr").Child("gridSpan"), 1)-1)...)
	}
	return cells
}

// write adds e, whose paragraph gives its runs the inherited format.
func (d *document) write(b *markup.Builder, e *zipxml.Element, inherited format) {
	switch e.Name {
	case "p":
		d.paragraph(b, e)
	case "tbl":
		var rows [][]markup.Text
		for row := range e.All("tr") {
			rows = append(rows, d.row(row))
		}
		b.AddTable(rows, nil)
	case "r":
		d.run(b, e, inherited)
	case "oMath":
		d.equation(b, e, quiz.Formula)
	case "AlternateContent":
		d.writeChildren(b, alternative(e), inherited)
	case "fldSimple":
		if !writeComputed(b, e.Attr("instr")) {
			d.writeChildren(b, e, inherited)
		}
	case "sdt":
		if !isOn(e.Child("sdtPr").Child("showingPlcHdr")) { // "Click here to enter text"
			d.writeChildren(b, e.Child("sdtContent"), inherited)
		}
	case "oMathPara":
		for equation := range e.All("oMath") {
			d.equation(b, equation, quiz.DisplayFormula)
		}
	case "tc", "txbxContent", "footnote", "endnote", "hyperlink", "ins", "moveTo", "smartTag", "customXml", "dir", "bdo":
		d.writeChildren(b, e, inherited)
	case "del", "moveFrom":
	default:
		writeUnknown(b, e)
	}
}

func (d *document) writeChildren(b *markup.Builder, e *zipxml.Element, inherited format) {
	if e != nil {
		for _, child := range e.Children {
			d.write(b, child, inherited)
		}
	}
}

// writeUnknown marks an element that is not understood, if it would show anything.
func writeUnknown(b *markup.Builder, e *zipxml.Element) {
	if !strings.HasSuffix(e.Name, "Pr") && hasContent(e) {
		b.AddNode(markup.Unsupported(record.UnknownElement, e.Name))
	}
}

// hasContent reports whether e holds text, draws something or brings in another file.
func hasContent(e *zipxml.Element) bool {
	return strings.TrimSpace(e.Text()) != "" || slices.ContainsFunc(e.Children, hasContent) ||
		slices.Contains([]string{"drawing", "pict", "object", "sym", "altChunk", "subDoc", "contentPart"}, e.Name)
}

// alternative chooses among the ways in which newer and older programs are given
// the same thing: the newer if it is a drawing or an equation.
func alternative(e *zipxml.Element) *zipxml.Element {
	if choice := e.Child("Choice"); choice.Find("drawing") != nil || choice.Find("oMath") != nil {
		return choice
	}
	return cmp.Or(e.Child("Fallback"), e.Child("Choice"))
}

func (d *document) paragraph(b *markup.Builder, e *zipxml.Element) {
	properties, style := e.Child("pPr"), d.styles.ofParagraph(e)
	body := d.carried
	d.carried, d.tab, d.endsLevel = markup.Builder{}, "\t", false
	for stop := range properties.All("tab") {
		if stop.Attr("leader") == "underscore" {
			d.tab = blank
		}
	}
	d.writeChildren(&body, e, style.runs)
	text := body.Text()
	mark := properties.Child("rPr")
	isHidden := text.Plain == "" && d.styles.ofRun(style.runs, mark).hidden
	if mark.Child("del") != nil || mark.Child("moveFrom") != nil || isHidden {
		d.carried.AddText(text)
		return
	}
	label := d.lists.next(style.list, style.level)
	b.Add(label)
	b.AddParagraph(text, label != "")
	if label+text.Plain == "" && isOn(properties.Child("pBdr").Child("bottom")) {
		b.Add(blank)
	}
	b.Add("\n")
}
