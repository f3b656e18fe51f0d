// Package word lays out a Word document as a page: a line for each paragraph,
// with the letters and numbers of its automatic lists written in.
package word

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// lineCost is what a line counts for against the archive's budget: it takes far
// longer to read than its bytes do.
const lineCost = 80

type document struct {
	styles styles
	lists  lists
}

// layOut returns the body of the document whose main part is given.
func layOut(a *zipxml.Archive, main string) (markup.Page, error) {
	var d document
	links, err := a.Links(main)
	if part := zipxml.Linked(links, "styles"); err == nil && a.Has(part) {
		d.styles, err = readStyles(a, part)
	}
	if part := zipxml.Linked(links, "numbering"); err == nil && a.Has(part) {
		d.lists, err = readLists(a, part)
	}
	if err != nil {
		return markup.Page{}, err
	}
	var page markup.PageBuilder
	var table *zipxml.Element
	err = a.Each(main, func(e *zipxml.Element) error {
		if e.Name == "p" {
			if d.styles.of(e).isHeading {
				page.Heading(false)
			}
			text := d.paragraphs(e)
			page.AddText(text)
			return spend(a, text)
		}
		if e.Parent != table || table == nil {
			table = e.Parent
			page.BeginTable()
		}
		var cells []markup.Text
		for cell := range e.All("tc") {
			cells = append(cells, d.paragraphs(cell))
			if err := spend(a, cells[len(cells)-1]); err != nil {
				return err
			}
		}
		page.AddRow(cells)
		return nil
	}, "p", "tr")
	return page.Page(), err
}

func spend(a *zipxml.Archive, t markup.Text) error {
	return a.Spend(2*len(t.Plain) + lineCost*max(strings.Count(t.Plain, "\n"), 1))
}

// paragraphs returns the lines of a paragraph, or of all those in a cell.
func (d *document) paragraphs(e *zipxml.Element) markup.Text {
	var b markup.Builder
	d.write(&b, e, 0)
	return b.Text()
}

// write adds e, whose paragraph gives its runs the inherited style.
func (d *document) write(b *markup.Builder, e *zipxml.Element, inherited markup.Style) {
	switch e.Name {
	case "p":
		d.paragraph(b, e)
	case "r":
		d.run(b, e, inherited)
	case "oMath":
		b.Set(0)
		b.Add(markup.Math(e))
	case "fldSimple":
		b.Add(drawnBy(e.Attr("instr")))
		for _, child := range e.Children {
			d.write(b, child, inherited)
		}
	case "del", "moveFrom", "Fallback", "pPr", "tcPr", "sdtPr":
	default:
		for _, child := range e.Children {
			d.write(b, child, inherited)
		}
	}
}

func (d *document) paragraph(b *markup.Builder, e *zipxml.Element) {
	style := d.styles.of(e)
	var body markup.Builder
	for _, child := range e.Children {
		d.write(&body, child, style.runs)
	}
	text := body.Text()
	if e.Child("pPr").Child("rPr").Child("del") != nil && text.Plain == "" {
		return // deleted, with changes being tracked
	}
	b.Add(d.lists.next(style.list, style.level))
	b.AddText(text)
	b.Add("\n")
}

func (d *document) run(b *markup.Builder, e *zipxml.Element, inherited markup.Style) {
	properties := e.Child("rPr")
	if isOn(properties.Child("vanish")) {
		return
	}
	style := applied(inherited|d.styles[properties.Child("rStyle").Attr("val")].runs, properties)
	if e.Parent != nil && e.Parent.Name == "hyperlink" {
		style &^= markup.Underline
	}
	for _, child := range e.Children {
		switch child.Name {
		case "t":
			b.Set(style)
			b.Add(inFont(child.Text(), properties.Child("rFonts").Attr("ascii")))
		case "tab":
			b.Set(style)
			b.Add("\t")
		case "br", "cr":
			b.Set(0)
			b.Add("\n")
		case "instrText":
			b.Add(drawnBy(child.Text()))
		case "noBreakHyphen":
			b.Add("-")
		case "sym":
			b.Set(style)
			b.Add(symbol(child))
		case "AlternateContent":
			d.drawing(b, child.Child("Choice"))
		case "drawing", "pict", "object":
			d.drawing(b, child)
		}
	}
}

// drawnBy marks the formula of an EQ field, whose result Word does not store.
func drawnBy(instruction string) string {
	if name, _, _ := strings.Cut(strings.TrimSpace(instruction), " "); strings.EqualFold(name, "EQ") {
		return markup.Formula
	}
	return ""
}

// drawing adds the text of a text box, nothing for a rule, and else a picture.
func (d *document) drawing(b *markup.Builder, e *zipxml.Element) {
	b.Set(0)
	isRule := e.Find("rect").Attr("hr") != "" || e.Find("prstGeom").Attr("prst") == "line" && e.Find("wgp") == nil
	switch box := e.Find("txbxContent"); {
	case box != nil && e.Find("wgp") == nil && e.Find("group") == nil:
		if b.Len() > 0 {
			b.Add("\n")
		}
		d.write(b, box, 0)
	case !isRule:
		b.Add(markup.Picture)
	}
}
