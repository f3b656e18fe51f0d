package lms

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/plaintext"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// SniffMoodleXML claims Moodle's XML.
func SniffMoodleXML(s record.Sample) (record.Confidence, record.Reader) {
	if isXML(s.Head, "quiz") {
		return record.Certain, readMoodleXML
	}
	return record.NoMatch, nil
}

func isXML(text, root string) bool {
	return strings.HasPrefix(record.FilledLineAt(text, 0).Text, "<") &&
		(strings.Contains(text, "<"+root+">") || strings.Contains(text, "<"+root+" ") || strings.Contains(text, "<"+root+"\n") || strings.Contains(text, "<"+root+"/"))
}

// eachElement visits elements until sink is full, and reports broken XML.
func eachElement(text, name string, sink record.Sink, visit func(*zipxml.Element)) {
	err := zipxml.Each(text, func(e *zipxml.Element) bool { visit(e); return !sink.Full() }, name)
	if stop, ok := errors.AsType[*zipxml.Error](err); ok {
		sink.Fault(stop.Fault)
	}
}

func readMoodleXML(text string, sink record.Sink) {
	var r record.Record
	var g fields.Group
	eachElement(text, "question", sink, func(e *zipxml.Element) {
		if e.Attr("type") == "category" {
			g = moodleGroup(textIn(e.Child("category"), text))
			return
		}
		r.Reset(e.Tag)
		r.Level, r.Category = g.Level, g.Category
		moodleQuestion(&r, e, text, sink.Lang())
		sink.Record(&r)
	})
}

// textIn returns the <text> of e. HTML that should have been escaped is kept.
func textIn(e *zipxml.Element, source string) record.Value {
	switch text := e.Child("text"); {
	case e == nil:
		return record.Value{}
	case text == nil:
		return record.Value{At: e.Tag}
	case len(text.Children) > 0:
		return record.ValueAt(source[text.Content.Start:text.Content.End], text.Content)
	default:
		return record.ValueAt(text.Text(), text.Content)
	}
}

func moodleQuestion(r *record.Record, e *zipxml.Element, source, lang string) {
	stem := e.Child("questiontext")
	display := displayOf(textIn(stem, source).Text, lang)
	// A part with no format of its own has that of the question.
	shown := func(part *zipxml.Element) record.Value {
		v := textIn(part, source)
		v.Text = moodleText(v.Text, cmp.Or(part.Attr("format"), stem.Attr("format")), display)
		return v
	}
	r.Text, r.Explanation = shown(stem), shown(e.Child("generalfeedback"))
	r.Number = plaintext.TitleNumber(textIn(e.Child("name"), source).Text)
	kind := strings.TrimSpace(e.Attr("type"))
	if kind != "multichoice" && kind != "truefalse" {
		r.Reject(record.OtherKind.At(e.Tag, kind))
		return
	}
	if image := e.Child("image"); strings.TrimSpace(image.Text()) != "" {
		r.Reject(record.NeedsMedia.At(image.Content))
	}
	var weights []float64
	for answer := range e.All("answer") {
		weight, _ := strconv.ParseFloat(strings.TrimSpace(answer.Attr("fraction")), 64) // no number, no credit
		weights = append(weights, weight)
		r.Add(record.Option{Value: shown(answer), Feedback: shown(answer.Child("feedback"))})
	}
	markWeights(r, weights, fields.IsNo(e.Child("single").Text()))
	if kind == "truefalse" {
		asStatement(r)
	}
	r.KeepOrder = fields.IsNo(e.Child("shuffleanswers").Text())
	for tag := range e.Child("tags").All("tag") {
		name := textIn(tag, source)
		r.KeepOrder = r.KeepOrder && name.Text != impliedOrderTag
		applyTag(r, name)
	}
}

// asStatement drops Moodle's own "true" and "false", which are in no language.
func asStatement(r *record.Record) {
	for _, o := range r.Options {
		if word := strings.ToLower(strings.TrimSpace(o.Text)); o.Right && (word == "true" || word == "false") {
			r.Key, r.KeyIsFlag, r.Marked, r.Options = record.ValueAt(word, o.At), true, false, r.Options[:0]
			r.Explanation.Text = cmp.Or(strings.TrimSpace(r.Explanation.Text), o.Feedback.Text)
			return
		}
	}
}
