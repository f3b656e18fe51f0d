package cli

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/host"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/cmd/internal/quiz/web"
	"github.com/games/games/quiz"
)

// builtInCount is how many of the built-in questions make a game.
const builtInCount = 10

type hostOptions struct {
	questionFlags
	roomFlags
	count, teams int
	time         time.Duration
	scoring      string
	resume       bool
}

func (a *app) hostCommand() *cobra.Command {
	opts := hostOptions{scoring: "right"}
	cmd := &cobra.Command{
		Use:     "host",
		Short:   a.T("host.short"),
		Example: a.T("host.example"),
		Args:    a.noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if problem := a.checkHostFlags(cmd, opts); problem != "" {
				return a.usageError(cmd, problem)
			}
			return a.runHost(cmd.Context(), opts)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&opts.count, "count", 0, a.T("host.flag.count"))
	flags.DurationVar(&opts.time, "time", 0, a.T("host.flag.time"))
	a.choiceFlag(cmd, flags, &opts.scoring, "scoring", a.T("host.flag.scoring"), "right", "speed")
	flags.IntVar(&opts.teams, "teams", 0, a.T("host.flag.teams"))
	flags.BoolVar(&opts.resume, "resume", false, a.T("host.flag.resume"))
	a.addQuestionFlags(cmd, &opts.questionFlags)
	flags.Lookup("no-shuffle").Usage = a.T("host.flag.no-shuffle")
	flags.Lookup("options").Usage = a.T("host.flag.options")
	a.addRoomFlags(cmd, &opts.roomFlags)
	return cmd
}

func (a *app) checkHostFlags(cmd *cobra.Command, opts hostOptions) (problem string) {
	var ofTheGame []string
	cmd.LocalNonPersistentFlags().VisitAll(func(f *pflag.Flag) {
		if f.Changed && !slices.Contains([]string{"resume", "listen", "url"}, f.Name) {
			ofTheGame = append(ofTheGame, "--"+f.Name)
		}
	})
	switch given := cmd.Flags().Changed; {
	case opts.resume && len(ofTheGame) > 0:
		return a.T("class.resume-alone", a.And(ofTheGame...))
	case given("count") && opts.count < 1:
		return a.T("cli.at-least-one", "--count")
	case opts.time != 0 && opts.time < time.Second:
		return a.T("class.bad-time")
	case given("teams") && (opts.teams < 2 || opts.teams > class.MaxTeams):
		return a.T("class.bad-teams", a.Int(class.MaxTeams))
	case opts.scoring == "speed" && opts.time == 0:
		return a.T("class.speed-needs-time")
	}
	return ""
}

func (a *app) runHost(ctx context.Context, opts hostOptions) error {
	// After a crash, the command nearest to hand is the one that starts afresh.
	interrupted := !opts.resume && class.LastIsResumable(a.dataDir())
	room, warning, err := a.hostRoom(ctx, opts)
	if err != nil {
		return err
	}
	defer room.Close()
	con, err := a.console(true)
	if err != nil {
		return err
	}
	if warning != "" {
		con.Warn(warning)
	}
	if interrupted {
		con.Show(console.Note(a.T("class.unfinished")))
	}
	return host.Host(ctx, con, a.hostConfig(con, room))
}

// hostRoom also returns the bank's warning, if it has one.
func (a *app) hostRoom(ctx context.Context, opts hostOptions) (room *web.Room, warning string, err error) {
	if opts.resume {
		room, err = web.Resume(a.roomOptions(opts.roomFlags), "")
		return room, "", a.roomError(opts.roomFlags, err)
	}
	opts.game = library.Ladder
	chosen, err := a.selectQuestions(ctx, opts.questionFlags)
	if err != nil {
		return nil, "", err
	}
	count, random := len(chosen.questions), a.random()
	if len(opts.banks) == 0 {
		count = builtInCount
	}
	if opts.noShuffle {
		random = nil
	}
	room, err = a.openRoom(opts.roomFlags, class.Plan{
		Bank: chosen.bank, Questions: class.Deal(chosen.questions, cmp.Or(opts.count, count), random),
		Rules: quiz.RoomRules{Time: opts.time.Truncate(time.Millisecond), Speed: opts.scoring == "speed", Teams: opts.teams},
	})
	return room, chosen.warning, err
}
