package tex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Unicode writes a formula on one line, or reports that it cannot. The words
// before and after it decide its brackets: a half is "1/2" alone, but "2 1/2"
// after a 2, and "(1/2)x" before an x.
func Unicode(source, before, after string) (text string, ok bool) {
	nodes, err := parse(source)
	w := writer{failed: err != nil}
	text = strings.TrimRight(join(w.terms(nodes), before, after), " ")
	if strings.TrimRightFunc(before, unicode.IsDigit) == before {
		text = strings.TrimLeft(text, " ")
	}
	return text, !w.failed
}

// A term is a piece of a line, with what could happen to it beside another.
type term struct {
	text  string
	shape shape
}

type shape uint8

const (
	// closed is read the same whatever its neighbours are.
	closed shape = iota
	// fraction could take in what stands on either side of it.
	fraction
	// radical and marked, which has a script after ^ or _, could take in what follows.
	radical
	marked
	// operator, such as sin or ∑, is parted from what follows by a space.
	operator
)

type writer struct{ failed bool }

func (w *writer) line(nodes []node) string { return strings.TrimSpace(join(w.terms(nodes), "", "")) }

func (w *writer) terms(nodes []node) (terms []term) {
	for _, n := range nodes {
		base := w.base(n)
		if n.sup != nil || n.sub != nil {
			base = []term{w.scripted(n, base)}
		}
		terms = append(terms, base...)
	}
	return terms
}

func (w *writer) scripted(n node, base []term) term {
	t := term{text: strings.TrimSpace(join(base, "", ""))}
	sub, sup := Subscript(w.line(n.sub)), Superscript(w.line(n.sup))
	switch isOneWord := strings.IndexFunc(t.text, func(r rune) bool { return !isOperand(r) }) < 0; {
	case len(base) == 1 && base[0].shape == operator:
		t.shape = operator
	case sup != "" && strings.TrimRight(t.text, superscripts+"ⁿ") != t.text:
		t.text = "(" + t.text + ")"
	case len(base) == 1 && base[0].shape == closed, isOneWord && (sup == "" || n.name != "{"):
	default:
		t.text = operand(t.text)
	}
	if t.shape == closed && strings.ContainsAny(sub+sup, "^_") {
		t.shape = marked
	}
	t.text += sub + sup
	return t
}

// base returns a node without its scripts.
func (w *writer) base(n node) []term {
	name, isCommand := strings.CutPrefix(n.name, `\`)
	switch {
	case n.name == "{", slices.Contains(fonts, n.name), slices.Contains(textCommands, n.name):
		return w.terms(n.args[0])
	case n.name == `\left`, n.name == `\right`:
		return []term{{text: strings.TrimPrefix(w.line(n.args[0]), ".")}}
	case slices.Contains(fractions, n.name):
		return []term{{operand(w.line(n.args[0])) + "/" + operand(w.line(n.args[1])), fraction}}
	case n.name == `\sqrt`:
		degree := Superscript(w.line(n.degree))
		w.failed = w.failed || strings.HasPrefix(degree, "^")
		return []term{{degree + "√" + operand(w.line(n.args[0])), radical}}
	case n.name == `\operatorname`:
		return []term{{w.line(n.args[0]), operator}}
	case isCommand:
		return []term{w.command(name, n.args)}
	case n.name == "~":
		return []term{{text: " "}}
	case len(n.name) > 1 && n.name[0] == '"':
		return []term{{text: n.name[1:]}}
	}
	w.failed = w.failed || n.name == "&"
	return []term{{text: n.name}}
}

func (w *writer) command(name string, args [][]node) term {
	text, known := symbols()[name]
	switch mark := accents[`\`+name]; {
	case slices.Contains(functions, name):
		return term{name, operator}
	case known && strings.ContainsAny(text, "∑∏∫∬∮"):
		return term{text, operator}
	case name == "mathbb":
		text, known = doubleStruck[w.line(args[0])]
	case mark != "":
		letter := w.line(args[0])
		text, known = norm.NFC.String(letter+mark), utf8.RuneCountInString(letter) == 1
	}
	w.failed = w.failed || !known
	return term{text: text}
}

// join writes terms one after another, with the brackets and spaces that keep each apart.
func join(terms []term, before, after string) string {
	line := before[max(len(before)-2*utf8.UTFMax, 0):]
	start := len(line)
	for i, t := range terms {
		next := after
		if j := slices.IndexFunc(terms[i+1:], func(t term) bool { return strings.TrimSpace(t.text) != "" }); j >= 0 {
			next = strings.TrimSpace(terms[i+1+j].text)
			if gap := terms[i+1].text == " "; t.shape == operator && gap {
				next = " "
			}
		}
		left := line
		if i > 0 { // spaces inside a formula part nothing
			left = strings.TrimRight(line, " ")
		}
		text := t.between(left, next)
		if strings.HasSuffix(line, " ") {
			text = strings.TrimLeft(text, " ")
		}
		line += text
	}
	return line[start:]
}

// between writes a term, given the text on each side of it.
func (t term) between(left, right string) string {
	last, _ := utf8.DecodeLastRuneInString(left)
	sign, _ := utf8.DecodeLastRuneInString(strings.TrimRight(left, " "))
	first, _ := utf8.DecodeRuneInString(right)
	follows, followed := isOperand(last) || last == ')', isOperand(first) || strings.ContainsRune("(√!^", first)
	switch t.shape {
	case fraction:
		switch isMixed := unicode.IsDigit(last) && strings.Trim(t.text, "0123456789") == "/"; {
		case isMixed && !followed:
			return " " + t.text
		case follows, followed, sign == '÷', sign == '/':
			return "(" + t.text + ")"
		}
	case radical:
		hasDegree := !strings.HasPrefix(t.text, "√")
		if follows && hasDegree || followed && (first != '√' || hasDegree) {
			return "(" + t.text + ")"
		}
	case marked:
		if followed && first != '(' || followed && strings.Contains(t.text, "^") {
			return "(" + t.text + ")"
		}
	case operator:
		if unicode.IsLetter(last) {
			t.text = " " + t.text
		}
		if isOperand(first) || first == '√' || first == '(' && strings.ContainsAny(t.text, "^_") {
			t.text += " "
		}
	}
	return t.text
}

func isOperand(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }

// operand puts brackets round s, unless it is one number or one letter, or has them.
func operand(s string) string {
	base := strings.TrimRight(s, superscripts+subscripts)
	isBracketed := strings.HasPrefix(s, "(") && strings.IndexByte(s, ')') == len(s)-1
	if strings.Trim(base, "0123456789.,") == "" || utf8.RuneCountInString(base) == 1 || isBracketed {
		return s
	}
	return "(" + s + ")"
}
