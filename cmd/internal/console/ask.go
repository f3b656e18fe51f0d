package console

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"
)

// Ask blocks until the player picks one of p's choices, refusing all else.
//
// If wake delivers first, Ask returns [ErrWoken] and the prompt stays open:
// events may be shown, and asking the same prompt again carries on where the
// player was, while asking a different one replaces it. Wake may be nil.
func (c *Console) Ask(ctx context.Context, p Prompt, wake <-chan struct{}) (Answer, error) {
	if p.TerminalOnly && !c.isStaged() {
		return Answer{Word: p.Default}, context.Cause(ctx)
	}
	c.announce(p)
	w := wait{wake: wake, commands: c.commands}
	if !p.Deadline.IsZero() {
		w.timeout = time.After(time.Until(p.Deadline))
	}
	answer, err := c.await(ctx, w)
	if errors.Is(err, errBypassed) {
		answer, err = Answer{Word: p.Default}, nil
	}
	c.timedOut = errors.Is(err, ErrTimeout)
	if !errors.Is(err, ErrWoken) {
		c.Withdraw()
	}
	if err == nil {
		c.render.clear()
	}
	return answer, err
}

// Acknowledge keeps a terminal's scene in view until Enter. It also holds up a
// person in plain mode whose time has just run out, so that a late answer ends
// here and not at the next prompt. It returns [Quit] if that was typed.
func (c *Console) Acknowledge(ctx context.Context, title string) (Answer, error) {
	quit := QuitChoice()
	quit.Unavailable = true
	p := Prompt{Kind: "continue", Title: title, FreeText: true, Rules: c.prompt.Rules, Choices: []Choice{quit}}
	p.TerminalOnly = !c.interactive || !c.timedOut
	return c.Ask(ctx, p, nil)
}

// announce keeps the id of a prompt that is only being repeated, so that an
// answer already on its way is not refused as stale.
func (c *Console) announce(p Prompt) {
	same := p.equal(c.prompt)
	if c.open && same {
		return
	}
	repeat := c.refused && same
	if !repeat {
		c.id++
	}
	c.prompt, c.open, c.refused = p, true, false
	c.render.open(c.id, p, repeat)
}

// await takes lines until one answers the open prompt.
func (c *Console) await(ctx context.Context, w wait) (Answer, error) {
	for {
		line, err := c.next(ctx, w)
		if err != nil {
			return Answer{}, err
		}
		line, stale := c.untag(strings.TrimSpace(line))
		answer, mismatch := c.prompt.match(line, c.interactive)
		switch run := c.commands.find(line); {
		case stale != nil:
			c.Show(stale)
		case mismatch == nil:
			return answer, nil
		case line == "?" && c.prompt.Rules != "":
			c.ShowRules(c.prompt.Rules)
		case run != nil:
			if err := run(); err != nil {
				return Answer{}, err
			}
			continue
		case c.prompt.FreeText:
			return Answer{Text: line}, nil
		default:
			c.Show(c.refusalOf(line, mismatch))
		}
		c.render.open(c.id, c.prompt, true)
	}
}

func (c *Console) refusalOf(line string, mismatch error) refusal {
	valid, typed := c.view.Or(c.prompt.Spoken(c.view)...), Cut(Clean(line), 24)
	switch {
	case errors.Is(mismatch, errAmbiguous):
		return refusal{"ambiguous", c.view.T("console.ambiguous", typed)}
	case line == "":
		return refusal{"unknown-choice", c.view.T("console.no-choice", valid)}
	default:
		return refusal{"unknown-choice", c.view.T("console.unknown-choice", typed, valid)}
	}
}

// untag takes "@ID" off a program's line, and refuses it if that prompt has closed.
func (c *Console) untag(line string) (rest string, stale Event) {
	tagged, ok := strings.CutPrefix(line, "@")
	number, rest, _ := strings.Cut(tagged, " ")
	switch id, err := strconv.Atoi(number); {
	case !ok || err != nil || c.mode != JSON && c.mode != Browser:
		return line, nil
	case id != c.id:
		return "", refusal{"stale", c.view.T("console.stale", strconv.Itoa(id))}
	}
	return strings.TrimSpace(rest), nil
}
