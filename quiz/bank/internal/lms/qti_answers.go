package lms

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// blankOption is what Canvas exports for an option whose content it has lost.
const blankOption = "No answer text provided."

func (q qtiItem) readAnswer(feedback map[string]record.Value) {
	r, responses := q.r, q.responses()
	switch kind := q.kind(); {
	case kind == "essay":
		r.Answer = quiz.Open{}
	case len(responses) == 0:
		r.Reject(record.OtherKind.At(q.Tag, kind))
	case len(responses) > quiz.MaxParts:
		r.Reject(record.TooIntricate.At(q.Tag))
	case kind == "multiple_choice", kind == "true_false", kind == "multiple_answers":
		q.readOptions(responses[0], feedback)
	case kind == "short_answer":
		r.Answer = q.typed()
	case kind == "numerical":
		r.Answer = q.numeric()
	case kind == "matching":
		r.Answer = q.matching(responses)
	case kind == "categorization":
		r.Answer = q.categories(responses)
	case kind == "ordering":
		r.Answer = q.ordering(responses[0])
	case kind == "multiple_dropdowns", kind == "fill_in_multiple_blanks":
		q.readGaps(responses, kind == "multiple_dropdowns")
	default:
		r.Reject(record.OtherKind.At(q.Tag, kind))
	}
}

// rewarded yields each condition that earns something, with its score.
func (q qtiItem) rewarded() iter.Seq2[*zipxml.Element, float64] {
	return func(yield func(*zipxml.Element, float64) bool) {
		for condition := range q.All("respcondition") {
			change := condition.Child("setvar")
			score, isNumber := record.ParseDecimal(change.Text())
			if !isNumber && strings.Contains(change.Text(), "max") {
				score = 100 // Blackboard's "SCORE.max"
			}
			if score > 0 && !strings.EqualFold(change.Attr("action"), "subtract") && !yield(condition, score) {
				return
			}
		}
	}
}

// expected returns the values that earn something as a response, each with its share
// of the best score. With no response given, it returns those of all.
func (q qtiItem) expected(response *zipxml.Element) (answers []scoredAnswer) {
	most := 0.0
	for condition, score := range q.rewarded() {
		for test := range condition.All("varequal", "not") {
			if test.Name == "varequal" && (response == nil || test.Attr("respident") == response.Attr("ident")) {
				text := strings.TrimSpace(test.Text())
				answers, most = append(answers, scoredAnswer{source: text, Value: record.ValueAt(text, test.Content), credit: score}), max(most, score)
			}
		}
	}
	for i := range answers {
		answers[i].credit /= most
	}
	return answers
}

// options returns those of a response, each with its id as its source.
func (q qtiItem) options(response *zipxml.Element, expected []scoredAnswer) (options []scoredAnswer) {
	credits := map[string]float64{}
	for _, a := range expected {
		credits[a.source] = max(credits[a.source], a.credit)
	}
	for label := range response.All("response_label") {
		id := label.Attr("ident")
		o := scoredAnswer{source: id, Value: q.material(label), credit: credits[id]}
		switch {
		case o.Text != blankOption:
			options = append(options, o)
		case o.credit > 0:
			q.r.Reject(record.Placeholder.At(o.At, o.Text))
		}
	}
	return options
}

func (q qtiItem) readOptions(response *zipxml.Element, feedback map[string]record.Value) {
	options := q.options(response, q.expected(nil))
	for i, o := range options {
		options[i].feedback = feedback[o.source+"_fb"]
	}
	if more := q.material(response); more.Text != "" {
		q.r.Text = q.r.Text.WithLine(more.Content()...)
	}
	q.r.KeepOrder = strings.EqualFold(response.Find("render_choice").Attr("shuffle"), "no")
	setOptions(q.r, options, strings.EqualFold(response.Attr("rcardinality"), "multiple"))
}

func (q qtiItem) typed() (typed quiz.Typed) {
	for _, a := range bestAnswers(q.r, q.expected(nil)) {
		typed.Accepted = append(typed.Accepted, a.source)
	}
	typed.CaseSensitive = strings.EqualFold(q.Find("varequal").Attr("case"), "yes")
	return typed
}

