package cli

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/quiz/rulesfile"
	"github.com/games/games/quiz"
)

// quizRules loads the rules that a --rules flag names.
func (a *app) quizRules(name string) (quiz.Rules, error) {
	loaded, err := rulesfile.Load(name)
	var invalid *rulesfile.InvalidError
	switch {
	case err == nil:
		return loaded, nil
	case errors.As(err, &invalid):
		return loaded, badDataError(invalid.Explain(a.Printer))
	case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`):
		names := rulesfile.Names()
		return loaded, errors.New(a.T("rules.unknown", name, strings.Join(names, ", ")) + a.didYouMean(name, names))
	default:
		return loaded, a.fileError(name, err)
	}
}

// completeQuizRules offers the built-in names, and files once none fits.
func completeQuizRules(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	for _, name := range rulesfile.Names() {
		if strings.HasPrefix(name, typed) {
			return rulesfile.Names(), cobra.ShellCompDirectiveNoFileComp
		}
	}
	return filesEnding("json")(cmd, args, typed)
}
