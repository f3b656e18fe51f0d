package host

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// confirmReveal keeps a doubled Enter from spending a question that nobody has
// had time to read. It gives up if the question moves on meanwhile.
func (h *host) confirmReveal(ctx context.Context) (sure bool, err error) {
	untouched := func() bool {
		b := h.class.Board()
		return b.Phase == quiz.PhaseQuestion && len(b.Awaited) > 0 && b.Poll.Answered == 0
	}
	if !untouched() {
		return true, nil
	}
	p := h.confirmation(reveal, h.view.T("class.ask.unanswered"))
	defer h.con.Withdraw()
	for {
		answer, err := h.con.Ask(ctx, p, h.class.Changed())
		if !errors.Is(err, console.ErrWoken) || !untouched() {
			return err == nil && confirms(answer), err
		}
	}
}

// confirmKick asks a terminal before a player's answers are taken out of the results.
func (h *host) confirmKick(ctx context.Context, name string) (sure bool, err error) {
	given := len(slices.DeleteFunc(h.class.Attempt(name).Entries, func(e quiz.Entry) bool { return e.Response.IsZero() }))
	if given == 0 {
		return true, nil
	}
	return h.confirm(ctx, kick, h.view.N(either(h.stage.isTest(), "paced.ask.kick-answers", "class.ask.kick-answers"), given))
}

// confirm asks a person, and takes a program at its word.
func (h *host) confirm(ctx context.Context, kind, title string) (sure bool, err error) {
	answer, err := h.con.Ask(ctx, h.confirmation(kind, title), nil)
	return err == nil && confirms(answer), err
}

// confirmation has no default, so that Enter alone does nothing.
func (h *host) confirmation(kind, title string) console.Prompt {
	p := console.YesOrNo(h.view, kind, title)
	p.TerminalOnly, p.Default = true, ""
	return p
}

// confirms also holds for the empty answer of a program, which is not asked.
func confirms(a console.Answer) bool { return a.Word != console.No && a.Word != console.Quit }

// pickPlayer returns the name that was typed, if somebody has it. Otherwise it
// offers a terminal the names that hold it, newest first, since a pupil's name
// may be one that no keyboard has.
func (h *host) pickPlayer(ctx context.Context, a console.Answer) (name string, err error) {
	names := h.stage.Kicked
	if a.Word != restore {
		names = nil
		for _, player := range h.class.Players() {
			names = append(names, player.Name)
		}
	}
	for _, meant := range []string{a.Text, h.class.PlayerName(a.Text)} {
		if i := slices.IndexFunc(names, func(name string) bool { return quiz.NameKey(name) == quiz.NameKey(meant) }); i >= 0 {
			return names[i], nil
		}
	}
	back := console.QuitChoice()
	back.Label = h.view.T("class.word.nobody")
	p := console.Prompt{Kind: "player", Title: h.view.T("class.ask." + a.Word), Choices: []console.Choice{back}, Default: back.Word, TerminalOnly: true}
	for _, name := range slices.Backward(names) {
		if strings.Contains(quiz.NameKey(name), quiz.NameKey(a.Text)) {
			p.Choices = append(p.Choices, console.Choice{Word: name, Label: console.Clean(name)})
		}
	}
	if len(p.Choices) == 1 {
		return a.Text, nil
	}
	if !h.inShow {
		scene := h.stage.scene()
		defer h.con.SetScene(scene)
		scene.Menu = console.MenuList
		h.con.SetScene(scene)
	}
	answer, err := h.con.Ask(ctx, p, nil)
	return either(answer.Word == back.Word, a.Text, answer.Word), err
}
