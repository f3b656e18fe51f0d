package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// The size of a sheet.
const (
	maxRows    = 1 << 20
	maxColumns = 1 << 14
)

// A grid is the content of a sheet.
type grid struct {
	// Rows holds the rows that are not blank, hidden ones included, in order.
	Rows     []gridRow
	Drawings []drawing
}

// A cellRef is a row, from 1, and a column, from 0.
type cellRef struct{ Row, Column int }

// A gridRow holds the cells that are not blank, in order.
type gridRow struct {
	Number int
	Cells  []gridCell
}

// A gridCell is what a spreadsheet shows at one place.
type gridCell struct {
	Text string
	// Rich is the same with its formatting, or nil if it has none.
	Rich   quiz.Text
	Column int32
	// IsError is set for a value such as #NAME?, and IsText if the cell is
	// formatted as text.
	IsError, IsText bool
}

var errDisordered = errors.New("cells are out of order")

// Read returns the content of a sheet.
func (w *workbook) Read(s worksheet) (*grid, error) {
	g := &grid{}
	var merged []block
	number := 0
	rows, columns := axis{map[int]float64{}, 15 * pointSize}, axis{map[int]float64{}, 9.14 * digitSize}
	err := w.archive.Each(s.part, func(e *zipxml.Element) error {
		if e.Name == "mergeCell" {
			from, to, _ := strings.Cut(e.Attr("ref"), ":")
			merged = append(merged, block{position(from), position(to).Row})
			return w.archive.Spend(entryCost)
		}
		if e.Name == "col" && e.Parent != nil && e.Parent.Name == "cols" {
			const farthest = 256
			for i := max(e.Int("min", 1), 1); i <= min(e.Int("max", 0), farthest); i++ {
				columns.sizes[i-1] = decimalOf(e.Attr("width")) * digitSize
			}
			return w.archive.Spend(farthest)
		}
		if e.Name != "row" || e.Parent == nil || e.Parent.Name != "sheetData" {
			return nil // the place of a control
		}
		number = e.Int("r", number+1)
		if number < 1 || number > maxRows {
			return fmt.Errorf("%s: row %d", s.Name, number)
		}
		if height := e.Attr("ht"); height != "" {
			rows.sizes[number-1] = decimalOf(height) * pointSize
		}
		cells, err := w.cells(e)
		if len(cells) > 0 {
			g.Rows = append(g.Rows, gridRow{Number: number, Cells: cells})
		}
		return err
	}, "row", "col", "mergeCell")
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(g.Rows, func(a, b gridRow) int { return cmp.Compare(a.Number, b.Number) })
	if err := w.fillMerged(g, merged); err != nil {
		return nil, err
	}
	g.Drawings, err = w.drawings(s, rows, columns)
	return g, err
}

// position reads a name such as "B7".
func position(name string) cellRef {
	digits := strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	column := 0
	for _, c := range []byte(name[:len(name)-len(digits)]) {
		column = min(26*column+int(c-'A')+1, maxColumns+1)
	}
	row, _ := strconv.Atoi(digits) // row 0 is in no grid
	return cellRef{Row: row, Column: column - 1}
}

// A block is a range of merged cells, of which only the first column matters.
type block struct {
	first   cellRef
	lastRow int
}

// fillMerged repeats a merged cell in each of its rows that is not blank.
func (w *workbook) fillMerged(g *grid, merged []block) error {
	for _, b := range merged {
		byColumn := func(c gridCell, column int) int { return cmp.Compare(int(c.Column), column) }
		first, found := slices.BinarySearchFunc(g.Rows, b.first.Row, func(r gridRow, n int) int { return cmp.Compare(r.Number, n) })
		if !found {
			continue
		}
		source, found := slices.BinarySearchFunc(g.Rows[first].Cells, b.first.Column, byColumn)
		for i := first + 1; found && i < len(g.Rows) && g.Rows[i].Number <= b.lastRow; i++ {
			cell, cells := g.Rows[first].Cells[source], g.Rows[i].Cells
			if at, taken := slices.BinarySearchFunc(cells, b.first.Column, byColumn); !taken {
				g.Rows[i].Cells = slices.Insert(cells, at, cell)
			}
			if err := w.archive.Spend(len(cell.Text) + len(cells) + entryCost*(1+b.first.Column)); err != nil {
				return err
			}
		}
	}
	return nil
}
