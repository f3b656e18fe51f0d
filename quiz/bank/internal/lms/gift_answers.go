package lms

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// giftAnswers reads the answers from start to the end of text.
func giftAnswers(r *record.Record, text string, start int, style giftStyle) {
	kind := giftKind(strings.TrimSpace(text[start:]) + "}")
	if i := giftIndex(text[start:], "####"); i >= 0 {
		text, r.Explanation.Text = text[:start+i], style.show(text[start+i+len("####"):])
	}
	if kind == "truefalse" {
		giftTruth(r, strings.TrimSpace(text[start:]), style)
		return
	}
	if kind != "" {
		r.Reject(record.OtherKind.At(r.At, kind))
		return
	}
	marks := giftMarks(text, start)
	weights := make([]float64, len(marks))
	choice, single := false, false
	for i, mark := range marks {
		end := len(text)
		if i+1 < len(marks) {
			end = marks[i+1]
		}
		choice, single = choice || text[mark] == '~', single || text[mark] == '='
		weights[i] = giftAnswer(r, record.ValueAt(text[mark:end], record.Range(mark, end)), style)
	}
	markWeights(r, weights, !single)
	switch {
	case choice:
	case strings.Contains(text[start:], "->"):
		r.Reject(record.OtherKind.At(r.At, "matching"))
	default:
		r.Reject(record.OtherKind.At(r.At, "shortanswer"))
	}
}

// giftTruth reads "TRUE#if you were wrong#if you were right".
func giftTruth(r *record.Record, body string, style giftStyle) {
	r.Key, r.KeyIsFlag = record.ValueAt(strconv.FormatBool(body[0] == 'T'), r.OptionsAt), true
	for range 2 {
		i := giftIndex(body, "#")
		if i < 0 {
			return
		}
		body = body[i+1:]
	}
	r.Explanation.Text = cmp.Or(r.Explanation.Text, style.show(body))
}

// giftMarks returns the offsets of the "=" and "~" that begin answers. When
// the answers have a line each, a sign within one is text that was not escaped.
func giftMarks(text string, start int) []int {
	var all, leading []int
	lineStart, apart := true, false
	for i := start; i < len(text) && len(all) <= record.MaxOptions; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case lineStart && strings.HasPrefix(text[i:], "//"):
			i = record.LineAt(text, i).End() - 1
		case c == '=' || c == '~':
			all = append(all, i)
			if lineStart {
				leading = append(leading, i)
			} else if text[i-1] == ' ' && (c == '~' || i+1 < len(text) && text[i+1] != ' ') {
				apart = true // it stands as the mark of another answer would
			}
		case c == '\n':
			lineStart = true
			continue
		case c == ' ' || c == '\t':
			continue
		}
		lineStart = false
	}
	if (len(leading) >= record.UsualOptions || len(leading) >= quiz.MinOptions && !apart) && len(all) <= record.MaxOptions {
		return leading
	}
	return all
}

// giftAnswer adds an answer such as "~%50%text#feedback", and returns its weight.
func giftAnswer(r *record.Record, answer record.Value, style giftStyle) (weight float64) {
	if answer.Text[0] == '=' {
		weight = 100
	}
	text := strings.TrimSpace(answer.Text[1:])
	if rest, ok := strings.CutPrefix(text, "%"); ok {
		number, rest, _ := strings.Cut(rest, "%")
		if w, err := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64); err == nil {
			weight, text = w, rest
		}
	}
	var feedback string
	if i := giftIndex(text, "#"); i >= 0 {
		text, feedback = text[:i], style.show(text[i+1:])
	}
	r.Add(record.Option{Value: record.ValueAt(style.show(text), answer.At), Feedback: record.Value{Text: feedback}})
	return weight
}
