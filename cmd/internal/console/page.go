package console

import (
	"sync"
	"time"
)

// A PageState is what a browser draws a [Scene] from. The page gets its exported
// fields as JSON.
type PageState interface {
	// SceneName says which of the page's modules draws it.
	SceneName() string
}

// A Page joins a [Console] to the browsers that show it. Each frame is whole, so
// a page that is reloaded, or opened twice, misses nothing. Its methods are safe
// for concurrent use.
type Page struct {
	lines chan pageLine

	mu      sync.Mutex
	frame   []byte
	changed chan struct{}
}

// A pageLine is what a page entered, and the prompt that it was showing.
type pageLine struct {
	prompt int
	text   string
}

// NewPage returns a page with nothing on it yet.
func NewPage() *Page {
	const typeAhead = 16
	return &Page{lines: make(chan pageLine, typeAhead), frame: []byte("{}"), changed: make(chan struct{})}
}

// Frame returns what to show, as JSON, and a channel that is closed when there is
// a newer frame. After the last frame the channel is nil.
func (p *Page) Frame() (frame []byte, changed <-chan struct{}) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.frame, p.changed
}

// Enter answers the prompt of a frame. The line is ignored if that prompt has
// closed, so a doubled click answers nothing else. Prompt 0 skips an animation.
func (p *Page) Enter(prompt int, line string) {
	select {
	case p.lines <- pageLine{prompt, line}:
	default: // nothing is listening
	}
}

func (p *Page) publish(f pageFrame) {
	frame, err := marshal(f)
	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil || p.changed == nil || string(frame) == string(p.frame) {
		return
	}
	close(p.changed)
	p.frame, p.changed = frame, nil
	if !f.Closed {
		p.changed = make(chan struct{})
	}
}

type pageFrame struct {
	Scene  string      `json:"scene,omitzero"`
	State  PageState   `json:"state,omitzero"`
	Prompt *pagePrompt `json:"prompt,omitzero"`
	Notes  []string    `json:"notes"`
	// Closed marks the last frame.
	Closed bool `json:"closed,omitzero"`
}

type pagePrompt struct {
	ID       int          `json:"id"`
	Kind     string       `json:"kind"`
	Title    string       `json:"title"`
	Choices  []pageChoice `json:"choices"`
	Default  string       `json:"default,omitzero"`
	FreeText bool         `json:"free_text,omitzero"`
	Deadline time.Time    `json:"deadline,omitzero"`
	Rules    string       `json:"rules,omitzero"`
}

type pageChoice struct {
	Word        string `json:"word"`
	Label       string `json:"label,omitzero"`
	Unavailable bool   `json:"unavailable,omitzero"`
}

// publish gives the page, if there is one, the game as it stands. A page that
// only follows a terminal gets the scene alone.
func (c *Console) publish(closed bool) {
	if c.page == nil {
		return
	}
	f := pageFrame{Closed: closed}
	if c.scene.Page != nil {
		f.State = c.scene.Page()
		f.Scene = f.State.SceneName()
	}
	if b, ok := c.render.(*browser); ok {
		f.Notes = b.notes
		if p := c.prompt; c.open && !closed {
			f.Prompt = &pagePrompt{ID: c.id, Kind: p.Kind, Title: p.Title, Default: p.Default, FreeText: p.FreeText, Deadline: p.Deadline, Rules: p.Rules}
			for _, choice := range p.Choices {
				f.Prompt.Choices = append(f.Prompt.Choices, pageChoice{choice.Word, choice.Label, choice.Unavailable})
			}
		}
	}
	c.page.publish(f)
}

// PictureChoice returns the choice that a game answers with [Console.OpenPage].
func PictureChoice(v View) Choice {
	c := Choice{Word: Picture, Portuguese: []string{"figura"}}
	c.Label = c.Spoken(v)
	return c
}

// OpenPage shows the scene in a browser as well, from now on, for the sake of
// what a terminal cannot draw.
func (c *Console) OpenPage() {
	if c.mode == Browser || c.serve == nil {
		return
	}
	if c.page == nil {
		c.page = NewPage()
	}
	c.publish(false)
	if link, err := c.serve(c.page); err != nil {
		c.Warn(err.Error())
	} else {
		c.Show(ScreenEvent{link})
	}
}

// ServePagesWith says how [Console.OpenPage] gets a page into a browser.
func (c *Console) ServePagesWith(serve func(*Page) (link string, err error)) { c.serve = serve }

// A ScreenEvent gives the address of a game's page.
type ScreenEvent struct {
	Link string `json:"link"`
}

// EventName implements [Event].
func (ScreenEvent) EventName() string { return "screen" }

// Text implements [Event].
func (e ScreenEvent) Text(v View) string { return v.T("console.screen", e.Link) }
