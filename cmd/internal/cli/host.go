package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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
	sittingFlags
	count, teams       int
	time               time.Duration
	scoring            string
	resume             resumeFlag
	browser, selfPaced bool
}

// A resumeFlag is a switch that may name a game, as "--resume ID" or "--resume=ID".
type resumeFlag struct {
	on bool
	id string
}

func (*resumeFlag) Type() string     { return "bool" }
func (f *resumeFlag) String() string { return strconv.FormatBool(f.on) }

func (f *resumeFlag) Set(value string) error {
	on, err := strconv.ParseBool(value)
	f.on = on
	if err != nil {
		f.on, f.id = true, value
	}
	return nil
}

func (a *app) hostCommand() *cobra.Command {
	opts := hostOptions{scoring: "right"}
	cmd := &cobra.Command{
		Use:     "host",
		Short:   a.T("host.short"),
		Example: a.T("host.example"),
		Args: func(cmd *cobra.Command, args []string) error {
			if opts.resume.on && opts.resume.id == "" && len(args) > 0 {
				opts.resume.id, args = args[0], args[1:]
			}
			return a.noArgs(cmd, args)
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if problem := a.checkHostFlags(cmd, opts); problem != "" {
				return a.usageError(cmd, problem)
			}
			return a.runHost(cmd.Context(), opts)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&opts.selfPaced, "self-paced", false, a.T("host.flag.self-paced"))
	flags.IntVar(&opts.count, "count", 0, a.T("host.flag.count"))
	flags.DurationVar(&opts.time, "time", 0, a.T("host.flag.time"))
	a.choiceFlag(cmd, flags, &opts.scoring, "scoring", a.T("host.flag.scoring"), "right", "speed")
	flags.IntVar(&opts.teams, "teams", 0, a.T("host.flag.teams"))
	flags.VarPF(&opts.resume, "resume", "", a.T("host.flag.resume")).NoOptDefVal = "true"
	flags.BoolVar(&opts.browser, "browser", false, a.T("host.flag.browser"))
	a.addSittingFlags(cmd, &opts.sittingFlags)
	a.addQuestionFlags(cmd, &opts.questionFlags)
	flags.Lookup("no-shuffle").Usage = a.T("host.flag.no-shuffle")
	flags.Lookup("options").Usage = a.T("host.flag.options")
	a.addRoomFlags(cmd, &opts.roomFlags)
	return cmd
}

// flagsGivenBesides returns the command's own flags that were given, other than some.
func flagsGivenBesides(cmd *cobra.Command, some ...string) (given []string) {
	cmd.LocalNonPersistentFlags().VisitAll(func(f *pflag.Flag) {
		if f.Changed && !slices.Contains(some, f.Name) {
			given = append(given, "--"+f.Name)
		}
	})
	return given
}

func (a *app) checkHostFlags(cmd *cobra.Command, opts hostOptions) (problem string) {
	ofTheGame := flagsGivenBesides(cmd, "resume", "listen", "url", "browser")
	switch given := cmd.Flags().Changed; {
	case opts.resume.on && len(ofTheGame) > 0:
		return a.T("class.resume-alone", a.And(ofTheGame...))
	case opts.selfPaced && given("teams"):
		return a.T("cli.not-together", "--self-paced", "--teams")
	case opts.selfPaced && opts.scoring == "speed":
		return a.T("cli.not-together", "--self-paced", "--scoring speed")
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

func (a *app) runHost(ctx context.Context, opts hostOptions) (err error) {
	var chosen selection
	if !opts.resume.on {
		opts.game = library.Live
		if opts.selfPaced {
			opts.game = library.Test
		}
		if chosen, err = a.selectQuestions(ctx, opts.questionFlags); err != nil {
			return err
		}
	}
	return a.hostQuestions(ctx, opts, chosen)
}

func (a *app) hostQuestions(ctx context.Context, opts hostOptions, chosen selection) error {
	sitting, err := a.sitting(opts.sittingFlags)
	if err != nil {
		return err
	}
	var pictures web.Gallery
	con, done, err := a.quizConsole(opts.browser, &pictures)
	if err != nil {
		return err
	}
	defer done()
	// After a crash, the command nearest to hand is the one that starts afresh.
	if saved, ok := class.Interrupted(a.dataDir()); ok && !opts.resume.on && a.forDesk == nil { // the desk lists such games itself
		opts.resume.id = saved.ID
		opts.resume.on, err = host.OfferResume(ctx, con, saved, (a.atKeyboard() || opts.browser) && !a.json)
	}
	if errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return err
	}
	room, err := a.hostRoom(opts, chosen, sitting)
	if err != nil {
		return err
	}
	defer room.Close()
	for _, item := range room.Class.Plan.Questions {
		pictures.Add(item.Question)
	}
	if chosen.warning != "" && !opts.resume.on {
		con.Warn(chosen.warning)
	}
	if a.forDesk != nil {
		a.forDesk.opened(a.forDesk.link)
	}
	return host.Host(ctx, con, a.hostConfig(con, room))
}

func (a *app) hostRoom(opts hostOptions, chosen selection, sitting class.Sitting) (*web.Room, error) {
	if opts.resume.on {
		room, err := web.Resume(a.roomOptions(opts.roomFlags), opts.resume.id)
		return room, a.roomError(opts.roomFlags, opts.resume.id, err)
	}
	count := len(chosen.questions)
	if len(opts.banks) == 0 {
		count = builtInCount
	}
	count = cmp.Or(opts.count, count)
	plan, random := class.Plan{Sitting: sitting, Bank: chosen.bank}, a.random()
	if opts.selfPaced {
		plan.Questions = class.Pick(chosen.questions, count, opts.noShuffle, random)
		plan.SelfPaced = &class.Pacing{Millis: opts.time.Milliseconds(), InOrder: opts.noShuffle, Seed: random.Uint32()}
	} else {
		plan.Questions = class.Deal(chosen.questions, count, opts.noShuffle, random)
		plan.Rules = quiz.RoomRules{Time: opts.time.Truncate(time.Millisecond), Speed: opts.scoring == "speed", Teams: opts.teams}
	}
	return a.openRoom(opts.roomFlags, plan)
}
