package quiz

import "math/rand/v2"

// advisers are the people behind the lifelines. Each either knows the answer
// or guesses among the options in play, so removing options helps them too.
type advisers struct {
	// knowledge is the chance that one of them knows.
	knowledge float64
	answer    int
	options   int
	inPlay    []int
	rng       *rand.Rand
}

func (g *Game) advisers() advisers {
	level := g.turn.Item.Question.Level
	if level == NoLevel {
		level = g.rules.Ladder[g.turn.Rung].Level
	}
	key := g.turn.Item.KeyPlace()
	return advisers{knowledge(level), key, g.optionCount(), append(g.wrongOptions(), key), g.deck.rng}
}

// knowledge makes an adviser right 91%, 70% and 49% of the time among four
// options.
func knowledge(level Level) float64 {
	switch level {
	case Easy:
		return 0.88
	case Hard:
		return 0.32
	default:
		return 0.60
	}
}

func (a advisers) guess() int { return a.inPlay[a.rng.IntN(len(a.inPlay))] }

func (a advisers) opinion() (option int, knows bool) {
	if a.rng.Float64() < a.knowledge {
		return a.answer, true
	}
	return a.guess(), false
}

func (a advisers) students() Advice {
	answers := make([]int, 3)
	for i := range answers {
		answers[i], _ = a.opinion()
	}
	return Advice{Answers: answers}
}

// friend sounds surer on knowing, but the ranges overlap: confidence is a
// clue and no proof.
func (a advisers) friend() Advice {
	option, knows := a.opinion()
	tens := 3 + a.rng.IntN(5)
	if knows {
		tens = 5 + a.rng.IntN(5)
	}
	return Advice{Answers: []int{option}, Confidence: 10 * tens}
}

// audience has a hundred voters, many of whom follow one shared opinion. Were
// they all independent, the right answer would top every poll.
func (a advisers) audience() Advice {
	popular, _ := a.opinion()
	following := (0.25 + 0.5*a.knowledge) * (0.6 + 0.6*a.rng.Float64())
	votes := make([]int, a.options)
	for range 100 {
		switch draw := a.rng.Float64(); {
		case draw < following:
			votes[popular]++
		case draw < following+0.08:
			votes[a.answer]++
		default:
			votes[a.guess()]++
		}
	}
	return Advice{Votes: votes}
}
