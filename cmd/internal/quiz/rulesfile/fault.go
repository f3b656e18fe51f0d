package rulesfile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/games/games/cmd/internal/i18n"
)

// An InvalidError holds all that is wrong with a rules file.
type InvalidError struct {
	file   string
	text   []byte
	faults []fault
}

// A fault is a message key and its arguments, at an offset into the text.
type fault struct {
	at   int
	key  string
	args []string
}

func (e *InvalidError) Error() string { return e.Explain(i18n.New(i18n.English)) }

// Explain gives a line for each fault, with its place and cause.
func (e *InvalidError) Explain(p *i18n.Printer) string {
	var lines []string
	for _, f := range slices.SortedStableFunc(slices.Values(e.faults), func(a, b fault) int { return cmp.Compare(a.at, b.at) }) {
		before := e.text[:min(f.at, len(e.text))]
		line := 1 + bytes.Count(before, []byte("\n"))
		column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
		lines = append(lines, fmt.Sprintf("%s:%d:%d: %s", e.file, line, column, p.T(f.key, f.args...)))
	}
	return strings.Join(lines, "\n")
}
