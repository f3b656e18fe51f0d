package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// A matching may have labels in both columns, and a key in pairs. Its items look
// like questions and options, and its key like a list of keys.
//
//	1) France   a) Lima
//	2) Peru     b) Paris
//	Answer: 1-b, 2-a

var (
	keyLabel     = lazy.Regexp(`\d+|\pL+`)
	columnTitles = lazy.Regexp(`^(?i:colu(?:na|mn) \w+:?\s*)+$`)
	matchCue     = lazy.Regexp(`(?i)(?:^|[.):,] +)(?:match|associe|relacione|correlacione|ligue|relaciona|empareja)\b`)
	lonePair     = lazy.Regexp(`^(?:\d{1,2}|[IVX]{1,4}|[A-Za-z]) ?[-–—).:=] ?\(?(?:\d{1,2}|[A-Za-z])\)?[,;.]?$`)
)

// firstLabels names the ways to label a column.
var firstLabels = [...]string{"1", "a", "I"}

// pairsOf reads a key such as "1-b, 2-a" or "1b 2a". It returns the first label of
// the prompts and what each is paired with, which is nil for any other key.
func pairsOf(key string) (first string, partners []string) {
	const shortest, longest, fewestLabels = len("1a2b"), 300, 4
	if len(key) < shortest || len(key) > longest || !strings.ContainsAny(key, "1aAI") {
		return "", nil
	}
	labels := keyLabel().FindAllString(key, -1)
	if i := len(labels) - 3; i > 0 && i%2 == 0 && (labels[i] == "e" || labels[i] == "and") {
		labels = slices.Delete(labels, i, i+1)
	}
	if len(labels) < fewestLabels || len(labels)%2 != 0 {
		return "", nil
	}
	for _, first := range firstLabels {
		if partners := partnersIn(labels, first); partners != nil {
			return first, partners
		}
	}
	return "", nil
}

