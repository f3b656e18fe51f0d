package cli

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
)

// The values of --indices.
const (
	noIndices       = "none"
	illustrious18   = "illustrious18"
	computedIndices = "computed"
)

type simOptions struct {
	advice.Study
	rules          *studyFlags
	bets, bankroll string
}

func (a *app) simCommand() *cobra.Command {
	o := simOptions{Study: advice.Study{IndexSet: noIndices}}
	cmd := &cobra.Command{
		Use:     "sim",
		Short:   a.T("odds.sim.short"),
		Long:    a.T("odds.sim.long"),
		Example: a.T("odds.sim.example"),
		Args:    a.noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := a.checkSim(cmd, &o); err != nil {
				return err
			}
			return a.runSim(cmd.Context(), o.Study)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Int64Var(&o.Rounds, "rounds", 10_000_000, a.T("odds.flag.rounds"))
	flags.IntVar(&o.Jobs, "jobs", 0, a.T("odds.flag.jobs"))
	a.countFlag(cmd, &o.Count, a.T("odds.flag.sim-count"))
	flags.StringVar(&o.bets, "bets", "", a.T("odds.flag.bets"))
	a.choiceFlag(cmd, flags, &o.IndexSet, "indices", a.T("odds.flag.indices"), noIndices, illustrious18, computedIndices)
	flags.StringVar(&o.bankroll, "bankroll", "", a.T("odds.flag.bankroll"))
	o.rules = a.addStudyFlags(cmd, "chips")
	return cmd
}

// checkSim completes o.Study from the flags, but for its indices, or says why they cannot be met.
func (a *app) checkSim(cmd *cobra.Command, o *simOptions) (err error) {
	if o.Rules, err = a.studyRules(o.rules); err != nil {
		return err
	}
	given := cmd.Flags().Changed
	for _, flag := range []string{"bets", "indices", "bankroll"} {
		if given(flag) && o.Count == strategy.NoCount {
			return errors.New(a.T("odds.usage.needs-count", flag, a.Or(countNames()...)))
		}
	}
	if given("bets") {
		if o.Bets, err = a.parseBets(o.bets); err != nil {
			return err
		}
	}
	o.Bankroll = parseBankroll(o.bankroll)
	switch {
	case o.Rounds < 1:
		return errors.New(a.T("odds.usage.rounds", strconv.FormatInt(o.Rounds, 10)))
	case o.Jobs < 0:
		return errors.New(a.T("odds.usage.jobs", strconv.Itoa(o.Jobs)))
	case given("bankroll") && o.Bankroll == 0:
		return errors.New(a.T("odds.usage.bankroll", o.bankroll))
	case o.IndexSet == illustrious18 && o.Count != strategy.HiLo:
		return errors.New(a.T("odds.usage.illustrious", o.Count.String()))
	}
	return nil
}

// parseBets reads the value of --bets.
func (a *app) parseBets(list string) (strategy.Spread, error) {
	var bets strategy.Spread
	for text := range strings.SplitSeq(list, ",") {
		units, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			units = -1 // which no spread has
		}
		bets = append(bets, units)
	}
	if !bets.Valid() {
		return nil, errors.New(a.T("odds.usage.bets", list, strconv.Itoa(strategy.MaxBets), strconv.Itoa(strategy.MaxUnits)))
	}
	return bets, nil
}

// parseBankroll returns 0 for what is no number of units. That includes "1.000",
// which is one unit in English and a thousand in Portuguese.
func parseBankroll(text string) float64 {
	units, err := strconv.ParseFloat(text, 64)
	_, afterPoint, _ := strings.Cut(text, ".")
	thousands := len(afterPoint) == len("000") && !strings.ContainsAny(afterPoint, "eE")
	if err != nil || units < 0 || math.IsNaN(units) || math.IsInf(units, 0) || thousands {
		return 0
	}
	return units
}

func (a *app) runSim(ctx context.Context, s advice.Study) (err error) {
	a.playing.Store(true) // Ctrl-C must wait for the result so far
	switch s.IndexSet {
	case illustrious18:
		s.Indices = strategy.Illustrious18()
	case computedIndices:
		if s.Indices, err = a.computeIndices(ctx, s.Rules, s.Count); err != nil {
			return err
		}
	}
	update, remove := a.progressBar()
	s.Seed = a.random().Uint64()
	s.Progress = func(r strategy.Result) { update(float64(r.Rounds()) / float64(s.Rounds)) }
	result, err := s.Run(ctx)
	remove()
	if err != nil && ctx.Err() == nil {
		return err
	}
	return a.printAdvice(advice.NewSimReport(s, result))
}
