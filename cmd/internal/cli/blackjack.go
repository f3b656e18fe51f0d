package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/play"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
)

// maxPlayerName is far more than a screen shows, and keeps a croupier small.
const maxPlayerName = 200

type blackjackOptions struct {
	game                     play.Options
	variant, name, top, bets string
	continues                bool
	bots                     int
	casino                   *casinoFlags
	seat                     seatFlags
	ring                     *ringFlags
}

func (a *app) blackjackCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "blackjack",
		Short:   a.T("blackjack.short"),
		Long:    a.T("blackjack.long"),
		Example: a.T("blackjack.example"),
		Args:    a.noArgs,
	}
	o := a.addPlayFlags(cmd, a.T("blackjack.flag.name"))
	cmd.Flags().IntVar(&o.bots, "bots", 2, a.T("blackjack.flag.bots"))
	cmd.Flags().BoolVar(&o.continues, "continue", false, a.T("blackjack.flag.continue"))
	o.ring = a.addRingFlags(cmd)
	a.addSeatFlags(cmd, &o.seat, a.T("ring.flag.listen"))
	a.addCasinoPlayFlags(cmd, o)
	complete(cmd, "name", func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return a.completeSeats(o.ring)
	})
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		onRing := cmd.Flags().Changed("ring")
		if err := a.checkBlackjack(cmd, o, onRing); err != nil {
			return a.usageError(cmd, err.Error())
		}
		if onRing {
			return a.playRing(cmd.Context(), o)
		}
		return a.playBots(cmd.Context(), o)
	}
	cmd.AddCommand(a.hostTableCommand(), a.joinTableCommand(), a.returnTableCommand(), a.oddsCommand(), a.simCommand(), a.drillCommand())
	return cmd
}

// checkBlackjack completes o.game from the flags, or says why they cannot be
// met. A table is shared unless the player is alone with bots.
func (a *app) checkBlackjack(cmd *cobra.Command, o *blackjackOptions, shared bool) (err error) {
	if err := a.checkFlagsBelong(cmd, o, shared); err != nil {
		return err
	}
	if err := a.checkBetPlan(cmd, o); err != nil {
		return err
	}
	o.game.Rules, o.game.Seeded, o.game.Rand = blackjack.SimpleRules(), a.seeded, a.random()
	if o.variant == blackjack.Casino.String() {
		if o.game.Rules, err = a.casinoRules(o.casino); err != nil {
			return err
		}
	}
	if a.mode() == console.Terminal {
		o.game.Terminal = seat.TerminalOptions{ResultPause: 2 * time.Second, Bell: !o.seat.noBell}
	}
	o.game.RulesGiven = cmd.Flags().Changed("rules")
	o.name = strings.TrimSpace(o.name)
	switch most := o.game.Rules.MaxPlayers(); {
	case o.bots < 0 || o.bots >= most:
		return errors.New(a.T("blackjack.usage.bots", strconv.Itoa(o.bots), o.variant, a.Int(most), a.Int(most-1)))
	case o.game.Games < 1 && cmd.Flags().Changed("games"):
		return errors.New(a.T("blackjack.usage.games"))
	case o.game.TurnTime < 0:
		return errors.New(a.T("blackjack.usage.negative-time", "turn-time"))
	case o.seat.away < 0:
		return errors.New(a.T("blackjack.usage.negative-time", "away"))
	case utf8.RuneCountInString(o.name) > maxPlayerName:
		return errors.New(a.T("blackjack.usage.name", a.Int(maxPlayerName)))
	}
	o.game.Stack, err = a.parseStack(o.top, o.game.Rules)
	return err
}

// checkFlagsBelong refuses a flag that would otherwise be ignored.
func (a *app) checkFlagsBelong(cmd *cobra.Command, o *blackjackOptions, shared bool) error {
	given := cmd.Flags().Changed
	casinoOnly := []string{"decks", "h17", "no-das", "surrender", "payout", "penetration", "chips"}
	var ringOnly []string
	switch {
	case !shared:
		// On a ring somebody else may start a casino round, so a coach is of use under any rules.
		casinoOnly, ringOnly = append(casinoOnly, "coach", "count"), []string{"listen", "secret-file", "away", "no-bell", "trace"}
	case o.continues:
		return errors.New(a.T("blackjack.usage.continue-on-ring"))
	case given("bots"):
		return errors.New(a.T("blackjack.usage.bots-on-ring"))
	}
	if i := slices.IndexFunc(casinoOnly, given); i >= 0 && o.variant != blackjack.Casino.String() {
		return errors.New(a.T("blackjack.usage.casino-only", casinoOnly[i]))
	}
	if i := slices.IndexFunc(ringOnly, given); i >= 0 {
		return errors.New(a.T("blackjack.usage.ring-only", ringOnly[i]))
	}
	return nil
}

func (a *app) parseStack(list string, rules blackjack.Rules) ([]blackjack.Card, error) {
	setup := blackjack.Setup{Rules: rules, Players: []string{"anyone"}}
	for text := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		card, err := blackjack.ParseCard(text)
		if err != nil {
			return nil, errors.New(a.T("blackjack.usage.card", text))
		}
		setup.Stack = append(setup.Stack, card)
	}
	err := setup.Validate()
	if twice, ok := errors.AsType[*blackjack.StackError](err); ok {
		err = errors.New(a.N("blackjack.usage.stack", rules.Decks, twice.Card.String()))
	}
	return setup.Stack, err
}

func (a *app) playBots(ctx context.Context, o *blackjackOptions) error {
	con, err := a.console(!o.game.Bot)
	if err != nil {
		return err
	}
	name := strings.ToValidUTF8(o.name, "\ufffd")
	if o.continues {
		o.game.Continue = &store.Career{Dir: a.dataDir(), Name: console.Fold(name)}
	}
	return play.WithBots(ctx, con, o.game, cmp.Or(name, a.T("blackjack.you")), o.bots)
}
