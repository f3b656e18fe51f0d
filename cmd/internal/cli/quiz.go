package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/cmd/internal/quiz/rulesfile"
	"github.com/games/games/cmd/internal/quiz/solo"
	"github.com/games/games/cmd/internal/quiz/web"
)

// maxQuizPlayers is a large class.
const maxQuizPlayers = 60

type quizOptions struct {
	questionFlags
	roomFlags
	rules, name       string
	players           []string
	time              time.Duration
	practice, missed  bool
	audience, browser bool
	count             int
	until             string
	// exam is what until says.
	exam *time.Time
}

func (a *app) quizCommand() *cobra.Command {
	var opts quizOptions
	cmd := &cobra.Command{
		Use:     "quiz",
		Short:   a.T("cli.quiz.short"),
		Example: a.T("cli.quiz.example"),
		Args:    a.noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := a.checkQuiz(cmd, &opts); err != nil {
				return a.usageError(cmd, err.Error())
			}
			return a.runQuiz(cmd.Context(), opts)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&opts.rules, "rules", rulesfile.Default, a.T("cli.quiz.flag.rules"))
	flags.StringVar(&opts.name, "name", "", a.T("cli.quiz.flag.name"))
	flags.StringArrayVar(&opts.players, "players", nil, a.T("cli.quiz.flag.players"))
	flags.DurationVar(&opts.time, "time", 0, a.T("cli.quiz.flag.time"))
	flags.BoolVar(&opts.practice, "practice", false, a.T("cli.quiz.flag.practice"))
	flags.IntVar(&opts.count, "count", 0, a.T("cli.quiz.flag.count"))
	flags.StringVar(&opts.until, "until", "", a.T("cli.quiz.flag.until"))
	flags.BoolVar(&opts.missed, "missed", false, a.T("cli.quiz.flag.missed"))
	flags.BoolVar(&opts.audience, "audience", false, a.T("host.flag.audience"))
	flags.BoolVar(&opts.browser, "browser", false, a.T("cli.quiz.flag.browser"))
	a.addRoomFlags(cmd, &opts.roomFlags)
	a.addQuestionFlags(cmd, &opts.questionFlags)
	complete(cmd, "rules", completeQuizRules)
	cmd.AddCommand(a.hostCommand(), a.printCommand(), a.classCommand(), a.markCommand(), a.resultsCommand())
	return cmd
}

// checkQuiz completes the options, or says why they cannot be met.
func (a *app) checkQuiz(cmd *cobra.Command, opts *quizOptions) (err error) {
	given := cmd.Flags().Changed
	if opts.audience && !given("rules") {
		opts.rules = audienceRules
	}
	for _, pair := range [][2]string{
		{"players", "name"}, {"players", "practice"}, {"players", "missed"},
		{"audience", "practice"}, {"audience", "missed"},
		{"until", "players"}, {"until", "audience"}, {"until", "missed"},
	} {
		if given(pair[0]) && given(pair[1]) {
			return errors.New(a.T("cli.not-together", "--"+pair[0], "--"+pair[1]))
		}
	}
	opts.practice = opts.practice || opts.missed || given("until")
	switch {
	case opts.time < 0:
		return errors.New(a.T("cli.quiz.negative-time"))
	case given("count") && !opts.practice:
		return errors.New(a.T("cli.quiz.count-needs-practice"))
	case given("count") && opts.count < 1:
		return errors.New(a.T("cli.at-least-one", "--count"))
	case !opts.audience && opts.roomFlags != roomFlags{}:
		return errors.New(a.T("class.needs-audience"))
	case given("players"):
		opts.players, err = a.parsePlayers(opts.players)
	case given("until"):
		opts.exam, err = a.parseExam(opts.until)
	}
	return err
}

// parseExam reads a date that has not passed, or a word for no exam, which is the zero time.
func (a *app) parseExam(text string) (*time.Time, error) {
	text = console.Fold(text)
	if text == "none" || text == "nenhuma" {
		return new(time.Time), nil
	}
	date, err := a.ParseDate(text)
	switch {
	case errors.Is(err, i18n.ErrAmbiguousDate):
		return nil, errors.New(a.T("cli.quiz.until.ambiguous", text))
	case err != nil:
		return nil, errors.New(a.T("cli.quiz.until.no-date", a.Date(time.Now().AddDate(0, 0, 14))))
	case date.Format(time.DateOnly) < time.Now().Format(time.DateOnly):
		return nil, errors.New(a.T("cli.quiz.until.past", a.Date(date)))
	}
	return &date, nil
}

func (a *app) parsePlayers(lists []string) ([]string, error) {
	var names, folded []string
	for name := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		key := console.Fold(name)
		if key == "" || slices.Contains(folded, key) || len(names) == maxQuizPlayers {
			return nil, errors.New(a.T("cli.quiz.players", a.Int(maxQuizPlayers)))
		}
		names, folded = append(names, strings.TrimSpace(name)), append(folded, key)
	}
	return names, nil
}

func (a *app) runQuiz(ctx context.Context, opts quizOptions) error {
	ladder, err := a.quizRules(opts.rules)
	if err != nil {
		return err
	}
	switch {
	case opts.practice:
	case opts.browser:
		opts.game = library.Ladder
	default:
		opts.game = library.TerminalLadder
	}
	chosen, err := a.selectQuestions(ctx, opts.questionFlags)
	if err != nil {
		return err
	}
	cfg := solo.Config{
		Rules: ladder, Questions: chosen.questions, Bank: chosen.bank, Name: opts.name, Players: opts.players,
		Time: opts.time, DataDir: a.dataDir(), NoHistory: a.seeded, Random: a.random(),
		Named: func(name string) { a.typedName = name },
	}
	why := strings.TrimRight("\n"+chosen.passedOver, "\n")
	switch has, players := len(cfg.Questions), len(opts.players); {
	case opts.practice:
		cfg.Practice = &solo.Practice{Count: opts.count, Missed: opts.missed, Until: opts.exam}
	case players > 1 && has < players*ladder.Questions():
		return badDataError(a.T("cli.quiz.too-few-for-players", a.Int(players), a.Int(players*ladder.Questions()), a.Int(has)) + why)
	case has < ladder.Questions():
		return badDataError(a.T("cli.quiz.too-few", a.Int(ladder.Questions()), a.Int(has)) + why)
	}
	var pictures web.Gallery
	pictures.Add(cfg.Questions...)
	con, done, err := a.quizConsole(opts.browser, &pictures)
	if err != nil {
		return err
	}
	defer done()
	if chosen.warning != "" {
		con.Warn(chosen.warning)
	}
	if opts.audience {
		return a.playWithAudience(ctx, con, opts.roomFlags, cfg)
	}
	return solo.Play(ctx, con, cfg)
}
