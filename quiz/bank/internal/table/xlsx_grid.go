package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/games/games/quiz/bank/internal/markup"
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
	Rows []gridRow
	// Pictures holds the cells that pictures and charts lie over.
	Pictures []cellRef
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
	Text   string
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
	err := w.archive.Each(s.part, func(e *zipxml.Element) error {
		if e.Name == "mergeCell" {
			from, to, _ := strings.Cut(e.Attr("ref"), ":")
			merged = append(merged, block{position(from), position(to).Row})
			return w.archive.Spend(entryCost)
		}
		if e.Parent == nil || e.Parent.Name != "sheetData" {
			return nil // the place of a control
		}
		number = e.Int("r", number+1)
		if number < 1 || number > maxRows {
			return fmt.Errorf("%s: row %d", s.Name, number)
		}
		cells, err := w.cells(e)
		if len(cells) > 0 {
			g.Rows = append(g.Rows, gridRow{Number: number, Cells: cells})
		}
		return err
	}, "row", "mergeCell")
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(g.Rows, func(a, b gridRow) int { return cmp.Compare(a.Number, b.Number) })
	if err := w.fillMerged(g, merged); err != nil {
		return nil, err
	}
	g.Pictures, err = w.pictures(s)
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

func (w *workbook) cells(row *zipxml.Element) (cells []gridCell, err error) {
	column, size := -1, 0
	for _, e := range row.Children {
		if e.Name != "c" {
			continue
		}
		next := column + 1
		if name := e.Attr("r"); name != "" {
			next = position(name).Column
		}
		if next <= column || next >= maxColumns {
			return nil, errDisordered
		}
		column = next
		cell, err := w.cell(e)
		if err != nil {
			return nil, err
		}
		size += len(cell.Text)
		if cell.Text != "" {
			cell.Column = int32(column)
			cells = append(cells, cell)
		}
	}
	if len(cells) > 0 {
		size += entryCost * int(cells[len(cells)-1].Column+1) // whoever reads the row fills its gaps
	}
	return cells, w.archive.Spend(size)
}

func (w *workbook) cell(e *zipxml.Element) (cell gridCell, err error) {
	var style cellStyle
	if i := e.Int("s", 0); 0 <= i && i < len(w.styles) {
		style = w.styles[i]
	}
	value, formula := e.Child("v").Text(), e.Child("f").Text()
	switch kind := e.Attr("t"); {
	case strings.Contains(formula, "IMAGE(") || strings.Contains(formula, "DISPIMG(") || kind == "e" && e.Attr("vm") != "":
		return gridCell{Text: markup.Picture}, nil
	case kind == "e":
		return gridCell{Text: value, IsError: true}, nil
	case kind == "inlineStr":
		cell.Text = richText(e.Child("is"))
	case value == "" && formula != "" && kind != "str":
		return gridCell{Text: "=" + formula, IsError: true}, nil // it was never worked out
	case value == "":
	case kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || i < 0 || i >= len(w.texts) {
			return gridCell{}, fmt.Errorf("cell %s has lost its text", e.Attr("r"))
		}
		cell.Text = w.texts[i]
	case kind == "b":
		cell.Text = w.locale.boolean(isOn(value))
	case kind == "str":
		cell.Text = unescape(value)
	default:
		cell.Text = w.number(value, style.format)
		err = w.archive.Spend(len(w.codes[style.format]))
	}
	cell.Text = strings.TrimSpace(cell.Text)
	if style.font&markup.Strike != 0 && cell.Text != "" && !strings.Contains(cell.Text, "~~") {
		cell.Text = "~~" + cell.Text + "~~"
	}
	cell.IsText = style.format == textFormat
	return cell, err
}

func (w *workbook) number(value string, format int) string {
	x, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	if err != nil {
		const day = len(time.DateOnly)
		t, err := time.Parse("2006-01-02T15:04:05", (value + "T00:00:00")[:min(len(value)+9, day+9)])
		if err != nil {
			return value
		}
		x, format = float64(t.Unix()-w.locale.epoch().Unix())/secondsInDay, cmp.Or(format, shortDateFormat)
	}
	f, parsed := w.formats[format]
	if !parsed {
		f = parseFormat(cmp.Or(w.codes[format], w.locale.builtIn(format)), w.locale)
		w.formats[format] = f
	}
	return f.show(x)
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
