package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/ringnet"
)

// casinoFlags are the house rules, which playing, odds and sim share.
type casinoFlags struct {
	rules  blackjack.Rules
	payout string
}

// addCasinoFlags adds the house rules to cmd. Read them with [app.casinoRules].
func (a *app) addCasinoFlags(cmd *cobra.Command) *casinoFlags {
	usual := blackjack.CasinoRules()
	f := &casinoFlags{rules: usual, payout: usual.Payout.String()}
	flags := cmd.Flags()
	flags.IntVar(&f.rules.Decks, "decks", usual.Decks, a.T("blackjack.flag.decks"))
	flags.BoolVar(&f.rules.HitSoft17, "h17", false, a.T("blackjack.flag.h17"))
	flags.BoolVar(&f.rules.NoDoubleAfterSplit, "no-das", false, a.T("blackjack.flag.no-das"))
	flags.BoolVar(&f.rules.Surrender, "surrender", false, a.T("blackjack.flag.surrender"))
	a.choiceFlag(cmd, flags, &f.payout, "payout", a.T("blackjack.flag.payout"), blackjack.ThreeToTwo.String(), blackjack.SixToFive.String())
	flags.Float64Var(&f.rules.Penetration, "penetration", usual.Penetration, a.T("blackjack.flag.penetration"))
	flags.IntVar(&f.rules.Chips, "chips", usual.Chips, a.T("blackjack.flag.chips"))
	return f
}

// casinoRules returns the rules that the flags ask for, or says why there are none.
func (a *app) casinoRules(f *casinoFlags) (blackjack.Rules, error) {
	r := f.rules
	if f.payout == blackjack.SixToFive.String() {
		r.Payout = blackjack.SixToFive
	}
	err := r.Validate()
	switch {
	case errors.Is(err, blackjack.ErrDecks):
		err = errors.New(a.T("blackjack.usage.decks", strconv.Itoa(r.Decks), a.Int(blackjack.MaxDecks)))
	case errors.Is(err, blackjack.ErrPenetration):
		err = errors.New(a.T("blackjack.usage.penetration", fmt.Sprint(r.Penetration)))
	case errors.Is(err, blackjack.ErrChips):
		err = errors.New(a.T("blackjack.usage.chips", strconv.Itoa(r.Chips), a.Int(blackjack.MaxBet)))
	}
	return r, err
}

// addPlayFlags adds what every way of playing takes.
func (a *app) addPlayFlags(cmd *cobra.Command, nameUsage string) *blackjackOptions {
	o, flags := &blackjackOptions{variant: blackjack.Simple.String()}, cmd.Flags()
	flags.SortFlags = false
	a.choiceFlag(cmd, flags, &o.variant, "rules", a.T("blackjack.flag.rules"), blackjack.Simple.String(), blackjack.Casino.String())
	flags.StringVar(&o.name, "name", "", nameUsage)
	flags.StringVar(&o.top, "cards", "", a.T("blackjack.flag.cards"))
	flags.BoolVar(&o.game.Bot, "bot", false, a.T("blackjack.flag.bot"))
	flags.IntVar(&o.game.Games, "games", 0, a.T("blackjack.flag.games"))
	flags.DurationVar(&o.game.TurnTime, "turn-time", 0, a.T("blackjack.flag.turn-time"))
	return o
}

// addCasinoPlayFlags adds the house rules, and the ways of learning under them.
func (a *app) addCasinoPlayFlags(cmd *cobra.Command, o *blackjackOptions) {
	o.casino = a.addCasinoFlags(cmd)
	cmd.Flags().BoolVar(&o.game.Coach, "coach", false, a.T("blackjack.flag.coach"))
	a.countFlag(cmd, &o.game.Count, a.T("blackjack.flag.count"))
	cmd.Flags().StringVar(&o.bets, "bets", "", a.T("blackjack.flag.bets"))
	cmd.Flags().IntVar(&o.game.Plan.Unit, "unit", 10, a.T("blackjack.flag.unit"))
}

// maxUnit keeps the highest bet of any spread within the table's limit.
const maxUnit = blackjack.MaxBet / strategy.MaxUnits

// checkBetPlan completes the plan that the coach holds bets to, or says why the flags make none.
func (a *app) checkBetPlan(cmd *cobra.Command, o *blackjackOptions) (err error) {
	switch given := cmd.Flags().Changed; {
	case given("unit") && !given("bets"):
		return errors.New(a.T("blackjack.usage.bets-alone", "unit"))
	case !given("bets"):
		return nil
	case !o.game.Coach || o.game.Count == strategy.NoCount:
		return errors.New(a.T("blackjack.usage.bets-alone", "bets"))
	case o.game.Plan.Unit < 1 || o.game.Plan.Unit > maxUnit:
		return errors.New(a.T("blackjack.usage.unit", strconv.Itoa(o.game.Plan.Unit), a.Int(maxUnit)))
	}
	o.game.Plan.Spread, err = a.parseBets(o.bets)
	return err
}

// seatFlags are those of a seat among other people, by a ring file or by a code.
type seatFlags struct {
	listen        string
	away          time.Duration
	noBell, trace bool
}

func (a *app) addSeatFlags(cmd *cobra.Command, f *seatFlags, listenUsage string) {
	flags := cmd.Flags()
	flags.StringVar(&f.listen, "listen", "", listenUsage)
	flags.DurationVar(&f.away, "away", time.Minute, a.T("ring.flag.away"))
	flags.BoolVar(&f.noBell, "no-bell", false, a.T("blackjack.flag.no-bell"))
	flags.BoolVar(&f.trace, "trace", false, a.T("blackjack.flag.trace"))
}

// ringConfig is what both kinds of table have in common.
func (a *app) ringConfig(o *blackjackOptions) ringnet.Config {
	return ringnet.Config{Name: o.name, Listen: o.seat.listen, Away: o.seat.away, Trace: o.seat.trace, Dir: filepath.Join(a.dataDir(), "ring")}
}
