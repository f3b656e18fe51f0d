package play

import (
	"slices"
	"strconv"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/console"
)

// The words that are not the name of a move.
const (
	wordNew   = "new"
	wordHint  = "hint"
	wordCard  = "card"
	wordPass  = "pass"
	wordCount = "count"
)

func newChoice(label string) console.Choice {
	return console.Choice{Word: wordNew, Key: "0", Aliases: []string{"new game"}, Portuguese: []string{"novo", "novo jogo"}, Label: label}
}

func hintChoice() console.Choice {
	return console.Choice{Word: wordHint, Portuguese: []string{"dica"}}
}

func passChoice(label string) console.Choice {
	return console.Choice{Word: wordPass, Portuguese: []string{"passar"}, Label: label}
}

// An entry is a move as a menu has it.
type entry struct {
	move   blackjack.Move
	choice console.Choice
}

// entries lists the moves of a turn, legal now or not, in the order of their keys from 1.
func entries(v console.View, variant blackjack.Variant) []entry {
	named := func(m blackjack.Move, label string, portuguese ...string) entry {
		return entry{m, console.Choice{Word: m.String(), Label: label, Portuguese: portuguese}}
	}
	if variant == blackjack.Simple {
		card := named(blackjack.Hit, v.T("blackjack.menu.card"), "carta", "pedir")
		card.choice.Word, card.choice.Aliases = wordCard, []string{blackjack.Hit.String()}
		return []entry{
			card,
			named(blackjack.Stand, v.T("blackjack.menu.no-more"), "sem mais cartas", "parar"),
			named(blackjack.Next, v.T("blackjack.menu.next"), "próximo", "passar"),
		}
	}
	casino := func(m blackjack.Move, label string) entry {
		choice := advice.Choice(v, m)
		choice.Label = label
		return entry{m, choice}
	}
	return []entry{
		casino(blackjack.Hit, v.T("blackjack.menu.hit")),
		casino(blackjack.Stand, v.T("blackjack.menu.stand")),
		casino(blackjack.Double, v.T("blackjack.menu.double")),
		casino(blackjack.Split, v.T("blackjack.menu.split")),
		casino(blackjack.Surrender, v.T("blackjack.menu.surrender")),
	}
}

// moveFor returns the move that a word of movePrompt stands for, or the zero Move.
func moveFor(word string, t blackjack.Table) blackjack.Move {
	switch word {
	case console.Yes:
		return t.Moves[0]
	case console.No:
		return blackjack.Decline
	case wordCard:
		return blackjack.Hit
	}
	if i := slices.IndexFunc(t.Moves, func(m blackjack.Move) bool { return m.String() == word }); i >= 0 {
		return t.Moves[i]
	}
	return 0
}

// movePrompt offers the holder's legal moves, other than a bet.
func movePrompt(v console.View, t blackjack.Table) console.Prompt {
	player := t.Players[t.Holder]
	switch t.Moves[0] {
	case blackjack.BuyIn:
		return console.YesOrNo(v, "confirm", v.T("blackjack.ask.buy-in", v.Int(t.Rules.Chips)))
	case blackjack.Insure:
		p := console.YesOrNo(v, "insurance", v.T("blackjack.ask.insurance", amount(v, activeHand(player).Bet/2)))
		yes, no := advice.Choice(v, blackjack.Insure), advice.Choice(v, blackjack.Decline)
		yes.Label, no.Label = p.Choices[0].Label, p.Choices[1].Label
		p.Choices = []console.Choice{yes, no, hintChoice(), console.QuitChoice()}
		return p
	}
	p := console.Prompt{Kind: "turn"}
	if t.Rules.Variant == blackjack.Simple {
		p.Choices = append(p.Choices, newChoice(v.T("blackjack.menu.new")))
	}
	for i, e := range entries(v, t.Rules.Variant) {
		e.choice.Key, e.choice.Unavailable = strconv.Itoa(i+1), !slices.Contains(t.Moves, e.move)
		if e.move == t.Moves[0] {
			p.Default = e.choice.Word
		}
		p.Choices = append(p.Choices, e.choice)
	}
	hint := hintChoice()
	hint.Unavailable = t.Moves[0] == blackjack.Next
	p.Choices = append(p.Choices, hint, console.QuitChoice())
	p.Title = turnTitle(v, player)
	return p
}

// turnTitle gives the points, for a player who has no table to look at.
func turnTitle(v console.View, player blackjack.Player) string {
	hand := activeHand(player)
	switch {
	case player.Status != blackjack.InPlay:
		return v.T("blackjack.ask.finished")
	case len(hand.Cards) == 0:
		return v.T("blackjack.ask.turn")
	case hand.Split:
		return v.T("blackjack.ask.turn-hand", v.Int(player.Active+1), handTotal(v, hand))
	}
	return v.T("blackjack.ask.turn-points", handTotal(v, hand))
}

// betPrompt takes any number. It opens on the suggested one, among a few usual ones.
func betPrompt(v console.View, suggested, most int) console.Prompt {
	amounts := []int{usualBet, 25, 50, 100}
	if !slices.Contains(amounts, suggested) {
		amounts[len(amounts)-1] = suggested
		slices.Sort(amounts)
	}
	p := console.Prompt{Kind: "bet", Title: v.T("blackjack.ask.bet", v.Int(most)), Default: strconv.Itoa(suggested), FreeText: true}
	for _, chips := range amounts {
		if chips <= most {
			p.Choices = append(p.Choices, console.Choice{Word: strconv.Itoa(chips), Label: v.N("blackjack.chips", chips)})
		}
	}
	p.Choices = append(p.Choices, passChoice(v.T("blackjack.menu.pass")), console.QuitChoice())
	return p
}
