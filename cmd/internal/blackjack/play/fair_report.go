package play

import (
	"slices"

	"github.com/games/games/blackjack/fair"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// followFair takes in a step of any game, and tells what it shows of the deal. It reports
// whether that is all there is to tell, as when the step only shuffles or asks for a card.
func (g *game) followFair(step ringnet.Step, d deal) (hidden bool) {
	if !d.Fair() {
		g.fair, g.scene.Shuffle = fairSeat{}, progress{}
		return false
	}
	if g.fair.id != step.Game {
		g.fair = fairSeat{id: step.Game}
	}
	if me := slices.Index(step.Members, g.seat.Me()); me >= 0 && !step.Watched && g.fair.Seat == nil {
		g.fair.Seat = &fair.Seat{Table: fair.Table{ID: step.Game}, Me: me, Secret: g.seat.Key()}
	}
	before, now := g.fair.game.Deal, d.fairGame()
	g.fair.game = now
	g.reportCheats(step, before, now)
	g.reportProgress(now)
	if now.Number == before.Number+1 {
		g.traceAct(step, now)
	}
	shown := &g.scene.Now.Step
	stage := now.Stage()
	if step.Game != shown.Game || (stage == fair.Playing || stage == fair.Over) && !slices.Equal(step.Payload, shown.Payload) {
		return false
	}
	if shown.Number == step.Number-1 {
		shown.Number = step.Number // so that the next change is told as following the last
	}
	return true
}

func (g *game) reportCheats(step ringnet.Step, before fair.Deal, now fair.Game) {
	if !now.Continues(before) {
		g.seat.ReportSplit()
	}
	if g.fair.Seat != nil && g.fair.Wronged(now) {
		g.seat.ReportLiar(step.Members[now.Last.By])
	}
	for player := range (now.Caught &^ before.Caught).All() {
		g.seat.ReportLiar(step.Members[player])
	}
}

// A progress is how many of the acts that come before the first move have been made.
type progress struct{ done, all int }

// slowShuffle is the least number of acts that a player would notice the wait for.
const slowShuffle = 10

func (p progress) text(v console.View) string {
	return v.T("blackjack.tell.shuffling", v.Int(100*p.done/p.all))
}

// reportProgress tells those with no scene of each quarter of a slow shuffle.
func (g *game) reportProgress(now fair.Game) {
	was, is := g.scene.Shuffle, progress{}
	if stage := now.Stage(); stage == fair.Keying || stage == fair.Shuffling {
		is.done, is.all = now.Progress()
	}
	g.scene.Shuffle = is
	if is.all >= slowShuffle && is.done > 0 && (was.done == 0 || 4*is.done/is.all > 4*was.done/is.all) {
		g.con.Narrate(console.Note(is.text(g.view)))
	}
}

// traceAct tells, under --trace, what the newest act has done for the deal.
func (g *game) traceAct(step ringnet.Step, now fair.Game) {
	v, by, names := g.view, step.Members[now.Last.By], g.seat.Names()
	name, quorum := console.Clean(names[by]), v.Int(now.Quorum())
	trace := func(what, message string) { g.seat.Trace(what, by, step.Number, message) }
	switch now.Last.Kind {
	case fair.AddKey:
		trace("key", v.T("blackjack.trace.key", name, v.Int(len(now.Key.Dealers)), quorum))
	case fair.Shuffle:
		trace("shuffle", v.T("blackjack.trace.shuffle", name, v.Int(now.Shufflers.Len()), quorum))
	case fair.Answer:
		var helpers []string
		for player := range now.Helped.All() {
			helpers = append(helpers, names[step.Members[player]])
		}
		trace("answer", v.T("blackjack.trace.answer", name, seat.ListNames(v, helpers)))
	}
	switch stage := now.Stage(); {
	case stage == fair.Showdown:
		trace("question", v.T("blackjack.trace.showdown", quorum))
	case stage == fair.Asking && now.Deck.Len() > 0:
		trace("question", v.T("blackjack.trace.card", name, quorum))
	case stage == fair.Asking:
		trace("question", v.T("blackjack.trace.coin", name, quorum))
	}
}