func (q qtiItem) numeric() quiz.Numeric {
	var answers []scoredAnswer
	for condition, score := range q.rewarded() {
		a := scoredAnswer{source: condition.Find("varequal").Text(), Value: record.Value{At: condition.Tag}, credit: score / 100}
		low, high := cmp.Or(condition.Find("vargte"), condition.Find("vargt")), cmp.Or(condition.Find("varlte"), condition.Find("varlt"))
		if low != nil || high != nil {
			a.source = low.Text() + ".." + high.Text()
		}
		answers = append(answers, a)
	}
	return numericAnswer(q.r, answers)
}

// matching reads a response for each prompt, which all have the same options.
func (q qtiItem) matching(responses []*zipxml.Element) quiz.Matching {
	var pairs, spare []pair
	for _, response := range responses {
		options := q.options(response, q.expected(response))
		right := slices.IndexFunc(options, scoredAnswer.isFull)
		prompt := q.material(response)
		if right < 0 || prompt.Text == "" {
			q.r.Reject(record.NoMatchGiven.At(response.Tag))
			break
		}
		pairs = append(pairs, pair{prompt.Content(), options[right].Content()})
		for _, o := range options {
			if len(quiz.Pictures(o.Rich)) == 0 {
				spare = append(spare, pair{match: o.Content()})
			}
		}
	}
	return matchingOf(append(pairs, spare...))
}

// categories reads a response for each category, which all have the same things to sort.
func (q qtiItem) categories(responses []*zipxml.Element) (m quiz.Matching) {
	categoryOf := map[string]int{}
	for i, response := range responses {
		m.Options = append(m.Options, q.material(response).Content())
		for _, a := range q.expected(response) {
			categoryOf[a.source] = i
		}
	}
	for _, thing := range q.options(responses[0], nil) {
		if category, belongs := categoryOf[thing.source]; belongs {
			m.Prompts, m.Right = append(m.Prompts, thing.Content()), append(m.Right, category)
		} else {
			q.r.Report(record.NoCategory.At(thing.At, thing.Text))
		}
	}
	return m
}

func (q qtiItem) ordering(response *zipxml.Element) quiz.Ordering {
	byID := map[string]scoredAnswer{}
	for _, o := range q.options(response, nil) {
		byID[o.source] = o
	}
	var ordered []scoredAnswer
	for _, a := range q.expected(nil) {
		if o, found := byID[a.source]; found {
			ordered = append(ordered, o)
			delete(byID, a.source)
		}
	}
	if len(byID) > 0 {
		q.r.Reject(record.Unkeyed.At(q.Tag))
	}
	return orderingOf(ordered)
}

// readGaps reads a response for each "[name]" in the text. The options of a blank to
// type in are all its accepted answers.
func (q qtiItem) readGaps(responses []*zipxml.Element, areChosen bool) {
	var names []string
	var gaps quiz.Gaps
	for i, response := range responses {
		names = append(names, "["+cmp.Or(q.material(response).Text, "\x00")+"]", gapMark(i), "["+strings.TrimPrefix(response.Attr("ident"), "response_")+"]", gapMark(i))
		options := q.options(response, q.expected(response))
		if how := response.Find("response_label").Attr("answer_type"); areChosen || how == "dropdown" || how == "wordbank" {
			gaps = append(gaps, choiceGap(q.r, options))
			continue
		}
		var typed quiz.Typed
		for _, o := range options {
			typed.Accepted = append(typed.Accepted, o.Text)
		}
		gaps = append(gaps, typed)
	}
	marks, stem := strings.NewReplacer(names...), q.r.Text.Content()
	for n := range stem.All() {
		if n.Kind == quiz.Words || n.Kind == quiz.CodeBlock {
			n.Value = marks.Replace(n.Value)
		}
	}
	q.r.Text, q.r.Answer = record.Formatted(stem, q.r.Text.At), gaps
}
