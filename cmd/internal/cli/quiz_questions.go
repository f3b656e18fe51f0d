package cli

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// questionFlags choose the questions of any kind of quiz.
type questionFlags struct {
	bankFlags
	banks, categories      []string
	level                  string
	noShuffle, skipInvalid bool
}

func (a *app) addQuestionFlags(cmd *cobra.Command, f *questionFlags) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.banks, "bank", nil, a.T("cli.quiz.flag.bank"))
	flags.StringArrayVar(&f.categories, "category", nil, a.T("cli.quiz.flag.category"))
	a.choiceFlag(cmd, flags, &f.level, "level", a.T("cli.quiz.flag.level"), quiz.Easy.String(), quiz.Medium.String(), quiz.Hard.String())
	flags.BoolVar(&f.noShuffle, "no-shuffle", false, a.T("cli.quiz.flag.no-shuffle"))
	flags.BoolVar(&f.skipInvalid, "skip-invalid", false, a.T("cli.quiz.flag.skip-invalid"))
	a.addBankFlags(cmd, &f.bankFlags)

	complete(cmd, "bank", completeBanks())
	complete(cmd, "category", func(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		b, err := a.quizBank(cmd.Context(), *f)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		return categoriesOf(b.Questions), cobra.ShellCompDirectiveNoFileComp
	})
}

// A selection is the questions that were asked for, in the bank's order.
type selection struct {
	questions []quiz.Question
	// bank names their source, and warning, unless empty, is for the console.
	bank, warning string
}

// selectQuestions returns at least one question, or says why there is none.
func (a *app) selectQuestions(ctx context.Context, f questionFlags) (selection, error) {
	b, err := a.quizBank(ctx, f)
	if err != nil {
		return selection{}, err
	}
	s := selection{bank: a.bankName(f.banks)}
	if err := a.refuseUnsound(b, f.skipInvalid); err != nil {
		return s, err
	}
	if warnings := b.Count(bank.Warning); warnings+b.LeftOut > 0 && !a.fromMenu() { // the menu has shown them
		s.warning = a.T("cli.quiz.bank-notes", a.Int(warnings), a.Int(b.LeftOut))
	}
	if s.questions, err = a.inCategories(b.Questions, f.categories); err != nil {
		return s, err
	}
	if f.level != "" {
		s.questions = slices.DeleteFunc(s.questions, func(q quiz.Question) bool { return q.Level.String() != f.level })
	}
	if len(s.questions) == 0 {
		return s, badDataError(a.T("cli.quiz.none-at-level", f.level))
	}
	for i := range s.questions {
		s.questions[i].KeepOrder = s.questions[i].KeepOrder || f.noShuffle
	}
	return s, nil
}

func (a *app) quizBank(ctx context.Context, f questionFlags) (*bank.Bank, error) {
	if slices.Contains(f.banks, "-") {
		return nil, errors.New(a.T("cli.quiz.bank-on-stdin"))
	}
	return a.loadBank(ctx, f.bankFlags, f.banks)
}

// refuseUnsound shows the findings of a bank that will not do.
func (a *app) refuseUnsound(b *bank.Bank, skipInvalid bool) error {
	if len(b.Questions) > 0 && (skipInvalid || b.Count(bank.Error) == 0) {
		return nil
	}
	if err := findings.Text(a.Stderr, a.view(a.Stderr), b); err != nil {
		return err
	}
	if len(b.Questions) == 0 {
		return badDataError(a.T("cli.quiz.no-questions"))
	}
	return badDataError(a.T("cli.quiz.bank-has-errors"))
}

// inCategories ignores case and accents. No categories means all of them.
func (a *app) inCategories(questions []quiz.Question, wanted []string) ([]quiz.Question, error) {
	if len(wanted) == 0 {
		return questions, nil
	}
	known, keep := categoriesOf(questions), map[string]bool{}
	if len(known) == 0 {
		return nil, errors.New(a.T("cli.quiz.no-categories"))
	}
	for _, name := range wanted {
		key := categoryKey(name)
		if keep[key] = true; !slices.ContainsFunc(known, func(category string) bool { return categoryKey(category) == key }) {
			return nil, errors.New(a.T("cli.quiz.unknown-category", name, a.And(known...)) + a.didYouMean(name, known))
		}
	}
	spellings := categorySpellings(questions)
	return slices.DeleteFunc(questions, func(q quiz.Question) bool { return !keep[spellings[q.Category]] }), nil
}

func categoryKey(name string) string { return console.Fold(console.Clean(name)) }

// categorySpellings gives the key of each way in which a category is written.
func categorySpellings(questions []quiz.Question) map[string]string {
	keys := map[string]string{}
	for _, q := range questions {
		if _, has := keys[q.Category]; !has {
			keys[q.Category] = categoryKey(q.Category)
		}
	}
	return keys
}

// categoriesOf lists each category once, in alphabetical order.
func categoriesOf(questions []quiz.Question) []string {
	names := map[string]string{}
	for spelling, key := range categorySpellings(questions) {
		names[key] = max(names[key], console.Clean(spelling)) // prefers small letters and accents
	}
	delete(names, "")
	return slices.SortedFunc(maps.Values(names), func(a, b string) int { return strings.Compare(categoryKey(a), categoryKey(b)) })
}

// bankName is how the scores record where the questions came from.
func (a *app) bankName(paths []string) string {
	if len(paths) == 0 {
		return "built-in (" + string(a.Lang()) + ")"
	}
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
	}
	return strings.Join(names, ", ")
}
