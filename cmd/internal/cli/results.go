package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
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

// savedGames returns the class games, newest first.
func (a *app) savedGames() ([]class.Saved, error) {
	games, unreadable, err := class.List(a.dataDir())
	if err != nil {
		return nil, a.fileError(class.Folder(a.dataDir()), err)
	}
	for _, path := range unreadable {
		fmt.Fprintln(a.Stderr, a.T("results.unreadable", console.Clean(path)))
	}
	return games, nil
}

func (a *app) listResults() error {
	games, err := a.savedGames()
	if err != nil {
		return err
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
	if saved.Damaged > 0 {
		fmt.Fprintln(a.Stderr, a.damageOf(saved.ID, saved.Damaged))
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
	case output != "":
		_, err = fmt.Fprintln(a.Stdout, a.N("results.wrote", len(book.Players), console.Clean(output)))
	default:
		_, err = fmt.Fprintln(a.Stdout, book.Text(a.view(a.Stdout)))
	}
	return err
}

func (a *app) savedGame(id string) (class.Saved, error) {
	if id == lastGame || console.Fold(id) == "ultimo" {
		games, err := a.savedGames()
		if err != nil {
			return class.Saved{}, err
		}
		if len(games) == 0 {
			return class.Saved{}, errors.New(a.T("results.none"))
		}
		return games[0], nil
	}
	saved, err := class.Load(a.dataDir(), id)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = errors.New(a.T("results.no-such-game", id))
	case errors.Is(err, class.ErrUnreadable):
		err = errors.New(a.T("results.unreadable", id))
	case err != nil:
		err = a.fileError(id, err)
	}
	return saved, err
}

func (a *app) damageOf(id string, lines int) string {
	return a.N("results.damaged", lines, console.Clean(id))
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
