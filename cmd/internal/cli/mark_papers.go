package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/paper"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/store"
)

// printedBook returns the results of a test on paper. Papers come back days after they
// are printed, so "last" passes over the games since.
func (a *app) printedBook(id string) (results.Book, error) {
	if meansLast(id) {
		id = cmp.Or(class.LastPrinted(a.dataDir()), id)
	}
	book, err := a.openBook(id)
	if err == nil && !book.Saved.Plan.IsPrinted() {
		err = errors.New(a.T("paper.not-printed", book.ID))
	}
	return book, err
}

// markPapers enters the papers in a sheet.
func (a *app) markPapers(id, path string) error {
	book, err := a.printedBook(id)
	if err != nil {
		return err
	}
	data, err := a.readUserFile(path)
	if err != nil {
		return err
	}
	papers, err := paper.ReadSheet(a.Printer, book, data)
	if err != nil {
		return badDataError(a.T("paper.refused", console.Clean(path)) + "\n" + err.Error())
	}
	book, outcomes, err := paper.Store(a.dataDir(), book, papers...)
	if err != nil {
		return a.savedGameError(book.ID, err)
	}
	lines := []string{a.T("mark.changed", book.Name(a.Printer), book.ID)}
	for _, o := range outcomes {
		lines = append(lines, o.Describe(a.Printer))
		for _, warning := range o.Warnings {
			fmt.Fprintln(a.Stderr, a.T("paper.warning", console.Clean(o.Name), warning))
		}
	}
	return writeEither(a, struct {
		Book   results.Book    `json:",embed"`
		Papers []paper.Outcome `json:"papers"`
	}{book, outcomes}, strings.Join(lines, "\n"))
}

// writeTemplate writes a sheet to type the papers into. It may replace one that has been
// filled in, so any earlier file is kept.
func (a *app) writeTemplate(id, path string) error {
	book, err := a.printedBook(id)
	if err != nil {
		return err
	}
	ending := strings.ToLower(filepath.Ext(path))
	if ending != ".xlsx" && ending != ".csv" {
		return errors.New(a.T("paper.bad-template", console.Clean(path)))
	}
	var content bytes.Buffer
	if err := paper.WriteTemplate(&content, a.Printer, book, ending == ".xlsx"); err != nil {
		return err
	}
	_, missing := os.Stat(path)
	backup, err := store.Export(path, content.Bytes(), 0o600, missing == nil)
	if err := a.reportExport(path, backup, err); err != nil {
		return err
	}
	return writeEither(a, map[string]string{"id": book.ID, "output": path}, a.T("paper.template", console.Clean(path), book.ID))
}
