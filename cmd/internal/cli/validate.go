package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

type validateOptions struct {
	bankFlags
	strict bool
	format string
	rules  string
	ring   string
}

func (a *app) validateCommand() *cobra.Command {
	o := validateOptions{format: "text"}
	cmd := &cobra.Command{
		Use:               "validate " + a.T("bank.files"),
		Short:             a.T("bank.validate.short"),
		Long:              a.T("bank.validate.long"),
		Example:           a.T("bank.validate.example"),
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeBanks(),
		RunE: func(cmd *cobra.Command, paths []string) error {
			switch {
			case !cmd.Flags().Changed("ring"):
				return a.runValidate(cmd.Context(), o, paths)
			case len(paths) > 0 || o.rules != "" || o.answers != "" || o.options != "" || o.format != "text":
				return a.usageError(cmd, a.T("bank.validate.ring-alone"))
			default:
				return a.runValidateRing(o.ring, o.strict)
			}
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.strict, "strict", false, a.T("bank.flag.strict"))
	a.choiceFlag(cmd, flags, &o.format, "format", a.T("bank.flag.format"), "text", "github")
	flags.StringVar(&o.rules, "rules", "", a.T("bank.flag.rules"))
	complete(cmd, "rules", completeQuizRules)
	flags.StringVar(&o.ring, "ring", "", a.T("bank.flag.ring"))
	complete(cmd, "ring", filesEnding("txt"))
	a.addBankFlags(cmd, &o.bankFlags)
	return cmd
}

func (a *app) runValidate(ctx context.Context, o validateOptions, paths []string) (err error) {
	var rules quiz.Rules // the zero rules ask for no questions
	if o.rules != "" {
		if rules, err = a.quizRules(o.rules); err != nil {
			return err
		}
	}
	b, err := a.loadBank(ctx, a.bankRequest(o.bankFlags, paths))
	if err != nil {
		return err
	}
	b.CheckSize(rules)

	valid := b.Count(bank.Error) == 0 && (!o.strict || b.Count(bank.Warning) == 0)
	switch {
	case a.json:
		err = findings.JSON(a.Stdout, a.Printer, b, findings.Outcome{Valid: valid})
	case o.format == "github":
		err = findings.GitHub(a.Stdout, a.view(a.Stdout), b)
	default:
		err = findings.Text(a.Stdout, a.view(a.Stdout), b)
	}
	if err == nil && !valid {
		return errReported
	}
	return err
}
