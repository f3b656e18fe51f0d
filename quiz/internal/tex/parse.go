// Package tex builds and checks formulas in TeX, and writes them on one line in
// Unicode where that cannot change their value.
package tex

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on a formula, far above any that a person writes.
const (
	maxLength = 8 << 10
	maxDepth  = 50
)

// ErrSyntax is wrapped by the errors of [Check].
var ErrSyntax = errors.New("tex: syntax error")

// A node is a character, a command with its arguments, or a group in braces.
type node struct {
	// name is the character, the command with its backslash, or "{".
	name string
	// args are a command's arguments; a group has its content as its only one.
	args [][]node
	// degree is what a root has in square brackets.
	degree   []node
	sup, sub []node
}

// Check returns an error for a formula that no renderer can set: one whose
// braces, delimiters or environments do not pair, or that lacks an argument. A
// command that this package does not know is no error.
func Check(source string) error {
	_, err := parse(source)
	return err
}

type parser struct {
	rest string
	// open holds the \left and \begin commands that await their ends.
	open []string
	err  error
}

func parse(source string) ([]node, error) {
	if len(source) > maxLength || strings.TrimSpace(source) == "" {
		return nil, fmt.Errorf("%w: empty or too long", ErrSyntax)
	}
	p := parser{rest: source}
	nodes := p.list("", 0)
	if len(p.open) > 0 {
		p.fail(p.open[0])
	}
	return nodes, p.err
}

func (p *parser) fail(at string) {
	if p.err == nil {
		p.err = fmt.Errorf("%w at %s", ErrSyntax, at)
	}
	p.rest = ""
}

// token returns the next character or command, or "" at the end.
func (p *parser) token() string {
	_, n := utf8.DecodeRuneInString(p.rest)
	if after, isCommand := strings.CutPrefix(p.rest, `\`); isCommand {
		_, symbol := utf8.DecodeRuneInString(after)
		n += max(len(after)-len(strings.TrimLeftFunc(after, isASCIILetter)), symbol)
	}
	token := p.rest[:n]
	p.rest = p.rest[n:]
	return token
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// list reads up to a closing token, which is "" for the end of the formula.
func (p *parser) list(closing string, depth int) (nodes []node) {
	for {
		switch token := p.token(); token {
		case closing:
			return nodes
		case "":
			p.fail("the end")
			return nodes
		case "^", "_":
			nodes = p.script(nodes, token, depth)
		default:
			nodes = append(nodes, p.node(token, depth))
		}
	}
}

// script gives the last of nodes a superscript or a subscript.
func (p *parser) script(nodes []node, sign string, depth int) []node {
	for len(nodes) > 0 && nodes[len(nodes)-1].name == " " {
		nodes = nodes[:len(nodes)-1]
	}
	if len(nodes) == 0 {
		nodes = []node{{name: "{", args: [][]node{nil}}}
	}
	script := &nodes[len(nodes)-1].sup
	if sign == "_" {
		script = &nodes[len(nodes)-1].sub
	}
	if *script != nil {
		p.fail(sign)
	}
	*script = append([]node{}, p.argument(sign, depth)...)
	return nodes
}

func (p *parser) argument(of string, depth int) []node {
	p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	token := p.token()
	if token == "" || token == "^" || token == "_" {
		p.fail(of)
		return nil
	}
	n := p.node(token, depth+1)
	if n.name == "{" {
		return n.args[0]
	}
	return []node{n}
}

func (p *parser) node(token string, depth int) node {
	n := node{name: token}
	switch {
	case depth > maxDepth, token == "}", token == `\`:
		p.fail(token)
		n.name = ""
	case token == "{":
		n.args = [][]node{p.list("}", depth+1)}
	case strings.TrimSpace(token) == "":
		n.name = " "
	case slices.Contains(textCommands, token):
		n.args = [][]node{p.words(token, depth)}
	default:
		if rest, found := strings.CutPrefix(p.rest, "["); found && token == `\sqrt` {
			p.rest = rest
			n.degree = p.list("]", depth+1)
		}
		for range arity(token) {
			n.args = append(n.args, p.argument(token, depth))
		}
		p.pair(token)
	}
	return n
}

// words reads the argument of \text, where scripts mean nothing.
func (p *parser) words(of string, depth int) []node {
	rest, found := strings.CutPrefix(strings.TrimSpace(p.rest), "{")
	words, after, closed := strings.Cut(rest, "}")
	if !found || !closed || strings.ContainsAny(words, `\{$`) {
		return p.argument(of, depth)
	}
	p.rest = after
	return []node{{name: "\"" + words}}
}

// pair matches \right with \left, and \end with \begin.
func (p *parser) pair(token string) {
	switch opening := map[string]string{`\right`: `\left`, `\end`: `\begin`}[token]; {
	case token == `\left`, token == `\begin`:
		p.open = append(p.open, token)
	case opening == "":
	case len(p.open) == 0 || p.open[len(p.open)-1] != opening:
		p.fail(token)
	default:
		p.open = p.open[:len(p.open)-1]
	}
}

func arity(command string) int {
	switch {
	case slices.Contains(fractions, command), command == `\binom`:
		return 2
	case slices.Contains(fonts, command), accents[command] != "",
		slices.Contains([]string{`\sqrt`, `\left`, `\right`, `\begin`, `\end`, `\mathbb`, `\operatorname`}, command):
		return 1
	}
	return 0
}
