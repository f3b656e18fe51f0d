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
	r.sink.Record(&rec)
}

// label returns the value of a label that may be given once.
func (s *section) label(name string, r *record.Record) record.Value {
	values := s.labels[name]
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
	number, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil {
		return math.NaN()
	}
	return number
}

func (s *section) answer(r *record.Record, read func(block) quiz.Text) quiz.Answer {
	var prompts, options, feedback []quiz.Text
	var ticked []int
	for _, it := range s.items {
		if it.mark == "( )" {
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
		return typed
	case quiz.KindNumeric:
		value, tolerance, _ := strings.Cut(strings.Replace(s.label("Answer", r).Text, "+-", "±", 1), "±")
		return quiz.Numeric{Value: numberIn(value), Tolerance: numberIn(cmp.Or(tolerance, "0")), Unit: s.label("Unit", r).Text}
	case quiz.KindOpen:
		lines, _ := strconv.Atoi(s.label("Lines", r).Text) // none, if it is not given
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
