package table

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/picture"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
	"github.com/games/games/quiz/internal/lazy"
)

// A drawing is a picture, a chart or a shape that lies over a sheet.
type drawing struct {
	// cellRef is the cell under its middle.
	cellRef
	load func() quiz.Node
	// name is its description, by which a cell of ours may show it.
	name string
}

// Drawings are placed in English Metric Units.
const (
	pointSize = 12_700
	// digitSize is the unit of a column's width.
	digitSize = 7 * 9_525
)

// An axis has the sizes of the rows or of the columns, from 0, where they are not the usual.
type axis struct {
	sizes map[int]float64
	usual float64
}

// middle returns the row or column in which the middle of a drawing is.
func (a axis) middle(anchor *zipxml.Element, name, extent string) int {
	const farthest = 1000
	corner := func(which string) (index int, offset float64) {
		index, _ = strconv.Atoi(strings.TrimSpace(anchor.Child(which).Child(name).Text())) // a missing corner counts as 0
		return index, decimalOf(anchor.Child(which).Child(name + "Off").Text())
	}
	size := func(i int) float64 { return cmp.Or(a.sizes[i], a.usual) }
	first, start := corner("from")
	end := start + decimalOf(anchor.Child("ext").Attr(extent))
	if anchor.Child("to") != nil {
		var last int
		last, end = corner("to")
		for i := first; i < min(last, first+farthest); i++ {
			end += size(i)
		}
	}
	i := first
	for rest := (start + end) / 2; rest >= size(i) && i < first+farthest; i++ {
		rest -= size(i)
	}
	return i
}

func decimalOf(s string) float64 {
	x, _ := record.ParseDecimal(s) // missing, it is 0
	return x
}

// drawings returns what lies over a sheet.
func (w *workbook) drawings(s worksheet, rows, columns axis) (found []drawing, err error) {
	links, err := w.archive.Links(s.part)
	part := zipxml.Linked(links, "drawing")
	if err != nil || !w.archive.Has(part) {
		return nil, err
	}
	if links, err = w.archive.Links(part); err != nil {
		return nil, err
	}
	err = w.archive.Each(part, func(anchor *zipxml.Element) error {
		d := drawing{cellRef: cellRef{Row: rows.middle(anchor, "row", "cy") + 1, Column: columns.middle(anchor, "col", "cx")}}
		switch properties := anchor.Find("cNvPr"); {
		case isOn(properties.Attr("hidden")):
			return nil
		case anchor.Child("pic") != nil:
			link, edits := links[cmp.Or(anchor.Find("blip").Attr("embed"), anchor.Find("blip").Attr("link"))], markup.EditsOf(anchor)
			d.name = properties.Attr("descr")
			d.load = func() quiz.Node { return w.picture(link, edits, d.name) }
		default:
			d.load = func() quiz.Node { return markup.Unsupported(record.Shapes) }
		}
		found = append(found, d)
		return w.archive.Spend(1 << 10)
	}, "twoCellAnchor", "oneCellAnchor")
	return found, err
}

func (w *workbook) picture(link zipxml.Link, edits picture.Edits, description string) quiz.Node {
	if !w.archive.Has(link.Part) {
		return markup.LinkedPicture(cmp.Or(link.Target, "?"), description)
	}
	return w.pictures.Get(link.Part, edits, description)
}

var pictureFormula = lazy.Regexp(`(IMAGE|DISPIMG)\(\s*"([^"]*)"`)

// pictureInCell returns the picture that is a cell's value: one that Excel or WPS
// stores in the workbook, or that the function IMAGE gives the address of.
func (w *workbook) pictureInCell(cell *zipxml.Element) quiz.Node {
	call := pictureFormula().FindStringSubmatch(cell.Child("f").Text())
	id := cell.Attr("vm")
	if call != nil && call[1] == "DISPIMG" {
		id = call[2]
	}
	switch link, isStored := w.cellPictures()[id]; {
	case isStored:
		return w.picture(link, picture.Edits{}, "")
	case call != nil && call[1] == "IMAGE":
		return markup.LinkedPicture(call[2], "")
	}
	return markup.Unsupported(record.NeedsMedia)
}

// findCellPictures returns the stored pictures by what their cells call them. Excel
// goes from a cell's number through three lists. A damaged list leaves its pictures unfound.
func (w *workbook) findCellPictures() map[string]zipxml.Link {
	list := func(part, name string, value func(*zipxml.Element) string) (values []string) {
		_ = w.archive.Each(part, func(e *zipxml.Element) error { values = append(values, value(e)); return w.archive.Spend(entryCost) }, name)
		return values
	}
	at := func(values []string, index string) string {
		if i, err := strconv.Atoi(strings.TrimSpace(index)); err == nil && 0 <= i && i < len(values) {
			return values[i]
		}
		return ""
	}
	const metadata, relations, wps = "xl/metadata.xml", "xl/richData/richValueRel.xml", "xl/cellimages.xml"
	blocks := list(metadata, "rvb", func(e *zipxml.Element) string { return e.Attr("i") })
	values := list("xl/richData/rdrichvalue.xml", "rv", func(e *zipxml.Element) string { return e.Child("v").Text() })
	ids := list(relations, "rel", func(e *zipxml.Element) string { return e.Attr("id") })
	links, _ := w.archive.Links(relations)
	found, n := map[string]zipxml.Link{}, 0
	list(metadata, "valueMetadata", func(e *zipxml.Element) string {
		for block := range e.All("bk") {
			n++
			if link, ok := links[at(ids, at(values, at(blocks, block.Child("rc").Attr("v"))))]; ok {
				found[strconv.Itoa(n)] = link
			}
		}
		return ""
	})
	links, _ = w.archive.Links(wps)
	list(wps, "pic", func(e *zipxml.Element) string {
		found[e.Find("cNvPr").Attr("name")] = links[e.Find("blip").Attr("embed")]
		return ""
	})
	return found
}
