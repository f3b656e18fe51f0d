// Package console is all that a game knows of its player: it shows an [Event]
// and asks a [Prompt]. Terminal menus, plain lines, JSON and a browser's [Page]
// are four renderings of those two calls, and only this package knows which is
// in use. A terminal and a page also draw a [Scene].
//
// A Console belongs to one goroutine. A game that also listens to something
// else, such as a ring, passes a wake channel to [Console.Ask] and
// [Console.Wait].
package console

import (
	"context"
	"errors"
	"io"

	"github.com/games/games/cmd/internal/i18n"
)

// Mode is a rendering.
type Mode int

// The renderings.
const (
	Plain Mode = iota
	JSON
	Terminal
	Browser
)

// Ask, Wait and Pause end with one of these, with [io.EOF] at the end of the
// input, or with the cause of their context.
var (
	ErrWoken       = errors.New("woken")
	ErrTimeout     = errors.New("time is up")
	ErrInterrupted = errors.New("interrupted")
)

// Config describes a Console.
type Config struct {
	Mode Mode
	// In is nil for a game that takes no input. In Terminal mode, In and Out
	// are the terminal's files.
	In       io.Reader
	Out, Err io.Writer
	View     View
	// Keyboard says that In is a terminal, whatever the Mode.
	Keyboard bool
	// Page is for Browser mode. WithProgram has In and Out serve a program beside
	// it, as in JSON mode.
	Page        *Page
	WithProgram bool
}

// A rendering turns events and prompts into output, and input into lines.
type rendering interface {
	show(Event)
	warn(message string)
	// open announces a prompt; repeat is true if it was only just announced.
	open(id int, p Prompt, repeat bool)
	withdraw()
	clear()
	// next blocks until the player has entered a line or w ends. Unless a prompt
	// is open, it takes a line only for the sake of w's commands.
	next(ctx context.Context, w wait) (string, error)
	close()
}

// A Console shows events to one player and asks for their choices.
type Console struct {
	mode   Mode
	view   View
	render rendering
	out    *output
	// interactive is set when a person types the lines.
	interactive bool
	commands    commands
	// page, unless nil, draws the scene in a browser; serve is how one is opened.
	page  *Page
	scene Scene
	serve func(*Page) (link string, err error)

	// The latest prompt, and how it stands.
	id                      int
	prompt                  Prompt
	open, refused, timedOut bool
}

// Open returns a Console, which the caller must close.
func Open(cfg Config) (*Console, error) {
	c := &Console{mode: cfg.Mode, view: cfg.View, out: &output{to: cfg.Out}}
	c.interactive = cfg.Mode == Terminal || cfg.Mode == Plain && cfg.Keyboard
	cfg.Out = c.out
	switch cfg.Mode {
	case Terminal:
		t, err := openTerminal(cfg, c.out)
		if err != nil {
			return nil, err
		}
		c.render = t
	case Browser:
		c.render, c.page = newBrowser(cfg), cfg.Page
	case JSON:
		c.render = jsonLines{newLines(cfg)}
	default:
		c.render = plainLines{newLines(cfg)}
	}
	return c, nil
}

// Close leaves the last screen in view and restores the terminal.
func (c *Console) Close() {
	c.publish(true)
	c.render.close()
}

// isStaged reports whether a person is following a scene, and so is given
// pauses, confirmations and animations.
func (c *Console) isStaged() bool {
	b, isBrowser := c.render.(*browser)
	return c.mode == Terminal || isBrowser && !b.programLeads
}

// next shows the game as it stands, and waits for a line.
func (c *Console) next(ctx context.Context, w wait) (string, error) {
	c.publish(false)
	return c.render.next(ctx, w)
}

// Release gives a terminal its usual input back, and writes nothing. It is for
// any goroutine to call on a Console that is too [Console.Stuck] to be closed.
func (c *Console) Release() {
	if t, ok := c.render.(*terminal); ok {
		t.tty.undoRaw()
	}
}

// View returns the language and style, for wording prompts and refusals.
func (c *Console) View() View { return c.view }

// SetScene replaces what is drawn, from the next Ask, Wait or Pause on.
func (c *Console) SetScene(s Scene) {
	c.scene = s
	if t, ok := c.render.(*terminal); ok {
		t.display.scene, t.display.pager = s, pager{}
	}
}

// Reset readies the Console for another game, which may speak another language.
// It returns the view with the window's size.
func (c *Console) Reset(p *i18n.Printer) View {
	c.Withdraw()
	c.publish(true)
	c.view.Printer, c.commands, c.page, c.serve = p, nil, nil, nil
	t, ok := c.render.(*terminal)
	if !ok {
		return c.view
	}
	t.view, t.commands, t.display, t.typed = c.view, nil, display{}, nil
	return t.sized()
}

// Show reports an event. On a terminal it is a note under the scene, which
// stays until the player's next answer.
func (c *Console) Show(e Event) { c.render.show(e) }

// Narrate reports an event that the scene already shows, so neither a terminal
// nor a page makes a note of it.
func (c *Console) Narrate(e Event) {
	if b, ok := c.render.(*browser); ok {
		b.narrate(e)
	} else if c.mode != Terminal {
		c.render.show(e)
	}
}

// ShowRules shows a text as "?" does.
func (c *Console) ShowRules(text string) { c.Show(rulesPage{Manual: text}) }

// Alert calls a player back to the terminal: its window has a title until the
// next answer, and its bell may ring. Elsewhere it does nothing.
func (c *Console) Alert(title string, bell bool) {
	if t, ok := c.render.(*terminal); ok {
		t.tty.alert(Clean(title), bell)
	}
}

// Warn tells of a fault that does not stop play, outside the stream of events.
func (c *Console) Warn(message string) { c.render.warn(message) }

// ClearNotes takes the notes off a terminal, as an answer does.
func (c *Console) ClearNotes() { c.render.clear() }

// Refuse says why the last answer cannot be taken. The game then asks again.
func (c *Console) Refuse(reason, message string) {
	c.refused = true
	c.Show(refusal{Reason: reason, Message: message})
}

// Withdraw closes the open prompt, if there is one.
func (c *Console) Withdraw() {
	c.open, c.refused = false, false
	c.render.withdraw()
}
