package cli

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/quiz/bank"
)

// bankFlags holds the flags of every command that reads banks.
type bankFlags struct{ answers, options string }

var answerReadings = []bank.Answers{bank.Letter, bank.Text, bank.From0, bank.From1}

func (a *app) addBankFlags(cmd *cobra.Command, flags *bankFlags) {
	a.choiceFlag(cmd, cmd.Flags(), &flags.answers, "answers", a.T("bank.flag.answers"), namesOf(answerReadings)...)
	a.choiceFlag(cmd, cmd.Flags(), &flags.options, "options", a.T("bank.flag.options"), "any", "4")
}

// completeBanks completes the name of a bank.
func completeBanks() cobra.CompletionFunc { return filesEnding(bank.Endings()...) }

func (a *app) bankRequest(flags bankFlags, paths []string) library.Request {
	opts := bank.Options{Answers: named(answerReadings, flags.answers), FourOptions: flags.options == "4", Lang: string(a.Lang())}
	return library.Request{Paths: paths, Stdin: a.Stdin, Options: opts}
}

// loadBank is [library.Load] with a progress line on a terminal.
func (a *app) loadBank(ctx context.Context, r library.Request) (*bank.Bank, error) {
	// Someone who is typing a bank in must not be drawn over.
	if a.redraws(a.Stderr) && (!slices.Contains(r.Paths, "-") || !a.atKeyboard()) {
		progress := findings.StartProgress(a.Stderr, a.view(a.Stderr))
		defer progress.Stop()
		defer context.AfterFunc(ctx, progress.Stop)()
		r.Options.Progress = progress.Update
	}
	b, err := library.Load(r)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, a.fileError(failed.Path, failed.Err)
	}
	return b, ctx.Err()
}
