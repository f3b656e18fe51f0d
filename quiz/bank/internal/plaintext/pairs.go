package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// A matching may have labels in both columns, and a key in pairs. Its items look
// like questions and options, and its key like a list of keys.
//
//	1) France   a) Lima
//	2) Peru     b) Paris
//	Answer: 1-b, 2-a

var (
	keyLabel     = pattern(`\d+|\pL+`)
	columnTitles = pattern(`^(?i:colu(?:na|mn) \w+:?\s*)+$`)
	pairLabel    = pattern(`(?:^|\s*[|\t]\s*|\s\s+)(?:\(\s*\)\s*|_+\s*)?\(?(\d{1,2}|[IVX]{1,4}|[A-Za-z])(?:\)|\.\s|\s*[–-]\s)[\s|]*|\s\(?([A-Za-z])\)\s+`)
)

// firstLabels names the ways to label a column.
var firstLabels = [...]string{"1", "a", "I"}

// pairsOf reads a key such as "1-b, 2-a" or "1b 2a". It returns the first label of
// the prompts and what each is paired with, which is nil for any other key.
func pairsOf(key string) (first string, partners []string) {
	const shortest, longest, fewestLabels = len("1a2b"), 300, 4
	if len(key) < shortest || len(key) > longest || !strings.ContainsAny(key[:2], "1aAI") {
		return "", nil
	}
	labels := keyLabel().FindAllString(key, -1)
	if i := len(labels) - 3; i > 0 && i%2 == 0 && (labels[i] == "e" || labels[i] == "and") {
		labels = slices.Delete(labels, i, i+1)
	}
	if len(labels) < fewestLabels || len(labels)%2 != 0 {
		return "", nil
	}
	for pair := range slices.Chunk(labels, 2) {
		if !strings.EqualFold(pair[0], markup.Numeral(len(partners)+1, strings.Replace(labels[0], "A", "a", 1))) {
			return "", nil
		}
		partners = append(partners, pair[1])
	}
	return labels[0], partners
}

// labelled holds a column for each of [firstLabels].
type labelled [len(firstLabels)][]record.Value

// cutLabelled sorts the items on some lines into columns. It reports whether the
// lines begin with an item, and each label is the next of its column.
func cutLabelled(text string, lines []record.Line) (columns labelled, ok bool) {
	var open *record.Value
	for i, l := range lines {
		found := pairLabel().FindAllStringSubmatchIndex(l.Text, quiz.MaxOptions)
		if found == nil || found[0][0] > 0 {
			if open == nil {
				return columns, false
			}
			if !titlesColumn(lines[i+1:]) {
				open.Extend(text, l)
			}
			continue
		}
		for j, m := range found {
			label, end := l.Text[max(m[2], m[4]):max(m[3], m[5])], len(l.Text)
			if j+1 < len(found) {
				end = found[j+1][0]
			}
			c := slices.IndexFunc(firstLabels[:], func(first string) bool {
				return strings.EqualFold(label, markup.Numeral(len(*columns.of(first))+1, first))
			})
			if c < 0 {
				return columns, false
			}
			item := strings.TrimRight(strings.TrimSuffix(l.Text[m[1]:end], "( )"), " |_")
			columns[c] = append(columns[c], record.Line{Text: item, Start: l.Start + m[1]}.Whole())
			open = &columns[c][len(columns[c])-1]
		}
	}
	return columns, true
}

// titlesColumn reports whether the lines that follow one with no label begin a column.
func titlesColumn(following []record.Line) bool {
	if len(following) == 0 {
		return false
	}
	m := pairLabel().FindStringSubmatch(following[0].Text)
	return m != nil && slices.ContainsFunc(firstLabels[:], func(first string) bool { return strings.EqualFold(first, m[1]) })
}

func (c *labelled) of(first string) *[]record.Value {
	return &c[max(slices.IndexFunc(firstLabels[:], func(s string) bool { return strings.EqualFold(s, first) }), 0)]
}

