package rulesfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/games/games/quiz/literal"
)

// parse reads JSON as people type it: with comments, a chat's code fence,
// trailing commas, any kind of quotes, or none round a word.
func (r *reader) parse() (node, bool) {
	// A fence becomes a comment of the same length, so that places stay true.
	doc := literal.ParseLoose(regexp.MustCompile("(?m)^(\\s*)```").ReplaceAllString(string(r.text), "$1###"))
	var root node
	switch {
	case len(doc.Errors) > 0:
		r.failSyntax(doc.Errors[0])
	case len(doc.Roots) > 1:
		r.fail(node{at: int(doc.Roots[1].Value.Span().Start)}, "rules.syntax.after-end")
	case len(doc.Roots) == 1:
		root = r.node(doc.Roots[0].Value, "")
	}
	return root, len(r.faults) == 0
}

func (r *reader) failSyntax(e literal.Error) {
	at := node{at: int(e.At.Start)}
	switch e.Cause {
	case literal.TrailingText:
		r.fail(at, "rules.syntax.after-end")
	case literal.Unclosed, literal.UnclosedString:
		opener, _ := utf8.DecodeRune(r.text[at.at:])
		r.fail(at, "rules.syntax.unclosed", string(opener))
	case literal.ExpectedColon:
		r.fail(at, "rules.syntax.colon-missing")
	case literal.MissingComma, literal.ExpectedComma:
		if len(e.Args) > 1 && strings.ContainsAny(e.Args[0], "]}") {
			r.fail(at, "rules.syntax.bracket", e.Args[1])
		} else {
			r.fail(at, "rules.syntax.comma-missing")
		}
	default:
		r.fail(at, "rules.syntax.value-missing")
	}
}

// node converts a value that its object calls name.
func (r *reader) node(v literal.Value, name string) node {
	n := node{kind: kindScalar, at: int(v.Span().Start), name: name, text: v.Text()}
	switch v.Kind() {
	case literal.Null:
		n.kind, n.text = kindAbsent, v.Raw()
	case literal.Array:
		n.kind, n.text = kindList, "["
		for item := range v.Items() {
			n.children = append(n.children, r.node(item, name))
		}
	case literal.Object:
		n.kind, n.text = kindObject, "{"
		for key, value := range v.Members() {
			member := r.node(value, strings.ReplaceAll(plainWord(key.Text()), "-", "_"))
			member.nameAt = int(key.Span().Start)
			if slices.ContainsFunc(n.children, func(c node) bool { return c.name == member.name }) {
				r.fail(node{at: member.nameAt}, "rules.repeated-field", member.name)
			}
			n.children = append(n.children, member)
		}
	default:
	}
	return n
}

// plainWord lets "Safety net" stand for "safety-net".
func plainWord(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(text, "_", " "))), "-")
}
