package sheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

// A Sheet is one page of a workbook.
type Sheet struct {
	// Name is changed if a spreadsheet would refuse it.
	Name string
	// Header is the first row: bold, and kept in view.
	Header []string
	// Widths holds the width of each column, in characters.
	Widths []int
	Rows   [][]Cell
}

// A Cell is a text, a number or a picture. The zero Cell is empty.
type Cell struct {
	text    string
	number  float64
	style   style
	picture *excelize.Picture
}

type style uint8

const (
	emptyStyle style = iota
	textStyle
	headerStyle
	numberStyle
	percentStyle
)

// Text returns a cell that stays text when it is edited, even "1/2" or "007".
func Text(s string) Cell { return Cell{text: s, style: textStyle} }

// Number returns a cell that holds x, or an empty one if x is not finite.
func Number(x float64) Cell { return Cell{number: x, style: numberStyle} }

// Percent is like [Number], but shows 0.25 as 25%.
func Percent(x float64) Cell { return Cell{number: x, style: percentStyle} }

// CellName returns a name such as "B7". Columns and rows count from 1.
func CellName(column, row int) string {
	letters, _ := excelize.ColumnNumberToName(column) // "" past the last column
	return letters + strconv.Itoa(row)
}

// WriteXLSX writes a workbook of one or more sheets.
func WriteXLSX(w io.Writer, sheets ...Sheet) (err error) {
	if len(sheets) == 0 {
		return errors.New("sheet: a workbook needs a sheet")
	}
	f := excelize.NewFile()
	defer func() { err = errors.Join(err, f.Close()) }()
	const textFormat, percentFormat = 49, 9 // built into every workbook
	styles := map[style]int{}
	for s, format := range []excelize.Style{
		textStyle:    {NumFmt: textFormat, Alignment: &excelize.Alignment{Vertical: "top", WrapText: true}},
		headerStyle:  {NumFmt: textFormat, Font: &excelize.Font{Bold: true}},
		numberStyle:  {Alignment: &excelize.Alignment{Vertical: "top"}},
		percentStyle: {NumFmt: percentFormat, Alignment: &excelize.Alignment{Vertical: "top"}},
	} {
		if styles[style(s)], err = f.NewStyle(&format); err != nil {
			return err
		}
	}
	taken := map[string]bool{}
	for i, s := range sheets {
		name := freeName(s.Name, taken)
		if i == 0 {
			err = f.SetSheetName(f.GetSheetName(0), name)
		} else {
			_, err = f.NewSheet(name)
		}
		if err = cmp.Or(err, s.write(f, name, styles)); err != nil {
			return err
		}
	}
	return writeInOrder(w, f)
}

// writeInOrder sorts a workbook's parts, which excelize writes in a map's order.
// The same sheets then give the same bytes, and exporting again keeps no backup.
func writeInOrder(w io.Writer, f *excelize.File) error {
	data, err := f.WriteToBuffer()
	if err != nil {
		return err
	}
	parts, err := zip.NewReader(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil {
		return err
	}
	slices.SortFunc(parts.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	out := zip.NewWriter(w)
	for _, part := range parts.File {
		err = cmp.Or(err, out.Copy(part))
	}
	return errors.Join(err, out.Close())
}

func (s Sheet) write(f *excelize.File, name string, styles map[style]int) error {
	if err := s.addPictures(f, name); err != nil {
		return err
	}
	out, err := f.NewStreamWriter(name)
	if err != nil {
		return err
	}
	for i, width := range s.Widths {
		err = cmp.Or(err, out.SetColWidth(i+1, i+1, float64(min(max(width, 1), excelize.MaxColumnWidth))))
		// What is typed in later rows is of the kind of the first row's cell.
		if len(s.Rows) > 0 && i < len(s.Rows[0]) {
			err = cmp.Or(err, out.SetColStyle(i+1, i+1, styles[s.Rows[0][i].style]))
		}
	}
	rows := s.Rows
	if len(s.Header) > 0 {
		header := make([]Cell, len(s.Header))
		for i, name := range s.Header {
			header[i] = Cell{text: name, style: headerStyle}
		}
		rows = append([][]Cell{header}, rows...)
		err = cmp.Or(err, out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	}
	for i, cells := range rows {
		values := make([]any, len(cells))
		var options excelize.RowOpts
		for j, c := range cells {
			switch {
			case c.picture != nil:
				options.Height = pictureRowHeight
			case c.text != "":
				values[j] = excelize.Cell{StyleID: styles[c.style], Value: c.text}
			case c.style >= numberStyle && !math.IsNaN(c.number) && !math.IsInf(c.number, 0):
				values[j] = excelize.Cell{StyleID: styles[c.style], Value: c.number}
			}
		}
		err = cmp.Or(err, out.SetRow(CellName(1, i+1), values, options))
	}
	return cmp.Or(err, out.Flush())
}

// freeName returns a name like wanted that Excel allows and that is not taken.
func freeName(wanted string, taken map[string]bool) string {
	base := []rune(strings.Trim(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > 0xFFFD || strings.ContainsRune(`:\/?*[]`, r) {
			return ' '
		}
		return r
	}, wanted), "' "))
	for n, suffix := 2, ""; ; n, suffix = n+1, " "+strconv.Itoa(n) {
		name := strings.Trim(string(base[:min(len(base), excelize.MaxSheetNameLength-len(suffix))])+suffix, "' ")
		if name != "" && !taken[strings.ToLower(name)] {
			taken[strings.ToLower(name)] = true
			return name
		}
	}
}

// FitsCell reports whether a workbook's cell keeps text exactly. It cuts a very
// long text, and replaces control characters.
func FitsCell(text string) bool {
	return len(utf16.Encode([]rune(text))) <= excelize.TotalCellChars &&
		!strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF })
}
