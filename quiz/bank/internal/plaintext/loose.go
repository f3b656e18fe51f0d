package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
)

// Loose text stands between questions. It may be a title, a passage, a picture
// or a question without options, and the next question tells which.

var (
	readingCue = lazy.Regexp(`^(?i:(?:leia|read|lea|lee|considere|consider|analise)\b.{0,40}\b(?:texto|text|trecho|passage|poema?|excer|fragmento)|texto?(?: [IVX\d]+)?\s*(?:$|[\n:–-]))`)
	testCue    = lazy.Regexp(`(?i)quiz|quest|p[er]{2}gunta|prova\b|\btest|\bexam|simulado|exerc|respo[ns]|answer|alternativ|\bitens\b|instru`)
	pictureCue = lazy.Regexp(`(?i)\b(?:imag|figur|gr[aá][fp]|pictur|photo|foto|mapa?\b|diagram|charge|tirinha)`)
)

func (t *parser) keepLoose(text record.Value) {
	const mostKept = 64
	if !strings.Contains(text.Text, "?") {
		t.heading = t.heading.Levelled(text) // its line is in use once a question has the level
	}
	if len(t.loose) == mostKept {
		t.release(1)
	}
	t.loose = append(t.loose, text)
}

// release gives up the first n loose texts: the titles silently, and the rest as
// questions without options.
func (t *parser) release(n int) {
	const mostWords = 6
	for _, text := range t.loose[:n] {
		_, isHeading := t.page.Headings[int(text.At.Start)]
		isShort := strings.Count(text.Text, " ") < mostWords && !strings.HasSuffix(text.Text, ".")
		isTitle := (t.asked == 0 || isShort || isHeading) && !strings.Contains(text.Text, "?") || isChatter(text.Text)
		if !isTitle || passage.Named(text.Text, t.last) != nil {
			t.sendText(t.passage(text, false))
		} else if !isHeading && mayBePassage(text.Text) {
			t.sink.Fault(record.UnshownText.At(text.At))
		}
	}
	t.loose = t.loose[n:]
}

// mayBePassage reports whether the text before a file's first question is sentences
// about something other than the test itself.
func mayBePassage(text string) bool {
	const fewestWords = 6
	return strings.HasSuffix(strings.TrimRight(text, `"”`), ".") && strings.Count(text, " ") >= fewestWords-1 && !isChatter(text) && !testCue().MatchString(text)
}

func (t *parser) sendText(text record.Value) {
	t.sink.Record(&record.Record{At: text.At, OptionsAt: text.At, Text: text})
}

// looseFrom takes the loose texts from an index on, as one.
func (t *parser) looseFrom(first int) record.Value {
	at := record.Span{Start: t.loose[first].At.Start, End: t.loose[len(t.loose)-1].At.End}
	t.loose = t.loose[:first]
	return record.ValueAt(t.text[at.Start:at.End], at)
}

// firstProse returns where the loose texts end in paragraphs rather than titles.
func (t *parser) firstProse() int {
	first := len(t.loose)
	for first > 0 && isProse(t.loose[first-1].Text) {
		first--
	}
	return first
}

func isProse(text string) bool {
	const fewestWords = 3
	return strings.Contains(text, markup.Picture) || !isChatter(text) && strings.Count(text, " ") >= fewestWords-1 && (strings.ContainsAny(text, ".!\n") || strings.HasSuffix(text, ")"))
}

func mentionsText(s string) bool { return slices.ContainsFunc(fold.Words(s), passage.IsNoun) }

