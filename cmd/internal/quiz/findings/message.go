// Package findings words what was found in question banks: as a compiler would,
// as GitHub annotations, or as JSON.
package findings

import (
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz/bank"
)

// Message words a finding on one line that is safe to show.
func Message(p *i18n.Printer, f *bank.Finding) string {
	args := make([]string, len(f.Args), len(f.Args)+1)
	for i, arg := range f.Args {
		args[i] = quoted(arg)
	}
	switch {
	case f.Code == bank.TooFewQuestions && f.Reason == "level":
		args[2] = p.T("bank.level." + f.Args[2])
	case f.Code == bank.BadAnswer && f.Reason == "invalid":
		args[1] = p.T("bank.invalid." + f.Args[1])
	case f.Code == bank.PassedOver:
		args = []string{args[0], beginnings(args[1:])}
	}
	if f.First != nil {
		first := location(*f.First)
		if f.First.File == f.File && f.Sheet == "" && f.First.Line != f.Line {
			first = p.T("bank.line", strconv.Itoa(f.First.Line))
		}
		args = append(args, first)
	}
	return p.T("bank.finding."+string(f.Code)+"."+f.Reason, args...)
}

// beginnings quotes the start of each line.
func beginnings(lines []string) string {
	const widest = 30
	starts := make([]string, len(lines))
	for i, line := range lines {
		starts[i] = `"` + console.Cut(line, widest) + `"`
	}
	return strings.Join(starts, ", ")
}

// quoted makes a text from a bank fit for a message.
func quoted(s string) string {
	const widest = 70
	return inert(console.Cut(console.Clean(head(s, 4*widest)), widest))
}

// location writes a place as editors and terminals link it.
func location(p bank.Place) string {
	switch file := inert(console.Clean(p.File)); {
	case p.Sheet != "":
		return file + ":" + inert(console.Clean(p.Sheet)) + "!" + p.Cell()
	case p.Line > 0:
		return file + ":" + strconv.Itoa(p.Line) + ":" + strconv.Itoa(p.Column)
	default:
		return file
	}
}

// head returns the first n characters of s, so that a very long text is not measured.
func head(s string, n int) string {
	for i := range s {
		n--
		if n < 0 {
			return s[:i]
		}
	}
	return s
}
