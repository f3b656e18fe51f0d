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
	p := console.YesOrNo(h.view, "reveal", h.view.T("class.ask.unanswered"))
	p.TerminalOnly, p.Default = true, "" // so Enter alone does nothing, and a program is not asked
	defer h.con.Withdraw()
	for {
		answer, err := h.con.Ask(ctx, p, h.class.Changed())
		if !errors.Is(err, console.ErrWoken) || !untouched() {
			return err == nil && answer.Word != console.No && answer.Word != console.Quit, err
		}
	}
}

// pickPlayer offers a terminal the names that hold what was typed, newest first,
// since a pupil's name may be one that no keyboard has. It returns "" for none.
func (h *host) pickPlayer(ctx context.Context, a console.Answer) (name string, err error) {
	back := console.QuitChoice()
	back.Label = h.view.T("class.word.nobody")
	p := console.Prompt{Kind: "player", Title: h.view.T("class.ask." + a.Word), Choices: []console.Choice{back}, Default: back.Word, TerminalOnly: true}
	for _, player := range slices.Backward(h.class.Players()) {
		if strings.Contains(console.Fold(player.Name), console.Fold(a.Text)) {
			p.Choices = append(p.Choices, console.Choice{Word: player.Name, Label: console.Clean(player.Name)})
		}
	}
	if len(p.Choices) == 1 {
		return "", nil
	}
	scene := h.stage.scene()
	defer h.con.SetScene(scene)
	scene.Menu = console.MenuList
	h.con.SetScene(scene)
	answer, err := h.con.Ask(ctx, p, nil)
	return either(answer.Word == back.Word, "", answer.Word), err
}
