package quiz

import "slices"

// A Lifeline is a kind of aid.
type Lifeline string

// The lifelines.
const (
	// Skip draws another question for the same rung.
	Skip Lifeline = "skip"
	// Help names one or two wrong options, once a question at most.
	Help Lifeline = "help"
	// Students has three students each give an answer.
	Students Lifeline = "students"
	// Audience takes a vote.
	Audience Lifeline = "audience"
	// Cards draws a card that removes from none to three wrong options.
	Cards Lifeline = "cards"
	// Fifty removes half the options, rounded down.
	Fifty Lifeline = "fifty"
	// Phone has a friend give an answer and say how sure they are.
	Phone Lifeline = "phone"
)

// cardCount is the number of cards: the king, the ace, the 2 and the 3.
const cardCount = 4

// Lifelines returns every lifeline, in the order of a menu.
func Lifelines() []Lifeline {
	return []Lifeline{Skip, Help, Fifty, Students, Audience, Cards, Phone}
}

// Advice is what a lifeline gave. Options are named by their places, and the
// fields that a lifeline does not concern are zero.
type Advice struct {
	// Wrong is what Help named, or what Cards or Fifty removed.
	Wrong []int
	// Card is how many options the card of Cards removes: 0 for the king.
	Card int
	// Answers are those of the students or the friend.
	Answers []int
	// Confidence is how sure the friend is, in percent.
	Confidence int
	// Votes has the audience's percentage for each option. They sum to 100.
	Votes []int
}

// Check returns why a lifeline cannot be used now, or nil if it can.
func (g *Game) Check(l Lifeline) error {
	switch {
	case g.outcome != Playing:
		return ErrOver
	case g.rules.NoLifelinesOnLast && g.rules.isLast(g.turn.Rung):
		return ErrLastQuestion
	case l == Help && g.helped:
		return ErrOncePerQuestion
	case g.turn.Lifelines[l] <= 0:
		return ErrUsedUp
	case (l == Help || l == Fifty || l == Cards) && !g.canRuleOut():
		return ErrOneOptionLeft
	}
	return nil
}

// Use spends a lifeline, unless [Game.Check] refuses it.
func (g *Game) Use(l Lifeline) (Advice, error) {
	if err := g.Check(l); err != nil {
		return Advice{}, err
	}
	g.turn.Lifelines[l]--
	var advice Advice
	switch rng := g.deck.rng; l {
	case Skip:
		g.ask(g.turn.Rung)
	case Help:
		g.helped = true
		advice.Wrong = g.pickWrong(min(1+rng.IntN(2), g.optionCount()-2))
	case Cards:
		advice.Card = rng.IntN(cardCount)
		advice.Wrong = g.remove(advice.Card)
	case Fifty:
		advice.Wrong = g.remove(g.optionCount() / 2)
	case Students:
		advice = g.advisers().students()
	case Audience:
		advice = g.advisers().audience()
	case Phone:
		advice = g.advisers().friend()
	}
	return advice, nil
}

func (g *Game) optionCount() int { return len(g.turn.Item.Question.Answer.Form().Options) }

// canRuleOut is false for a question of two options, where ruling one out
// would be telling the answer.
func (g *Game) canRuleOut() bool {
	return g.optionCount() > MinOptions && len(g.wrongOptions()) > 0
}

// wrongOptions returns the wrong options that are still in play.
func (g *Game) wrongOptions() []int {
	var wrong []int
	for option := range g.optionCount() {
		if option != g.turn.Item.KeyPlace() && !slices.Contains(g.turn.Removed, option) {
			wrong = append(wrong, option)
		}
	}
	return wrong
}

// pickWrong returns n of them, or all if there are fewer, in order.
func (g *Game) pickWrong(n int) []int {
	wrong := g.wrongOptions()
	for len(wrong) > n {
		spared := g.deck.rng.IntN(len(wrong))
		wrong = slices.Delete(wrong, spared, spared+1)
	}
	return wrong
}

func (g *Game) remove(n int) []int {
	wrong := g.pickWrong(n)
	g.turn.Removed = append(g.turn.Removed, wrong...)
	slices.Sort(g.turn.Removed)
	return wrong
}
