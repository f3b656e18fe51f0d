// Package lms reads and writes the formats of learning management systems:
// Moodle's GIFT and XML, and QTI 1.2 as Canvas exports it.
package lms

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/plaintext"
	"github.com/games/games/quiz/bank/internal/record"
)

// SniffGIFT counts groups of answers, and gives way to typed text that merely
// has braces in it.
func SniffGIFT(s record.Sample) (record.Confidence, record.Reader) {
	hinted := s.Ext == ".gift" || strings.HasPrefix(s.Head, "::") || strings.Contains(s.Head, "\n\n::") || strings.Contains(s.Head, "$CATEGORY:")
	if s.Ext == ".md" && !hinted && strings.Contains(s.Head, "```") {
		return record.NoMatch, nil
	}
	groups := 0
	for rest, found := s.Head, true; found; {
		_, rest, found = strings.Cut(rest, "{")
		if found {
			body := strings.TrimLeftFunc(rest, unicode.IsSpace)
			kind := giftKind(body)
			if strings.IndexAny(body[:min(len(body), 1)], "~=") == 0 || kind == "truefalse" || hinted && kind != "" {
				groups++
			}
		}
	}
	first := record.FilledLineAt(s.Head, 0).Text
	switch {
	case groups == 0:
	case strings.HasPrefix(first, "::"), strings.HasPrefix(first, "$CATEGORY:"), strings.HasPrefix(first, "// [tag:"):
		return record.Certain, readGIFT
	case hinted || groups > plaintext.Count(s.Head):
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
	}
	for _, word := range []string{"TRUE", "FALSE", "T", "F"} {
		if rest, ok := strings.CutPrefix(body, word); ok && rest != "" && strings.IndexByte("}# \n", rest[0]) >= 0 {
			return "truefalse"
		}
	}
	return ""
}

// readGIFT reads Moodle's GIFT:
//
//	::Title:: Which planet is largest? {~Mars =Jupiter#Yes! ~Venus ~Saturn}
func readGIFT(text string, sink record.Sink) {
	var r record.Record
	var g fields.Group
	var tags []record.Value
	for l := record.FilledLineAt(text, 0); l.Text != "" && !sink.Full(); {
		next := l.Next
		if path, ok := strings.CutPrefix(l.Text, "$CATEGORY:"); ok {
			g = moodleGroup(l.Tail(path))
		} else if strings.HasPrefix(l.Text, "//") {
			tags = appendTags(tags, l)
		} else {
			r.Reset(l.Span())
			r.Level, r.Category = g.Level, g.Category
			next = giftQuestion(&r, text, l.Start, sink.Lang())
			for _, tag := range tags {
				applyTag(&r, tag)
			}
			tags = tags[:0]
			sink.Record(&r)
		}
		l = record.FilledLineAt(text, next)
	}
}

// appendTags adds those of a comment such as "// [tag:easy] [tag:rivers]".
func appendTags(tags []record.Value, comment record.Line) []record.Value {
	for _, part := range strings.Split(comment.Text, "[tag:")[1:] {
		name, _, _ := strings.Cut(part, "]")
		tags = append(tags, record.ValueAt(strings.TrimSpace(name), comment.Span()))
	}
	return tags
}

// A giftStyle is how the texts of a question are written, and to be shown.
type giftStyle struct {
	format  string
	display markup.Options
}

// show returns the plain text of a part, which may name a format of its own.
func (s giftStyle) show(part string) string {
	part, textFormat := giftFormat(part, s.format)
	return moodleText(giftUnescape(part, textFormat), textFormat, s.display)
}

// giftQuestion reads the question at start, and returns where it ends.
func giftQuestion(r *record.Record, text string, start int, lang string) int {
	open := giftScan(text, start, true)
	if !strings.HasPrefix(text[open:], "{") {
		setStem(r, text[start:open], "", lang)
		r.Reject(record.OtherKind.At(r.At, "description"))
		return open
	}
	r.OptionsAt = record.Range(open, open+1)
	closing := giftScan(text, open+1, false)
	if !strings.HasPrefix(text[closing:], "}") {
		r.Reject(record.Unclosed.At(r.OptionsAt, "{"))
		return giftParagraphEnd(text, open)
	}
	end := record.LineAt(text, closing).Next
	if giftIndex(text[closing:end], "{") >= 0 {
		r.Reject(record.OtherKind.At(r.At, "cloze"))
		return end
	}
	// What follows belongs to this question, unless it has answers of its own.
	if stop := giftScan(text, end-1, true); !strings.HasPrefix(text[stop:], "{") {
		end = max(end, stop)
	}
	// Comments at its end are the next question's tags.
	if i := strings.Index(text[closing:end], "\n//"); i >= 0 && strings.TrimSpace(withoutComments(text[closing+i:end])) == "" {
		end = closing + i + 1
	}
	giftAnswers(r, text[:closing], open+1, setStem(r, text[start:open], text[closing+1:end], lang))
	return end
}

// giftScan returns the offset of the next brace that is neither escaped nor in a
// comment. Outside a group of answers it looks only for "{", and stops at the
// end of the paragraph.
func giftScan(text string, pos int, outside bool) int {
	for ; pos < len(text); pos++ {
		switch c := text[pos]; {
		case c == '\\':
			pos++
		case c == '{', c == '}' && !outside:
			return pos
		case c == '\n':
			l := record.LineAt(text, pos+1)
			if outside && endsParagraph(text, l) {
				return pos
			}
			if strings.HasPrefix(l.Text, "//") {
				pos = l.End() - 1
			}
		}
	}
	return len(text)
}

func endsParagraph(text string, l record.Line) bool {
	if l.Text == "" {
		return !strings.HasPrefix(record.LineAt(text, l.Next).Text, "{")
	}
	return strings.HasPrefix(l.Text, "$CATEGORY:") || strings.HasPrefix(l.Text, "::") && strings.Count(l.Text, "::") > 1
}

func giftParagraphEnd(text string, pos int) int {
	l := record.LineAt(text, pos)
	for l.Next < len(text) && !endsParagraph(text, record.LineAt(text, l.Next)) {
		l = record.LineAt(text, l.Next)
	}
	return l.Next
}

// setStem joins the text before and after the answers, with a gap between.
func setStem(r *record.Record, before, after, lang string) (style giftStyle) {
	var title string
	if rest, ok := strings.CutPrefix(before, "::"); ok {
		if i := giftIndex(rest, "::"); i >= 0 {
			title, before = giftUnescape(rest[:i], ""), rest[i+2:]
		}
	}
	after = strings.TrimRight(withoutComments(after), " \t\n")
	if after != "" {
		before += "_____" + after
	}
	_, style.format = giftFormat(before, "")
	style.display = displayOf(before, lang)
	r.Text, r.Number = record.ValueAt(cmp.Or(style.show(before), title), r.At), plaintext.TitleNumber(title)
	if strings.HasPrefix(strings.Join(strings.Fields(r.Text.Text), " "), strings.TrimSuffix(title, "...")) {
		r.Number = 0 // the title only repeats the start of the text
	}
	return style
}
