package lms

import (
	"html"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// Moodle's embedded answers, or cloze, are written in the text: {1:MC:Mars~=Jupiter#Yes}.
var (
	// clozeHead matches what follows the opening brace, with the weight and the type.
	clozeHead = lazy.Regexp(`^([0-9]*):([A-Z_]{2,}):`)
	clozeGap  = lazy.Regexp(`(?s)\{([0-9]*:[A-Z_]{2,}:(?:\\.|[^\\}])*)\}`)

	clozeEscapes = strings.NewReplacer(`\}`, "}", `\#`, "#", `\~`, "~", `\/`, "/", `\"`, `"`, `\=`, "=", `\{`, "{")
)

// A textParser returns what is shown for some source text, in the format of its question.
type textParser func(source string) record.Value

// readCloze gives r the gaps in source, and returns source with marks in their places.
func readCloze(r *record.Record, source string, show textParser) string {
	var gaps quiz.Gaps
	total := 0
	marked := clozeGap().ReplaceAllStringFunc(source, func(found string) string {
		gap, weight := clozeAnswer(r, found[1:len(found)-1], show)
		gaps, total = append(gaps, gap), total+weight
		return gapMark(len(gaps) - 1)
	})
	r.Answer = gaps
	setPoints(r, strconv.Itoa(total))
	return marked
}

// clozeAnswer reads what is between the braces of one gap.
func clozeAnswer(r *record.Record, body string, show textParser) (gap quiz.Answer, weight int) {
	head := clozeHead().FindStringSubmatch(body)
	weight, err := strconv.Atoi(head[1])
	if err != nil {
		weight = 1
	}
	var answers []scoredAnswer
	for rest := body[len(head[0]):]; rest != "" && len(answers) <= record.MaxOptions; {
		var written string
		written, rest = giftCut(rest, "~")
		if strings.TrimSpace(written) != "" {
			answers = append(answers, clozeAlternative(written, show))
		}
	}
	switch kind := head[2]; {
	case strings.HasPrefix(kind, "MC"), strings.HasPrefix(kind, "MULTICHOICE"):
		return choiceGap(r, answers), weight
	case kind == "SA", kind == "MW", kind == "SHORTANSWER":
		return shortAnswer(r, answers, false), weight
	case kind == "SAC", kind == "MWC", kind == "SHORTANSWER_C":
		return shortAnswer(r, answers, true), weight
	case kind == "NM", kind == "NUMERICAL":
		return numericAnswer(r, answers), weight
	default:
		r.Reject(record.OtherKind.At(r.At, kind))
		return quiz.Open{}, weight
	}
}

// clozeAlternative reads "=text", "%50%text#feedback" or "text".
func clozeAlternative(written string, show textParser) (a scoredAnswer) {
	written = strings.TrimSpace(written)
	if rest, isRight := strings.CutPrefix(written, "="); isRight {
		written, a.credit = rest, 1
	} else {
		written, a.credit = cutWeight(written, 0)
	}
	text, feedback := giftCut(written, "#")
	text = clozeEscapes.Replace(text)
	a.Value, a.feedback, a.source = show(text), show(clozeEscapes.Replace(feedback)), html.UnescapeString(text)
	if markup.HasTags(text) { // an editor's, round what was typed
		a.source = a.Text
	}
	a.source = strings.ReplaceAll(a.source, "\u00a0", " ")
	return a
}

// clozeSigns writes as numbers the signs that would end an answer, or begin a gap.
var clozeSigns = strings.NewReplacer(
	"&#", "&#", "{", "&#123;", "}", "&#125;", "#", "&#35;", "~", "&#126;", `\`, "&#92;", "=", "&#61;", "%", "&#37;")

// escapeCloze escapes the text of some HTML, and leaves its tags as they are.
func escapeCloze(source string) string {
	var b strings.Builder
	for part := range strings.SplitAfterSeq(source, ">") {
		text, tag, hasTag := strings.Cut(part, "<")
		b.WriteString(clozeSigns.Replace(text))
		if hasTag {
			b.WriteString("<" + strings.ReplaceAll(clozeSigns.Replace(tag), `&#61;"`, `="`))
		}
	}
	return b.String()
}

// writeCloze returns the stem of a question in HTML, with its gaps in their places.
func writeCloze(stem quiz.Text, gaps quiz.Gaps, address func(*quiz.Picture) string) string {
	write := func(t quiz.Text) string { return escapeCloze(markup.WriteHTML(t, address)) }
	source := strings.ReplaceAll(markup.WriteHTML(stem, address), "{", "&#123;")
	return quiz.GapMark.ReplaceAllStringFunc(source, func(mark string) string {
		number, _ := strconv.Atoi(strings.Trim(mark, "[]")) // a valid question has a gap for each mark
		var kind string
		var answers []string
		switch gap := gaps[number-1].(type) {
		case quiz.Choice:
			kind = "MULTICHOICE"
			for _, o := range optionsOf(gap) {
				if !o.text.IsPlain() {
					kind = "MULTICHOICE_V" // a drop-down list shows no formatting
				}
				answers = append(answers, strings.TrimSuffix("%"+percent(o.credit)+"%"+write(o.text)+"#"+write(o.feedback), "#"))
			}
		case quiz.Typed:
			kind = map[bool]string{false: "SHORTANSWER", true: "SHORTANSWER_C"}[gap.CaseSensitive]
			for _, accepted := range gap.Accepted {
				answers = append(answers, "="+clozeSigns.Replace(markup.EscapeHTML(withoutWildcards(accepted))))
			}
		case quiz.Numeric:
			kind, answers = "NUMERICAL", []string{"=" + decimal(gap.Value) + ":" + decimal(gap.Tolerance)}
		}
		return "{1:" + kind + ":" + strings.Join(answers, "~") + "}"
	})
}
