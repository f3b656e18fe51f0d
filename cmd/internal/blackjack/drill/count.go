package drill

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/blackjack/advice"
	"github.com/games/games/cmd/internal/blackjack/play"
	"github.com/games/games/cmd/internal/console"
)

// The runs of cards are always the same, so that one that was missed can come
// back. They are too many to learn by heart.
const (
	runs                    = 500
	shortestRun, longestRun = 6, 13
)

// Count returns the drill of a running count. Each card shows for the pace or, if that is zero, all stay in view.
func Count(count strategy.Count, pace time.Duration) Drill {
	d := Drill{
		name:    "drill count " + count.String(),
		title:   func(v console.View) string { return v.T("drill.title.count", advice.CountName(v, count)) },
		about:   func(v console.View) string { return v.T("drill.about.count") + "\n" + tagTable(v, count) },
		flashes: true,
	}
	fixed := rand.New(rand.NewPCG(1, 1))
	for i := range runs {
		q := countQuestion{count: count, pace: pace}
		for _, n := range fixed.Perm(52)[:shortestRun+i%(longestRun-shortestRun+1)] {
			q.cards = append(q.cards, blackjack.NewCard(blackjack.Rank(n%13+1), blackjack.Suit(n/13)))
		}
		d.items = append(d.items, item{id: strings.Join(play.CardCodes(q.cards), " "), pose: func(*rand.Rand) question { return q }})
	}
	return d
}

// tagTable has a line for each tag, with the cards that have it.
func tagTable(v console.View, count strategy.Count) string {
	var lines []string
	for tag := 2; tag >= -2; tag-- {
		var names []string
		for i := range 13 {
			if c := blackjack.NewCard(blackjack.Rank((i+1)%13+1), blackjack.Spades); count.Running(c) == tag {
				names = append(names, c.Rank().String())
			}
		}
		if names != nil {
			lines = append(lines, v.Paint(console.Strong, console.PadLeft(advice.Signed(tag), 4))+"  "+strings.Join(names, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// A countQuestion flashes cards, and asks for their running count.
type countQuestion struct {
	count strategy.Count
	cards []blackjack.Card
	pace  time.Duration
}

func (q countQuestion) event() drillEvent {
	return drillEvent{Cards: play.CardCodes(q.cards), text: func(v console.View) string {
		return v.T("drill.cards", strings.Join(rankNames(q.cards), " "))
	}}
}

func (q countQuestion) frames() (int, time.Duration) {
	if q.pace == 0 {
		return 0, 0
	}
	return len(q.cards), q.pace
}

func (q countQuestion) draw(v console.View, frame int) []string {
	switch {
	case frame == answered:
		return q.sums(v)
	case q.pace == 0 && v.Width >= 4*len(q.cards)+5:
		return play.Cards(v, q.cards, v.Width, v.Height)
	case q.pace == 0:
		return []string{q.event().text(v)}
	case frame == asking:
		return append([]string{""}, play.Cards(v, []blackjack.Card{blackjack.FaceDown}, v.Width, v.Height-1)...)
	}
	number := v.Paint(console.Faint, v.T("drill.card", v.Int(frame+1), v.Int(len(q.cards))))
	return append([]string{number}, play.Cards(v, q.cards[frame:frame+1], v.Width, v.Height-1)...)
}

// sums sets each card over its tag and the count so far. The longest run fits 39 columns.
func (q countQuestion) sums(v console.View) []string {
	const width = 3
	var ranks, tags, sums strings.Builder
	for i, c := range q.cards {
		ranks.WriteString(console.PadLeft(c.Rank().String(), width))
		tags.WriteString(console.PadLeft(advice.Signed(q.count.Running(c)), width))
		sums.WriteString(console.PadLeft(strconv.Itoa(q.count.Running(q.cards[:i+1]...)), width))
	}
	rule := strings.Repeat(v.Glyph("─", "-"), width*len(q.cards))
	return []string{v.Paint(console.Strong, ranks.String()), tags.String(), v.Paint(console.Faint, rule), sums.String()}
}

func (countQuestion) prompt(v console.View) console.Prompt {
	return console.Prompt{Title: v.T("drill.ask.count"), FreeText: true}
}

func (q countQuestion) judge(v console.View, a console.Answer) (verdict, *refusal) {
	running := q.count.Running(q.cards...)
	return judgeNumber(v, a, running, v.T("drill.count-is", advice.Signed(running)), strings.Join(q.sums(v), "\n"))
}
