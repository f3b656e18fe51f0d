package lms

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/truth"
)

// readAnswers reads the one group of a question.
func (q giftQuestion) readAnswers(g giftGroup) {
	r, kind := q.r, giftKind(q.body(g))
	g = q.cutExplanation(g)
	body := strings.TrimSuffix(q.body(g), "}")
	switch kind {
	case "essay":
		r.Answer = quiz.Open{}
	case "truefalse":
		_, feedback := giftCut(body, "#")
		ifWrong, ifRight := giftCut(feedback, "#")
		setStatement(r, body[0] != 'F', q.show(ifRight, r.OptionsAt), q.show(ifWrong, r.OptionsAt), q.lang)
	case "ordering": // a line of settings, and then the options in their order
		var answers []scoredAnswer
		for _, line := range strings.Split(body, "\n")[1:] {
			answers = append(answers, scoredAnswer{Value: q.show(line, r.OptionsAt)})
		}
		r.Answer = orderingOf(answers)
	default:
		q.readScored(g, kind == "numerical")
	}
}

func (q giftQuestion) readScored(g giftGroup, isNumerical bool) {
	r := q.r
	answers, signs := q.answers(g, isNumerical)
	switch {
	case isNumerical:
		r.Answer = numericAnswer(r, answers)
	case strings.Contains(signs, "~"):
		// With one right option and no penalty, few authors mean boxes to tick.
		hasPenalty := slices.ContainsFunc(answers, func(a scoredAnswer) bool { return a.credit < 0 })
		earning := len(slices.DeleteFunc(slices.Clone(answers), func(a scoredAnswer) bool { return a.credit <= 0 }))
		setOptions(r, answers, !strings.Contains(signs, "=") && (hasPenalty || earning > 1))
		return
	case signs != "" && giftIndex(q.body(g), "->") >= 0:
		r.Answer = q.matching(g)
	default:
		r.Answer = shortAnswer(r, answers, false)
	}
	explainBy(r, answers)
}

// cutExplanation reads what follows "####", and returns the group without it.
func (q giftQuestion) cutExplanation(g giftGroup) giftGroup {
	answers, explanation := giftCut(q.text[g.open:g.closing], "####")
	if explanation != "" {
		q.r.Explanation = q.show(explanation, q.r.OptionsAt)
	}
	return giftGroup{g.open, g.open + len(answers)}
}

func (q giftQuestion) matching(g giftGroup) quiz.Matching {
	var pairs []pair
	for _, at := range q.parts(g.open+1, g.closing) {
		written := strings.TrimPrefix(q.text[at.Start:at.End], "=")
		if giftIndex(written, "->") < 0 {
			q.r.Reject(record.NoMatchGiven.At(at))
		}
		prompt, match := giftCut(written, "->")
		pairs = append(pairs, pair{q.show(prompt, at).Content(), q.show(match, at).Content()})
	}
	return matchingOf(pairs)
}

// readGaps reads each group as a gap, and returns the text from the first on, with marks.
func (q giftQuestion) readGaps(groups []giftGroup, end int) string {
	var gaps quiz.Gaps
	var text strings.Builder
	for i, g := range groups {
		next := end
		if i+1 < len(groups) {
			next = groups[i+1].open
		}
		gaps = append(gaps, q.gap(q.cutExplanation(g)))
		text.WriteString(gapMark(i) + q.text[g.closing+1:next])
	}
	q.r.Answer = gaps
	return text.String()
}

func (q giftQuestion) gap(g giftGroup) quiz.Answer {
	r, body, at := q.r, q.body(g), record.Range(g.open, g.open+1)
	kind := giftKind(body)
	if kind == "cloze" {
		gap, _ := clozeAnswer(r, strings.TrimSuffix(body, "}"), func(source string) record.Value { return q.show(source, at) })
		return gap
	}
	switch answers, signs := q.answers(g, kind == "numerical"); {
	case kind == "numerical":
		return numericAnswer(r, answers)
	case kind == "truefalse":
		words := truth.In(q.lang)
		choice := quiz.Choice{Options: quiz.PlainAll(words[:]...)}
		if body[0] == 'F' {
			choice.Right = 1
		}
		return choice
	case strings.Contains(signs, "~"):
		return choiceGap(r, answers)
	case strings.HasPrefix(body, "="):
		return shortAnswer(r, answers, false)
	default: // most likely the braces of some code or TeX
		r.Reject(record.BareBrace.At(at))
		return quiz.Open{}
	}
}

// answers reads those of a group, such as "~%50%text#feedback". It also returns
// the signs that they begin with, which the first may lack.
func (q giftQuestion) answers(g giftGroup, isNumerical bool) (answers []scoredAnswer, signs string) {
	start := g.open + 1
	if isNumerical {
		start += strings.IndexByte(q.text[start:g.closing], '#') + 1
	}
	var marks []byte
	parts := q.parts(start, g.closing)
	for _, at := range parts {
		written := q.text[at.Start:at.End]
		if written[0] == '~' || written[0] == '=' {
			marks = append(marks, written[0])
		}
		if strings.HasPrefix(written, "~=") {
			marks = append(marks, '=')
		}
	}
	signs = string(marks)
	isChoice := strings.Contains(signs, "~") && !isNumerical
	for _, at := range parts {
		var a scoredAnswer
		written, isWrong := strings.CutPrefix(q.text[at.Start:at.End], "~")
		written, isRight := strings.CutPrefix(written, "=")
		if isRight || !isWrong && !isChoice {
			a.credit = 1
		}
		written, a.credit = cutWeight(strings.TrimSpace(written), a.credit)
		text, feedback := giftCut(written, "#")
		if isSharp(written) && (strings.TrimSpace(feedback) == "" || slices.ContainsFunc(parts, q.lacksFeedback)) {
			q.r.Reject(record.BareSharp.At(at, text))
		}
		a.Value, a.feedback = q.show(text, at), q.show(feedback, at)
		// What is to be typed is not in the question's format.
		source, textFormat := giftFormat(text, "plain")
		a.source = moodleText(q.r.Text.Text, giftUnescape(source, ""), textFormat, q.lang).String()
		answers = append(answers, a)
	}
	return answers, signs
}

// isSharp reports whether an answer begins as "C#" does, the language or the note.
// By GIFT's rules it would be "C", with feedback.
func isSharp(answer string) bool {
	words := strings.Fields(answer)
	return len(words) > 0 && len(words[0]) == 2 && 'A' <= words[0][0] && words[0][0] <= 'G' && words[0][1] == '#'
}

func (q giftQuestion) lacksFeedback(answer record.Span) bool {
	return giftIndex(q.text[answer.Start:answer.End], "#") < 0
}

// cutWeight takes "%50%" off the start of s.
func cutWeight(s string, usual float64) (rest string, credit float64) {
	if rest, ok := strings.CutPrefix(s, "%"); ok {
		number, rest, closed := strings.Cut(rest, "%")
		if credit, ok := parsePercent(number); ok && closed {
			return rest, credit
		}
	}
	return s, usual
}