// A pairing is the items that end a question whose key is in pairs.
type pairing struct {
	// start is the index of their first line.
	start            int
	prompts, options []record.Value
	// labels holds each option's label, and partners the one that the key gives each prompt.
	labels, partners []string
}

// findPairing looks at the end of a question's lines for two columns or, if the key
// pairs them with true and false, for one of statements.
func findPairing(text string, lines []record.Line, key string) (p pairing, found bool) {
	const mostLines = 4 * quiz.MaxOptions
	first, partners := pairsOf(key)
	_, areTruths := truths(partners)
	for start := len(lines) - 1; partners != nil && start > max(len(lines)-mostLines, 0); start-- {
		columns, ok := cutLabelled(text, lines[start:])
		p = pairing{start: start, prompts: *columns.of(first), partners: partners}
		*columns.of(first) = nil
		for c, column := range columns {
			for i, option := range column {
				p.options, p.labels = append(p.options, option), append(p.labels, markup.Numeral(i+1, firstLabels[c]))
			}
		}
		if ok && len(p.prompts) > 1 && (len(p.options) > 1 || p.options == nil && areTruths != nil && len(p.prompts) == len(partners) && !endsInColumn(lines[:start])) {
			return p, true
		}
	}
	return p, false
}

// endsInColumn reports whether the last of some lines is a lettered item, and not the first.
func endsInColumn(lines []record.Line) bool {
	return len(lines) > 1 && parseOption(lines[len(lines)-1], 0).slot > 0
}

// pairedItems finds the items that stand over a key in pairs. It returns their last
// line by the offset of their first, and the offsets of those keys.
func pairedItems(text string) (items map[int]record.Line, keys map[int]bool) {
	items, keys = map[int]record.Line{}, map[int]bool{}
	var lines []record.Line
	for l := record.FilledLineAt(text, 0); l.Text != ""; l = record.FilledLineAt(text, l.Next) {
		role, key := parseLabel(unmarked(l))
		if role != fields.Key {
			lines = append(lines, l)
			continue
		}
		if p, found := findPairing(text, lines, key.Text); found && !p.areQuestions(lines[p.start-1]) {
			items[lines[p.start].Start], keys[l.Start] = lines[len(lines)-1], true
		}
		lines = lines[:0]
	}
	return items, keys
}

// areQuestions reports whether the prompts are a test's own questions: the line above
// them has no number, and they are statements to judge or the last one asks something.
func (p pairing) areQuestions(above record.Line) bool {
	number, _ := parseNumber(above, 0)
	last := p.prompts[len(p.prompts)-1].Text
	return number == 0 && (p.options == nil || strings.TrimRight(last, "?:") != last)
}

// findPairs settles a question whose key is in pairs, and reports whether this is one.
func (t *parser) findPairs() bool {
	r := &t.r
	if _, partners := pairsOf(r.Key.Text); partners == nil || slices.ContainsFunc(r.Options, func(o record.Option) bool { return strings.EqualFold(o.Text, r.Key.Text) }) {
		return false
	}
	lines := t.ownLines()
	p, found := findPairing(t.text, lines, r.Key.Text)
	if !found {
		return false
	}
	m := quiz.Matching{Prompts: t.contents(p.prompts), Options: t.contents(p.options), Right: indexesOf(p.partners, p.labels)}
	if p.options == nil {
		pair, right := truths(p.partners)
		m.Options, m.Right = quiz.PlainAll(pair[:]...), right
	}
	if len(m.Right) != len(m.Prompts) || slices.Contains(m.Right, -1) {
		r.Reject(record.KeyNotPairs.At(r.Key.At, r.Key.Text))
		t.stats.keyed++
	}
	stem := lines[:p.start]
	if last := stem[len(stem)-1].Text; len(stem) > 1 && (strings.ContainsAny(last, "|\t") || columnTitles().MatchString(last)) {
		stem = stem[:len(stem)-1]
	}
	r.Answer, r.Text = m, stem[0].Whole()
	r.Text.Extend(t.text, stem[len(stem)-1])
	r.Options, t.labels, r.OptionsAt = r.Options[:0], t.labels[:0], r.Key.At
	return true
}
