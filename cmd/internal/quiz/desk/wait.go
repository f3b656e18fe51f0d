package desk

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/games/games/cmd/internal/console"
)

// Wait gives the desk's link, and blocks until the user closes it from the
// terminal, or the program is interrupted.
func Wait(ctx context.Context, con *console.Console, link string) error {
	v := con.View()
	con.SetScene(console.Scene{Menu: console.MenuBar, Draw: func(l console.Layout) console.Frame {
		body := []string{"", l.T("teach.open", l.Paint(console.Accent, link))}
		return console.Frame{Header: l.Paint(console.Gold, l.T("teach.title")), Body: slices.Concat(body, []string{"", l.T("teach.keep")})}
	}})
	con.Narrate(deskEvent{link})
	quit := console.QuitChoice()
	quit.Label = v.T("teach.close")
	// It has no default, so that a stray Enter ends no class's test.
	answer, err := con.Ask(ctx, console.Prompt{Kind: "desk", Choices: []console.Choice{quit}}, nil)
	if answer.Word != console.Quit && (err == nil || errors.Is(err, io.EOF)) {
		return con.Wait(ctx, nil)
	}
	return err
}

type deskEvent struct {
	Link string `json:"link"`
}

func (deskEvent) EventName() string { return "desk" }

func (e deskEvent) Text(v console.View) string {
	return v.T("teach.open", e.Link) + "\n" + v.T("teach.keep")
}
