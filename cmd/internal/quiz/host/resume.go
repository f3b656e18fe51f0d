package host

import (
	"context"
	"io"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
)

// OfferResume asks a person who is starting a game whether they would rather
// carry on with one that has just been interrupted. A script is only
// told how to. It returns [io.EOF] if they quit.
func OfferResume(ctx context.Context, con *console.Console, saved class.Saved, isPerson bool) (resume bool, err error) {
	v := con.View()
	_, asked := saved.Room.Phase()
	about := v.N("class.interrupted", len(saved.Room.Players()), console.Clean(saved.Plan.Bank), v.Int(asked), v.Int(len(saved.Plan.Questions)))
	if saved.Plan.SelfPaced != nil {
		about = v.N("paced.interrupted", len(saved.Room.Players()), console.Clean(saved.Plan.Bank))
	}
	if !isPerson {
		con.Show(console.Note(about + " " + v.T("class.how-to-resume", console.Clean(saved.ID))))
		return false, nil
	}
	con.SetScene(console.Scene{
		Draw: func(console.Layout) console.Frame { return console.Frame{Body: []string{"", about}} },
		Page: func() console.PageState { return noticePage{about} },
	})
	con.Narrate(console.Note(about))
	p := console.YesOrNo(v, "resume", v.T("class.ask.resume"))
	p.Default = console.Yes
	answer, err := con.Ask(ctx, p, nil)
	if answer.Word == console.Quit {
		err = io.EOF
	}
	return answer.Word == console.Yes, err
}