// settleLoose gives the open question the loose text before it, if it needs it.
func (t *parser) settleLoose() {
	// A long question has a text of its own.
	const longest = 300
	needsText := len(t.r.Text.Text) < longest && (len(t.loose) > 0 || t.reading.Set) && mentionsText(t.r.Text.Text)
	if len(t.loose) == 0 {
		if needsText {
			t.r.Prepend(t.reading)
		}
		return
	}
	t.reading = record.Value{}
	first := slices.IndexFunc(t.loose, func(v record.Value) bool { return readingCue().MatchString(v.Text) })
	last := t.loose[len(t.loose)-1].Text
	switch prose := t.firstProse(); {
	case slices.ContainsFunc(t.loose, func(v record.Value) bool { return passage.Named(v.Text, t.last) != nil }):
	case strings.HasSuffix(last, markup.Picture) || strings.HasPrefix(last, markup.Picture) && t.asked > 0:
		t.r.Prepend(t.passage(t.looseFrom(len(t.loose)-1), false))
	case first >= 0 && isProse(last) || prose < len(t.loose) && (needsText || premise().MatchString(t.loose[prose].Text) && t.number == 0):
		if first < 0 {
			first = prose
		}
		text := t.looseFrom(first)
		text = t.passage(text, markup.AsksAboutEmphasis(t.r.Text.Text))
		t.r.Prepend(text)
		t.reading = text
		t.r.Report(record.LoosePassage.At(text.At))
	}
	t.release(len(t.loose))
}

// takePassage takes a text that names the questions it is for, up to the first
// of them. It returns the last line that it used, and false if l begins none.
func (t *parser) takePassage(l record.Line) (record.Line, bool) {
	const reach = 2 << 10
	named := passage.Named(l.Text, t.last)
	if named == nil || l.Start < t.searched || named[0] <= t.number && (len(t.r.Options) == 0 || named[0] > 1) {
		return l, false
	}
	if t.numberAt(l) > 0 {
		return l, false
	}
	last, found := t.passageEnd(l, named[0])
	if !found {
		return l, false
	}
	t.close()
	text, words := l.Whole(), fold.Words(l.Text)
	if prose := t.firstProse(); prose < len(t.loose) && (slices.Contains(words, "acima") || slices.Contains(words, "above") || last == l && mentionsText(l.Text)) {
		text = t.looseFrom(prose)
	}
	text.Extend(t.text, last)
	following := t.page.Slice(last.End(), min(last.End()+reach, len(t.text)))
	text = t.passage(text, t.page.Slice(int(text.At.Start), last.End()).Has(markup.Bold|markup.Italic|markup.Highlight) && markup.AsksAboutEmphasis(following.Plain))
	t.release(len(t.loose))
	t.sendText(text)
	t.reading = record.Value{}
	return last, true
}

// passageEnd finds the line before the next question. A passage may have numbered
// lines of its own, so that is the last one with the number that is due, before
// any option or key.
func (t *parser) passageEnd(l record.Line, first int) (last record.Line, found bool) {
	const mostLines = 400
	previous := l
	for range mostLines {
		l = t.after(l)
		if !found {
			t.searched = previous.Start
		}
		role, _ := parseLabel(l)
		number, _ := parseNumber(l, first)
		named := passage.Named(l.Text, t.last)
		switch {
		case l.Text == "", role == fields.Key, found && (parseOption(l, 0).slot == 0 || truthPattern().MatchString(l.Text) || named != nil):
			return last, found
		case number > 0 && (number == first || number == t.last+1) && (!found || !t.opensRun(l)):
			last, found = previous, true
		case named != nil && named[0] != first:
			return previous, true
		}
		if !isRule(l) {
			previous = l
		}
	}
	return last, found
}

// opensRun reports whether l is the first of some numbered lines.
func (t *parser) opensRun(l record.Line) bool {
	_, ok := parseItem(t.after(l), numbers, 1)
	return ok
}

// takePicture takes a picture that comes after a question's first option. It may be
// part of an option, or be for that question, its explanation or the next question.
func (t *parser) takePicture(l record.Line, gap bool) {
	next, n := t.after(l), len(t.r.Options)
	role, _ := parseLabel(next)
	isAwaited := pictureCue().MatchString(t.r.Text.Text) && !strings.Contains(t.r.Text.Text, markup.Picture) && t.afterText == nil
	switch isOwn := !t.r.Key.Set && (!gap && !pictureCue().MatchString(next.Text) || role == fields.Key); {
	case t.open == &t.r.Options[n-1].Value && !t.isRemarkOnAll(l), t.open == &t.r.Explanation && !gap:
		t.open.Extend(t.text, l)
	case t.isHeaded && !isAwaited:
		t.explain(l)
	case isOwn, next.Text == "", isAwaited:
		t.afterText, t.open = append(t.afterText, l.Whole()), nil
	default:
		t.begin(l, 0, l.Whole())
		t.isJoined = true
	}
}
