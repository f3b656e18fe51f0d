package markup

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

func (r *htmlReader) block(e htmlElement, in inherited) {
	switch {
	case e.Data == "pre" && !e.has("img", "math", "svg", "sup", "sub", "u", "s", "del") && !e.has(mediaTags...):
		r.add(quiz.Node{Kind: quiz.CodeBlock, Value: strings.ReplaceAll(e.text(), "\u00a0", " ")})
	case e.Data == "table":
		r.table(e, in)
	case e.Data == "ol", e.Data == "ul":
		r.list(e, in)
	default:
		r.children(e.Node, in)
	}
}

// list makes a list of bullets or of plain numbers. Items with any other labels,
// such as "II.", become lines that begin with them, since options may cite them.
func (r *htmlReader) list(e htmlElement, in inherited) {
	list := quiz.Node{Kind: quiz.List}
	numerals, next := numeralsOf(e.attr("type"), e.css["list-style-type"]+e.css["list-style"]), e.number("start", 1)
	if e.Data == "ol" {
		list.Value = strconv.Itoa(next)
	}
	isIrregular := next < 0 || Numeral(1, numerals) != "1" || slices.ContainsFunc(e.elements(), func(item htmlElement) bool {
		return item.attr("value") != "" || strings.Trim(item.text(), htmlSpace) == "" && !item.has("img", "math", "svg")
	})
	for n := range e.ChildNodes() {
		item := newHTMLElement(n)
		isItem := n.Type == html.ElementNode && n.Data == "li" && !item.isHidden(r.lang)
		switch {
		case e.Data == "ol" && isIrregular && isItem:
			next = item.number("value", next)
			r.labelled = false
			r.lineBreak(in)
			r.words(Numeral(next, numerals)+".", inherited{})
			r.gap, r.gapIn, r.labelled = " ", inherited{}, true
			r.children(n, item.inherit(in))
			next++
		case isItem:
			if content := r.content(n, item.inherit(in)); len(content) > 0 {
				list.Children = append(list.Children, quiz.Node{Kind: quiz.ListItem, Children: content})
			}
		case len(list.Children) > 0: // editors put an inner list beside its item
			last := &list.Children[len(list.Children)-1]
			inner := htmlReader{lang: r.lang}
			inner.node(n, in)
			if more := inner.finish(); len(more) > 0 {
				last.Children = append(append(last.Children, quiz.Node{Value: "\n"}), more...)
			}
		default:
			r.node(n, in)
		}
	}
	r.add(list)
}

// table keeps each cell in its column: those that a merged cell covers stay empty.
func (r *htmlReader) table(e htmlElement, in inherited) {
	const mostColumns, mostCells = 100, 20_000
	table := quiz.Node{Kind: quiz.Table}
	var coveredUntil [mostColumns]int // by column, the first row that is free
	rows := r.rows(e, in)
	for i, row := range rows {
		var cells quiz.Text
		for _, cell := range row.elements() {
			for len(cells) < mostColumns && coveredUntil[len(cells)] > i {
				cells = append(cells, quiz.Node{Kind: quiz.Cell})
			}
			span := max(cell.number("colspan", 1), 1)
			if end := len(cells) + span; end > mostColumns || end*len(rows) > mostCells {
				r.add(Unsupported(record.TooIntricate))
				return
			}
			for column := len(cells); column < len(cells)+span; column++ {
				coveredUntil[column] = i + max(cell.number("rowspan", 1), 1)
			}
			if !cell.isHidden(r.lang) {
				cells = append(cells, quiz.Node{Kind: quiz.Cell, Children: r.content(cell.Node, cell.inherit(row.inherit(in)))})
			}
		}
		table.Children = append(table.Children, quiz.Node{Kind: quiz.Row, Children: cells})
	}
	// A table of one cell that holds a block is only a frame round it.
	if len(rows) == 1 && len(table.Children[0].Children) == 1 && e.has("pre", "table", "ol", "ul") {
		for _, n := range table.Children[0].Children[0].Children {
			r.add(n)
		}
		return
	}
	r.add(table)
}

// rows returns the rows of a table, and reads its caption on the way.
func (r *htmlReader) rows(table htmlElement, in inherited) (rows []htmlElement) {
	for _, part := range table.elements() {
		if part.Data == "caption" {
			r.node(part.Node, in)
			continue
		}
		for _, row := range part.elements() {
			if row.Data == "tr" && !part.isHidden(r.lang) && !row.isHidden(r.lang) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}
