package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/quiz/bank"
)

// bankFlags holds the flags of every command that reads banks.
type bankFlags struct {
	answers, options string
}

var answerReadings = []bank.Answers{bank.Letter, bank.Text, bank.From0, bank.From1}

func (a *app) addBankFlags(cmd *cobra.Command, flags *bankFlags) {
	var names []string
	for _, reading := range answerReadings {
		names = append(names, reading.String())
	}
	a.choiceFlag(cmd, cmd.Flags(), &flags.answers, "answers", a.T("bank.flag.answers"), names...)
	a.choiceFlag(cmd, cmd.Flags(), &flags.options, "options", a.T("bank.flag.options"), "any", "4")
}

// loadBank merges the files, folders and "-" in paths, or returns the built-in
// bank if there are none. What is wrong inside them is in the bank's findings.
func (a *app) loadBank(ctx context.Context, flags bankFlags, paths []string) (*bank.Bank, error) {
	sources, err := a.bankSources(paths)
	if err != nil {
		return nil, err
	}
	opts := bank.Options{FourOptions: flags.options == "4", Lang: string(a.Lang())}
	if i := slices.IndexFunc(answerReadings, func(r bank.Answers) bool { return r.String() == flags.answers }); i >= 0 {
		opts.Answers = answerReadings[i]
	}
	// Someone who is typing a bank in must not be drawn over.
	keyboard, _ := a.Stdin.(*os.File)
	if a.redraws(a.Stderr) && (!slices.Contains(paths, "-") || !isTerminal(keyboard)) {
		progress := findings.StartProgress(a.Stderr, a.view(a.Stderr))
		defer progress.Stop()
		defer context.AfterFunc(ctx, progress.Stop)()
		opts.Progress = progress.Update
	}
	b, err := bank.Read(sources, opts)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, a.fileError(failed.Path, failed.Err)
	}
	return b, ctx.Err()
}
