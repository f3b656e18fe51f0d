package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// questionFlags choose the questions of any kind of quiz.
type questionFlags struct {
	bankFlags
	banks, categories      []string
	level                  string
	kinds                  []string
	noShuffle, skipInvalid bool
	// game is set by the command, and not by a flag.
	game library.Game
}

var levels = []quiz.Level{quiz.Easy, quiz.Medium, quiz.Hard}

func (a *app) addQuestionFlags(cmd *cobra.Command, f *questionFlags) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.banks, "bank", nil, a.T("cli.quiz.flag.bank"))
	flags.StringArrayVar(&f.categories, "category", nil, a.T("cli.quiz.flag.category"))
	a.choiceFlag(cmd, flags, &f.level, "level", a.T("cli.quiz.flag.level"), namesOf(levels)...)
	a.choicesFlag(cmd, &f.kinds, "kind", a.T("cli.quiz.flag.kind"), namesOf(quiz.Kinds())...)
	flags.BoolVar(&f.noShuffle, "no-shuffle", false, a.T("cli.quiz.flag.no-shuffle"))
	flags.BoolVar(&f.skipInvalid, "skip-invalid", false, a.T("cli.quiz.flag.skip-invalid"))
	a.addBankFlags(cmd, &f.bankFlags)

	complete(cmd, "bank", completeBanks())
	complete(cmd, "category", func(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		b, err := a.quizBank(cmd.Context(), *f)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		return library.Categories(b.Questions), cobra.ShellCompDirectiveNoFileComp
	})
}

// A selection is the questions that were asked for, in the bank's order.
type selection struct {
	questions []quiz.Question
	// bank names their source, and warning, unless empty, is for the console.
	bank, warning string
	// passedOver, unless empty, says what the game cannot take. The warning has it too.
	passedOver string
}

// selectQuestions returns at least one question, or says why there is none.
func (a *app) selectQuestions(ctx context.Context, f questionFlags) (selection, error) {
	b, err := a.quizBank(ctx, f)
	if err != nil {
		return selection{}, err
	}
	filter := library.Filter{Categories: f.categories, Level: named(levels, f.level), NoShuffle: f.noShuffle, SkipInvalid: f.skipInvalid, Game: f.game}
	for _, kind := range f.kinds {
		filter.Kinds = append(filter.Kinds, quiz.Kind(kind))
	}
	picked, err := filter.Apply(b)
	passedOver := a.passedOver(f.game, picked.PassedOver)
	if errors.Is(err, library.ErrNoneFits) {
		return selection{}, badDataError(passedOver)
	}
	if err != nil {
		return selection{}, a.filterError(b, f, err)
	}
	s := selection{questions: picked.Questions, passedOver: passedOver, bank: a.bankRequest(f.bankFlags, f.banks).Name()}
	if warnings := b.Count(bank.Warning); warnings+b.LeftOut > 0 && !a.fromMenu() { // the menu has shown them
		s.warning = a.T("cli.quiz.bank-notes", a.Int(warnings), a.Int(b.LeftOut))
	}
	s.warning = strings.TrimSpace(s.warning + "\n" + passedOver)
	return s, nil
}

func (a *app) passedOver(game library.Game, n int) string {
	switch {
	case n == 0:
		return ""
	case game == library.Live:
		return a.N("cli.quiz.passed-over.live", n)
	case game == library.Ladder:
		return a.N("cli.quiz.passed-over.ladder", n)
	default:
		return a.N("cli.quiz.passed-over.terminal", n)
	}
}

func (a *app) quizBank(ctx context.Context, f questionFlags) (*bank.Bank, error) {
	if slices.Contains(f.banks, "-") {
		return nil, errors.New(a.T("cli.quiz.bank-on-stdin"))
	}
	return a.loadBank(ctx, a.bankRequest(f.bankFlags, f.banks))
}

// filterError words why a bank gives no game, after its findings if they are the cause.
func (a *app) filterError(b *bank.Bank, f questionFlags, err error) error {
	unknown, isUnknown := errors.AsType[*library.UnknownCategoryError](err)
	switch {
	case isUnknown && len(unknown.Known) == 0:
		return errors.New(a.T("cli.quiz.no-categories"))
	case isUnknown:
		return errors.New(a.T("cli.quiz.unknown-category", unknown.Name, a.And(unknown.Known...)) + a.didYouMean(unknown.Name, unknown.Known))
	case errors.Is(err, library.ErrNoneOfKind):
		return badDataError(a.T("cli.quiz.none-of-kind", a.Or(f.kinds...)))
	case errors.Is(err, library.ErrNoneAtLevel):
		return badDataError(a.T("cli.quiz.none-at-level", f.level))
	}
	if err := findings.Text(a.Stderr, a.view(a.Stderr), b); err != nil {
		return err
	}
	if errors.Is(err, library.ErrEmpty) {
		return badDataError(a.T("cli.quiz.no-questions"))
	}
	return badDataError(a.T("cli.quiz.bank-has-errors"))
}
