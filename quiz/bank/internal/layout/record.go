package layout

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// send hands over the question that has been read.
func (r *reader) send() {
	s := r.question
	if s == nil {
		return
	}
	rec := record.Record{At: s.at, OptionsAt: s.at, Shape: record.English, Exact: true}
	read := func(b block) record.Value {
		return record.Formatted(markup.StrictMarkdown(string(b.source)), cmp.Or(b.at, s.at))
	}
	rec.Passage, rec.Text = read(s.passage), read(s.stem)
	rec.Answer = s.answer(&rec, func(b block) quiz.Text { return read(b).Content() })
	rec.Explanation = read(s.explanation)
	rec.Level, rec.Category = s.label("Level", &rec), s.label("Category", &rec)
	rec.Title, rec.ID, rec.KeepOrder = s.label("Title", &rec).Text, s.label("ID", &rec).Text, fields.IsNo(s.label("Shuffle", &rec).Text)
	rec.Points = numberIn(cmp.Or(s.label("Points", &rec).Text, "0"))
	// The options of a choice are starred as any record's are.
	choice, _ := rec.Answer.(quiz.Choice)
	for _, option := range choice.Options {
		rec.Add(record.Option{Value: record.Formatted(option, s.at)})
	}
	markup.StarEmphasis(&rec)
	for i, o := range rec.Options {
		choice.Options[i] = o.Content()
	}
	if !rec.Rejected {
		s.reportUnread(rec.Answer, r.sink)
	}
	r.sink.Record(&rec)
}

// reportUnread tells of the labels, items and gaps that the kind of answer has no use for.
func (s *section) reportUnread(answer quiz.Answer, sink record.Sink) {
	form := answer.Form()
	for _, values := range s.labels {
		for _, v := range values {
			sink.Fault(record.PassedOver.At(v.At))
		}
	}
	for _, it := range s.items {
		if it.isPrompt() && len(form.Prompts) == 0 || !it.isPrompt() && len(form.Options) == 0 {
			sink.Fault(record.PassedOver.At(it.text.at))
		}
		if len(it.feedback.source) > 0 && form.Kind != quiz.KindChoice {
			sink.Fault(record.PassedOver.At(it.feedback.at))
		}
	}
	gaps, _ := answer.(quiz.Gaps)
	for i, gap := range s.gaps {
		if gaps == nil {
			sink.Fault(record.PassedOver.At(gap.at))
		} else {
			gap.reportUnread(gaps[i], sink)
		}
	}
}

// label takes the value of a label that may be given once.
func (s *section) label(name string, r *record.Record) record.Value {
	values := s.labels[name]
	delete(s.labels, name)
	if len(values) == 0 {
		return record.Value{}
	}
	if len(values) > 1 {
		r.Reject(record.DuplicateField.At(values[1].At, name))
	}
	return values[0]
}

// numberIn returns NaN for a text that is no number, which the checks then refuse.
func numberIn(text string) float64 {
	number, ok := record.ParseDecimal(text)
	if !ok {
		return math.NaN()
	}
	return number
}

func (s *section) answer(r *record.Record, read func(block) quiz.Text) quiz.Answer {
	var prompts, options, feedback []quiz.Text
	var ticked []int
	for _, it := range s.items {
		if it.isPrompt() {
			prompts = append(prompts, read(it.text))
			continue
		}
		if strings.EqualFold(it.mark, "[x]") {
			ticked = append(ticked, len(options))
		}
		options, feedback = append(options, read(it.text)), append(feedback, read(it.feedback))
	}
	kind := s.label("Kind", r)
	switch quiz.Kind(strings.ToLower(kind.Text)) {
	case "", quiz.KindChoice:
		return s.choice(r, quiz.Choice{Options: options, Feedback: feedback}, ticked)
	case quiz.KindMultiple:
		return quiz.Multiple{Options: options, Right: ticked}
	case quiz.KindMatching:
		return quiz.Matching{Prompts: prompts, Options: options, Right: s.letters(r)}
	case quiz.KindOrdering:
		return quiz.Ordering{Options: options, Right: s.letters(r)}
	case quiz.KindTyped:
		typed := quiz.Typed{CaseSensitive: !fields.IsNo(cmp.Or(s.label("Case sensitive", r).Text, "no"))}
		for _, v := range s.labels["Answer"] {
			typed.Accepted = append(typed.Accepted, v.Text)
		}
		delete(s.labels, "Answer")
		return typed
	case quiz.KindNumeric:
		key := s.label("Answer", r)
		r.CheckCommas(key)
		value, tolerance, _ := strings.Cut(strings.Replace(key.Text, "+-", "±", 1), "±")
		return quiz.Numeric{Value: numberIn(value), Tolerance: numberIn(cmp.Or(tolerance, "0")), Unit: s.label("Unit", r).Text}
	case quiz.KindOpen:
		lines, err := strconv.Atoi(cmp.Or(s.label("Lines", r).Text, "0"))
		if err != nil {
			lines = -1 // which the checks refuse
		}
		return quiz.Open{Lines: lines}
	case quiz.KindGaps:
		var gaps quiz.Gaps
		for _, gap := range s.gaps {
			gaps = append(gaps, gap.answer(r, read))
		}
		return gaps
	}
	r.Reject(record.OtherKind.At(kind.At, kind.Text))
	return nil
}

func (s *section) letters(r *record.Record) (indexes []int) {
	for letter := range strings.SplitSeq(s.label("Answer", r).Text, ",") {
		indexes = append(indexes, quiz.PlaceOf(strings.TrimSpace(letter)))
	}
	return indexes
}

func (s *section) choice(r *record.Record, c quiz.Choice, ticked []int) quiz.Answer {
	switch {
	case len(c.Options) == 0:
		r.Reject(record.MissingField.At(s.at, "Kind"))
	case len(ticked) == 0:
		r.Reject(record.KeyNotMarked.At(s.at))
	case len(ticked) > 1:
		return quiz.Multiple{Options: c.Options, Right: ticked}
	default:
		c.Right = ticked[0]
	}
	if !slices.ContainsFunc(c.Feedback, func(t quiz.Text) bool { return t != nil }) {
		c.Feedback = nil
	}
	if credits := s.label("Credits", r); credits.Set {
		for credit := range strings.SplitSeq(credits.Text, ",") {
			c.Credits = append(c.Credits, numberIn(credit))
		}
	}
	return c
}
