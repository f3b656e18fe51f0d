package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/table"
	"github.com/games/games/quiz/internal/lazy"
)

// An otherPart is a part of a page that is not typed questions.
type otherPart struct {
	keyList
	// readTable is set for a table of questions, rather than a list of keys.
	readTable func(record.Sink)
}

func otherParts(page markup.Page, pairedKeys map[int]bool) (all []otherPart) {
	for _, rows := range page.Tables {
		if read := table.InDocument(page.Plain, rows); read != nil {
			last := rows[len(rows)-1]
			all = append(all, otherPart{keyList{start: int(rows[0][0].Start), end: int(last[len(last)-1].End)}, read})
		}
	}
	for _, list := range findKeyLists(page, pairedKeys) {
		for _, part := range append(list.earlier, list) {
			if len(part.keys) == 0 {
				part.keys = nil
			}
			all = append(all, otherPart{keyList: part})
		}
	}
	all = append(all, surveys(page.Plain, all)...)
	slices.SortStableFunc(all, func(a, b otherPart) int { return a.start - b.start })
	return append(all, otherPart{keyList: keyList{start: len(page.Plain), end: len(page.Plain)}})
}

var surveyTitle = lazy.Regexp(`^(?i:pesquisa de (?:opini|satisfa)\S+|question[aá]rio de percep\S+(?: d[ao] \S+| sobre a prova)?|(?:opinion|feedback|student) survey)$`)

// surveys finds the opinion poll that ends some exams. It has options and no keys,
// and lasts until the keys of the exam, if they come next.
func surveys(text string, others []otherPart) []otherPart {
	const longest = 60
	for l := range record.FilledLines(text, record.FilledLineAt(text, 0).Next) {
		if len(l.Text) > longest || !surveyTitle().MatchString(l.Text) || CountChoices(text[:l.Start]) == 0 {
			continue
		}
		for i, other := range others {
			if other.start > l.Start && other.keys != nil {
				others[i].start = l.Start
				return nil
			}
		}
		return []otherPart{{keyList: keyList{start: l.Start, end: len(text)}}}
	}
	return nil
}

// read reads the page in parts. A list of keys serves the part before it or, if
// that has no questions, the one after.
func (p *parser) read() {
	p.original = p.page.Plain
	p.blankHeaders()
	var pairedKeys map[int]bool
	p.paired, pairedKeys = pairedBlocks(p.page.Plain)
	parts := otherParts(p.page, pairedKeys)
	p.floats = floatsOf(p.page)
	p.keysAbove = hasKeysAbove(p.page.Plain[:parts[0].start])
	from, asked := 0, 0
	var unused listings
	for _, part := range parts {
		if part.start < from {
			continue
		}
		p.keys = unused
		if unused == nil {
			p.keys = part.keys
		}
		p.isTrueOrFalse = p.keys.areTruths()
		if p.keys != nil {
			p.countNumbers(from, part.start)
		}
		p.readPart(from, part.start)
		p.use(part.labels...)
		for _, at := range part.unread {
			p.sink.Fault(record.UnreadKeys.At(at))
		}
		if part.readTable != nil {
			p.use(record.Range(part.start, part.start+1)) // its header
			part.readTable(formattingSink{p.sink, p})
			p.stats.keyed++
		}
		unused = nil
		if p.asked == asked || p.keysLead {
			unused, p.keysLead = part.keys, p.keysLead || part.keys != nil
		}
		from, asked = part.end, p.asked
	}
	p.reportFloats()
	p.reportGaps()
	if !p.isTrial {
		p.reportUnused()
	}
}

func (p *parser) readPart(from, to int) {
	p.text = p.page.Plain[:to]
	for l := record.FilledLineAt(p.text, from); l.Text != "" && !p.sink.Full(); l = record.FilledLineAt(p.text, from) {
		last := p.take(l, strings.Contains(p.text[from:l.Start], "\n"))
		from, p.end = last.Next, last.End()
	}
	p.close()
	p.release(len(p.loose))
}
