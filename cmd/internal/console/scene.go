package console

import "time"

// A Scene is what a terminal shows of a game, inside this frame:
//
//	header
//	body                      side
//	foot
//	status, then notes
//	the prompt's title, its menu, and what is being typed
//
// Every part has its place from the window's size and the Scene alone, so
// nothing moves as text and menus come and go.
type Scene struct {
	// Side is the width wanted for a column beside the body, or zero. A narrow
	// window has none.
	Side int
	Menu MenuShape
	// Draw is called for each frame, on the Console's goroutine, so it follows
	// the game's state and the window's size.
	Draw func(Layout) Frame
	// Page, unless nil, is the same for a browser.
	Page func() PageState
}

// A MenuShape is how a menu's choices are set out.
type MenuShape int

// The shapes. A bar runs along a line or two, and leaves the body more room.
const (
	MenuList MenuShape = iota
	MenuBar
	// MenuLongBar has a second row in a narrow window, for choices that must all be in sight.
	MenuLongBar
)

// A Layout is the room that a [Scene] has. The size in its View is the body's.
type Layout struct {
	View
	// FullWidth is that of the header and the status; SideWidth may be zero.
	FullWidth, SideWidth int
	// Selected is the Word of the choice under the menu's cursor, if any.
	Selected string
	// Asking is set while a prompt is open, and Closed for the last frame, which
	// stays on the terminal after the program ends.
	Asking, Closed bool

	rows map[string]menuRow
}

// Row returns the menu's row for a choice that is InScene, wrapped to the
// body's width, or nil if the open prompt does not offer it.
func (l Layout) Row(word string) []string {
	row, offered := l.rows[word]
	if !offered {
		return nil
	}
	return Hang(row.lead, row.label, l.Width)
}

// A Frame is a [Scene] as it is at one moment. Lines that are too long are
// wrapped in Body, Foot and Status, and cut elsewhere.
type Frame struct {
	Header string
	// Body is paged if it is too tall. Foot follows it, and stays in view.
	Body, Foot []string
	// Side is cut to the body's height.
	Side []string
	// Status gives way to notes where there is no room for both.
	Status string
	// Waiting stands in for the prompt's title while no prompt is open.
	Waiting string
	// Deadline, unless zero, is counted down beside the title, as a prompt's is.
	Deadline time.Time
}

// InSight is an invisible mark in a Body. If that has to be paged, it opens
// where the marked line can be seen.
const InSight = "\x01"
