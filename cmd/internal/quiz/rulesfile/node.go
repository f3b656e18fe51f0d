package rulesfile

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
)

// A node is a value that knows its place. The zero node is a value that the
// file does not have.
type node struct {
	kind kind
	at   int
	// text is a scalar without its quotes, or how any other value begins.
	text string
	// name and nameAt are set for the member of an object, and a list's items
	// bear its name.
	name     string
	nameAt   int
	children []node
}

type kind uint8

const (
	kindAbsent kind = iota
	kindScalar
	kindList
	kindObject
)

func (n node) absent() bool { return n.kind == kindAbsent }

func (n node) member(name string) node {
	if i := slices.IndexFunc(n.children, func(c node) bool { return c.name == name }); i >= 0 {
		return n.children[i]
	}
	return node{}
}

// A reader turns text into rules, and goes on after a fault to find the rest.
type reader struct {
	text   []byte
	rules  quiz.Rules
	faults []fault
}

func (r *reader) fail(n node, key string, args ...string) {
	r.faults = append(r.faults, fault{n.at, key, args})
}

// The methods below read a node as a type. If it is absent they return zero;
// if it is of another type they also record a fault.

// object returns n without the members whose names are unknown.
func (r *reader) object(n node, unknownKey string, names ...string) node {
	if !n.absent() && n.kind != kindObject {
		r.fail(n, "rules.not-object", strings.Join(names, ", "))
		return node{}
	}
	n.children = slices.DeleteFunc(n.children, func(c node) bool {
		known := slices.Contains(names, c.name)
		if !known {
			r.fail(node{at: c.nameAt}, unknownKey, c.name, strings.Join(names, ", "))
		}
		return !known
	})
	return n
}

func (r *reader) list(n node) []node {
	if !n.absent() && n.kind != kindList {
		r.fail(n, "rules.not-list", n.name)
		return nil
	}
	for i := range n.children {
		n.children[i].kind = max(n.children[i].kind, kindScalar) // an item cannot be left out with null
	}
	return n.children
}

func (r *reader) number(n node, least, most int64) (int64, bool) {
	if n.absent() {
		return 0, true
	}
	if digits, grouped := ungroup(n.text); grouped {
		r.fail(n, "rules.separators", n.text, digits)
		return 0, false
	}
	value, ok := wholeNumber(n.text)
	switch {
	case ok && strings.HasPrefix(n.text, "0") && len(n.text) == len("000") && !strings.Contains(n.text, "."):
		r.fail(n, "rules.comma-in-number", n.text)
	case !ok || value < least || value > most:
		r.fail(n, "rules.not-number", n.name, strconv.FormatInt(least, 10), strconv.FormatInt(most, 10))
	default:
		return value, true
	}
	return 0, false
}

// ungroup recognises thousands that are set apart. Read as a decimal, a
// Brazilian's 1.000 would silently be 1.
func ungroup(text string) (digits string, grouped bool) {
	groups := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("., _\u00a0", c) })
	digits = strings.Join(groups, "")
	return digits, len(groups) > 1 && len(groups[0]) <= 3 && strings.Trim(digits, "0123456789") == "" &&
		!slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
}

// wholeNumber also reads 1000.0 and 1e6, as programs write them.
func wholeNumber(text string) (int64, bool) {
	const longest = 40
	text = strings.TrimSpace(text)
	_, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	if len(text) > longest || len(exponent) > len("+00") || strings.Trim(text, "0123456789.eE+-") != "" {
		return 0, false
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok || !exact.IsInt() || !exact.Num().IsInt64() {
		return 0, false
	}
	return exact.Num().Int64(), true
}

func (r *reader) word(n node) string {
	if !n.absent() && n.kind != kindScalar {
		r.fail(n, "rules.not-text", n.name)
	}
	if n.kind != kindScalar {
		return ""
	}
	return strings.TrimSpace(n.text)
}

func (r *reader) flag(n node) bool {
	word := plainWord(n.text)
	if !n.absent() && word != "true" && word != "false" {
		r.fail(n, "rules.not-flag", n.name)
	}
	return word == "true"
}
