package play

import (
	"cmp"
	"errors"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// terms are what the starter of a game chooses for everyone. A host's
// travel and are stored, so a field may be added but never renamed.
type terms struct {
	Rules    blackjack.Rules
	TurnTime time.Duration
}

// Offers implements [seat.Game]. A table with other people also has each game by its name.
func (g *game) Offers() []seat.Offer {
	usual := g.usualTerms()
	offers := []seat.Offer{g.offer(newChoice(g.newLabel(usual.Rules.Variant)), usual)}
	if !g.seat.Shared() {
		return offers
	}
	simple, casino := terms{blackjack.SimpleRules(), usual.TurnTime}, terms{g.casinoRules(usual.Rules), usual.TurnTime}
	return append(offers,
		g.offer(console.Choice{Word: blackjack.Simple.String(), Portuguese: []string{"simples"}, Label: g.view.T("blackjack.menu.simple")}, simple),
		g.offer(console.Choice{Word: blackjack.Casino.String(), Portuguese: []string{"cassino"}, Label: g.view.T("blackjack.menu.casino")}, casino),
	)
}

func (g *game) offer(c console.Choice, t terms) seat.Offer {
	return seat.Offer{
		Choice: c, Quick: t.Rules.Variant == blackjack.Casino, MaxPlayers: t.Rules.MaxPlayers(),
		Open: func(players []string, first int) ([]byte, error) { return g.open(t, players, first) },
	}
}

// usualTerms are those of "new".
func (g *game) usualTerms() terms {
	own := terms{g.Rules, g.TurnTime}
	table, known := g.tableTerms()
	if g.RulesGiven || !known {
		return own
	}
	return terms{table.Rules, cmp.Or(own.TurnTime, table.TurnTime)}
}

// tableTerms returns those of the table's last game, or before the first those of its host or earlier ring file.
func (g *game) tableTerms() (t terms, known bool) {
	if last := g.lastDeal(); last != nil {
		return terms{last.View(-1).Rules, last.TurnTime}, true
	}
	if g.earlierTerms != nil {
		return *g.earlierTerms, true
	}
	t, err := ringnet.Decode[terms](g.seat.Terms())
	return t, err == nil && t.Rules.Validate() == nil
}

// casinoRules are those of "casino": the house rules most likely to be meant.
func (g *game) casinoRules(usual blackjack.Rules) blackjack.Rules {
	for _, r := range []blackjack.Rules{usual, g.lastCasino} {
		if r.Variant == blackjack.Casino {
			return r
		}
	}
	return blackjack.CasinoRules()
}

// newLabel warns when "new" would change the game that the table last played.
func (g *game) newLabel(variant blackjack.Variant) string {
	switch last := g.scene.Now; {
	case last.exists() && last.Rules.Variant != variant:
		return g.view.T("blackjack.menu.new-under", variant.String())
	case variant == blackjack.Casino:
		return g.view.T("blackjack.menu.new-round")
	}
	return g.view.T("blackjack.menu.new")
}

// open deals a game, carrying on from the last one known.
func (g *game) open(t terms, players []string, first int) ([]byte, error) {
	setup := blackjack.Setup{Rules: t.Rules, Players: players, Accounts: g.accounts(), First: first, Stack: g.Stack, Seeded: g.Seeded}
	if _, tooMany := errors.AsType[*blackjack.StackError](setup.Validate()); tooMany {
		setup.Stack = nil // it was meant for a bigger shoe
	}
	setup.Fair = g.seat.Shared() && !setup.Seeded && len(setup.Stack) == 0
	open, last := blackjack.New, g.lastDeal()
	if last != nil {
		open = last.NextGame
	}
	c, err := open(setup, g.Rand)
	if err != nil {
		return nil, err
	}
	return deal{Croupier: c, extras: extras{TurnTime: t.TurnTime, Dated: true}}.pack()
}
