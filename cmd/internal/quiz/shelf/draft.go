package shelf

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/markdown"
)

// A Draft is a question as it stands in the editor.
type Draft struct {
	// Key tells it from the bank's other drafts, through all edits.
	Key string `json:"key"`
	// Record has each text as the Markdown that was typed, and may lack anything.
	Record quiz.Record `json:"record"`
	// Notes are what was found in the question as its file was read.
	Notes []Note `json:"notes,omitempty"`
	// Held keeps a question that was not read whole out of play, until its author has seen to it.
	Held bool `json:"held,omitzero"`
}

// A Problem is why a draft cannot be played yet.
type Problem struct {
	// Code names a message, and Detail is its argument.
	Code, Detail string
}

// NewDraft returns the draft of a question, whose pictures it puts on the shelf.
func (s Shelf) NewDraft(q quiz.Question) (d Draft, err error) {
	address := func(p *quiz.Picture) string {
		address, failure := s.AddPicture(p)
		err = cmp.Or(err, failure)
		return address
	}
	record := q.Record().MapTexts(func(t quiz.Text) quiz.Text {
		// What reads as itself is left as its author wrote it.
		if t.IsPlain() && (len(t) == 0 || slices.EqualFunc(parse(t.String()), t, sameWords)) {
			return t
		}
		source := markdown.Write(t, address)
		if len(t) == 1 && t[0].Kind == quiz.List {
			source += "\n" // or a single item would be taken for a line that begins with a sign
		}
		return quiz.Plain(withFewEscapes(source))
	})
	return Draft{Key: newID(), Record: record}, err
}

func sameWords(a, b quiz.Node) bool {
	return a.Kind == b.Kind && a.Style == b.Style && a.Value == b.Value
}

// Read returns as much of a draft's question as there is, and its first problem,
// if it has any. The Answer is never nil, but is valid only without a problem.
func (s Shelf) Read(d Draft) (quiz.Question, *Problem) {
	var problem *Problem
	note := func(code, detail string) { problem = cmp.Or(problem, &Problem{code, detail}) }
	record := d.Record.MapTexts(func(source quiz.Text) quiz.Text {
		t := parse(source.String())
		for n := range t.All() {
			if n.Picture == nil {
				continue
			}
			address := n.Picture.Address
			n.Picture = s.Picture(address)
			if n.Picture == nil {
				*n = quiz.Node{Value: "[" + n.Value + "]"}
				note("picture", address)
			}
		}
		if tex, found := t.BadFormula(); found {
			note("formula", tex)
		}
		return t
	})
	q, err := record.Decode()
	if q.Answer == nil {
		q = quiz.Question{Passage: record.Passage, Stem: record.Question, Answer: unkeyed(record)}
	}
	if code := formProblem(q); code != "" {
		note(code, "")
	} else if err != nil {
		note("key."+string(q.Kind()), "")
	} else if d.Held {
		note("held", "")
	}
	return q, problem
}

// unkeyed returns an answer with the form of a record whose key cannot be read.
func unkeyed(r quiz.Record) quiz.Answer {
	switch r.Kind {
	case quiz.KindNumeric:
		return quiz.Numeric{}
	case quiz.KindGaps:
		var gaps quiz.Gaps
		for _, gap := range r.Gaps {
			gaps = append(gaps, unkeyed(gap))
		}
		return gaps
	case quiz.KindTyped:
		return quiz.Typed{}
	default:
		return quiz.Choice{Options: r.Options, Right: quiz.NoOption}
	}
}

// formProblem finds what is wrong with all that a pupil would see.
func formProblem(q quiz.Question) (code string) {
	form := q.Answer.Form()
	switch {
	case len(q.Stem) == 0:
		return "no-text"
	case slices.ContainsFunc(form.Texts(), func(t quiz.Text) bool { return len(t) == 0 }):
		return "empty-option"
	}
	for _, f := range append(form.Gaps, form) {
		hasOptions := slices.Contains([]quiz.Kind{quiz.KindChoice, quiz.KindMultiple, quiz.KindMatching, quiz.KindOrdering}, f.Kind)
		if hasOptions && len(f.Options) < quiz.MinOptions {
			return "few-options"
		}
		for i, option := range f.Options {
			if slices.ContainsFunc(f.Options[:i], func(other quiz.Text) bool { return reflect.DeepEqual(option, other) }) {
				return "same-options"
			}
		}
	}
	return ""
}

// Questions returns those of a bank that can be played, of the drafts with some
// keys or, if keys is nil, of all.
func (s Shelf) Questions(b Bank, keys []string) (questions []quiz.Question) {
	wanted := map[string]bool{}
	for _, key := range keys {
		wanted[key] = true
	}
	for _, d := range b.Drafts {
		if keys != nil && !wanted[d.Key] {
			continue
		}
		if q, problem := s.Read(d); problem == nil {
			questions = append(questions, q)
		}
	}
	return questions
}
