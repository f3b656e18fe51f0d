package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/table"
	"github.com/games/games/quiz/internal/lazy"
)

// An interruption is a part of a page that is not typed questions.
type interruption struct {
	keyList
	// readTable is set for a table of questions, rather than a list of keys.
	readTable func(record.Sink)
}

func interruptions(page markup.Page, pairedKeys map[int]bool) (all []interruption) {
	for _, rows := range page.Tables {
		if read := table.InDocument(page.Plain, rows); read != nil {
			last := rows[len(rows)-1]
			all = append(all, interruption{keyList{start: int(rows[0][0].Start), end: int(last[len(last)-1].End)}, read})
		}
	}
	for _, list := range findKeyLists(page.Plain, pairedKeys) {
		all = append(all, interruption{keyList: list})
	}
	all = append(all, surveys(page.Plain, all)...)
	slices.SortStableFunc(all, func(a, b interruption) int { return a.start - b.start })
	return append(all, interruption{keyList: keyList{start: len(page.Plain), end: len(page.Plain)}})
}

var surveyTitle = lazy.Regexp(`^(?i:pesquisa de (?:opini|satisfa)\S+|question[aá]rio de percep\S+(?: d[ao] \S+| sobre a prova)?|(?:opinion|feedback|student) survey)$`)

// surveys finds the opinion poll that ends some exams. It has options and no keys,
// and lasts until the keys of the exam, if they come next.
func surveys(text string, others []interruption) []interruption {
	const longest = 60
	for l := range record.FilledLines(text, record.FilledLineAt(text, 0).Next) {
		if len(l.Text) > longest || !surveyTitle().MatchString(l.Text) || Count(text[:l.Start]) == 0 {
			continue
		}
		for i, other := range others {
			if other.start > l.Start && other.keys != nil {
				others[i].start = l.Start
				return nil
			}
		}
		return []interruption{{keyList: keyList{start: l.Start, end: len(text)}}}
	}
	return nil
}

// read reads the page in parts. A list of keys serves the part before it or, if
// that has no questions, the one after.
func (t *parser) read() {
	t.original = t.page.Plain
	t.blankHeaders()
	var pairedKeys map[int]bool
	t.paired, pairedKeys = pairedBlocks(t.page.Plain)
	parts := interruptions(t.page, pairedKeys)
	t.floats = floatsOf(t.page)
	t.keysAbove = hasKeysAbove(t.page.Plain[:parts[0].start])
	from, asked := 0, 0
	var unused listings
	for _, part := range parts {
		if part.start < from {
			continue
		}
		t.keys = unused
		if unused == nil {
			t.keys = part.keys
		}
		t.isTrueOrFalse = t.keys.areTruths()
		if t.keys != nil {
			t.countNumbers(from, part.start)
		}
		t.readPart(from, part.start)
		t.use(part.labels...)
		if part.readTable != nil {
			t.use(record.Range(part.start, part.start+1)) // its header
			part.readTable(shownRecords{t.sink, t})
			t.stats.keyed++
		}
		unused = nil
		if t.asked == asked || t.keysLead {
			unused, t.keysLead = part.keys, t.keysLead || part.keys != nil
		}
		from, asked = part.end, t.asked
	}
	t.reportFloats()
	t.reportGaps()
	if !t.isTrial {
		t.reportUnused()
	}
}

func (t *parser) readPart(from, to int) {
	t.text = t.page.Plain[:to]
	for l := record.FilledLineAt(t.text, from); l.Text != "" && !t.sink.Full(); l = record.FilledLineAt(t.text, from) {
		last := t.take(l, strings.Contains(t.text[from:l.Start], "\n"))
		from, t.end = last.Next, last.End()
	}
	t.close()
	t.release(len(t.loose))
}

// takeApart takes the lines that the layout, or what they say, sets apart from
// a question's own. It returns the last line that it used, and false for any other.
func (t *parser) takeApart(l record.Line, gap bool) (record.Line, bool) {
	if mark := markOf(l); mark != "" {
		t.takeMarked(mark, l, gap)
		return l, true
	}
	if last, taken := t.takePaired(l); taken {
		return last, true
	}
	if t.isText2qti {
		if last, taken := t.takeText2qti(l); taken {
			return last, true
		}
	}
	switch inOptions := len(t.r.Options) > 0; {
	case t.takeWritingLine(l), t.takeKind(l), t.takePartPoints(l):
	case t.isFarewell(l):
		t.close()
	case t.isAside(l):
		t.takeAside(l)
	case inOptions && strings.HasPrefix(l.Text, "... ") && !gap && !t.r.Key.Set:
		t.remark(l.Tail(l.Text[len("..."):]))
	case inOptions && !gap && !t.r.Key.Set && verdictLine().MatchString(l.Text):
		t.remark(l.Tail(strings.TrimLeft(l.Text, "-*•◦")))
	case inOptions && strings.Trim(l.Text, markup.Picture+" ") == "":
		t.takePicture(l, gap)
	default:
		last, taken := t.takePassage(l)
		if !taken {
			t.findRun(l)
		}
		return last, taken
	}
	return l, true
}

