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

func (p *parser) keepLoose(text record.Value) {
	const mostKept = 64
	if !strings.Contains(text.Text, "?") {
		p.heading = p.heading.Levelled(text) // its line is in use once a question has the level
	}
	if len(p.loose) == mostKept {
		p.release(1)
	}
	p.loose = append(p.loose, text)
}

// release gives up the first n loose texts: the titles silently, and the rest as
// questions without options.
func (p *parser) release(n int) {
	const mostWords = 6
	for _, text := range p.loose[:n] {
		_, isHeading := p.page.Headings[int(text.At.Start)]
		isShort := strings.Count(text.Text, " ") < mostWords && !strings.HasSuffix(text.Text, ".")
		isTitle := (p.asked == 0 || isShort || isHeading) && !strings.Contains(text.Text, "?") || isGreeting(text.Text)
		if !isTitle || passage.Named(text.Text, p.last) != nil {
			p.sendText(p.passage(text, false))
		} else if !isHeading && mayBePassage(text.Text) {
			p.sink.Fault(record.UnshownText.At(text.At))
		}
	}
	p.loose = p.loose[n:]
}

// mayBePassage reports whether the text before a file's first question is sentences
// about something other than the test itself.
func mayBePassage(text string) bool {
	const fewestWords = 6
	return strings.HasSuffix(strings.TrimRight(text, `"”`), ".") && strings.Count(text, " ") >= fewestWords-1 && !isGreeting(text) && !testCue().MatchString(text)
}

func (p *parser) sendText(text record.Value) {
	p.sink.Record(&record.Record{At: text.At, OptionsAt: text.At, Text: text})
}

// looseFrom takes the loose texts from an index on, as one.
func (p *parser) looseFrom(first int) record.Value {
	at := record.Span{Start: p.loose[first].At.Start, End: p.loose[len(p.loose)-1].At.End}
	p.loose = p.loose[:first]
	return record.ValueAt(p.text[at.Start:at.End], at)
}

// firstProse returns where the loose texts end in paragraphs rather than titles.
func (p *parser) firstProse() int {
	first := len(p.loose)
	for first > 0 && isProse(p.loose[first-1].Text) {
		first--
	}
	return first
}

func isProse(text string) bool {
	const fewestWords = 3
	return strings.Contains(text, markup.Picture) || !isGreeting(text) && strings.Count(text, " ") >= fewestWords-1 && (strings.ContainsAny(text, ".!\n") || strings.HasSuffix(text, ")"))
}

func mentionsText(s string) bool { return slices.ContainsFunc(fold.Words(s), passage.IsNoun) }

// settleLoose gives the open question the loose text before it, if it needs it.
func (p *parser) settleLoose() {
	// A long question has a text of its own.
	const longest = 300
	needsText := len(p.r.Text.Text) < longest && (len(p.loose) > 0 || p.lastPassage.Set) && mentionsText(p.r.Text.Text)
	if len(p.loose) == 0 {
		if needsText {
			p.r.Prepend(p.lastPassage)
		}
		return
	}
	p.lastPassage = record.Value{}
	first := slices.IndexFunc(p.loose, func(v record.Value) bool { return readingCue().MatchString(v.Text) })
	last := p.loose[len(p.loose)-1].Text
	switch prose := p.firstProse(); {
	case slices.ContainsFunc(p.loose, func(v record.Value) bool { return passage.Named(v.Text, p.last) != nil }):
	case strings.HasSuffix(last, markup.Picture) || strings.HasPrefix(last, markup.Picture) && p.asked > 0:
		p.r.Prepend(p.passage(p.looseFrom(len(p.loose)-1), false))
	case first >= 0 && isProse(last) || prose < len(p.loose) && (needsText || premise().MatchString(p.loose[prose].Text) && p.number == 0):
		if first < 0 {
			first = prose
		}
		text := p.looseFrom(first)
		text = p.passage(text, markup.AsksAboutEmphasis(p.r.Text.Text))
		p.r.Prepend(text)
		p.lastPassage = text
		p.r.Report(record.LoosePassage.At(text.At))
	}
	p.release(len(p.loose))
}

// takePassage takes a text that names the questions it is for, up to the first
// of them. It returns the last line that it used, and false if l begins none.
func (p *parser) takePassage(l record.Line) (record.Line, bool) {
	const reach = 2 << 10
	named := passage.Named(l.Text, p.last)
	if named == nil || l.Start < p.searched || named[0] <= p.number && (len(p.r.Options) == 0 || named[0] > 1) {
		return l, false
	}
	if p.numberAt(l) > 0 {
		return l, false
	}
	last, found := p.passageEnd(l, named[0])
	if !found {
		return l, false
	}
	p.close()
	text, words := l.Whole(), fold.Words(l.Text)
	if prose := p.firstProse(); prose < len(p.loose) && (slices.Contains(words, "acima") || slices.Contains(words, "above") || last == l && mentionsText(l.Text)) {
		text = p.looseFrom(prose)
	}
	text.Extend(p.text, last)
	following := p.page.Slice(last.End(), min(last.End()+reach, len(p.text)))
	text = p.passage(text, p.page.Slice(int(text.At.Start), last.End()).Has(markup.Bold|markup.Italic|markup.Highlight) && markup.AsksAboutEmphasis(following.Plain))
	p.release(len(p.loose))
	p.sendText(text)
	p.lastPassage = record.Value{}
	return last, true
}

// passageEnd finds the line before the next question. A passage may have numbered
// lines of its own, so that is the last one with the number that is due, before
// any option or key.
func (p *parser) passageEnd(l record.Line, first int) (last record.Line, found bool) {
	const mostLines = 400
	previous := l
	for range mostLines {
		l = p.after(l)
		if !found {
			p.searched = previous.Start
		}
		role, _ := parseLabel(l)
		number, _ := parseNumber(l, first)
		named := passage.Named(l.Text, p.last)
		switch {
		case l.Text == "", role == fields.Key, found && (parseOption(l, 0).slot == 0 || truthPattern().MatchString(l.Text) || named != nil):
			return last, found
		case number > 0 && (number == first || number == p.last+1) && (!found || !p.opensRun(l)):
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
func (p *parser) opensRun(l record.Line) bool {
	_, ok := parseItem(p.after(l), numbers, 1)
	return ok
}

// takePicture takes a picture that comes after a question's first option. It may be
// part of an option, or be for that question, its explanation or the next question.
func (p *parser) takePicture(l record.Line, gap bool) {
	next, n := p.after(l), len(p.r.Options)
	role, _ := parseLabel(next)
	isAwaited := pictureCue().MatchString(p.r.Text.Text) && !strings.Contains(p.r.Text.Text, markup.Picture) && p.afterText == nil
	switch isOwn := !p.r.Key.Set && (!gap && !pictureCue().MatchString(next.Text) || role == fields.Key); {
	case p.open == &p.r.Options[n-1].Value && !p.isRemarkOnAll(l), p.open == &p.r.Explanation && !gap:
		p.open.Extend(p.text, l)
	case p.isHeaded && !isAwaited:
		p.explain(l)
	case isOwn, next.Text == "", isAwaited:
		p.afterText, p.open = append(p.afterText, l.Whole()), nil
	default:
		p.begin(l, 0, l.Whole())
		p.isJoined = true
	}
}
