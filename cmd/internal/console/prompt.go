package console

import (
	"slices"
	"time"

	"github.com/games/games/cmd/internal/i18n"
)

// A Prompt is a request for one choice.
type Prompt struct {
	// Kind names the prompt for programs; Title asks it of people.
	Kind, Title string
	// ID tells apart prompts that read alike, such as two true-or-false
	// questions. A prompt with another ID, title or choices is a new one.
	ID      string
	Choices []Choice
	// Default is the Word on which a menu opens. If it is empty, nothing is
	// selected. An empty line never stands for it.
	Default string
	// FreeText passes on whatever matches no choice, even an empty line.
	FreeText bool
	// TerminalOnly marks a pause or a confirmation, which only a terminal or a page
	// asks. Elsewhere the answer is Default.
	TerminalOnly bool
	// Deadline, unless zero, ends the prompt with [ErrTimeout].
	Deadline time.Time
	// Rules is the text that "?" shows.
	Rules string
	// Subject, unless nil, is narrated ahead of the prompt; to programs, also
	// each time that the prompt is repeated.
	Subject Event
}

// A Choice is one thing that the player may enter.
type Choice struct {
	// Word is the choice's English name, which programs see.
	Word string
	// Key is a letter or digit that chooses it too.
	Key string
	// Aliases and Portuguese are its other names. All are always accepted;
	// the first of Portuguese is the one shown in that language.
	Aliases, Portuguese []string
	// Label is its row in a menu. Without one it has no row, and is typed.
	Label string
	// InScene leaves its row for the scene to place, with [Layout.Row].
	InScene bool
	// Text is what it stands for, such as an option's words. A person may type
	// that too, unless it is the name of a choice.
	Text string
	// TakesText makes it the first word of a line, as in "kick Ana".
	TakesText bool
	// Unavailable choices are not offered, but are still passed to the game,
	// so that it can refuse them with a reason of its own.
	Unavailable bool
}

// An Answer is the Word of a choice with the Text that it takes, or else free
// Text alone.
type Answer struct {
	Word, Text string
}

// The words of the choices that every game has.
const (
	Yes     = "yes"
	No      = "no"
	Quit    = "quit"
	Picture = "picture"
)

// QuitChoice returns the choice that leaves the program. It has no Label.
func QuitChoice() Choice { return Choice{Word: Quit, Portuguese: []string{"sair"}} }

// YesOrNo returns a prompt that opens on "no", and that also takes "quit".
func YesOrNo(v View, kind, title string) Prompt {
	return Prompt{Kind: kind, Title: title, Default: No, Choices: []Choice{
		{Word: Yes, Aliases: []string{"y", "s"}, Portuguese: []string{"sim"}, Label: v.T("console.yes")},
		{Word: No, Aliases: []string{"n"}, Portuguese: []string{"não"}, Label: v.T("console.no")},
		QuitChoice(),
	}}
}

// Spoken returns the name of the choice in the player's language.
func (c Choice) Spoken(v View) string {
	if v.Lang() == i18n.Portuguese && len(c.Portuguese) > 0 {
		return c.Portuguese[0]
	}
	return c.Word
}

// usage is how the choice is typed.
func (c Choice) usage(v View) string {
	if c.TakesText {
		return c.Spoken(v) + " ..."
	}
	return c.Spoken(v)
}

func (p Prompt) equal(q Prompt) bool {
	return p.Kind == q.Kind && p.ID == q.ID && p.Title == q.Title && p.Deadline.Equal(q.Deadline) &&
		slices.EqualFunc(p.Choices, q.Choices, func(a, b Choice) bool {
			return a.Word == b.Word && a.Label == b.Label && a.Unavailable == b.Unavailable
		})
}

func (p Prompt) offered() []Choice {
	return slices.DeleteFunc(slices.Clone(p.Choices), func(c Choice) bool { return c.Unavailable })
}

// Spoken returns the names of the offered choices in the player's language.
func (p Prompt) Spoken(v View) []string {
	var words []string
	for _, c := range p.offered() {
		words = append(words, c.Spoken(v))
	}
	return words
}
