package console

import (
	"context"
	"errors"
	"slices"
)

// errBypassed ends a prompt that is for people alone, when a program speaks.
var errBypassed = errors.New("bypassed")

// browser takes its lines from a [Page]. A program may play beside it: that gets
// the events and prompts of JSON mode, and is heard as it is there.
type browser struct {
	view    View
	page    *Page
	program *jsonLines // nil if there is none
	notes   []string
	// prompt is the id of the open prompt, or zero; forPeople is its TerminalOnly.
	prompt    int
	forPeople bool
	// programLeads is set while the last line was the program's, which then is
	// spared pauses, confirmations and animations.
	programLeads bool
}

func newBrowser(cfg Config) *browser {
	b := &browser{view: cfg.View, page: cfg.Page}
	if cfg.WithProgram {
		b.program = &jsonLines{newLines(cfg)}
	}
	return b
}

// narrate tells the program what the page's scene already shows.
func (b *browser) narrate(e Event) {
	if b.program != nil {
		b.program.show(e)
	}
}

func (b *browser) show(e Event) {
	b.narrate(e)
	b.note(e.Text(b.view))
}

func (b *browser) warn(message string) {
	if b.program != nil {
		b.program.warn(message)
	}
	b.note(message)
}

func (b *browser) note(text string) {
	const most = 3
	if text != "" && !slices.Contains(b.notes, text) {
		b.notes = append(b.notes[max(len(b.notes)-most+1, 0):], text)
	}
}

func (b *browser) open(id int, p Prompt, repeat bool) {
	b.prompt, b.forPeople = id, p.TerminalOnly
	if b.program != nil && !p.TerminalOnly {
		b.program.open(id, p, repeat)
	}
}

func (b *browser) withdraw() { b.prompt = 0 }
func (b *browser) clear()    { b.notes = nil }
func (b *browser) close()    {}

func (b *browser) next(ctx context.Context, w wait) (string, error) {
	for {
		if b.programSpeaks(w) {
			b.programLeads = true
			if b.prompt != 0 && b.forPeople {
				return "", errBypassed // its line is for the prompt after this one
			}
			line := b.program.held.text
			b.program.held = nil
			return line, nil
		}
		select {
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case <-w.wake:
			return "", ErrWoken
		case <-w.timeout:
			return "", ErrTimeout
		case line := <-b.readProgram(w):
			b.program.reading, b.program.held = nil, &line
		case line := <-b.page.lines:
			switch {
			case line.prompt != b.prompt:
			case b.prompt != 0:
				b.programLeads = false
				return line.text, nil
			case !w.skipAfter.IsZero():
				return "", errSkipped
			}
		}
	}
}

// programSpeaks reports whether a line of the program's is due. The end of its
// input is none: the page plays on.
func (b *browser) programSpeaks(w wait) bool {
	if b.program == nil || b.program.held == nil || b.program.held.err != nil {
		return false
	}
	return b.prompt != 0 || w.commands.find(b.program.held.text) != nil
}

func (b *browser) readProgram(w wait) <-chan typedLine {
	if b.program == nil {
		return nil
	}
	b.program.asking = b.prompt != 0
	return b.program.read(w)
}
