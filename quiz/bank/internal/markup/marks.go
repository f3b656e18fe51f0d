package markup

import "strings"

// These stand in plain text for what it cannot hold. They are noncharacters, which
// Unicode sets aside for such use.
const (
	// Picture stands for a picture, a sound or a film.
	Picture = "\uFDD0"
	// Formula stands for mathematics.
	Formula = "\uFDD1"
)

// These begin a line of a [Page].
const (
	// Verbatim marks a line that only continues a text, as a line of code does.
	Verbatim = "\uFDD2"
	// Feedback marks a remark on the option above it.
	Feedback = "\uFDD3"
	// Revealed marks a line that the reader sees only after answering.
	Revealed = "\uFDD4"
	// Clue marks a line that no question shows, such as a hint.
	Clue = "\uFDD5"
)

// Visible returns s with "[...]" for each [Picture] and [Formula], and without
// the other marks.
func Visible(s string) string {
	if !strings.Contains(s, Picture[:2]) {
		return s
	}
	return strings.ReplaceAll(strings.ReplaceAll(Unmarked(s), Picture, "[...]"), Formula, "[...]")
}

// Unmarked returns s without the marks that begin lines.
func Unmarked(s string) string {
	if strings.Contains(s, Verbatim[:2]) {
		for _, mark := range [...]string{Verbatim, Feedback, Revealed, Clue} {
			s = strings.ReplaceAll(s, mark, "")
		}
	}
	return s
}
