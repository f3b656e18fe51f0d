package plaintext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

const fillIn = `[(\[]\s*([VFCET]|\d{1,2})?[\s_]*[)\]]`

var (
	boxBefore   = lazy.Regexp(`^(?:[-*•]\s*|(?:\d{1,2}|[a-zA-Z]|[IVX]{1,4})\s*[.)–-]\s*)?` + fillIn + `[\s|–]*(\S)`)
	boxAfter    = lazy.Regexp(`^(?:[-*•]\s+|(?:\d{1,2}|[a-zA-Z]|[IVX]{1,4})\s*[.)–-]\s+)?(\S.*?)(?:\s*\.{4,}\s*|[\s|]+)` + fillIn + `\.?$`)
	blankBefore = lazy.Regexp(`^_{2,}\s*(?:(?:\d{1,2}|[a-zA-Z])[.)]\s+)?(\S)`)
	loneBox     = lazy.Regexp(`^` + fillIn + `$`)
	itemLabel   = lazy.Regexp(`^\(?\s*(\d{1,2}|[IVX]{1,4}|[A-Za-z])\s*[).–-][\s|]*(\S)`)
	cellBreak   = lazy.Regexp(`\s*[|\t][\s|]*|\s+(\(\s+\)\s+\S)`)
	keyDivider  = lazy.Regexp(`[\s,;/|–-]+`)
)

// sequence returns the parts of a key such as "V, F, V", "VFV" or "2-1-3", or nil.
func sequence(key string) []string {
	const longest = 200
	key = strings.Trim(key, " .")
	if len(key) > longest {
		return nil
	}
	parts := keyDivider().Split(strings.Replace(key, " e ", ", ", 1), -1)
	if len(parts) == 1 && (strings.Trim(key, "VFT") == "" || strings.Trim(key, "CE") == "") {
		parts = strings.Split(key, "")
	}
	isLabel := func(s string) bool {
		return truth.IsWord(s) || s != "" && (len(s) <= 2 || strings.Trim(s, "IVX") == "")
	}
	if len(parts) < 2 || slices.ContainsFunc(parts, func(s string) bool { return !isLabel(s) }) {
		return nil
	}
	return parts
}

// columns is a question cut into its own text, the prompts that have a box to fill
// in, and the options that have a label.
type columns struct {
	stem             []record.Value
	prompts, options []record.Value
	// filled holds what is written in each box, and labels each option's label.
	filled, labels []string
}

// findColumns settles a question of statements to mark as true or false, of two
// columns to match, or of steps to number. It reports whether this is one.
//
//	(1) Mars    (  ) Largest
//	(2) Jupiter (  ) Red
//	Answer: 2, 1
func (p *parser) findColumns() bool {
	r := &p.r
	key := sequence(r.Key.Text)
	if key == nil && (r.Key.Text != "" || len(r.Options) == 0 && strings.Count(r.Text.Text, ")") < 2 || len(r.Options) > 0 && !strings.Contains(r.Options[0].Text, ")")) {
		return false
	}
	if slices.ContainsFunc(r.Options, func(o record.Option) bool { return key != nil && slices.Equal(sequence(o.Text), key) }) {
		return false // the key quotes an option
	}
	c := p.cutColumns(key != nil)
	if key == nil && !slices.Contains(c.filled, "") {
		key = c.filled
	}
	pair, right := truths(key)
	if right != nil && len(c.prompts) == 0 {
		c.prompts, c.options = c.options, nil // lettered statements with no boxes
	}
	if len(key) < 2 || len(key) != len(c.prompts) || len(c.stem) == 0 || r.Key.Text == "" && right == nil {
		return false
	}
	switch {
	case right != nil && len(c.options) == 0:
		r.Answer = quiz.Matching{Prompts: p.contents(c.prompts), Options: quiz.PlainAll(pair[:]...), Right: right}
	case right != nil && !slices.Contains(c.labels, key[0]):
		return false
	case len(c.options) > 0:
		r.Answer = quiz.Matching{Prompts: p.contents(c.prompts), Options: p.contents(c.options), Right: indexesOf(key, c.labels)}
	default:
		places := make([]string, len(key))
		for i := range places {
			places[i] = strconv.Itoa(i + 1)
		}
		r.Answer = quiz.Ordering{Options: p.contents(c.prompts), Right: indexesOf(places, key)}
	}
	r.Text, p.afterText = c.stem[0], c.stem[1:]
	r.Options, p.labels, r.OptionsAt = r.Options[:0], p.labels[:0], cmp.Or(r.Key.At, r.At)
	return true
}

// contents returns some items of the question as a player sees them.
func (p *parser) contents(items []record.Value) (texts []quiz.Text) {
	starred := markup.AsksAboutEmphasis(p.r.Text.Text)
	for _, v := range items {
		texts = append(texts, p.shown(v, starred).Content())
	}
	return texts
}

