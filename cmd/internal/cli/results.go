package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/store"
)

// lastGame stands for the newest game's ID.
const lastGame = "last"

func meansLast(id string) bool { return id == lastGame || console.Fold(id) == "ultimo" }

type resultsOptions struct{ output, class, from, to string }

func (a *app) resultsCommand() *cobra.Command {
	var opts resultsOptions
	cmd := &cobra.Command{
		Use:     "results [ID|last]",
		Short:   a.T("host.results.short"),
		Example: "games quiz results\ngames quiz results last -o quiz.xlsx\ngames quiz results --class 9A --from 2026-02-01 -o 9A.xlsx",
		Args:    a.argsBetween(0, 1), ValidArgsFunction: a.completeSittings,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch ext, isTerm := strings.ToLower(filepath.Ext(opts.output)), cmd.Flags().Changed("class"); {
			case cmd.Flags().Changed("output") && ext != ".xlsx" && ext != ".csv":
				return a.usageError(cmd, a.T("results.bad-output", opts.output))
			case isTerm && len(args) > 0:
				return a.usageError(cmd, a.T("cli.not-together", "--class", args[0]))
			case isTerm:
				return a.showTerm(opts)
			case opts.from != "" || opts.to != "":
				return a.usageError(cmd, a.T("results.period-needs-class"))
			case len(args) == 0 && opts.output == "":
				return a.listResults()
			}
			book, err := a.openBook(append(args, lastGame)[0])
			if err != nil {
				return err
			}
			return a.showReport(book, len(book.Players), opts.output)
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&opts.output, "output", "o", "", a.T("host.results.flag.output"))
	flags.StringVar(&opts.class, "class", "", a.T("results.flag.class"))
	flags.StringVar(&opts.from, "from", "", a.T("results.flag.from"))
	flags.StringVar(&opts.to, "to", "", a.T("results.flag.to"))
	complete(cmd, "output", filesEnding("xlsx", "csv"))
	complete(cmd, "class", a.completeClasses)
	return cmd
}

func (a *app) completeSittings(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return append(class.IDs(a.dataDir()), lastGame), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) listResults() error {
	games, unreadable, err := class.List(a.dataDir())
	if err != nil {
		return a.fileError(class.Folder(a.dataDir()), err)
	}
	for _, id := range unreadable {
		fmt.Fprintln(a.Stderr, a.T("results.unreadable", console.Clean(id)))
	}
	entries := make([]results.Entry, len(games))
	for i, saved := range games {
		entries[i] = results.New(a.dataDir(), saved, string(a.Lang())).Entry()
	}
	return writeEither(a, map[string][]results.Entry{"results": entries}, results.List(a.view(a.Stdout), entries))
}

// A report is a sitting's results, or a term's.
type report interface {
	Text(console.View) string
	WriteCSV(io.Writer) error
	WriteXLSX(io.Writer, *i18n.Printer) error
}

func (a *app) showTerm(opts resultsOptions) error {
	period, ok := results.ParsePeriod(opts.from, opts.to)
	if !ok {
		return errors.New(a.T("results.bad-period"))
	}
	term, err := results.NewTerm(a.dataDir(), opts.class, period, string(a.Lang()))
	if unreadable, ok := errors.AsType[*class.UnreadableError](err); ok {
		return errors.New(a.T("results.term-unreadable", unreadable.ID, class.Folder(a.dataDir())))
	} else if err != nil {
		return a.classError(opts.class, err)
	}
	for _, saved := range term.Damaged {
		a.warnOfDamage(saved)
	}
	return a.showReport(term, len(term.Pupils), opts.output)
}

func (a *app) showReport(r report, pupils int, output string) error {
	if output == "" {
		return writeEither(a, r, r.Text(a.view(a.Stdout)))
	}
	var content bytes.Buffer
	var err error
	wrote := a.N("results.wrote", pupils, console.Clean(output))
	if strings.EqualFold(filepath.Ext(output), ".csv") {
		err, wrote = r.WriteCSV(&content), wrote+" "+a.T("results.csv-is-for-programs")
	} else {
		err = r.WriteXLSX(&content, a.Printer)
	}
	if err != nil {
		return err
	}
	// It holds children's names, and may replace the teacher's bank, or marks that she has worked on.
	backup, err := store.Export(output, content.Bytes(), 0o600, true)
	if err := a.reportExport(output, backup, err); err != nil {
		return err
	}
	return writeEither(a, r, wrote)
}

// openBook returns the results of the sitting of an ID, or of the last.
func (a *app) openBook(id string) (results.Book, error) {
	saved, err := a.savedGame(id)
	if err != nil {
		return results.Book{}, err
	}
	a.warnOfDamage(saved)
	return results.New(a.dataDir(), saved, string(a.Lang())), nil
}

func (a *app) savedGame(id string) (class.Saved, error) {
	if meansLast(id) {
		saved, err := class.Last(a.dataDir())
		return saved, a.savedGameError("", err)
	}
	saved, err := class.Load(a.dataDir(), id)
	return saved, a.savedGameError(id, err)
}

// savedGameError words why the game of an ID, or with none the newest, was not read.
func (a *app) savedGameError(id string, err error) error {
	unreadable, isUnreadable := errors.AsType[*class.UnreadableError](err)
	switch {
	case err == nil:
		return nil
	case isUnreadable && id == "":
		return errors.New(a.T("results.newest-unreadable", unreadable.ID))
	case isUnreadable:
		return errors.New(a.T("results.unreadable", id))
	case errors.Is(err, class.ErrNoGame) && id == "":
		return errors.New(a.T("results.none"))
	case errors.Is(err, class.ErrNoGame):
		return errors.New(a.T("results.no-such-game", id))
	default:
		return a.fileError(class.Folder(a.dataDir()), err)
	}
}

func (a *app) warnOfDamage(saved class.Saved) {
	if warning := results.DamageNote(a.Printer, saved.ID, saved.Damage); warning != "" {
		fmt.Fprintln(a.Stderr, warning)
	}
}
