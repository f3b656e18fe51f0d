package markup

import "github.com/games/games/quiz"

// A Style is a set of ways in which text is formatted: those of [quiz.Style], and a
// few that a question does not keep as such.
type Style uint16

// The styles. Highlight and Coloured may mark a key, and are not shown.
const (
	Bold      = Style(quiz.Bold)
	Italic    = Style(quiz.Italic)
	Underline = Style(quiz.Underline)
	Strike    = Style(quiz.Strike)
	Code      = Style(quiz.Code)

	Highlight   Style = 1 << 8
	Coloured    Style = 1 << 9
	Superscript Style = 1 << 10
	Subscript   Style = 1 << 11
	// noBreak marks a space that stands for a no-break one. People paste those anywhere,
	// so a text is searched with ordinary spaces, and gets its own back in [Text.Nodes].
	noBreak Style = 1 << 12

	Scripts = Superscript | Subscript
)

// scriptStyles has the style for each kind of node that is a script.
var scriptStyles = map[quiz.NodeKind]Style{quiz.Superscript: Superscript, quiz.Subscript: Subscript}

// shown returns what a question keeps of s. Any of the styles in starred is emphasis
// that the question asks about, so it must show even if it is only a colour.
func (s Style) shown(starred Style) quiz.Style {
	shown := quiz.Style(s & (Bold | Italic | Underline | Strike | Code))
	if s&starred != 0 {
		shown |= quiz.Starred
	}
	if s&starred&(Highlight|Coloured) != 0 {
		shown |= quiz.Bold
	}
	return shown
}
