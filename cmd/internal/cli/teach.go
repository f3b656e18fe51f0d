package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/quiz/desk"
	"github.com/games/games/cmd/internal/quiz/web"
)

func (a *app) teachCommand() *cobra.Command {
	var listen string
	var room roomFlags
	cmd := &cobra.Command{
		Use: "teach", Short: a.T("teach.short"), Long: a.T("teach.long"), Args: a.noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.runTeach(cmd.Context(), listen, room) },
	}
	cmd.Flags().StringVar(&listen, "listen", "", a.T("teach.flag.listen"))
	cmd.Flags().StringVar(&room.listen, "phones", "", a.T("host.flag.listen"))
	return cmd
}

func (a *app) runTeach(ctx context.Context, listen string, room roomFlags) error {
	d, err := desk.Serve(desk.Config{
		Printer: a.Printer, DataDir: a.dataDir(), Listen: listen,
		Host: func(ctx context.Context, game desk.Game, opened func(string)) error {
			return a.hostForDesk(ctx, game, room, opened)
		},
	})
	if errors.Is(err, web.ErrNotLoopback) {
		return errors.New(a.T("teach.not-loopback", listen))
	} else if err != nil {
		return a.roomError(room, "", err)
	}
	defer d.Close()
	con, err := a.console(true)
	if err != nil {
		return err
	}
	a.showLink(d.Link)
	return desk.Wait(ctx, con, d.Link)
}

// A deskGame passes its projector's link to the desk, once its room is open.
type deskGame struct {
	link   string
	opened func(link string)
}

// hostForDesk is "quiz host --browser", with the questions that the desk has chosen.
func (a *app) hostForDesk(ctx context.Context, game desk.Game, room roomFlags, opened func(link string)) error {
	child := &app{
		Env:     Env{Stdout: io.Discard, Stderr: io.Discard, Getenv: a.Getenv},
		Printer: a.Printer, seed: a.seed, seeded: a.seeded, forDesk: &deskGame{opened: opened},
	}
	opts := hostOptions{
		roomFlags: room, sittingFlags: sittingFlags{game.Class, game.Title}, browser: true, selfPaced: game.SelfPaced, count: len(game.Questions),
		time: game.Time, teams: game.Teams, resume: resumeFlag{game.Resume != "", game.Resume},
	}
	opts.noShuffle = game.NoShuffle
	if game.Speed {
		opts.scoring = "speed"
	}
	return child.hostQuestions(ctx, opts, selection{questions: game.Questions, bank: game.Bank})
}
