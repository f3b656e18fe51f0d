package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/games/games/assets"
	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/quiz/bank"
)

// bankFlags holds the flags of every command that reads banks.
type bankFlags struct {
	answers, options string
	// forProgram is set if a program takes the questions. It was promised four
	// options, and gets those unless it asks for more.
	forProgram bool
	// thorough has even the built-in bank checked.
	thorough bool
}

func (f bankFlags) breadth() bank.Breadth {
	switch {
	case f.options == "any":
		return bank.Any
	case f.options == "4":
		return bank.Four
	case f.forProgram:
		return bank.FourUnlessDeclared
	default:
		return bank.AsWritten
	}
}

// optionsHint returns the line that names --options any, if leaving it out cost
// a question or an option, or else "".
func (a *app) optionsHint(flags bankFlags, b *bank.Bank) string {
	if flags.options != "" || b.Narrowed == 0 {
		return ""
	}
	return a.N("bank.narrowed", b.Narrowed)
}

// hintOptions writes that line, if there is one, on stderr.
func (a *app) hintOptions(flags bankFlags, b *bank.Bank) {
	if hint := a.optionsHint(flags, b); hint != "" {
		fmt.Fprintln(a.Stderr, hint)
	}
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
	if len(paths) == 0 && !flags.thorough {
		return bank.ReadTrusted(assets.Questions(string(a.Lang())))
	}
	sources, err := a.bankSources(paths)
	if err != nil {
		return nil, err
	}
	opts := bank.Options{Breadth: flags.breadth(), Lang: string(a.Lang())}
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
