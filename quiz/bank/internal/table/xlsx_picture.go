package table

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/zipxml"
)

// pictures returns the cells that the pictures and charts of a sheet lie over.
func (w *workbook) pictures(s worksheet) (found []cellRef, err error) {
	links, err := w.archive.Links(s.part)
	part := zipxml.Linked(links, "drawing")
	if err != nil || !w.archive.Has(part) {
		return nil, err
	}
	err = w.archive.Each(part, func(anchor *zipxml.Element) error {
		if anchor.Find("pic") == nil && anchor.Find("graphicFrame") == nil {
			return nil // a box of text, or an arrow
		}
		number := func(corner, name string) int {
			n, _ := strconv.Atoi(strings.TrimSpace(anchor.Child(corner).Child(name).Text())) // a missing corner counts as 0
			return n
		}
		at := cellRef{Row: number("from", "row") + 1, Column: number("from", "col")}
		// A picture that was dragged into a row often begins just above it.
		const halfRow = 95_000
		if below := number("to", "row") + 1 - at.Row; below == 2 && number("from", "rowOff") > halfRow || below == 1 && number("from", "rowOff") > halfRow && number("to", "rowOff") > halfRow {
			found = append(found, cellRef{Row: at.Row + 1, Column: at.Column})
		}
		found = append(found, at)
		return nil
	}, "twoCellAnchor", "oneCellAnchor")
	return found, err
}