// ownLines returns the lines of the question's text and options.
func (p *parser) ownLines() []record.Line {
	end := p.r.Text.At.End
	if n := len(p.r.Options); n > 0 {
		end = max(end, p.r.Options[n-1].At.End)
	}
	return slices.Collect(record.FilledLines(p.text[:end], int(p.r.Text.At.Start)))
}

// truths returns the words for true and false and which of them each part of a
// key is, or nil if it has other parts.
func truths(key []string) (pair truth.Pair, indexes []int) {
	for _, part := range key {
		words, index, ok := truth.Parse(part)
		if !ok {
			return pair, nil
		}
		if index == 0 || pair[0] == "" {
			pair = words // an F alone does not tell the language
		}
		indexes = append(indexes, index)
	}
	return pair, indexes
}

// indexesOf returns where each part is among labels, or -1.
func indexesOf(parts, labels []string) (indexes []int) {
	for _, part := range parts {
		indexes = append(indexes, slices.IndexFunc(labels, func(label string) bool {
			return strings.EqualFold(strings.TrimLeft(label, "0"), strings.TrimLeft(part, "0"))
		}))
	}
	return indexes
}

// cutColumns goes over the question's lines again. If it has a key, its boxes are
// empty, so that "(1)" is a label.
func (p *parser) cutColumns(hasKey bool) (c columns) {
	r, text := &p.r, p.text
	open := new(record.Value)
	for _, l := range p.ownLines() {
		cells := cellsOfRow(l)
		if len(cells) > 1 && !slices.ContainsFunc(cells, func(cell record.Line) bool { return !isColumnTitle(cell.Text) }) {
			continue
		}
		if len(c.prompts)+len(c.options) == 0 && (l.Start == int(r.Text.At.Start) || !slices.ContainsFunc(cells, func(cell record.Line) bool { return new(columns).add(cell, hasKey) != nil })) {
			c.stem = append(c.stem, record.Value{Set: true})[:1]
			c.stem[0].Extend(text, l)
			continue
		}
		for _, cell := range cells {
			first, _ := utf8.DecodeRuneInString(cell.Text)
			switch added := c.add(cell, hasKey); {
			case added != nil:
				open = added
			case len(cells) == 1 && !unicode.IsUpper(first) && open.Set:
				open.Extend(text, cell)
			case !isColumnTitle(cell.Text):
				c.stem, open = append(c.stem, cell.Whole()), new(record.Value)
			}
		}
	}
	return c
}

func isColumnTitle(text string) bool {
	words := fold.Words(text)
	return len(words) == 2 && (words[0] == "coluna" || words[0] == "column" || words[1] == "coluna")
}

// add takes a cell that is a prompt or an option and returns its text, or else nil.
func (c *columns) add(cell record.Line, hasKey bool) *record.Value {
	var text record.Value
	var filled string
	if m := boxBefore().FindStringSubmatchIndex(cell.Text); m != nil && (m[2] < 0 || !hasKey) {
		text, filled = cell.Tail(cell.Text[m[4]:]), cell.Text[max(m[2], 0):max(m[3], 0)]
	} else if m := boxAfter().FindStringSubmatchIndex(cell.Text); m != nil && (m[4] < 0 || !hasKey) {
		text, filled = record.ValueFrom(cell.Text[m[2]:m[3]], cell.Start+m[2]), cell.Text[max(m[4], 0):max(m[5], 0)]
	} else if m := blankBefore().FindStringSubmatchIndex(cell.Text); m != nil {
		text = cell.Tail(cell.Text[m[2]:])
	} else if m := itemLabel().FindStringSubmatchIndex(cell.Text); m != nil {
		c.labels, c.options = append(c.labels, cell.Text[m[2]:m[3]]), append(c.options, cell.Tail(cell.Text[m[4]:]))
		return &c.options[len(c.options)-1]
	} else {
		return nil
	}
	c.filled, c.prompts = append(c.filled, filled), append(c.prompts, text)
	return &c.prompts[len(c.prompts)-1]
}

// cellsOfRow cuts a line at bars and tabs, and before an empty box that has text
// on both sides. A label or a box that is alone in its cell joins the next, or
// else the one before.
func cellsOfRow(l record.Line) (cells []record.Line) {
	const longestLabel = len("10. (   )")
	from := 0
	for _, at := range append(cellBreak().FindAllStringSubmatchIndex(l.Text, quiz.MaxOptions), []int{len(l.Text), len(l.Text), -1}) {
		cell, next := l.Text[from:at[0]], at[1]
		if at[2] >= 0 {
			next = at[2]
		}
		if isLabel := len(cell) <= longestLabel && strings.TrimRight(cell, ".)]") != cell && !itemLabel().MatchString(cell) && !boxBefore().MatchString(cell); isLabel && next < len(l.Text) {
			continue
		}
		if n := len(cells) - 1; n >= 0 && loneBox().MatchString(cell) {
			cells[n].Text = l.Text[cells[n].Start-l.Start : at[0]]
		} else if cell != "" {
			cells = append(cells, record.Line{Text: cell, Start: l.Start + from})
		}
		from = next
	}
	return cells
}
