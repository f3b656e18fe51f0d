// Package literal parses JSON, JSON Lines, and the data literals of Python and
// JavaScript, which it never runs.
//
// One parser serves them all because files that people type need what general JSON decoders
// do not give: the place of every value, repeated names, and the rest of the
// file after a mistake.
package literal

import (
	"iter"
)

// A Document is the parsed form of a text.
type Document struct {
	Roots  []Root
	Errors []Error

	src string
	// nodes lists the values in the order they begin. An object's children
	// alternate between names and values.
	nodes []node
	// texts holds the text of each node, if the document comes from a [Builder].
	texts []string
}

// A Root is a top-level value, with the name of the variable that holds it.
type Root struct {
	Name  string
	Value Value
}

type node struct {
	at       Span
	next     int32 // the first node that is not inside this one
	kind     Kind
	unclosed bool
}

// A Value is a part of a [Document].
type Value struct {
	doc *Document
	i   int32
}

// Kind is the type of a [Value].
type Kind uint8

// The kinds. Broken stands where a value should have been.
const (
	Broken Kind = iota
	Null
	Bool
	Number
	String
	Array
	Object
)

// Kind returns the type of v.
func (v Value) Kind() Kind { return v.doc.nodes[v.i].kind }

// Damaged reports whether a syntax error cut v short. A damaged list or object
// still has the children that came before the error.
func (v Value) Damaged() bool { return v.Kind() == Broken || v.doc.nodes[v.i].unclosed }

// Span returns where v is.
func (v Value) Span() Span { return v.doc.nodes[v.i].at }

// Raw returns v as it was written.
func (v Value) Raw() string {
	if v.doc.texts != nil {
		return v.doc.texts[v.i]
	}
	at := v.Span()
	return v.doc.src[at.Start:at.End]
}

// Text returns a string's content, nothing for null, and any other value as it
// was written.
func (v Value) Text() string {
	switch {
	case v.Kind() == Null:
		return ""
	case v.Kind() == String && v.doc.texts == nil:
		return unquote(v.Raw())
	}
	return v.Raw()
}

// Items returns the elements of an array.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		nodes := v.doc.nodes
		for i := v.i + 1; i < nodes[v.i].next; i = nodes[i].next {
			if !yield(Value{v.doc, i}) {
				return
			}
		}
	}
}

// Members returns the names and values of an object, repeated names included.
func (v Value) Members() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		nodes := v.doc.nodes
		for i := v.i + 1; i < nodes[v.i].next; i = nodes[i+1].next {
			if !yield(Value{v.doc, i}, Value{v.doc, i + 1}) {
				return
			}
		}
	}
}

// wordKind returns Broken for a word that is no constant.
func wordKind(word string) Kind {
	switch word {
	case "null", "None", "undefined":
		return Null
	case "true", "false", "True", "False":
		return Bool
	}
	digits := false
	for i := range len(word) {
		switch c := word[i]; {
		case '0' <= c && c <= '9':
			digits = true
		case c == '-', c == '+', c == '.', digits && (c == 'e' || c == 'E'):
		default:
			return Broken
		}
	}
	if digits {
		return Number
	}
	return Broken
}
