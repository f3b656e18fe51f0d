package cli

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/drill"
)

// The drills.
const (
	handsDrill     = "hands"
	countDrill     = "count"
	trueCountDrill = "true-count"
	indicesDrill   = "indices"
)

const maxDrillQuestions = 100_000

type drillOptions struct {
	kind, only string
	questions  int
	count      strategy.Count
	pace       time.Duration
	rules      *studyFlags
}

func (a *app) drillCommand() *cobra.Command {
	o := drillOptions{kind: handsDrill, count: strategy.HiLo}
	var pace string
	cmd := &cobra.Command{
		Use:       "drill [hands|count|true-count|indices]",
		Short:     a.T("drill.short"),
		Long:      a.T("drill.long"),
		Example:   a.T("drill.example"),
		ValidArgs: []string{handsDrill, countDrill, trueCountDrill, indicesDrill},
		Args:      func(cmd *cobra.Command, args []string) error { return a.noArgs(cmd, args[min(len(args), 1):]) },
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				o.kind = args[0]
			}
			if err := a.checkDrill(cmd, &o, pace); err != nil {
				return a.usageError(cmd, err.Error())
			}
			return a.runDrill(cmd.Context(), o)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&o.questions, "questions", 20, a.T("drill.flag.questions"))
	a.choiceFlag(cmd, flags, &o.only, "only", a.T("drill.flag.only"), "hard", "soft", "pairs")
	a.countFlag(cmd, &o.count, a.T("drill.flag.count"))
	flags.StringVar(&pace, "pace", "1s", a.T("drill.flag.pace"))
	o.rules = a.addStudyFlags(cmd, "chips", "penetration")
	return cmd
}

// checkDrill sets o.pace, or says why the flags cannot be met.
func (a *app) checkDrill(cmd *cobra.Command, o *drillOptions, pace string) (err error) {
	o.pace, err = time.ParseDuration(pace)
	switch {
	case !slices.Contains(cmd.ValidArgs, o.kind):
		return errors.New(a.T("drill.usage.kind", o.kind, a.Or(cmd.ValidArgs...)) + a.didYouMean(o.kind, cmd.ValidArgs))
	case o.questions < 1 || o.questions > maxDrillQuestions:
		return errors.New(a.T("drill.usage.questions", strconv.Itoa(o.questions), a.Int(maxDrillQuestions)))
	case err != nil || o.pace < 0 || o.pace > time.Minute:
		return errors.New(a.T("drill.usage.pace", pace))
	}
	for _, flag := range []struct {
		name   string
		drills []string
	}{{"only", []string{handsDrill}}, {"pace", []string{countDrill}}, {"count", []string{countDrill, indicesDrill}}} {
		if cmd.Flags().Changed(flag.name) && !slices.Contains(flag.drills, o.kind) {
			return errors.New(a.T("drill.usage.other-drill", flag.name, a.Or(flag.drills...), o.kind))
		}
	}
	return nil
}

func (a *app) runDrill(ctx context.Context, o drillOptions) error {
	rules, err := a.studyRules(o.rules)
	if err != nil {
		return err
	}
	d, err := o.drill(ctx, rules)
	if err != nil {
		return err
	}
	con, err := a.console(true)
	if err != nil {
		return err
	}
	sitting := drill.Options{Questions: o.questions, Rand: a.random()}
	if !a.seeded {
		sitting.DataDir = a.dataDir()
	}
	return d.Run(ctx, con, sitting)
}

func (o drillOptions) drill(ctx context.Context, rules blackjack.Rules) (drill.Drill, error) {
	switch o.kind {
	case handsDrill:
		return drill.Hands(rules, map[string]strategy.Kind{"hard": strategy.Hard, "soft": strategy.Soft, "pairs": strategy.Pair}[o.only])
	case countDrill:
		return drill.Count(o.count, o.pace), nil
	case trueCountDrill:
		return drill.TrueCount(rules.Decks), nil
	}
	return drill.Indices(ctx, rules, o.count)
}
