// Package layout reads and writes our own Markdown layout, which holds everything that
// a question can. Its first lines say that it is ours, so nothing in it is guessed:
//
//	## Question 1
//
//	> A passage.
//
//	The question?
//
//	- [x] An option
//	  > Its feedback.
//	- [ ] Another
//
//	Points: 2
//
//	Explanation: All the rest.
package layout

import (
	"strings"

	"github.com/games/games/quiz/internal/lazy"
)

const header = "---\nformat: games\n---\n"

var (
	itemLine  = lazy.Regexp(`^- (\[[ xX]\]|\( \)|[A-Z]\))(?: |$)`)
	labelLine = lazy.Regexp(`^(Kind|Answer|Unit|Case sensitive|Credits|Lines|Points|Level|Category|Title|ID|Shuffle|Explanation):(?: |$)`)
)

// A fence is the line that opened the block of code which a text is in, or "".
type fence string

// holds takes the next line of a text, and reports whether it is part of such a block.
func (f *fence) holds(line string) bool {
	marks := line[:len(line)-len(strings.TrimLeft(line, "`"))]
	switch {
	case *f == "" && len(marks) >= 3 && !strings.Contains(line[len(marks):], "`"):
		*f = fence(marks)
	case *f == "":
		return false
	case len(marks) >= len(*f) && strings.TrimSpace(line) == marks:
		*f = ""
	}
	return true
}
