package plaintext

import (
	"regexp"
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
)

// A table of keys is read by its headings, which may be across or down. Its other
// columns often look like keys.
//
//	Questão | Descritor | Gabarito
//	1       | D12       | B

var (
	numberHeading = lazy.Regexp(`^(?:n[oº]?|num|numero|number|item|itens|questoes|questions|` + questionWord + `|(?:n[oº]?|numero)(?:da)?questao|question(?:no|number)|)$`)
	keyHeading    = lazy.Regexp(`^(?:alternativa|chave|letra|letter|opcao|option|respostas|answers|answerkey|respostaesperada|gabarito(?:oficial|definitivo))$`)
	cellDivider   = lazy.Regexp(`[|\t]`)
	wordDivider   = lazy.Regexp(` +`)
	partNumber    = lazy.Regexp(`^(\d{1,4})[ .]?(\(?[a-h]\)?(?: ?\(?[ivx]+\)?)?)$`)
	cross         = lazy.Regexp(`^[(\[]? ?[xX✓✔●■☒] ?[)\]]?$`)
)

// A column is a heading and the cells that it stands over, or beside.
type column struct {
	heading string
	cells   []record.Value
}

// rowsAt returns the cells of the table that l begins, and its last line. In plain
// text, those are the lines that are cut into cells as l is.
func (k *keyList) rowsAt(text string, l record.Line) (rows [][]record.Value, last record.Line) {
	if table := k.tables[l.Start]; table != nil {
		for _, spans := range table {
			var row []record.Value
			for _, at := range spans {
				row, last = append(row, record.ValueAt(text[at.Start:at.End], at)), record.LineAt(text, int(at.End))
			}
			rows = append(rows, row)
		}
		return rows, last
	}
	const mostAcross = 64
	divider := dividerOf(l)
	rows, last = [][]record.Value{splitRow(l, divider)}, l
	if cellNumber(rows[0][0]) > 0 {
		return nil, l
	}
	for next := range record.FilledLines(text, l.Next) {
		row := splitRow(next, divider)
		fits := len(row) == len(rows[0]) || len(row) > 1 && divider == cellDivider()
		// A numbered line may be the first question of the next part.
		number, previous := cellNumber(row[0]), cellNumber(rows[len(rows)-1][0])
		continues := number > previous && (k.asked[number] || !k.asked[previous] || previous == 0)
		if runsAcross(rows[0]) {
			continues = number == 0 && len(rows) < mostAcross
		}
		if !fits || !continues || opensOptions(record.FilledLineAt(text, next.Next)) {
			break
		}
		rows, last = append(rows, row), next
	}
	return rows, last
}

func dividerOf(l record.Line) *regexp.Regexp {
	if cellDivider().MatchString(l.Text) {
		return cellDivider()
	}
	return wordDivider()
}

func splitRow(l record.Line, divider *regexp.Regexp) (row []record.Value) {
	from := 0
	for _, at := range append(divider.FindAllStringIndex(l.Text, -1), []int{len(l.Text), 0}) {
		cell := record.Line{Text: strings.TrimRight(l.Text[from:at[0]], " "), Start: l.Start + from}
		row, from = append(row, cell.Tail(cell.Text)), at[1]
	}
	return row
}

// runsAcross reports whether a table's first row has the questions' numbers.
func runsAcross(row []record.Value) bool {
	return len(row) > 2 && cellNumber(row[1]) > 0 && cellNumber(row[2]) > 0
}

// cellNumber returns the number in a cell such as "01" or "Questão 1", or 0.
func cellNumber(cell record.Value) int {
	if number, rest := entryNumber(cell.Text); rest == "" {
		return number
	}
	return 0
}

// partOf returns the number in a cell, and the label after it in one such as "1(a)".
func partOf(cell record.Value) (number int, label string) {
	if m := partNumber().FindStringSubmatch(cell.Text); m != nil {
		cell.Text, label = m[1], m[2]
	}
	return cellNumber(cell), label
}

// columnsOf turns rows into columns, unless the questions' numbers run across.
func columnsOf(rows [][]record.Value) (columns []column) {
	rows = slices.DeleteFunc(rows, func(row []record.Value) bool { return len(record.TrimBlanks(row)) == 0 })
	if len(rows) > 0 && len(record.TrimBlanks(rows[0])) == 1 {
		rows = rows[1:] // a title
	}
	if len(rows) < 2 || len(rows[0]) < 2 {
		return nil
	}
	cellsIn := func(row []record.Value) []record.Value {
		return append(row, make([]record.Value, max(len(rows[0])-len(row), 0))...)[:len(rows[0])]
	}
	if runsAcross(rows[0]) {
		for _, row := range rows {
			columns = append(columns, column{row[0].Text, cellsIn(row)[1:]})
		}
		return columns
	}
	for _, heading := range rows[0] {
		columns = append(columns, column{heading: heading.Text})
	}
	for _, row := range rows[1:] {
		for i, cell := range cellsIn(row) {
			columns[i].cells = append(columns[i].cells, cell)
		}
	}
	return columns
}

