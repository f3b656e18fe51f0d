// Package play is blackjack as a player meets it. Its loop reports each step, asks for
// the player's move and deals the next game; package seat runs that loop, against bots or
// on a ring. The terminal's scene and the events of the other renderings are all
// functions of one step as this seat sees it. Start at [WithBots], [AtRingFile] or [AtCodeTable].
package play

import (
	"context"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/ringnet"
)

// Options are one player's wishes.
type Options struct {
	// Rules, Stack, Seeded and TurnTime apply to the games that this player starts.
	Rules  blackjack.Rules
	Stack  []blackjack.Card
	Seeded bool
	// RulesGiven puts Rules before those that the table last played.
	RulesGiven bool
	// TurnTime, unless zero, is how long a player may idle. It also binds this
	// player in games that others start.
	TurnTime time.Duration
	Rand     *rand.Rand
	// Bot has the program play this seat.
	Bot bool
	// Games, unless zero, is the number of results after which to leave.
	Games int
	// Coach tells what each mistake costs under Casino rules.
	Coach bool
	// Count, if set, is the one that the player keeps.
	Count strategy.Count
	// Plan, if it has a spread, is what the coach holds the player's bets to.
	Plan advice.BetPlan
	// Continue, if set, is where a player who is alone keeps chips and record between sittings.
	Continue *store.Career
	// Terminal is passed on to the seat.
	Terminal seat.TerminalOptions
}

// A game is the [seat.Game] of blackjack, over any number of deals.
type game struct {
	Options
	con   *console.Console
	view  console.View
	seat  *seat.Session
	scene scene

	lesson lesson
	career career
	fair   fairSeat
	// resigned is set once the player, on quitting, has given up their turn.
	resigned bool
	// mine is the player's account as they were last shown it, if they have been.
	mine *blackjack.Account
	// sawEnd is set if mine is as of a game's result, so that nothing of the player's own can have changed it.
	sawEnd bool
	// leftMidGame is set from a return until the player learns how the game that they left has ended.
	leftMidGame bool
	// carries is set if that account has come from another ring file, and earlierTerms are that ring's.
	carries      bool
	earlierTerms *terms
	// lastCasino are the house rules last seen, if any.
	lastCasino blackjack.Rules
	lastBet    int
	results    int
	// tables has the last table event of each recent game.
	tables []tableMark
}

func newGame(con *console.Console, o Options) *game {
	g := &game{Options: o, con: con, view: con.View(), lastBet: usualBet}
	g.seat = seat.New(con, seat.Options{Bot: o.Bot, Starts: o.Games > 0, TerminalOptions: o.Terminal})
	g.scene.Seat, g.scene.Counting = g.seat.Status(), o.Count != strategy.NoCount
	if o.Coach {
		g.lesson.coach = advice.NewCoach(o.Count)
	}
	g.setScene(0)
	return g
}

// setScene has the game drawn beside a column of that width.
func (g *game) setScene(side int) {
	g.con.SetScene(console.Scene{Side: side, Menu: console.MenuLongBar, Draw: g.scene.Draw})
}

// WithBots starts a game at once, with the player first and bots in the other seats.
func WithBots(ctx context.Context, con *console.Console, o Options, name string, bots int) error {
	if o.Bot {
		o.Games = max(o.Games, 1) // nobody would be there to ask for a second
	}
	g := newGame(con, o)
	g.resumeCareer(name)
	defer g.sumUp()
	return g.seat.RunLocal(ctx, g, botNames(g.view, name, bots))
}

// AtRingFile takes a seat on a ring and waits in its lobby.
func AtRingFile(ctx context.Context, con *console.Console, o Options, r seat.RingFile) error {
	g := newSharedGame(con, o, &r.Config)
	defer g.sumUp()
	r.Config.Carry = g.carry
	return g.seat.RunRingFile(ctx, g, r)
}

// AtCodeTable hosts or joins a table and waits in its lobby. The host's rules are the table's until a game has others.
func AtCodeTable(ctx context.Context, con *console.Console, o Options, t seat.CodeTable) (err error) {
	if t.Config.Terms, err = ringnet.Encode(terms{o.Rules, o.TurnTime}); err != nil {
		return err
	}
	g := newSharedGame(con, o, &t.Config)
	defer g.sumUp()
	return g.seat.RunCodeTable(ctx, g, t)
}

// newSharedGame also tells a ring's configuration what its payloads are.
func newSharedGame(con *console.Console, o Options, cfg *ringnet.Config) *game {
	g := newGame(con, o)
	if cfg.Trace {
		g.setScene(seat.TraceWidth)
	} else {
		g.seat.FirstChat = func() { g.setScene(seat.ChatWidth) }
	}
	cfg.Format, cfg.Check, cfg.Referee = payloadFormat, checkPayload, referee
	return g
}

// done reports whether the player has had all the results that they asked for.
func (g *game) done() bool { return g.Games > 0 && g.results >= g.Games }

// Manual implements [seat.Game].
func (g *game) Manual() string {
	now := g.scene.Now
	rules, dealing := now.Rules, ""
	if !now.isLive() {
		rules = g.usualTerms().Rules
	}
	switch {
	case now.Open:
		dealing = g.view.T("blackjack.notice.open")
	case g.seat.Shared():
		dealing = g.view.T("blackjack.manual.fair")
	}
	return joinWords("\n\n", rulesText(g.view, rules), dealing)
}

// botNames returns the player's name and those of some bots, all different.
func botNames(v console.View, player string, bots int) []string {
	names := []string{player}
	for n := 1; len(names) <= bots; n++ {
		if name := v.T("blackjack.bot", strconv.Itoa(n)); name != player {
			names = append(names, name)
		}
	}
	return names
}
