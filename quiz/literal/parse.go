package literal

import (
	"strconv"
	"strings"
)

// A parser's methods return false after a mistake that they cannot read past.
type parser struct {
	*Document
	pos   int
	depth int
	// script allows what Python or JavaScript allow. Without it their syntax
	// is still understood, but reported.
	script bool
	// stopped is set past a limit, when nothing more may be read.
	stopped bool
	// loose also allows curly quotes, and a word with no quotes as a value.
	loose bool
}

func newParser(src string, script bool) *parser {
	// Every value but the first follows one of these, so nodes need never grow.
	n := 1
	for _, mark := range []string{",", ":", "[", "{"} {
		n += strings.Count(src, mark)
	}
	return &parser{Document: &Document{src: src, nodes: make([]node, 0, min(n, len(src)/2+1))}, script: script}
}

// Parse reads src as a series of values: one for JSON, many for JSON Lines.
// With script set, it accepts the literals of Python and JavaScript too.
func Parse(src string, script bool) *Document { return newParser(src, script).roots() }

// ParseLoose reads JSON as people type it in a word processor or a chat. Beside
// all that a script may have, it accepts curly quotes and words without quotes.
func ParseLoose(src string) *Document {
	p := newParser(src, true)
	p.loose = true
	return p.roots()
}

func (p *parser) roots() *Document {
	for p.skipSpace(); p.pos < len(p.src) && !p.stopped; p.skipSpace() {
		if c := p.peek(); len(p.Roots) > 0 && c != '{' && c != '[' {
			if c == ',' || c == ';' && p.script {
				p.pos++
				continue
			}
			p.unexpected(TrailingText)
			if !p.resume(int(p.Roots[0].Value.Span().Start)) {
				break
			}
		}
		root := Value{p.Document, int32(len(p.nodes))}
		_, ok := p.element()
		p.Roots = append(p.Roots, Root{Value: root})
		if !ok {
			break
		}
	}
	return p.Document
}

// element reads a value of a list, and always leaves a node. After a mistake it
// skips to the next object of the list, when the layout shows where that is.
func (p *parser) element() (skipped, ok bool) {
	start, mark := p.pos, len(p.nodes)
	if p.value() {
		return false, true
	}
	if len(p.nodes) == mark {
		p.nodes = append(p.nodes, node{at: span(start, start), next: int32(mark + 1)})
	}
	ok = p.resume(start)
	return ok, ok
}

// resume moves to the next line that opens an object at the indentation of the
// object at start.
func (p *parser) resume(start int) bool {
	line := len(strings.TrimRight(p.src[:start], " \t"))
	if p.stopped || !strings.HasPrefix(p.src[start:], "{") || line > 0 && p.src[line-1] != '\n' {
		return false
	}
	indent := p.src[line:start]
	p.pos = max(start, len(strings.TrimRight(p.src[:p.pos], " \t"))-1)
	for {
		i := strings.IndexByte(p.src[p.pos:], '\n')
		if i < 0 {
			return false
		}
		rest := p.src[p.pos+i+1:]
		if strings.HasPrefix(rest, indent) && strings.HasPrefix(rest[len(indent):], "{") {
			p.pos += i + 1 + len(indent)
			return true
		}
		if !strings.HasPrefix(rest, indent) && !strings.HasPrefix(rest, "\n") {
			return false
		}
		p.pos += i + 1
	}
}

func (p *parser) value() bool {
	switch p.peek() {
	case '{':
		return p.container('}')
	case '[':
		return p.container(']')
	case '(':
		if p.script {
			return p.container(')')
		}
	}
	if p.atString() {
		return p.text()
	}
	start, word := p.pos, p.word()
	kind := wordKind(word)
	if kind == Broken && p.loose && word != "" {
		kind = String
	}
	if kind == Broken {
		return p.unexpected(ExpectedValue)
	}
	p.pos += len(word)
	p.leaf(start, kind)
	return true
}

func (p *parser) leaf(start int, kind Kind) {
	p.nodes = append(p.nodes, node{at: span(start, p.pos), next: int32(len(p.nodes) + 1), kind: kind})
}

func (p *parser) container(closer byte) bool {
	open := span(p.pos, p.pos+1)
	if p.depth == MaxDepth {
		p.report(TooDeep.at(open, strconv.Itoa(MaxDepth)))
		p.stopped = true
		return false
	}
	self := len(p.nodes)
	kind := Array
	if closer == '}' {
		kind = Object
	}
	p.nodes = append(p.nodes, node{at: open, kind: kind})
	p.pos++
	p.depth++
	ok := p.contents(open, closer)
	p.depth--
	p.nodes[self].next, p.nodes[self].unclosed = int32(len(p.nodes)), !ok
	if ok {
		p.nodes[self].at.End = int32(p.pos)
	}
	return ok
}

func (p *parser) contents(open Span, closer byte) bool {
	for p.skipSpace(); p.peek() != closer; {
		if p.stopped {
			return false
		}
		if p.pos == len(p.src) {
			return p.report(Unclosed.at(open, p.src[open.Start:open.End]))
		}
		var skipped, ok bool
		if closer == '}' {
			ok = p.member()
		} else {
			skipped, ok = p.element()
		}
		if !ok || !skipped && !p.separator(closer) {
			return false
		}
	}
	p.pos++
	return true
}

// member leaves a name and a value, or nothing.
func (p *parser) member() bool {
	mark := len(p.nodes)
	ok := p.name() && p.colon() && p.value()
	if len(p.nodes) == mark+1 {
		p.nodes = p.nodes[:mark]
	}
	return ok
}

func (p *parser) name() bool {
	if p.atString() {
		return p.text()
	}
	start, word := p.pos, p.word()
	if word == "" || !strings.HasPrefix(strings.TrimLeft(p.src[start+len(word):], " "), ":") {
		return p.unexpected(ExpectedName)
	}
	p.pos += len(word)
	p.scriptOnly(NotQuoted, start)
	p.leaf(start, String)
	return true
}

func (p *parser) colon() bool {
	p.skipSpace()
	if p.peek() != ':' {
		return p.unexpected(ExpectedColon)
	}
	p.pos++
	p.skipSpace()
	return true
}

// separator reads what follows a value, up to the next one or to closer.
func (p *parser) separator(closer byte) bool {
	end := p.pos
	p.skipSpace()
	switch c := p.peek(); {
	case c == ',':
		comma := span(p.pos, p.pos+1)
		p.pos++
		p.skipSpace()
		if p.peek() == closer && !p.script {
			p.report(TrailingComma.at(comma))
		}
	case c == closer, p.pos == len(p.src):
	case c == '{' && closer != '}', isQuote(c) && p.pos > end:
		p.report(MissingComma.at(span(p.pos, p.pos+1)))
	default:
		return p.unexpected(ExpectedComma, string(closer))
	}
	return true
}
