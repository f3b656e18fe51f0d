package plaintext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// blankHeaders blanks out the lines that recur at the edge of each page of text
// copied from a PDF, and the numbers of the pages beside them.
func (p *parser) blankHeaders() {
	const longest = 200
	var lines []record.Line
	seen := map[string][]int{}
	for l := range record.FilledLines(p.original, 0) {
		if first, _ := utf8.DecodeRuneInString(l.Text); len(l.Text) <= longest && unicode.IsUpper(first) && !strings.ContainsAny(l.Text[len(l.Text)-1:], ".!?:;") {
			seen[l.Text] = append(seen[l.Text], len(lines))
		}
		lines = append(lines, l)
	}
	text := []byte(p.original)
	for i, l := range lines {
		places := seen[l.Text]
		if len(places) < 2 || places[0] != i || !isHeader(lines, places) {
			continue
		}
		p.sink.Fault(record.RecurringLine.At(l.Span(), strconv.Itoa(len(places))))
		for _, place := range places {
			first, last := withPageNumbers(lines, place)
			for _, l := range lines[first : last+1] {
				copy(text[l.Start:], strings.Repeat(" ", len(l.Text)))
			}
		}
	}
	p.page.Plain = string(text)
	p.markNumbers()
}

var bareNumber = lazy.Regexp(`^(\d{1,3})(?:\t|  )\s*(?:[^\s\d\p{Ll}][^\t]* [^\t]*$|` + markup.Picture + `)`)

// markNumbers puts a bracket after each number of a test that has only a tab there, as
// exam boards' do. Unlike a row of data or a line of a poem, the first is followed by
// options or by lines to write on.
func (p *parser) markNumbers() {
	var marks []int
	last, isSure := 0, false
	for l := range record.FilledLines(p.page.Plain, 0) {
		m := bareNumber().FindStringSubmatch(l.Text)
		if m != nil {
			if n, _ := strconv.Atoi(m[1]); n == last+1 && (isSure || last == 0) {
				marks, last = append(marks, l.Start+len(m[1])), n
				continue
			}
		}
		if isSure {
			continue
		}
		if number, _ := parseNumber(l, 0); m != nil || number > 0 {
			return
		}
		_, isBare := parseItem(l, bareLetters, 1)
		isSure = last > 0 && (isBare || parseOption(l, 0).slot >= 0 || writingLine().MatchString(l.Text))
	}
	if isSure {
		text := []byte(p.page.Plain)
		for _, at := range marks {
			text[at] = ')'
		}
		p.page.Plain = string(text)
	}
}

// withPageNumbers returns the line at i and any page number next to it, as a range.
func withPageNumbers(lines []record.Line, i int) (first, last int) {
	isPage := func(i int) bool {
		return 0 <= i && i < len(lines) && (len(lines[i].Text) <= 3 && strings.Trim(lines[i].Text, "0123456789") == "" || pageLine().MatchString(lines[i].Text))
	}
	switch {
	case isPage(i - 1):
		return i - 1, i
	case isPage(i+1) && (i+2 == len(lines) || beginsPart(lines[i+2])):
		return i, i + 1
	}
	return i, i
}

// beginsPart reports whether l is an option or has a question's number.
func beginsPart(l record.Line) bool {
	number, _ := parseNumber(l, 0)
	return number > 0 || parseOption(l, 0).slot >= 0
}

// isHeader reports whether a line that recurs at these places is no part of the
// questions: it often stands where one of their parts has ended and another begins.
func isHeader(lines []record.Line, places []int) bool {
	l := lines[places[0]]
	if role, _ := parseLabel(l); role != fields.Unknown || beginsPart(l) || announcesOptions(l) || isBareKey(l, quiz.MaxOptions) || isPointsOrPageLine(l.Text) ||
		asideLine().MatchString(l.Text) || len(strings.Fields(l.Text)) < 2 || len(l.Text) < len("Prova 1") || l.Text[1] == ' ' {
		return false
	}
	between, paged := 0, 0
	for _, place := range places {
		first, last := withPageNumbers(lines, place)
		if first == 0 || last+1 == len(lines) {
			continue
		}
		role, _ := parseLabel(lines[first-1])
		if first < last {
			paged++
		}
		if (role == fields.Key || parseOption(lines[first-1], 0).slot >= 0) && beginsPart(lines[last+1]) && parseOption(lines[last+1], 0).slot != 0 {
			between++
		}
	}
	return between >= 2 && (len(places) > 2 || paged > 0) || between >= 1 && paged >= 2
}