// partnersIn puts in order the second label of each pair, or returns nil unless the
// pairs begin with each label of one column.
func partnersIn(labels []string, first string) (partners []string) {
	pairs := slices.Collect(slices.Chunk(labels, 2))
	for n := range pairs {
		i := slices.IndexFunc(pairs, func(pair []string) bool { return strings.EqualFold(pair[0], markup.Numeral(n+1, first)) })
		if i < 0 {
			return nil
		}
		partners = append(partners, pairs[i][1])
	}
	// "1, 3, 2, 4" and "A, C, B, D" are only lists.
	all := strings.Join(labels, "")
	if _, right := truths(partners); right == nil && (strings.Trim(all, "0123456789") == "" || !strings.ContainsAny(all, "1I")) {
		return nil
	}
	return partners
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
func findPairing(text string, lines []record.Line, key string) (pairs pairing, found bool) {
	if first, partners := pairsOf(key); partners != nil {
		return pairingOf(text, lines, first, partners)
	}
	// A key such as "b, a" may give only the partners. It may also list the right
	// options, so the question must show that it is a matching.
	partners := sequence(key)
	for _, first := range firstLabels {
		pairs, found = pairingOf(text, lines, first, partners)
		if found && len(pairs.prompts) == len(partners) && !slices.Contains(indexesOf(partners, pairs.labels), -1) && pairs.looksLikeMatching(lines) {
			return pairs, true
		}
	}
	return pairs, false
}

// looksLikeMatching reports whether the columns are side by side, or the lines above say to match them.
func (pairs pairing) looksLikeMatching(lines []record.Line) bool {
	const reach = 3
	first := lines[pairs.start]
	return int(max(pairs.prompts[0].At.Start, pairs.options[0].At.Start)) < first.End() ||
		slices.ContainsFunc(lines[max(pairs.start-reach, 0):pairs.start], func(l record.Line) bool { return matchCue().MatchString(l.Text) })
}

// pairingOf finds the column whose labels begin with first, and any other beside it.
func pairingOf(text string, lines []record.Line, first string, partners []string) (pairs pairing, found bool) {
	const mostLines = 4 * quiz.MaxOptions
	_, areTruths := truths(partners)
	for start := len(lines) - 1; partners != nil && start > max(len(lines)-mostLines, 0); start-- {
		columns, ok := cutLabelled(text, lines[start:])
		pairs = pairing{start: start, prompts: *columns.of(first), partners: partners}
		*columns.of(first) = nil
		for c, column := range columns {
			for i, option := range column {
				pairs.options, pairs.labels = append(pairs.options, option), append(pairs.labels, markup.Numeral(i+1, firstLabels[c]))
			}
		}
		if ok && len(pairs.prompts) > 1 && (len(pairs.options) > 1 || pairs.options == nil && areTruths != nil && len(pairs.prompts) == len(partners) && !endsInColumn(lines[:start])) {
			return pairs, true
		}
	}
	return pairs, false
}

// endsInColumn reports whether the last of some lines is a lettered item, and not the first.
func endsInColumn(lines []record.Line) bool {
	return len(lines) > 1 && parseOption(lines[len(lines)-1], 0).slot > 0
}

// A pairedBlock is a matching from its first item to the end of its key.
type pairedBlock struct {
	lastItem, last record.Line
	key            record.Value
}

// pairedBlocks finds them by the offsets at which they begin. It also returns the
// offsets of the lines of their keys.
func pairedBlocks(text string) (blocks map[int]pairedBlock, keys map[int]bool) {
	blocks, keys = map[int]pairedBlock{}, map[int]bool{}
	var lines []record.Line
	for l := range record.FilledLines(text, 0) {
		role, key := parseLabel(unmarked(l))
		if role != fields.Key {
			lines = append(lines, l)
			continue
		}
		starts, last := []int{l.Start}, l
		for next := record.FilledLineAt(text, l.Next); len(next.Text) <= len("VIII - (a);") && lonePair().MatchString(next.Text); next = record.LineAt(text, next.Next) {
			key.Extend(text, next)
			starts, last = append(starts, next.Start), next
		}
		if pairs, found := findPairing(text, lines, key.Text); found && !pairs.areQuestions(lines[pairs.start-1]) {
			blocks[lines[pairs.start].Start] = pairedBlock{lines[len(lines)-1], last, key}
			for _, start := range starts {
				keys[start] = true
			}
		}
		lines = lines[:0]
	}
	return blocks, keys
}

// takePaired takes the block that l begins. It returns its last line, and false if there is none.
func (p *parser) takePaired(l record.Line) (record.Line, bool) {
	b, found := p.paired[l.Start]
	if !found || !p.r.Text.Set || len(p.r.Options) > 0 || b.last.End() > len(p.text) {
		return l, false
	}
	p.r.Text.Extend(p.text, l)
	p.r.Text.Extend(p.text, b.lastItem)
	p.r.Key, p.open = b.key, nil
	p.use(record.Range(b.lastItem.Next, b.last.End()))
	return b.last, true
}

// areQuestions reports whether the prompts are a test's own questions: the line above
// them has no number, and they are statements to judge or the last one asks something.
func (pairs pairing) areQuestions(above record.Line) bool {
	number, _ := parseNumber(above, 0)
	last := pairs.prompts[len(pairs.prompts)-1].Text
	return number == 0 && (pairs.options == nil || strings.TrimRight(last, "?:") != last)
}

// findPairs settles a question whose key is in pairs, and reports whether this is one.
func (p *parser) findPairs() bool {
	r := &p.r
	if _, partners := pairsOf(r.Key.Text); partners == nil && sequence(r.Key.Text) == nil || slices.ContainsFunc(r.Options, func(o record.Option) bool { return strings.EqualFold(o.Text, r.Key.Text) }) {
		return false
	}
	lines := p.ownLines()
	pairs, found := findPairing(p.text, lines, r.Key.Text)
	if !found {
		return false
	}
	m := quiz.Matching{Prompts: p.contents(pairs.prompts), Options: p.contents(pairs.options), Right: indexesOf(pairs.partners, pairs.labels)}
	if pairs.options == nil {
		pair, right := truths(pairs.partners)
		m.Options, m.Right = quiz.PlainAll(pair[:]...), right
	}
	if len(m.Right) != len(m.Prompts) || slices.Contains(m.Right, -1) {
		r.Reject(record.KeyNotPairs.At(r.Key.At, r.Key.Text))
		p.stats.keyed++
	}
	stem := lines[:pairs.start]
	if last := stem[len(stem)-1].Text; len(stem) > 1 && (strings.ContainsAny(last, "|\t") || columnTitles().MatchString(last)) {
		stem = stem[:len(stem)-1]
	}
	r.Answer, r.Text = m, stem[0].Whole()
	r.Text.Extend(p.text, stem[len(stem)-1])
	r.Options, p.labels, r.OptionsAt = r.Options[:0], p.labels[:0], r.Key.At
	return true
}
