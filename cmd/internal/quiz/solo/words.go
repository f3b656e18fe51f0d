package solo

import (
	"slices"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/quiz"
)

// lifelineChoice returns the words by which a lifeline is asked for.
func lifelineChoice(l quiz.Lifeline) console.Choice {
	return console.Choice{Word: string(l), Portuguese: map[quiz.Lifeline][]string{
		quiz.Skip:     {"pula", "pular"},
		quiz.Help:     {"ajuda"},
		quiz.Students: {"universitários"},
		quiz.Audience: {"placas", "plateia"},
		quiz.Cards:    {"cartas"},
		quiz.Fifty:    {"metade"},
		quiz.Phone:    {"telefone"},
	}[l]}
}

// lifelinesIn lists the keys of uses in the order of a menu.
func lifelinesIn(uses map[quiz.Lifeline]int) []quiz.Lifeline {
	return slices.DeleteFunc(quiz.Lifelines(), func(l quiz.Lifeline) bool {
		_, has := uses[l]
		return !has
	})
}

// countedLifeline writes "skip x3", or "phone" for a single use.
func countedLifeline(v console.View, l quiz.Lifeline, uses int) string {
	name := lifelineChoice(l).Spoken(v)
	if uses == 1 {
		return name
	}
	return name + v.Glyph(" ×", " x") + v.Int(uses)
}

// onScreen returns a bank's plain text, safe to print and with its pictures named in the player's language.
func onScreen(v console.View, text string) string {
	return plain.Text(v.Printer, console.CleanLines(text))
}

func money(v console.View, r quiz.Rules, amount int64) string {
	return v.Money(console.Clean(r.Currency), amount)
}

func topPrize(v console.View, r quiz.Rules) string {
	return money(v, r, r.Ladder[len(r.Ladder)-1].Prize)
}