func (c column) hasCrosses() bool {
	return slices.ContainsFunc(c.cells, func(v record.Value) bool { return cross().MatchString(v.Text) }) &&
		!slices.ContainsFunc(c.cells, func(v record.Value) bool { return v.Text != "" && v.Text != c.heading && !cross().MatchString(v.Text) })
}

func (c column) hasNumbers() bool {
	return numberHeading().MatchString(fold.Key(c.heading)) && slices.ContainsFunc(c.cells, func(v record.Value) bool { number, _ := partOf(v); return number > 0 })
}

func (c column) hasLetter() bool {
	return slices.ContainsFunc(c.cells, func(v record.Value) bool { return keyCell().MatchString(v.Text) })
}

// takeTable takes the table of keys that l begins, and returns its last line. Each
// column of numbers goes with the columns up to the next.
func (k *keyList) takeTable(text string, l record.Line) (last record.Line, taken bool) {
	if k.tables[l.Start] == nil && !beginsTable(l) {
		return l, false
	}
	rows, last := k.rowsAt(text, l)
	columns := columnsOf(rows)
	first := slices.IndexFunc(columns, column.hasNumbers)
	if first < 0 {
		return l, false
	}
	// A table may ask questions of its own, or number them in two ways.
	top := columns[first].cells[0]
	number, _ := partOf(top)
	wereAsked := k.awaits(number)
	if slices.ContainsFunc(columns, func(c column) bool {
		return fold.Key(c.heading) != fold.Key(columns[first].heading) && (c.hasNumbers() || !wereAsked && fields.Parse(c.heading).Role == fields.Text)
	}) {
		return l, false
	}
	for end, i := len(columns), len(columns)-1; i >= 0; i-- {
		if columns[i].hasNumbers() && i+1 < end {
			taken, end = k.takeColumns(columns[i], columns[i+1:end]) || taken, i
		}
	}
	if taken { // each row under the headings is in use once a question has its key
		k.labels = append(k.labels, record.Range(l.Start, max(int(top.At.Start), l.End())))
	}
	return last, taken
}

// beginsTable reports whether the first word of l may head the questions' numbers.
func beginsTable(l record.Line) bool {
	const longest = len("Questões")
	i := strings.IndexAny(l.Text[:min(len(l.Text), longest+1)], " \t|")
	return i >= 0 && strings.ContainsAny(l.Text[:1], "QqNnPpIi#|") && numberHeading().MatchString(fold.Key(l.Text[:i]))
}

// takeColumns takes the keys that some columns give to a column of numbers.
func (k *keyList) takeColumns(numbers column, others []column) (taken bool) {
	keys, isNamed := keyColumns(others)
	if keys == nil {
		return false
	}
	// With no heading above it, a table of other answers may be part of a question.
	k.hasHeader = isNamed && keys[0].hasLetter()
	for i, cell := range numbers.cells {
		number, label := partOf(cell)
		if number == 0 || keys[0].cells[i].Text == "" {
			continue
		}
		entry := &listing{key: keys[0].cells[i]}
		if j := slices.IndexFunc(keys, func(c column) bool { return !strings.EqualFold(c.cells[i].Text, entry.key.Text) }); j > 0 {
			entry.versions = []string{keys[0].heading, keys[j].heading}
		}
		for _, c := range others {
			if role := fields.Parse(c.heading).Role; role == fields.Points {
				entry.points = pointsIn(c.cells[i].Text)
			} else if role == fields.Explanation && c.cells[i].Text != "" {
				entry.comment = c.cells[i]
			}
		}
		if label == "" {
			k.keys.add(number, entry)
		} else {
			k.keys.addPart(number, label, entry)
		}
		taken = true
	}
	return taken
}

// keyColumns returns the column of keys, or one for each version of the test, and
// whether a heading says that they are keys.
func keyColumns(columns []column) (keys []column, isNamed bool) {
	where := func(columns []column, keep func(column) bool) []column {
		return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !keep(c) })
	}
	crossed := where(columns, func(c column) bool { return keyCell().MatchString(c.heading) && c.hasCrosses() })
	named := where(columns, func(c column) bool {
		return fields.Parse(c.heading).Role == fields.Key || keyHeading().MatchString(fold.Key(c.heading))
	})
	versions := where(columns, func(c column) bool { return c.hasLetter() && !keyCell().MatchString(c.heading) })
	switch {
	case len(crossed) > 0:
		return []column{crossedKeys(crossed)}, false
	case slices.ContainsFunc(named, column.hasLetter): // another may spell the answers out
		return where(named, column.hasLetter), true
	case len(named) > 0:
		return named, true
	case len(versions) > 1 || len(versions) == len(columns):
		return versions, false
	}
	return nil, false
}

// crossedKeys makes a column of keys from those that have a cross under a letter.
func crossedKeys(columns []column) column {
	keys := make([]record.Value, len(columns[0].cells))
	for _, c := range columns {
		for i, cell := range c.cells {
			if cell.Text != "" {
				keys[i] = record.ValueAt(strings.TrimPrefix(keys[i].Text+", "+c.heading, ", "), cell.At)
			}
		}
	}
	return column{cells: keys}
}
