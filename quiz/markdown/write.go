package markdown

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/internal/lazy"
)

// Write returns Markdown that [Parse] reads back as t, normalized, less the style
// [quiz.Starred]. Address says where each picture is to be found.
//
// Where a sign needs escaping depends on all that surrounds it, so Write tries
// spellings from the most readable on, and keeps the first that reads back.
func Write(t quiz.Text, address func(*quiz.Picture) string) string {
	t = t.Map(func(n *quiz.Node) { n.Style &^= quiz.Starred }).Normalize()
	dropPicture := func(n *quiz.Node) { n.Picture = nil }
	want := t.Map(dropPicture)
	w := writer{address: func(*quiz.Picture) string { return "" }}
	for w.escaping < entities && !reflect.DeepEqual(Parse(w.blocks(t)).Map(dropPicture), want) {
		w.escaping++
	}
	w.address = address
	return w.blocks(t)
}

// An escaping is how far a writer goes to keep words from being taken for markup.
// Each does all that those before it do.
type escaping uint8

const (
	// The zero escaping leaves words as they are.
	_ escaping = iota
	// backslashes go before the signs that may be markup.
	backslashes
	// tags stand for stars and the like, and \( \) for dollars.
	tags
	// entities stand for every sign and every space.
	entities
)

type writer struct {
	escaping escaping
	address  func(*quiz.Picture) string
	inCell   bool
}

func (w writer) blocks(t quiz.Text) string {
	var blocks []string
	otherMarks := false // two lists in a row stay apart only if their marks differ
	for len(t) > 0 {
		n := t[0]
		end := slices.IndexFunc(t, func(n quiz.Node) bool { return n.Kind.IsBlock() })
		switch {
		case end < 0:
			end = len(t)
			fallthrough
		case end > 0:
			blocks = append(blocks, w.inlines(t[:end]))
		case n.Kind == quiz.List:
			blocks = append(blocks, w.list(n, otherMarks))
		case n.Kind == quiz.Table:
			blocks = append(blocks, w.table(n.Children))
		case n.Kind == quiz.CodeBlock:
			fence := "```" + strings.Repeat("`", strings.Count(n.Value, "```")*3)
			blocks = append(blocks, fence+"\n"+n.Value+"\n"+fence)
		default:
			blocks = append(blocks, "$$"+n.Value+"$$")
		}
		t, otherMarks = t[max(end, 1):], n.Kind == quiz.List && !otherMarks
	}
	return strings.Join(blocks, "\n\n")
}

func (w writer) list(list quiz.Node, otherMarks bool) string {
	bullet, stop := "- ", ". "
	if otherMarks {
		bullet, stop = "+ ", ") "
	}
	first, _ := strconv.Atoi(list.Value) // bullets have none
	var items []string
	for i, item := range list.Children {
		label := bullet
		if list.Value != "" {
			label = strconv.Itoa(first+i) + stop
		}
		items = append(items, label+strings.ReplaceAll(w.blocks(item.Children), "\n", "\n"+strings.Repeat(" ", len(label))))
	}
	return strings.Join(items, "\n")
}

func (w writer) table(rows quiz.Text) string {
	w.inCell = true
	var lines []string
	for _, row := range rows {
		var cells []string
		for _, cell := range row.Children {
			cells = append(cells, w.inlines(cell.Children))
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	return strings.Join(slices.Insert(lines, 1, "|"+strings.Repeat("---|", len(rows[0].Children))), "\n")
}

func (w writer) inlines(t quiz.Text) string {
	var b strings.Builder
	for _, n := range t {
		switch n.Kind {
		case quiz.Superscript:
			b.WriteString("<sup>" + w.inlines(n.Children) + "</sup>")
		case quiz.Subscript:
			b.WriteString("<sub>" + w.inlines(n.Children) + "</sub>")
		case quiz.Formula:
			b.WriteString(w.formula(n.Value))
		case quiz.Image:
			b.WriteString("![" + w.escaped(n.Value) + "](" + addressEscapes.Replace(w.address(n.Picture)) + ")")
		default:
			b.WriteString(w.styled(n))
		}
	}
	return b.String()
}

var addressEscapes = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "|", "%7C")

func (w writer) formula(tex string) string {
	if w.inCell {
		tex = strings.ReplaceAll(tex, "|", `\|`)
	}
	if w.escaping >= tags {
		return `\(` + tex + `\)`
	}
	return "$" + tex + "$"
}

// spellings have each style's tag and sign, innermost first.
var spellings = []struct {
	style     quiz.Style
	tag, sign string
}{{quiz.Code, "code", "`"}, {quiz.Italic, "i", "*"}, {quiz.Bold, "b", "**"}, {quiz.Strike, "s", "~~"}, {quiz.Underline, "u", ""}}

func (w writer) styled(n quiz.Node) string {
	s := w.escaped(n.Value)
	if n.Style&quiz.Code != 0 && w.escaping < tags {
		s = n.Value
	}
	for _, spelling := range spellings {
		switch {
		case n.Style&spelling.style == 0:
		case w.escaping < tags && spelling.sign != "":
			s = spelling.sign + s + spelling.sign
		default:
			s = "<" + spelling.tag + ">" + s + "</" + spelling.tag + ">"
		}
	}
	return s
}

// markup matches a sign that may be markup, with the digits before it that would make it a label.
var markup = lazy.Regexp("(?m)^([0-9]+)([.)])|^([-+>#=])|([\\\\*_`~$<&|])")

func (w writer) escaped(s string) string {
	switch {
	case w.escaping == entities:
		var b strings.Builder
		for _, r := range s {
			if r <= unicode.MaxASCII && !unicode.IsLetter(r) && !unicode.IsDigit(r) {
				fmt.Fprintf(&b, "&#%d;", r)
			} else {
				b.WriteRune(r)
			}
		}
		return b.String()
	case w.escaping >= backslashes:
		s = markup().ReplaceAllString(s, `$1\$2$3$4`)
	}
	if w.inCell {
		return strings.ReplaceAll(s, "\n", "<br>")
	}
	return s
}
