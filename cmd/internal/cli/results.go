package cli

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/store"
)

// lastGame stands for the newest game's ID.
const lastGame = "last"

func (a *app) resultsCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:     "results [ID|last]",
		Short:   a.T("host.results.short"),
		Example: "games quiz results\ngames quiz results last\ngames quiz results last -o quiz.xlsx",
		Args:    func(cmd *cobra.Command, args []string) error { return a.noArgs(cmd, args[min(len(args), 1):]) },
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return append(class.IDs(a.dataDir()), lastGame), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			switch ext := strings.ToLower(filepath.Ext(output)); {
			case cmd.Flags().Changed("output") && ext != ".xlsx" && ext != ".csv":
				return a.usageError(cmd, a.T("results.bad-output", output))
			case len(args) == 0 && output == "":
				return a.listResults()
			default:
				return a.showResults(append(args, lastGame)[0], output)
			}
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", a.T("host.results.flag.output"))
	complete(cmd, "output", filesEnding("xlsx", "csv"))
	return cmd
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
		entries[i] = results.NewEntry(saved)
	}
	if a.json {
		return console.WriteJSON(a.Stdout, map[string][]results.Entry{"results": entries})
	}
	_, err = fmt.Fprintln(a.Stdout, results.List(a.view(a.Stdout), entries))
	return err
}

func (a *app) showResults(id, output string) error {
	saved, err := a.savedGame(id)
	if err != nil {
		return err
	}
	if warning := a.damageOf(saved.ID, saved.Damage); warning != "" {
		fmt.Fprintln(a.Stderr, warning)
	}
	book := results.New(saved)
	if output != "" {
		if err := a.exportResults(book, output); err != nil {
			return err
		}
	}
	switch {
	case a.json:
		return console.WriteJSON(a.Stdout, book)
	case strings.EqualFold(filepath.Ext(output), ".csv"):
		_, err = fmt.Fprintln(a.Stdout, a.N("results.wrote", len(book.Players), console.Clean(output)), a.T("results.csv-is-for-programs"))
	case output != "":
		_, err = fmt.Fprintln(a.Stdout, a.N("results.wrote", len(book.Players), console.Clean(output)))
	default:
		_, err = fmt.Fprintln(a.Stdout, book.Text(a.view(a.Stdout)))
	}
	return err
}

func (a *app) savedGame(id string) (class.Saved, error) {
	if id == lastGame || console.Fold(id) == "ultimo" {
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

// damageOf returns one warning, or none.
func (a *app) damageOf(id string, damage class.Damage) string {
	switch {
	case damage.Lost > 0:
		return a.N("results.damaged", damage.Lost, console.Clean(id))
	case damage.Repaired > 0:
		return a.N("results.repaired", damage.Repaired, console.Clean(id))
	default:
		return ""
	}
}

// exportResults keeps a copy of a file that it replaces, which may be the
// teacher's bank, or marks that she has worked on.
func (a *app) exportResults(book results.Book, name string) (err error) {
	var content bytes.Buffer
	if strings.EqualFold(filepath.Ext(name), ".csv") {
		err = book.WriteCSV(&content)
	} else {
		err = book.WriteXLSX(&content, a.Printer)
	}
	if err != nil {
		return err
	}
	backup, err := store.Export(name, content.Bytes(), 0o600, true) // it holds children's names
	return a.reportExport(name, backup, err)
}