var farewell = lazy.Regexp(`^(?i:(?:(?:bo[am] (?:prova|sorte|teste|trabalho|avaliação)|bons estudos|good luck)(?: a todos| e)?[\s\pP\pS]*)+)$`)

// isFarewell reports whether l wishes the class luck, and is no phrase to be asked about.
func (t *parser) isFarewell(l record.Line) bool {
	if !strings.ContainsAny(l.Text[:1], "BG") || !farewell().MatchString(l.Text) || t.r.Text.Text == "" {
		return false
	}
	next := t.after(l)
	number := t.numberAt(next)
	return (next.Text == "" || number > 0 || isRule(next) && !writingLine().MatchString(next.Text)) && !strings.HasSuffix(t.text[:t.end], ":")
}

// isAside reports whether l gives points, a title, a hint or a page's number,
// which are no part of any text.
func (t *parser) isAside(l record.Line) bool {
	switch {
	case isPointsOrPageLine(l.Text):
		return true
	case len(t.r.Options) > 0 && asideLine().MatchString(strings.TrimLeftFunc(l.Text, isOrnament)):
		return parseOption(t.after(l), 0).slot != 0 // or it is a question
	case titleLine().MatchString(l.Text) && (len(t.r.Options) > 0 || t.number == 0):
		next := t.after(l)
		number := t.numberAt(next)
		role, _ := parseLabel(next)
		return number > 0 || role == fields.Text || pointsLine().MatchString(next.Text)
	}
	return false
}

// takeMarked takes a line of code, of feedback, or from under a fold.
func (t *parser) takeMarked(mark string, l record.Line, gap bool) {
	r := &t.r
	switch {
	case mark == markup.Clue:
	case mark == markup.Revealed:
		t.takeRevealed(unmarked(l))
	case mark == markup.Feedback && len(r.Options) > 0 && t.labels[len(t.labels)-1].remark == nil:
		t.remark(l.Whole())
	case !r.Text.Set:
		t.begin(l, 0, l.Whole())
		t.isJoined = true
	case len(r.Options) == 0 && !r.Key.Set:
		r.Text.Extend(t.text, l)
		t.isJoined = true
	case t.open != nil && (!gap || !t.isRemarkOnAll(l)):
		t.open.Extend(t.text, l)
	default:
		t.explain(l)
	}
}

// takeRevealed takes the key, and then everything as the explanation.
func (t *parser) takeRevealed(l record.Line) {
	const longestKey = 40
	r := &t.r
	switch role, value := parseLabel(l); {
	case l.Text == "" || !r.Text.Set || isRule(l):
	case role == fields.Key && (value.Text == "" || r.Key.Text == "" && !r.Explanation.Set):
		t.use(l.Span())
		t.open = nil
		if value.Text != "" {
			r.Key = value
		}
	case role == fields.Explanation && !r.Explanation.Set:
		r.Explanation, t.open = value, &r.Explanation
	case r.Key.Text == "" && !r.Explanation.Set && (len(l.Text) <= longestKey && !strings.HasSuffix(l.Text, ".") || parseOption(l, 0).slot >= 0 || commentedKey().MatchString(l.Text)):
		r.Key = l.Whole()
	default:
		t.explain(l)
	}
}

// isRemarkOnAll reports whether code or a picture at l, under the last option, is no
// part of it: the option has text of its own, and no other has such a block.
func (t *parser) isRemarkOnAll(l record.Line) bool {
	options := t.r.Options
	n := len(options)
	if n < 2 || t.open != &options[n-1].Value || t.isOnlyLetter(n-1) || t.option(t.after(l)).slot == n {
		return false
	}
	return !slices.ContainsFunc(options, func(o record.Option) bool { return strings.ContainsAny(o.Text, markup.Verbatim+markup.Picture) })
}

// isOnlyLetter reports whether an option has no text yet, or only its own letter.
func (t *parser) isOnlyLetter(i int) bool {
	text := strings.Trim(t.r.Options[i].Text, "().: ")
	return text == "" || strings.EqualFold(text, record.Letter(i))
}

func (t *parser) explain(l record.Line) {
	t.open = &t.r.Explanation
	t.open.Set = true
	t.open.Extend(t.text, l)
}
