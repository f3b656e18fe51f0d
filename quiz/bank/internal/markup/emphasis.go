package markup

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

const colourName = `(?:red|blue|green|orange|yellow|purple|colou?r(?:ed)?|vermelh[oa]s?|azu(?:l|is)|verdes?|laranja|amarel[oa]s?|colorid[oa]s?)`

// pieces holds the stems of the names for a piece of a sentence.
var (
	pieces    = strings.Fields("word term phrase letter verb palavra letra trecho express")
	pieceName = `(?:` + strings.Join(pieces, "|") + `)(?:o|ion|ão|õe)?s?`
)

// colouredWords is like "the word in red", and unlike "the iron in red cells".
var colouredWords = lazy.Regexp(`\b` + pieceName + ` (?:(?:\pL+ ){0,2}(?:in|em|de) )?` + colourName + `\b|\b` + colourName + ` ` + pieceName + `\b`)

// AsksAboutEmphasis reports whether a question may speak of words in bold, in
// italics, in colour or highlighted, and so make no sense without them.
func AsksAboutEmphasis(question string) bool {
	question = strings.ToLower(question)
	has := func(stem string) bool { return strings.Contains(question, stem) }
	stems := [...]string{"bold", "italic", "itálic", "highlight", "negrit", "destaque", "destacad", "grifad", "realçad", "cursiva", "resaltad"}
	return slices.ContainsFunc(stems[:], has) || slices.ContainsFunc(pieces, has) && colouredWords().MatchString(question)
}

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
