package drill

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/i18n"
)

// A course is a count that is taught under some rules.
type course struct {
	rules blackjack.Rules
	count strategy.Count
}

func (c course) String() string {
	r := c.rules
	return fmt.Sprintf("%v decks=%d h17=%t surrender=%t no-das=%t", c.count, r.Decks, r.HitSoft17, r.Surrender, r.NoDoubleAfterSplit)
}

// courses has each count and each option. Hi-Lo, whose published indices know no options, is first.
func courses() []course {
	const h17, surrender, noDAS = 1, 2, 4
	with := func(count strategy.Count, decks, options int) course {
		r := blackjack.CasinoRules()
		r.Decks, r.HitSoft17, r.Surrender, r.NoDoubleAfterSplit = decks, options&h17 > 0, options&surrender > 0, options&noDAS > 0
		return course{r, count}
	}
	return []course{
		with(strategy.HiLo, 6, h17), with(strategy.HiLo, 6, surrender), with(strategy.Zen, 8, h17|surrender|noDAS),
		with(strategy.OmegaII, 6, 0), with(strategy.HiOptI, 2, h17|surrender), with(strategy.HiOptII, 4, surrender|noDAS),
	}
}

// tolerance is the share of the bet that a taught play may give away. A count
// knows less than the odds do of the hand and the shoe, the more so with few decks.
func (c course) tolerance() float64 { return 0.08 / float64(c.rules.Decks) }

// level is the size of the count's largest tag.
func (c course) level() int {
	return -c.count.Running(blackjack.NewCard(blackjack.King, blackjack.Spades))
}

// table deals a spot from a shoe that has lost only what it takes to reach the
// spot's true count. It also returns what "games blackjack odds" says of it.
func (c course) table(t *testing.T, s advice.Spot) (blackjack.Table, strategy.Odds) {
	t.Helper()
	table := blackjack.Table{
		Rules: c.rules, Phase: blackjack.Playing, Moves: s.Moves,
		Players: []blackjack.Player{{Hands: []blackjack.Hand{{Cards: s.Cards, Bet: blackjack.Chip}}}},
		Dealer:  blackjack.Hand{Cards: []blackjack.Card{s.Up, blackjack.FaceDown}},
	}
	for rank := blackjack.Ace; rank <= blackjack.King; rank++ {
		table.Unseen[min(rank, 10)-1] += 4 * c.rules.Decks
	}
	var hand, seen []blackjack.Rank
	for _, card := range s.Cards {
		hand = append(hand, card.Rank())
		table.Unseen[card.Value()-1]--
	}
	table.Unseen[s.Up.Value()-1]--
	// A true count is rounded down, so the shoe is brought to the middle of its range.
	gap := func() float64 {
		running, _ := c.count.At(table)
		return float64(s.TrueCount) + 0.5 - 52*float64(running)/float64(52*c.rules.Decks-len(hand)-1-len(seen))
	}
	// The ranks take turns, in a mixed order. Each loses cards at a rate that follows
	// its tag, which keeps the shoe like the average one of its count.
	direction, credit := int(math.Copysign(1, gap())), map[blackjack.Rank]int{}
	for turn := 0; gap()*float64(direction) > 0; turn++ {
		card := blackjack.NewCard(blackjack.Rank(turn*5%13+1), blackjack.Spades)
		credit[card.Rank()] += c.level() + direction*c.count.Running(card)
		if credit[card.Rank()] >= 2*c.level() && table.Unseen[card.Value()-1] > 0 {
			credit[card.Rank()] -= 2 * c.level()
			seen = append(seen, card.Rank())
			table.Unseen[card.Value()-1]--
		}
	}
	odds, err := strategy.HandOdds(c.rules, hand, s.Up.Rank(), seen...)
	must(t, err)
	return table, odds
}

func TestTheDrillOfIndicesAgreesWithTheOdds(t *testing.T) {
	for _, c := range courses() {
		d, err := Indices(t.Context(), c.rules, c.count)
		must(t, err)
		random := seeded(1)
		for _, it := range d.items {
			q := it.pose(random).(moveQuestion)
			if q.cell.kind == strategy.Insurance {
				continue // "odds" values hands only
			}
			_, odds := c.table(t, q.Spot)
			if key, _ := q.Answer(q.book); odds.Cost(key) > c.tolerance() {
				t.Errorf("%v: %+v is keyed %v, but its odds are %v", c, q.Spot, key, odds)
			}
		}
	}
}

func TestTheCoachAgreesWithTheOdds(t *testing.T) {
	for _, c := range courses()[:2] {
		chart, err := Hands(c.rules, 0)
		must(t, err)
		coach, random := advice.NewCoach(c.count), seeded(1)
		for n, it := range chart.items {
			spot := it.pose(random).(moveQuestion).Spot
			spot.TrueCount = []int{-4, 0, 7}[n%3] * c.level()
			table, odds := c.table(t, spot)
			// If the best of the bad moves is corrected, so are the rest.
			i := slices.IndexFunc(odds, func(o strategy.Option) bool { return odds.Cost(o.Move) > c.tolerance() })
			if i < 0 && len(spot.Cards) > 2 {
				continue // its only two moves are too close to call
			}
			if _, mistake := coach.Judge(view(i18n.English), table, odds[i].Move); !mistake {
				t.Errorf("%v: %v passes for %+v, whose odds are %v", c, odds[i].Move, spot, odds)
			}
		}
	}
}

func TestTheCoachsIndicesFollowTheRules(t *testing.T) {
	for i, want := range []struct {
		first, second, up blackjack.Rank
		trueCount         int
		move              string
	}{{7, 4, blackjack.Ace, 0, "double"}, {10, 4, 10, 7, "surrender"}} {
		c := courses()[i]
		card := func(r blackjack.Rank) blackjack.Card { return blackjack.NewCard(r, blackjack.Spades) }
		table, _ := c.table(t, advice.Spot{
			Cards: []blackjack.Card{card(want.first), card(want.second)}, Up: card(want.up),
			Moves: openingMoves(c.rules, strategy.Hard), TrueCount: want.trueCount,
		})
		remark, _ := advice.NewCoach(c.count).Judge(view(i18n.English), table, blackjack.Hit)
		if remark.Taught != want.move || remark.Best != want.move {
			t.Errorf("%v: a hit of %+v got the remark %+v", c, want, remark)
		}
	}
}
