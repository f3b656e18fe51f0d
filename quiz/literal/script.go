package literal

import (
	"strings"
)

// ParseScript reads the lists and dictionaries that a Python or JavaScript
// file assigns to variables, and passes over the rest of the program. One
// that is not plain data is taken for a part of the program too, unless it has
// a name that isField accepts.
func ParseScript(src string, isField func(string) bool) *Document {
	p := newParser(src, true)
	var program []Error // from expressions that are probably code, not data
	for p.skipSpace(); p.pos < len(src) && !p.stopped; p.skipSpace() {
		name, found := p.assignment()
		if !found {
			p.skipStatement()
			continue
		}
		mark, faults := len(p.nodes), len(p.Errors)
		if p.value() || p.stopped || p.holdsField(mark, isField) {
			p.Roots = append(p.Roots, Root{Name: name, Value: Value{p.Document, int32(mark)}})
			continue
		}
		if program == nil {
			program = append(program, p.Errors[faults:]...)
		}
		p.nodes, p.Errors = p.nodes[:mark], p.Errors[:faults]
	}
	if len(p.Roots) == 0 {
		p.Errors = append(p.Errors, program...)
	}
	return p.Document
}

// holdsField reports whether an object from mark on has a name that isField accepts.
func (p *parser) holdsField(mark int, isField func(string) bool) bool {
	for i := mark; i < len(p.nodes); i++ {
		v := Value{p.Document, int32(i)}
		if v.Kind() != Object {
			continue
		}
		for name := range v.Members() {
			if isField(name.Text()) {
				return true
			}
		}
	}
	return false
}

// IsScript reports whether src begins as a program does.
func IsScript(src string) bool {
	p := parser{Document: &Document{src: src}, script: true}
	p.skipSpace()
	for _, opening := range []string{"import ", "def ", `"""`, "'''", "'use ", `"use `, "const ", "export "} {
		if strings.HasPrefix(src[p.pos:], opening) {
			return true
		}
	}
	if line, _, _ := strings.Cut(src[p.pos:], "\n"); strings.HasPrefix(line, "from ") && strings.Contains(line, " import ") {
		return true
	}
	_, found := p.assignment()
	return found && strings.IndexByte("~=", p.afterBracket()) < 0
}

// Sniff reports whether src begins as a list or an object does, and whether it
// does so in a way that only a script could.
func Sniff(src string) (ok, script bool) {
	p := parser{Document: &Document{src: src}, script: true}
	p.skipSpace()
	commented := strings.TrimSpace(src[:p.pos]) != ""
	for opened := false; ; opened = true {
		switch c := p.peek(); {
		case c == '[' || c == '{':
			p.afterBracket()
		case !opened:
			return false, false
		case c == '"' || c == ']' || c == '}' || c == 0:
			return true, commented
		default:
			return c == '\'' || strings.HasPrefix(src[p.pos+len(p.word()):], ":"), true
		}
	}
}

// afterBracket moves into the bracket that is next and returns its first byte.
func (p *parser) afterBracket() byte {
	p.pos++
	p.skipSpace()
	return p.peek()
}

// assignment moves to the opening bracket of a statement such as
// "const quest: Question[] = [" or "export default [".
func (p *parser) assignment() (name string, found bool) {
	const longestTarget = 200
	line, _, _ := strings.Cut(p.src[p.pos:min(p.pos+longestTarget, len(p.src))], "\n")
	target, _, found := strings.Cut(line, "=")
	for _, keyword := range []string{"export default", "return"} {
		if strings.HasPrefix(line, keyword+" ") {
			target, found = keyword, true
		}
	}
	variable, _, _ := strings.Cut(target, ":")
	words := strings.Fields(variable)
	if !found || len(words) == 0 || len(words) > 3 || strings.ContainsAny(variable, `"'(,;?`) {
		return "", false
	}
	p.pos += len(target) + 1
	p.skipSpace()
	return words[len(words)-1], p.peek() == '[' || p.peek() == '{'
}

// skipStatement moves to the next line that is not inside a string.
func (p *parser) skipStatement() {
	for p.pos < len(p.src) && p.peek() != '\n' && p.peek() != '#' {
		n := 1
		if isQuote(p.peek()) {
			body, length := cutString(p.src[p.pos:], true)
			n = max(length, 1+len(body))
		}
		p.pos += n
	}
}
