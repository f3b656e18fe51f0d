// Package lms reads and writes the formats of learning management systems:
// Moodle's GIFT and XML, and QTI 1.2 as Canvas exports it.
package lms

import (
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/plaintext"
	"github.com/games/games/quiz/bank/internal/record"
)

// SniffGIFT counts groups of answers, and gives way to typed text that merely
// has braces in it.
func SniffGIFT(s record.Sample) (record.Confidence, record.Reader) {
	hinted := s.Ext == ".gift" || strings.HasPrefix(s.Head, "::") || strings.Contains(s.Head, "\n\n::") || strings.Contains(s.Head, "]\n::") || strings.Contains(s.Head, "$CATEGORY:")
	if s.Ext == ".md" && !hinted && strings.Contains(s.Head, "```") {
		return record.NoMatch, nil
	}
	groups := 0
	for rest, found := s.Head, true; found; {
		_, rest, found = strings.Cut(rest, "{")
		if found {
			body := strings.TrimLeftFunc(rest, unicode.IsSpace)
			kind := giftKind(body)
			if s.Ext == ".gift" || strings.IndexAny(body[:min(len(body), 1)], "~=") == 0 || kind == "truefalse" || kind == "cloze" || hinted && kind != "" {
				groups++
			}
		}
	}
	first := record.FilledLineAt(s.Head, 0).Text
	switch {
	case groups == 0:
	case strings.HasPrefix(first, "::"), strings.HasPrefix(first, "$CATEGORY:"), strings.HasPrefix(first, "// [tag:"), strings.HasPrefix(first, "// [id:"):
		return record.Certain, readGIFT
	case hinted || groups > plaintext.CountChoices(s.Head):
		return record.Likely, readGIFT
	}
	return record.NoMatch, nil
}

// giftKind names a kind of question that shows in how its answers begin.
func giftKind(body string) string {
	switch {
	case strings.HasPrefix(body, "}"), strings.HasPrefix(body, "####"):
		return "essay"
	case strings.HasPrefix(body, "#"):
		return "numerical"
	case strings.HasPrefix(body, ">"):
		return "ordering"
	case clozeHead().MatchString(body[:min(len(body), 32)]):
		return "cloze"
	}
	for _, word := range []string{"TRUE", "FALSE", "T", "F", "VERDADEIRO", "FALSO", "V"} {
		if rest, ok := strings.CutPrefix(body, word); ok && strings.IndexAny(strings.TrimLeft(rest, " \t\n"), "}#") == 0 {
			return "truefalse"
		}
	}
	return ""
}

// readGIFT reads Moodle's GIFT:
//
//	::Title:: Which planet is largest? {~Mars =Jupiter#Yes! ~Venus ~Saturn}
func readGIFT(text string, sink record.Sink) {
	b := moodleBank{sink: sink}
	defer b.endPassage()
	var tags []record.Value
	var id string
	for l := record.FilledLineAt(text, 0); l.Text != "" && !sink.Full(); {
		next := l.Next
		if path, ok := strings.CutPrefix(l.Text, "$CATEGORY:"); ok {
			b.setCategory(l.Tail(path))
		} else if strings.HasPrefix(l.Text, "//") {
			tags = append(tags, labelsIn(l, "tag")...)
			for _, label := range labelsIn(l, "id") {
				id = label.Text
			}
		} else {
			q := giftQuestion{r: b.begin(l.Span()), text: text, lang: sink.Lang()}
			q.r.ID = id
			var isDescription bool
			next, isDescription = q.read(l.Start)
			if isDescription {
				b.description(tags)
			} else {
				b.question(tags)
			}
			tags, id = tags[:0], ""
		}
		l = record.FilledLineAt(text, next)
	}
}

// labelsIn returns those with a name in a comment such as "// [id:7] [tag:rivers]".
func labelsIn(comment record.Line, name string) (labels []record.Value) {
	for _, part := range strings.Split(comment.Text, "["+name+":")[1:] {
		label, _, _ := strings.Cut(part, "]")
		labels = append(labels, record.ValueAt(strings.TrimSpace(label), comment.Span()))
	}
	return labels
}

// A giftQuestion is a paragraph of text that is being read into r.
type giftQuestion struct {
	r          *record.Record
	text, lang string
	// format is that of the stem, which its other parts have unless they name another.
	format string
}

// A giftGroup is where the braces round some answers are.
type giftGroup struct{ open, closing int }

func (q giftQuestion) show(part string, at record.Span) record.Value {
	part, textFormat := giftFormat(part, q.format)
	text := moodleText(q.r.Text.Text, giftUnescape(part, textFormat), textFormat, q.lang)
	for _, p := range quiz.Pictures(text) {
		p.Address = strings.TrimPrefix(p.Address, pluginFile+"/") // GIFT holds no files, so they lie beside it
	}
	return record.Formatted(text, at)
}

// read reads the question at start, and returns where it ends.
func (q giftQuestion) read(start int) (end int, isDescription bool) {
	r := q.r
	groups, end := q.groups(start)
	if r.Rejected {
		return end, false
	}
	first := end
	if len(groups) > 0 {
		first = groups[0].open
	}
	title, stem := cutTitle(q.text[start:first])
	_, q.format = giftFormat(stem, "")
	r.Text.Text = stem // it may speak of a colour in the answers
	switch {
	case len(groups) > 1, len(groups) == 1 && giftKind(q.body(groups[0])) == "cloze":
		stem += q.readGaps(groups, end)
	case len(groups) == 1:
		q.readAnswers(groups[0])
		if after := strings.TrimRight(withoutComments(q.text[groups[0].closing+1:end]), " \t\n"); after != "" {
			stem += "_____" + after
		}
	}
	r.Text = q.show(stem, r.At)
	if r.Text.Text == "" {
		r.Text.Text = title
	}
	setTitle(r, title)
	return end, len(groups) == 0
}

func cutTitle(s string) (title, rest string) {
	if rest, ok := strings.CutPrefix(s, "::"); ok {
		if i := giftIndex(rest, "::"); i >= 0 {
			return giftUnescape(rest[:i], ""), rest[i+2:]
		}
	}
	return "", s
}
