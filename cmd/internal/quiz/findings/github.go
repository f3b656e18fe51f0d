package findings

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz/bank"
)

// GitHub writes each finding as a workflow command that annotates its line, and
// then the summary for the log.
func GitHub(w io.Writer, v console.View, b *bank.Bank) error {
	data := strings.NewReplacer("%", "%25")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	out := bufio.NewWriterSize(w, 64<<10) // it keeps the first error for Flush
	for i := range b.Findings {
		f := &b.Findings[i]
		command, text := string(f.Code.Severity()), Message(v.Printer, f)
		if f.Code.Severity() == bank.Note {
			command = "notice"
		}
		fmt.Fprintf(out, "::%s ", command)
		if f.File != "" {
			fmt.Fprintf(out, "file=%s,", inert(property.Replace(console.Clean(filepath.ToSlash(f.File)))))
		}
		if f.Sheet != "" {
			text = console.Clean(f.Sheet) + "!" + f.Cell() + ": " + text
		} else if f.Line > 0 {
			fmt.Fprintf(out, "line=%d,col=%d,", f.Line, f.Column)
		}
		fmt.Fprintf(out, "title=%s::%s\n", f.Code, inert(data.Replace(text)))
	}
	v.Width = 0 // a wrapped category could begin a line with "::"
	fmt.Fprint(out, summary(v, b))
	return out.Flush()
}

// inert spoils the older form of a workflow command, which a runner obeys in
// the middle of any line of its log.
func inert(line string) string { return strings.ReplaceAll(line, "##[", "## [") }
