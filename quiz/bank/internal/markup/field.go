package markup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/markdown"
)

// This file reads the text of one field of a record.

// Formulas returns plain words with the TeX in them as formulas.
func Formulas(s string) quiz.Text {
	return inlineWithinLines(appendFormulas(nil, quiz.Node{Value: s}))
}

// appendFormulas appends a run of words, split at its formulas.
func appendFormulas(t quiz.Text, words quiz.Node) quiz.Text {
	s, from := words.Value, 0
	for i := 0; i < len(s); i++ {
		if s[i] != '\\' && s[i] != '$' {
			continue
		}
		if formula, length := CutFormula(s[i:], false, false); length > 0 {
			t = append(t, quiz.Node{Style: words.Style, Value: s[from:i]}, formula)
			from = i + length
			i = from - 1
		}
	}
	return append(t, quiz.Node{Style: words.Style, Value: s[from:]})
}

// inlineWithinLines keeps in its sentence each displayed formula that shares its
// line with something else, as Moodle's authors expect of $$ $$.
func inlineWithinLines(t quiz.Text) quiz.Text {
	shares := func(from, step int) bool {
		for i := from; 0 <= i && i < len(t); i += step {
			if t[i].Kind != quiz.Words {
				return !t[i].Kind.IsBlock()
			}
			if rest := strings.Trim(t[i].Value, " \t"); rest != "" {
				return step < 0 && !strings.HasSuffix(rest, "\n") || step > 0 && !strings.HasPrefix(rest, "\n")
			}
		}
		return false
	}
	for i := range t {
		if t[i].Kind == quiz.DisplayFormula && (shares(i-1, -1) || shares(i+1, 1)) {
			t[i].Kind = quiz.Formula
		}
	}
	return t
}

// ParseMarkdown is [markdown.Parse] within the limit on a text, which the "data:"
// addresses of its pictures do not count against.
func ParseMarkdown(source string) quiz.Text {
	const opening, standIn = "](data:", "data:\uFDD0"
	var addresses []string
	var short strings.Builder
	for rest, found := source, true; found; {
		var before string
		before, rest, found = strings.Cut(rest, opening)
		short.WriteString(before)
		if end := strings.IndexAny(rest, ") \n"); end >= 0 {
			short.WriteString("](" + standIn + strconv.Itoa(len(addresses)) + "\uFDD0")
			addresses, rest = append(addresses, "data:"+rest[:end]), rest[end:]
		} else if found {
			short.WriteString(opening + rest)
			break
		}
	}
	// Escapes make the source of a text longer than the text.
	if short.Len() > 4*record.MaxTextSize {
		return quiz.Text{Unsupported(record.TextTooLarge, strconv.Itoa(record.MaxTextSize>>10))}
	}
	restore := func(s string) string {
		return standInAddress().ReplaceAllStringFunc(s, func(found string) string {
			if i, err := strconv.Atoi(strings.Trim(strings.TrimPrefix(found, "data:"), "\uFDD0")); err == nil && i < len(addresses) {
				return addresses[i]
			}
			return found
		})
	}
	t := markdown.Parse(short.String())
	for n := range t.All() {
		if len(addresses) > 0 && n.Picture != nil {
			n.Picture.Address = restore(n.Picture.Address)
		} else if len(addresses) > 0 {
			n.Value = restore(n.Value)
		}
	}
	return t
}

var standInAddress = lazy.Regexp("data:\uFDD0[0-9]+\uFDD0")

// StarEmphasis gives [quiz.Starred] to the words of r that are in bold or italics,
// if its question asks about such words.
func StarEmphasis(r *record.Record) {
	isFormatted := r.Passage.Rich != nil || r.Text.Rich != nil || slices.ContainsFunc(r.Options, func(o record.Option) bool { return o.Rich != nil })
	if !isFormatted || !AsksAboutEmphasis(r.Text.Text) {
		return
	}
	star := func(v *record.Value) {
		if v.Rich != nil {
			*v = record.Formatted(starred(v.Rich), v.At)
		}
	}
	star(&r.Passage)
	star(&r.Text)
	for i := range r.Options {
		star(&r.Options[i].Value)
	}
}

// starred leaves alone a style that all of t has.
func starred(t quiz.Text) quiz.Text {
	var partial quiz.Style
	for n := range t.All() {
		if n.Kind == quiz.Words && strings.Trim(n.Value, " \n.,;:?!") != "" {
			partial |= (quiz.Bold | quiz.Italic) &^ n.Style
		}
	}
	return t.Map(func(n *quiz.Node) {
		if n.Style&partial != 0 {
			n.Style |= quiz.Starred
		}
	})
}
