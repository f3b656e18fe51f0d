package findings

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz/bank"
)

// Text writes every finding of b, and then its summary.
func Text(w io.Writer, v console.View, b *bank.Bank) error {
	if err := Findings(w, v, b.Findings); err != nil {
		return err
	}
	gap := ""
	if len(b.Findings) > 0 {
		gap = "\n"
	}
	_, err := io.WriteString(w, gap+summary(v, b))
	return err
}

// Findings writes each finding with its place and, under it, its line.
func Findings(w io.Writer, v console.View, findings []bank.Finding) error {
	out := bufio.NewWriterSize(w, 64<<10) // it keeps the first error for Flush
	for i := range findings {
		f := &findings[i]
		severity := f.Code.Severity()
		if at := location(f.Place); at != "" {
			fmt.Fprint(out, v.Paint(console.Strong, at+":"), " ")
		}
		fmt.Fprintln(out, v.Paint(tone(severity), v.T("bank.severity."+string(severity))+":"), Message(v.Printer, f), v.Paint(console.Faint, "["+string(f.Code)+"]"))
		if f.Excerpt != (bank.Excerpt{}) {
			fmt.Fprint(out, excerpt(v, f))
		}
	}
	return out.Flush()
}

func tone(s bank.Severity) console.Tone {
	switch s {
	case bank.Error:
		return console.Bad
	case bank.Warning:
		return console.Warning
	default:
		return console.Accent
	}
}

// excerpt shows as much of a line as fits, around the part that it underlines.
func excerpt(v console.View, f *bank.Finding) string {
	const usual, narrowest, dots = 120, 30, "..."
	number := fmt.Sprintf("%5d |", f.Line)
	room := max(cmp.Or(v.Width, usual)-len(number)-2, narrowest)

	before, marked := console.Clean(f.Excerpt.Before), console.Clean(f.Excerpt.Marked)
	if keep := max(room-console.Width(marked)-len(" ..."), room/3); console.Width(before) > keep {
		before = ansi.TruncateLeft(before, console.Width(before)-keep+len(dots), dots)
	}
	indent := console.Width(before)
	rest := console.Cut(strings.TrimRight(marked+console.Clean(head(f.Excerpt.After, 2*room)), " "), room-indent)
	carets := strings.Repeat("^", max(min(console.Width(marked), room-indent), 1))
	return v.Paint(console.Faint, number) + " " + inert(before+rest) + "\n" +
		v.Paint(console.Faint, strings.Repeat(" ", len(number)-1)+"|") + " " +
		strings.Repeat(" ", indent) + v.Paint(tone(f.Code.Severity()), carets) + "\n"
}
