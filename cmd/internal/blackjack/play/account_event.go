package play

import (
	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// An accountEvent tells players what they have: on their return, or on learning of a result that they missed.
type accountEvent struct {
	Chips *money `json:"chips,omitzero"`
	// Bet is the part of Chips that lay on the table when they left.
	Bet  money `json:"bet,omitzero"`
	Wins int   `json:"wins"`
	// Missed is what they gained or lost unseen.
	Missed money `json:"missed"`
	// Game is the last round in which they had a hand, and Net its result. It is told on every
	// return, since a process may be stopped between saving a result and showing it.
	Game string `json:"game,omitzero"`
	Net  *money `json:"net,omitzero"`

	// midGame is set if they left a game unfinished, so that all this may be out of date.
	midGame bool
	// elsewhere is set if what they missed came of a game that this seat did not play.
	elsewhere bool
	missedWin bool
	ending    blackjack.Ending
}

func newAccountEvent(was, is blackjack.Account) accountEvent {
	e := accountEvent{Wins: is.Wins, Missed: money(is.Net() - was.Net()), missedWin: is.Wins > was.Wins, ending: is.Last}
	if is.Funded {
		e.Chips = new(money(is.Chips))
	}
	if is.Last.Points > 0 {
		e.Game, e.Net = ringnet.GameID{Number: is.Last.At.Game, Nonce: is.Last.At.Nonce}.String(), new(money(is.Last.Net))
	}
	return e
}

func (accountEvent) EventName() string { return "account" }

func (e accountEvent) Text(v console.View) string {
	var news string
	switch {
	case e.midGame && e.Bet > 0:
		return v.Paint(console.Accent, v.T("blackjack.account.left-bet", e.holdings(v), amount(v, blackjack.Money(e.Bet))))
	case e.midGame:
		return v.Paint(console.Accent, v.T("blackjack.account.left", e.holdings(v)))
	case e.elsewhere:
		news = v.T("blackjack.account.elsewhere", gain(v, blackjack.Money(e.Missed)))
	case e.Missed != 0:
		news = joinWords(" ", v.T("blackjack.account.missed"), endingText(v, e.ending), netText(v, blackjack.Money(e.Missed)))
	case e.missedWin:
		news = v.T("blackjack.account.missed-win")
	case e.Net != nil:
		news = v.T("blackjack.account.last", joinWords(" ", endingText(v, e.ending), netText(v, e.ending.Net)))
	}
	return v.Paint(console.Accent, joinWords(" ", news, v.T("blackjack.account.has", e.holdings(v))))
}

// holdings leaves out the bet, as the player's seat does.
func (e accountEvent) holdings(v console.View) string {
	var chips, wins string
	if e.Chips != nil {
		chips = inChips(v, blackjack.Money(*e.Chips-e.Bet))
	}
	if e.Wins > 0 {
		wins = v.N("blackjack.wins", e.Wins)
	}
	return joinWords(", ", chips, wins)
}

// endingText says how a hand ended, and whether it was played for its player.
func endingText(v console.View, e blackjack.Ending) string {
	switch {
	case e.Retired:
		return v.T("blackjack.result.retired", v.Int(e.Points), v.Int(e.Dealer))
	case e.Points > 0:
		return v.T("blackjack.result.hands", v.Int(e.Points), v.Int(e.Dealer))
	}
	return ""
}

// netText says what a round gained or lost.
func netText(v console.View, net blackjack.Money) string {
	switch {
	case net > 0:
		return v.T("blackjack.result.gained", inChips(v, net))
	case net < 0:
		return v.T("blackjack.result.lost", inChips(v, -net))
	}
	return v.T("blackjack.result.even")
}
