package rulesfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// A parser reads JSON as people type it: with comments, a chat's code fence,
// trailing commas, any kind of quotes, or none round a word. It stops at the first fault.
type parser struct {
	text  []byte
	at    int
	fault *fault
}

// maxDepth is far more than a rules file has.
const maxDepth = 20

// closingQuotes gives the marks that may end a string, by the one that began it.
var closingQuotes = map[rune]string{'"': `"`, '\'': `'`, '“': `”"`, '”': `”"`, '‘': `’'`}

func (r *reader) parse() (node, bool) {
	p := parser{text: r.text}
	var root node
	if p.peek() != 0 {
		root = p.value("", 0)
	}
	if p.peek() != 0 {
		p.fail(p.at, "rules.syntax.after-end")
	}
	if p.fault != nil {
		r.faults = append(r.faults, *p.fault)
	}
	return root, p.fault == nil
}

func (p *parser) fail(at int, key string, args ...string) {
	if p.fault == nil {
		p.fault = &fault{at, key, args}
	}
	p.at = len(p.text)
}

// peek skips spaces and comments, and returns what follows, or 0 at the end.
func (p *parser) peek() rune {
	for p.at < len(p.text) {
		rest := p.text[p.at:]
		switch c, size := utf8.DecodeRune(rest); {
		case unicode.IsSpace(c), unicode.Is(unicode.Cf, c):
			p.at += size
		case c == '#', bytes.HasPrefix(rest, []byte("//")), bytes.HasPrefix(rest, []byte("```")):
			line, _, _ := bytes.Cut(rest, []byte("\n"))
			p.at += len(line)
		case bytes.HasPrefix(rest, []byte("/*")):
			if end := bytes.Index(rest[2:], []byte("*/")); end >= 0 {
				p.at += end + len("/**/")
			} else {
				p.fail(p.at, "rules.syntax.unclosed", "/*", "*/")
			}
		default:
			return max(c, 1)
		}
	}
	return 0
}

func (p *parser) value(name string, depth int) node {
	c := p.peek()
	n := node{at: p.at, name: name}
	switch {
	case (c == '{' || c == '[') && depth < maxDepth:
		n.kind, n.text = kindList, string(c)
		if p.at++; c == '{' {
			n.kind = kindObject
		}
		p.children(&n, depth)
	case closingQuotes[c] != "":
		n.kind, n.text = kindScalar, p.quoted(c)
	default:
		if n.kind, n.text = kindScalar, p.bare(); n.text == "" {
			p.fail(p.at, "rules.syntax.value-missing")
		}
		if n.text == "null" || n.text == "None" {
			n.kind = kindAbsent
		}
	}
	return n
}

func (p *parser) children(n *node, depth int) {
	closer := ']'
	if n.kind == kindObject {
		closer = '}'
	}
	for separated := true; p.fault == nil; {
		switch c := p.peek(); {
		case c == closer:
			p.at++
			return
		case c == 0, c == ']', c == '}':
			p.fail(n.at, "rules.syntax.unclosed", n.text, string(closer))
		case !separated:
			p.fail(p.at, "rules.syntax.comma-missing")
		case n.kind == kindObject:
			n.children = append(n.children, p.member(n.children, depth))
		default:
			n.children = append(n.children, p.value(n.name, depth+1))
		}
		if separated = p.peek() == ','; separated {
			p.at++
		}
	}
}

func (p *parser) member(earlier []node, depth int) node {
	key := p.value("", maxDepth)
	name := strings.ReplaceAll(plainWord(key.text), "-", "_")
	if slices.ContainsFunc(earlier, func(n node) bool { return n.name == name }) {
		p.fail(key.at, "rules.repeated-field", name)
	}
	if p.peek() == ':' {
		p.at++
	} else {
		p.fail(p.at, "rules.syntax.colon-missing", key.text)
	}
	member := p.value(name, depth+1)
	member.nameAt = key.at
	return member
}

// plainWord lets "Safety net" stand for "safety-net".
func plainWord(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(text, "_", " "))), "-")
}

func (p *parser) quoted(opener rune) string {
	start, json := p.at, []byte{'"'}
	for p.at += utf8.RuneLen(opener); p.at < len(p.text) && p.text[p.at] != '\n'; {
		c, size := utf8.DecodeRune(p.text[p.at:])
		switch rest := p.text[p.at:]; {
		case strings.ContainsRune(closingQuotes[opener], c):
			p.at += size
			text, err := jsontext.AppendUnquote(nil, append(json, '"'))
			if err != nil {
				p.fail(start, "rules.syntax.escape")
			}
			return string(text)
		case bytes.HasPrefix(rest, []byte(`\'`)):
			json, size = append(json, '\''), 2
		case c == '\\' && len(rest) > 1:
			json, size = append(json, rest[:2]...), 2
		case c == '"':
			json = append(json, `\"`...)
		default:
			json = append(json, rest[:size]...)
		}
		p.at += size
	}
	p.fail(start, "rules.syntax.unclosed", string(opener), string([]rune(closingQuotes[opener])[0]))
	return ""
}

// bare takes a word or a number, up to whatever can follow one.
func (p *parser) bare() string {
	rest := p.text[p.at:]
	if end := bytes.IndexFunc(rest, func(c rune) bool {
		return unicode.IsSpace(c) || strings.ContainsRune(",:[]{}#/", c) || closingQuotes[c] != ""
	}); end >= 0 {
		rest = rest[:end]
	}
	p.at += len(rest)
	return string(rest)
}
