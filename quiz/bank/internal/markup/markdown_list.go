package markup

import (
	"bytes"
	"strconv"

	east "github.com/yuin/goldmark/extension/ast"

	"github.com/yuin/goldmark/ast"
)

// item keeps the number that was typed, which keys and passages go by. A list
// whose items are all "1." is counted, as Markdown shows it.
func (r *renderer) item(n *ast.ListItem) {
	if isLinkWithin(n.FirstChild()) { // an entry in a table of contents
		defer func(outer string) { r.mark = outer }(r.mark)
		r.mark = Clue
	}
	var bullet string
	if list, ok := n.Parent().(*ast.List); ok {
		bullet = r.typedNumber(n)
		if bullet == "1" && n.PreviousSibling() != nil && r.typedNumber(n.PreviousSibling()) == "1" && list.Start == 1 {
			if r.ones == nil {
				r.ones = map[*ast.List]int{}
			}
			r.ones[list]++
			bullet = strconv.Itoa(1 + r.ones[list])
		}
		bullet += string(list.Marker)
	}
	if r.bullet == "" {
		r.bulletAt = n.Pos()
	}
	r.bullet += bullet + " "
	r.blocks(n)
	if r.bullet != "" {
		r.line(n.Pos(), "")
	}
}

func isLinkWithin(paragraph ast.Node) bool {
	if paragraph == nil || paragraph.ChildCount() != 1 {
		return false
	}
	link, ok := paragraph.FirstChild().(*ast.Link)
	return ok && bytes.HasPrefix(link.Destination, []byte("#"))
}

func (r *renderer) typedNumber(item ast.Node) string {
	rest := bytes.TrimLeft(r.source[max(item.Pos(), 0):], " \t")
	return string(rest[:len(rest)-len(bytes.TrimLeft(rest, "0123456789"))])
}

func (r *renderer) table(n *east.Table) {
	var rows [][]Text
	var starts []int
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Text
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			inner := &renderer{source: r.source, isField: true}
			inner.inlines(cell)
			cells = append(cells, inner.Text())
		}
		rows, starts = append(rows, cells), append(starts, row.Pos())
	}
	r.AddTable(rows, func(row int) { r.begin(starts[row]) })
}
