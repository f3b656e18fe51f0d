package cli

import (
	"context"
	"io"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/games/games/cmd/internal/i18n"
)

// After a signal a command has this long to end by itself. A game may have to
// take leave of a ring; anything else may be stuck in a read.
const (
	gameGrace    = 3 * time.Second
	commandGrace = 500 * time.Millisecond
)

// Run carries out a command line and returns the exit status.
func Run(ctx context.Context, args []string, env Env) int {
	a := newApp(args, env)
	done := make(chan error, 1)
	go func() {
		err := a.execute(ctx, args)
		if con := a.con.Load(); con != nil {
			con.Close()
		}
		done <- err
	}()
	select {
	case err := <-done:
		return a.exit(ctx, err)
	case <-ctx.Done():
	}
	grace := commandGrace
	if a.playing.Load() {
		grace = gameGrace
	}
	select {
	case err := <-done:
		return a.exit(ctx, err)
	case <-time.After(grace):
		if con := a.con.Load(); con != nil {
			con.Release()
		}
		return a.exit(ctx, nil)
	}
}

// Tree returns the commands, for writing their documentation.
func Tree(lang i18n.Lang) *cobra.Command {
	a := &app{Printer: i18n.New(lang), color: "auto"}
	return a.rootCommand()
}

// newApp looks ahead for --lang and --json, which shape the help and the
// errors of the parsing itself.
func newApp(args []string, env Env) *app {
	a := &app{Env: env, color: "auto"}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	flags.BoolVar(&a.json, "json", false, "")
	asked := flags.String("lang", "", "")
	_ = flags.Parse(args) // the real parsing reports what is wrong

	lang := i18n.Lang(*asked)
	if lang != i18n.English && lang != i18n.Portuguese {
		lang = i18n.Detect(env.Getenv)
	}
	a.Printer = i18n.New(lang)
	return a
}

func (a *app) execute(ctx context.Context, args []string) error {
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	return root.ExecuteContext(ctx)
}

func (a *app) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the menu
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:               "games",
		Short:             a.T("cli.root.short"),
		Example:           a.T("cli.root.example"),
		Version:           a.Version,
		Args:              a.noArgs,
		CompletionOptions: cobra.CompletionOptions{DefaultShellCompDirective: new(cobra.ShellCompDirectiveNoFileComp)},
		SilenceUsage:      true,
		SilenceErrors:     true,
		PersistentPreRun: func(cmd *cobra.Command, _ []string) {
			a.seeded = a.seeded || cmd.Flags().Changed("seed")
		},
		RunE: a.runMenu,
	}
	root.SetIn(a.Stdin)
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	root.SetFlagErrorFunc(a.flagError)
	a.addCommonFlags(root)
	root.AddCommand(
		a.quizCommand(),
		a.teachCommand(),
		a.blackjackCommand(),
		a.validateCommand(),
		a.convertCommand(),
		a.scoresCommand(),
		a.completionCommand(),
	)
	a.translateHelp(root)
	return root
}

// addCommonFlags starts from the values in a, so that a command run from the
// menu keeps the flags that the menu was given.
func (a *app) addCommonFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	lang := string(a.Lang())
	a.choiceFlag(root, flags, &lang, "lang", a.T("cli.flag.lang"), string(i18n.English), string(i18n.Portuguese))
	a.choiceFlag(root, flags, &a.color, "color", a.T("cli.flag.color"), "auto", "always", "never")
	flags.BoolVar(&a.plain, "plain", a.plain, a.T("cli.flag.plain"))
	flags.BoolVar(&a.json, "json", a.json, a.T("cli.flag.json"))
	flags.Uint64Var(&a.seed, "seed", a.seed, a.T("cli.flag.seed"))
}
