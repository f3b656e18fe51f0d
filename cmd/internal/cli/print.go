package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/paper"
	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
)

type printOptions struct {
	questionFlags
	sittingFlags
	count, versions        int
	columns, output, again string
}

func (a *app) printCommand() *cobra.Command {
	o := printOptions{columns: "1"}
	cmd := &cobra.Command{
		Use: "print", Short: a.T("paper.print.short"), Example: a.T("paper.print.example"), Args: a.noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if problem := a.checkPrintFlags(cmd, o); problem != "" {
				return a.usageError(cmd, problem)
			}
			return a.runPrint(cmd.Context(), o)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&o.output, "output", "o", "", a.T("paper.flag.output"))
	complete(cmd, "output", filesEnding("html"))
	flags.IntVar(&o.versions, "versions", 1, a.T("paper.flag.versions"))
	a.choiceFlag(cmd, flags, &o.columns, "columns", a.T("paper.flag.columns"), "1", "2")
	flags.StringVar(&o.again, "again", "", a.T("paper.flag.again"))
	complete(cmd, "again", a.completeSittings)
	a.addSittingFlags(cmd, &o.sittingFlags)
	flags.IntVar(&o.count, "count", 0, a.T("host.flag.count"))
	a.addQuestionFlags(cmd, &o.questionFlags)
	flags.Lookup("no-shuffle").Usage = a.T("host.flag.no-shuffle")
	return cmd
}

func (a *app) checkPrintFlags(cmd *cobra.Command, o printOptions) (problem string) {
	ofTheTest := flagsGivenBesides(cmd, "again", "output", "columns")
	switch ending := strings.ToLower(filepath.Ext(o.output)); {
	case o.output != "" && ending != ".html" && ending != ".htm":
		return a.T("paper.bad-ending", console.Clean(o.output))
	case o.again != "" && len(ofTheTest) > 0:
		return a.T("cli.not-together", "--again", a.And(ofTheTest...))
	case o.versions < 1 || o.versions > paper.MaxVersions:
		return a.T("paper.bad-versions", a.Int(paper.MaxVersions))
	case cmd.Flags().Changed("count") && o.count < 1:
		return a.T("cli.at-least-one", "--count")
	}
	return ""
}

func (a *app) runPrint(ctx context.Context, o printOptions) error {
	id, plan, err := a.printedPlan(ctx, o)
	if err != nil {
		return err
	}
	isNew := id == ""
	if isNew {
		if id, err = paper.Save(a.dataDir(), plan); err != nil {
			return errors.New(a.T("class.cannot-save", class.Folder(a.dataDir()), rootCause(err).Error()))
		}
	}
	test := cmp.Or(o.output, id+".html")
	keys := strings.TrimSuffix(test, filepath.Ext(test)) + "-key" + filepath.Ext(test)
	if err := a.writePages(id, plan, o, test, keys); err != nil {
		if isNew { // nobody can sit it
			_ = class.Delete(a.dataDir(), id)
		}
		return err
	}
	return writeEither(a, struct {
		ID       string              `json:"id"`
		Output   string              `json:"output"`
		Keys     string              `json:"keys"`
		Versions []paper.VersionView `json:"versions"`
	}{id, test, keys, paper.Versions(plan)}, a.N("paper.printed", len(plan.Versions), console.Clean(test), console.Clean(keys), id))
}

// printedPlan returns the stored test that is to be printed again, or else a new one with no ID.
func (a *app) printedPlan(ctx context.Context, o printOptions) (id string, plan class.Plan, err error) {
	if o.again != "" {
		book, err := a.printedBook(o.again)
		book.Saved.Plan.Title = book.Title
		return book.ID, book.Saved.Plan, err
	}
	sitting, err := a.sitting(o.sittingFlags)
	if err != nil {
		return "", plan, err
	}
	chosen, err := a.selectQuestions(ctx, o.questionFlags)
	if err != nil {
		return "", plan, err
	}
	if chosen.warning != "" {
		fmt.Fprintln(a.Stderr, chosen.warning)
	}
	if len(o.banks) == 0 {
		o.count, chosen.bank = cmp.Or(o.count, builtInCount), a.T("class.built-in")
	}
	plan = paper.NewPlan(chosen.questions, paper.Options{Versions: o.versions, Count: o.count, InOrder: o.noShuffle}, a.random())
	plan.Bank, plan.Sitting, plan.Rules.Decimal = chosen.bank, sitting, quiz.DecimalOf(string(a.Lang()))
	return "", plan, nil
}

func (a *app) writePages(id string, plan class.Plan, o printOptions, testPath, keysPath string) error {
	var test, keys bytes.Buffer
	columns, _ := strconv.Atoi(o.columns) // the flag takes only 1 or 2
	if err := errors.Join(paper.WriteTest(&test, a.Printer, plan, columns), paper.WriteKeys(&keys, a.Printer, id, plan)); err != nil {
		return err
	}
	// The keys go first, so that no new test is left beside the keys of an older one.
	if _, err := store.Export(keysPath, keys.Bytes(), 0o600, false); err != nil {
		return a.reportExport(keysPath, "", err)
	}
	_, err := store.Export(testPath, test.Bytes(), 0o666, false)
	return a.reportExport(testPath, "", err)
}
