package table

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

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
		size += len(cell.Text) + entryCost*len(cell.Rich)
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
		return cellOf(record.Formatted(quiz.Text{w.pictureInCell(e)}, record.Span{})), nil
	case kind == "e":
		return gridCell{Text: value, IsError: true}, nil
	case kind == "inlineStr":
		cell = cellOf(richText(e.Child("is")))
	case value == "" && formula != "" && kind != "str":
		return gridCell{Text: "=" + formula, IsError: true}, nil // it was never worked out
	case value == "":
	case kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || i < 0 || i >= len(w.texts) {
			return gridCell{}, fmt.Errorf("cell %s has lost its text", e.Attr("r"))
		}
		cell = cellOf(w.texts[i])
	case kind == "b":
		cell.Text = w.locale.boolean(isOn(value))
	case kind == "str":
		cell.Text = unescape(value)
	default:
		cell.Text = w.number(value, style.format)
		err = w.archive.Spend(len(w.codes[style.format]))
	}
	cell.Text = strings.TrimSpace(cell.Text)
	if cell.Text != "" && cell.Rich == nil && (style.font.style&^layoutStyles != 0 || style.font.hasSigns()) {
		var b markup.Builder
		font{style.font.style &^ layoutStyles, style.font.name}.write(&b, cell.Text)
		cell = cellOf(record.Formatted(b.Text().Nodes(), record.Span{}))
	}
	cell.IsText = style.format == textFormat
	return cell, err
}

// layoutStyles are those which, on a whole cell, belong to the look of the sheet.
const layoutStyles = markup.Bold | markup.Italic | markup.Underline

func cellOf(v record.Value) gridCell { return gridCell{Text: v.Text, Rich: v.Rich} }

func (w *workbook) number(value string, format int) string {
	x, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	if err != nil {
		days, usual, ok := w.locale.parseISO(value)
		if !ok {
			return value
		}
		x, format = days, cmp.Or(format, usual)
	}
	f, parsed := w.formats[format]
	if !parsed {
		f = parseFormat(cmp.Or(w.codes[format], w.locale.builtIn(format)), w.locale)
		w.formats[format] = f
	}
	return f.show(x)
}
