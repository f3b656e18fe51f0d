package play

import (
	"slices"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// A player's account is that of the last game in which they played. Every account says
// which game that was, so the starter of the next can merge what all the seats know: each
// one's last step, and whatever it has carried from other ring files.

func momentOf(step ringnet.Step) blackjack.Moment {
	return blackjack.Moment{Game: step.ID.Number, Nonce: step.ID.Nonce, Step: step.Number}
}

// accountsAt returns those of a step. There are none if it is the zero Step, or of another game than blackjack.
func accountsAt(step ringnet.Step) []blackjack.Account {
	d, err := unpack(step.Payload)
	if err != nil {
		return nil
	}
	return d.Accounts(momentOf(step))
}

// accounts returns everyone's, as far as this seat has heard.
func (g *game) accounts() []blackjack.Account {
	var all []blackjack.Account
	for _, step := range g.seat.State().Previous {
		all = append(all, accountsAt(step)...)
	}
	for _, data := range g.seat.State().Carried {
		carried, _ := ringnet.Decode[[]blackjack.Account](data) // what cannot be read brings nothing
		all = append(all, slices.DeleteFunc(carried, func(a blackjack.Account) bool { return !slices.Contains(g.seat.Names(), a.Name) })...)
	}
	return blackjack.Merge(append(all, g.career.opening...))
}

// lastDeal returns the game whose rules and shoe the next one goes on with, or nil.
func (g *game) lastDeal() *deal {
	if previous := g.seat.State().Previous; len(previous) > 0 {
		if last, err := unpack(previous[0].Payload); err == nil {
			return &last
		}
	}
	return nil
}

// Seated implements [seat.Game]: it tells a player who comes back what they have or, if
// they left in the middle of a game, what they had then.
func (g *game) Seated(last ringnet.Step, lapsed bool) {
	g.mine, g.leftMidGame = nil, false
	if g.carries {
		g.con.Show(g.notice("accounts-carried"))
		return
	}
	d, err := unpack(last.Payload)
	player := slices.Index(last.Members, g.seat.Me())
	if err != nil || player < 0 {
		return
	}
	g.mine, g.sawEnd = &d.Accounts(momentOf(last))[player], last.Over
	if lapsed {
		g.con.Show(g.notice("lapsed"))
	}
	g.leftMidGame = !lapsed && !last.Over && !last.Abandoned
	e := newAccountEvent(*g.mine, *g.mine)
	e.midGame = g.leftMidGame
	if table := d.View(player); e.midGame && table.Rules.Variant == blackjack.Casino {
		e.Bet = money(g.mine.Chips - table.Players[player].Chips)
	}
	g.tellAccount(e)
}

// tellAccount says nothing to a player who has neither chips nor wins.
func (g *game) tellAccount(e accountEvent) {
	if e.Chips != nil || e.Wins > 0 {
		g.con.Show(e)
	}
}

// FindEnding implements [seat.Game]. If the table has gone on to other games, it finds in
// their accounts how the one that the player left has ended.
func (g *game) FindEnding() bool {
	if !g.leftMidGame || g.seat.State().Phase == ringnet.Playing {
		return false
	}
	is, _ := findAccount(g.accounts(), g.seat.Name())
	if is.AsOf.Compare(g.mine.AsOf) <= 0 || is.Last == g.mine.Last && is.Wins == g.mine.Wins {
		return false
	}
	g.settle()
	g.tellAccount(newAccountEvent(*g.mine, is))
	g.mine = &is
	return true
}

// settle takes off the screen what a player was told of a game that has since ended.
func (g *game) settle() {
	if g.leftMidGame {
		g.leftMidGame = false
		g.con.ClearNotes()
	}
}

// followAccount is for each step of the player's own games. At the start of one, it tells
// of any result that they missed.
func (g *game) followAccount(step ringnet.Step, d deal, player int) {
	opening := d.Opening(player)
	switch {
	case g.mine == nil:
		if opening.Net() != 0 || opening.Wins > 0 {
			g.tellAccount(newAccountEvent(opening, opening))
		}
	case g.mine.AsOf.Game == step.ID.Number && g.mine.AsOf.Nonce == step.ID.Nonce:
	default:
		g.settle()
		if opening.Net() != g.mine.Net() || opening.Wins != g.mine.Wins {
			e := newAccountEvent(*g.mine, opening)
			e.elsewhere = g.sawEnd && e.Missed != 0
			g.tellAccount(e)
		}
	}
	g.mine, g.sawEnd = &d.Accounts(momentOf(step))[player], d.Over()
	if d.Over() {
		g.settle() // the table itself shows the result and the chips
		g.saveCareer(1)
	}
}

// sumUp is the last word to a player who leaves: the standings, the coach's tally, and their record.
func (g *game) sumUp() {
	g.scene.Left = true
	accounts := g.accounts()
	if g.done() {
		accounts = accountsAt(g.scene.Now.Step) // at the last result asked for, though the ring may have gone on
	}
	if len(accounts) > 0 && (g.results > 0 || g.seat.Shared()) {
		g.con.Show(newStandingsEvent(accounts))
	}
	if now := g.scene.Now; g.seat.Shared() && now.isLive() && now.isCasino() && now.Me >= 0 && g.mine != nil {
		if bet := g.mine.Chips - now.Players[now.Me].Chips; bet > 0 {
			g.con.Show(console.Note(g.view.T("blackjack.account.bet-open", amount(g.view, bet))))
		}
	}
	if g.lesson.coach != nil {
		if summary, judged := g.lesson.coach.Summary(); judged {
			g.con.Show(summary)
		}
	}
	g.saveCareer(0)
	g.tellRecord()
}
