package plaintext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// afterOptions takes text that either continues the last part of a question or
// begins the next question.
func (t *parser) afterOptions(l record.Line, gap bool) record.Line {
	number, rest := parseNumber(l, t.last+1)
	if number == 0 && t.number > 0 && !gap && t.r.Key.Text != "" && !t.r.Explanation.Set {
		t.open = &t.r.Explanation // the next question would have a number
	}
	if number == 0 && t.open != nil {
		end, following := t.paragraph(l)
		isPrompt := t.number > 0 && !t.r.Key.Set && boxItem().MatchString(l.Text) // the second of two columns
		if following == len(t.r.Options) && following > 0 || isPrompt || !gap && following != 0 && !t.titlesPart(l) {
			t.checkRunOn(l, gap)
			t.open.Extend(t.text, l)
			t.open.Extend(t.text, end)
			return end
		}
		t.open = nil
		if following == 0 && !strings.HasSuffix(t.r.Text.Text, "?") && t.reopenStem(t.option(t.after(end))) {
			return end
		}
	}
	// Under a heading, all that follows the options is about them.
	if t.isHeaded && parseOption(t.after(l), 0).slot != 0 && !isChatter(l.Text) && !readingCue().MatchString(l.Text) && !t.precedesBoxes(l) {
		t.explain(l)
		return l
	}
	t.begin(l, number, rest)
	return l
}

func (t *parser) precedesBoxes(l record.Line) bool {
	return boxItem().MatchString(t.after(l).Text)
}

// reopenStem gives back to a numbered question the lines that seemed to be its
// options, such as a dialogue's "A:" and "B:", if first begins the real ones with
// another kind of label. It reports whether it did.
func (t *parser) reopenStem(first typedOption) bool {
	r := &t.r
	if first.slot != 0 || len(r.Options) == 0 || t.number == 0 || r.Key.Set || r.Explanation.Set || t.run.kind != noRun || t.kindOfLabel(first) == t.kindOfLabel(t.labels[0]) ||
		slices.ContainsFunc(t.labels, func(o typedOption) bool { return isTick(o.bullet) }) {
		return false
	}
	before := strings.TrimRight(t.text[:first.start], " \t\n")
	start := int(r.Text.At.Start)
	r.Text = record.ValueAt(strings.TrimSpace(before[start:]), record.Range(start, len(before)))
	r.Options = r.Options[:0]
	t.labels, t.open = t.labels[:0], nil
	return true
}

// kindOfLabel returns a first option's letter and marks, such as "a)" or "A:".
func (t *parser) kindOfLabel(o typedOption) string {
	return strings.TrimSpace(t.text[o.start+len(o.bullet) : o.text.At.Start])
}

// titlesPart reports whether l names the part that the next line begins.
func (t *parser) titlesPart(l record.Line) bool {
	const mostWords = 5
	if isChatter(l.Text) && strings.HasSuffix(l.Text, "!") { // "Good luck!"
		return true
	}
	// A line in bold does not continue one that is not.
	if t.open != nil && t.page.Slice(l.Start, l.End()).Is(markup.Bold) && !t.page.Slice(int(t.open.At.Start), int(t.open.At.End)).Has(markup.Bold) && t.open != &t.r.Explanation {
		return true
	}
	first, _ := utf8.DecodeRuneInString(l.Text)
	if !unicode.IsUpper(first) || strings.Count(l.Text, " ") >= mostWords || strings.HasSuffix(l.Text, ".") {
		return false
	}
	number := t.numberAt(t.after(l))
	return number == 1 && t.number > 0 || number > 0 && namesPart(l.Text)
}

// namesPart reports whether text is like "Parte II" or "Section B".
func namesPart(text string) bool {
	words := fold.Words(text)
	return len(words) > 1 && slices.Contains(strings.Fields("parte part secao section bloco prova tipo caderno versao version"), words[0])
}

// paragraph returns the last line of plain text in the run that l begins, and
// the slot of the option that follows it, or -1.
func (t *parser) paragraph(l record.Line) (end record.Line, following int) {
	for {
		next := record.LineAt(t.text, l.Next)
		role, _ := parseLabel(next)
		number := t.numberAt(next)
		_, isHeading := t.page.Headings[next.Start]
		isApart := isHeading || t.titlesPart(next) || markOf(next) != "" || next.Text == markup.Picture || writingLine().MatchString(next.Text) || t.isAside(next) || passage.Named(next.Text, t.last) != nil
		if next.Text == "" || isApart || role != fields.Unknown || number > 0 || t.option(next).slot >= 0 || isRule(next) || isBareKey(next, len(t.r.Options)) {
			return l, t.option(t.after(l)).slot
		}
		l = next
	}
}

// beforeOptions takes text that either continues a question's own or replaces it.
func (t *parser) beforeOptions(l record.Line, gap bool) {
	number, rest := t.numberOf(l)
	var continues bool
	switch {
	case !t.r.Text.Set:
	case number == 0:
		isEnded := t.number > 0 && t.r.Text.Text != "" && namesPart(l.Text) && t.titlesPart(l) || t.number == 0 && (endsInTruth(t.r.Text.Text) || t.lines > 0)
		continues = !isEnded && (!gap || t.number > 0 || t.isJoined || leadsIn(t.r.Text.Text))
	case number == 1 && t.number > 0 && parseOption(t.after(l), 0).slot == 0 && t.r.Text.Text != "":
		// No list has a single item: what came before was numbered instructions.
	case number == t.statement+1:
		continues = t.number > 0 || t.isHeaded || t.last == 0 && !gap && (t.asked > 0 || strings.ContainsAny(t.r.Text.Text, "?:")) && !t.opensQuestion(l) && !endsInTruth(l.Text)
	}
	if !continues {
		t.begin(l, number, rest)
		return
	}
	t.statement = max(t.statement, number)
	t.isJoined = t.isJoined || strings.Contains(l.Text, markup.Picture) && t.asked > 0
	t.r.Text.Extend(t.text, l)
}
