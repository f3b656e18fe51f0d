package quiz

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/games/games/quiz/internal/tex"
)

// String returns t as plain text that means the same: 10², H₂O, 2^(n+1),
// _underlined_, ~~struck out~~, [picture: its description], and tables in
// aligned columns. A formula that Unicode cannot hold is TeX between dollars.
func (t Text) String() string {
	if len(t) == 1 && t[0].Kind == Words && t[0].Style == 0 {
		return t[0].Value
	}
	return plainWriter{}.text(t)
}

// Strings returns the [Text.String] of each text.
func Strings(texts []Text) []string {
	all := make([]string, len(texts))
	for i, t := range texts {
		all[i] = t.String()
	}
	return all
}

// A plainWriter writes texts as plain text. For an identity, it leaves out what
// is only layout, and names a picture by its hash. If spaced, it leaves a blank line
// round each block.
type plainWriter struct{ identity, spaced bool }

// marks are the styles that plain text shows, outermost first.
var marks = []struct {
	style Style
	sign  string
}{{Starred, "*"}, {Strike, "~~"}, {Underline, "_"}}

func (w plainWriter) text(t Text) string {
	var b strings.Builder
	for i := 0; i < len(t); i++ {
		if i > 0 && (t[i].Kind.IsBlock() || t[i-1].Kind.IsBlock()) {
			b.WriteByte('\n')
			if w.spaced {
				b.WriteByte('\n')
			}
		}
		if marked, n := w.marked(t[i:]); n > 0 {
			b.WriteString(marked)
			i += n - 1
		} else {
			b.WriteString(w.node(t[i], b.String(), t[i+1:]))
		}
	}
	return b.String()
}

// marked writes the n nodes at the start of t that share a style with a mark.
func (w plainWriter) marked(t Text) (s string, n int) {
	for _, mark := range marks {
		var inner Text
		for ; n < len(t) && t[n].Style&mark.style != 0; n++ {
			inner = append(inner, Node{Style: t[n].Style &^ mark.style, Value: t[n].Value})
		}
		if n > 0 {
			return aroundWords(w.text(inner), func(words string) string {
				if strings.Trim(words, "_") == "" {
					return words
				}
				return mark.sign + words + mark.sign
			}), n
		}
	}
	return "", 0
}

// aroundWords changes s, but for the space at its ends.
func aroundWords(s string, change func(string) string) string {
	words := strings.TrimSpace(s)
	if words == "" {
		return s
	}
	return strings.Replace(s, words, change(words), 1)
}

func (w plainWriter) node(n Node, before string, after Text) string {
	switch n.Kind {
	case Superscript:
		return aroundWords(w.text(n.Children), func(s string) string { return superscript(s, before, after) })
	case Subscript:
		return aroundWords(w.text(n.Children), tex.Subscript)
	case Formula, DisplayFormula:
		if s, ok := tex.Unicode(n.Value, before, lead(n, after)); ok {
			return s
		}
		return "$" + n.Value + "$"
	case Image:
		if w.identity && n.Picture != nil {
			return "[" + n.Picture.Hash + "]"
		}
		return strings.TrimSuffix("[picture: "+n.Value, ": ") + "]"
	case List:
		return w.list(n)
	case Table:
		return w.table(n.Children)
	default:
		return n.Value
	}
}

// lead returns enough of what follows a node on its line to tell whether they could run together.
func lead(n Node, after Text) string {
	switch {
	case len(after) == 0, n.Kind.IsBlock(), after[0].Kind.IsBlock(), after[0].Kind == Image:
		return ""
	case after[0].Kind == Words:
		return after[0].Value
	case after[0].Kind == Formula && strings.IndexAny(after[0].Value, "+-=<>") == 0:
		return after[0].Value
	default:
		return "("
	}
}

// superscript also knows the endings of ordinals, which word processors raise.
func superscript(s, before string, after Text) string {
	afterDigit := strings.TrimRightFunc(before, unicode.IsDigit) != before
	switch {
	case s == "o":
		return "º"
	case s == "a" && afterDigit:
		return "ª"
	case afterDigit && slices.Contains([]string{"st", "nd", "rd", "th"}, s):
		return s
	}
	raised := tex.Superscript(s)
	if len(after) > 0 && raised == "^"+s && strings.IndexFunc(after[0].Value, unicode.IsLetter) == 0 {
		return raised + " " // or the next letter would seem raised too
	}
	return raised
}

func (w plainWriter) list(n Node) string {
	first, err := strconv.Atoi(n.Value)
	lines := make([]string, len(n.Children))
	for i, item := range n.Children {
		label := strconv.Itoa(first+i) + ". "
		if err != nil {
			label = "- "
		}
		lines[i] = label + strings.ReplaceAll(w.text(item.Children), "\n", "\n"+strings.Repeat(" ", len(label)))
	}
	return strings.Join(lines, "\n")
}

func (w plainWriter) table(rows Text) string {
	var widths []int
	cells := make([][]string, len(rows))
	for r, row := range rows {
		for c, cell := range row.Children {
			text := strings.ReplaceAll(w.text(cell.Children), "\n", " ")
			if c == len(widths) {
				widths = append(widths, 0)
			}
			cells[r], widths[c] = append(cells[r], text), max(widths[c], uniseg.StringWidth(text))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range cells {
		for c := 0; c < len(row) && !w.identity; c++ {
			row[c] += strings.Repeat(" ", widths[c]-uniseg.StringWidth(row[c]))
		}
		lines[r] = strings.TrimRight(strings.Join(row, " | "), " ")
	}
	return strings.Join(lines, "\n")
}
