package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/console"
)

type oddsOptions struct {
	study    *studyFlags
	hand, up string
	seen     []string
	count    strategy.Count
}

func (a *app) oddsCommand() *cobra.Command {
	var o oddsOptions
	cmd := &cobra.Command{
		Use:     "odds",
		Short:   a.T("odds.short"),
		Long:    a.T("odds.long"),
		Example: a.T("odds.example"),
		Args:    a.noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.runOdds(cmd, o) },
	}
	cmd.Flags().StringVar(&o.hand, "hand", "", a.T("odds.flag.hand"))
	cmd.Flags().StringVar(&o.up, "up", "", a.T("odds.flag.up"))
	cmd.Flags().StringArrayVar(&o.seen, "seen", nil, a.T("odds.flag.seen"))
	a.countFlag(cmd, &o.count, a.T("odds.flag.count"))
	complete(cmd, "up", cobra.FixedCompletions(strings.Split("A23456789T", ""), cobra.ShellCompDirectiveNoFileComp))
	o.study = a.addStudyFlags(cmd, "chips", "penetration")
	return cmd
}

func (a *app) runOdds(cmd *cobra.Command, o oddsOptions) error {
	rules, err := a.studyRules(o.study)
	if err != nil {
		return err
	}
	switch hand, up := cmd.Flags().Changed("hand"), cmd.Flags().Changed("up"); {
	case hand && up:
		return a.reportHand(rules, o)
	case hand || up:
		return a.usageError(cmd, a.T("odds.usage.together"))
	case cmd.Flags().Changed("seen"):
		return a.usageError(cmd, a.T("odds.usage.seen-alone"))
	}
	analysis, err := strategy.Analyze(rules)
	switch {
	case err != nil:
		return err
	case o.count == strategy.NoCount:
		return a.printAdvice(advice.NewChartReport(rules, analysis))
	}
	indices, err := a.computeIndices(cmd.Context(), rules, o.count)
	if err != nil {
		return err
	}
	return a.printAdvice(advice.NewIndexReport(a.view(a.Stdout), rules, o.count, analysis.Chart, indices))
}

func (a *app) reportHand(rules blackjack.Rules, o oddsOptions) error {
	deal, err := advice.ParseDeal(a.Printer, o.hand, o.up, o.seen)
	if err != nil {
		return err
	}
	deal.Rules, deal.Count = rules, o.count
	report, err := advice.NewHandReport(a.Printer, deal)
	if err != nil {
		return err
	}
	return a.printAdvice(report)
}

func (a *app) computeIndices(ctx context.Context, rules blackjack.Rules, count strategy.Count) ([]strategy.Index, error) {
	update, remove := a.progressBar()
	defer remove()
	return strategy.ComputeIndices(ctx, rules, count, update)
}

// progressBar returns how to draw a bar and how to take it away. Both do nothing unless stderr can show one.
func (a *app) progressBar() (update func(done float64), remove func()) {
	if !a.redraws(a.Stderr) {
		return func(float64) {}, func() {}
	}
	a.playing.Store(true) // Ctrl-C must wait for the bar to go
	bar := advice.NewProgress(a.Stderr, func() console.View { return a.view(a.Stderr) })
	return bar.Update, bar.Clear
}

// printAdvice writes a report as one JSON object, or as its text.
func (a *app) printAdvice(report interface{ Text(console.View) string }) error {
	if a.json {
		return console.WriteJSON(a.Stdout, report)
	}
	_, err := fmt.Fprintln(a.Stdout, report.Text(a.view(a.Stdout)))
	return err
}
