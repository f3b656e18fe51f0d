package advice

import (
	"strconv"

	"github.com/games/games/blackjack"
	"github.com/games/games/cmd/internal/console"
)

// Word returns the word that makes a move. Insurance is taken with "yes", and declined with "no".
func Word(m blackjack.Move) string {
	switch m {
	case blackjack.Insure:
		return console.Yes
	case blackjack.Decline:
		return console.No
	}
	return m.String()
}

// Choice returns a move of the casino game with every way to type it: its names
// in both languages, its number in the table's menu, and its letter in the chart
// of the player's language. The table and the drills both take just these, and
// each adds a Label and the Key to show.
func Choice(v console.View, m blackjack.Move) console.Choice {
	c := console.Choice{Word: Word(m)}
	switch m {
	case blackjack.Hit:
		c.Aliases, c.Portuguese = []string{"card"}, []string{"pedir", "carta"}
	case blackjack.Stand:
		c.Portuguese = []string{"parar", "sem mais cartas"}
	case blackjack.Double:
		c.Portuguese = []string{"dobrar"}
	case blackjack.Split:
		c.Portuguese = []string{"dividir"}
	case blackjack.Surrender:
		c.Portuguese = []string{"render-se", "render"}
	case blackjack.Insure:
		c.Aliases, c.Portuguese = []string{m.String(), "y", "s"}, []string{"sim"}
	case blackjack.Decline:
		c.Aliases, c.Portuguese = []string{m.String()}, []string{"não"}
	}
	if blackjack.Hit <= m && m <= blackjack.Surrender {
		c.Aliases = append(c.Aliases, strconv.Itoa(int(m-blackjack.Hit)+1))
	}
	c.Aliases = append(c.Aliases, Letter(v, m))
	return c
}
