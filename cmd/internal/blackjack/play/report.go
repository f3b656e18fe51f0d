package play

import (
	"slices"
	"time"

	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// Report implements [seat.Game]: it turns a committed step into events.
func (g *game) Report(step ringnet.Step) error {
	d, err := unpack(step.Payload)
	if err != nil {
		return err
	}
	if g.followFair(step, d) {
		return nil
	}
	viewer := g.seat.Me()
	if step.Watched {
		viewer = -1 // even if it has a hand of this player's, given up for a later game
	}
	before, now := g.scene.Now, newStepView(step, g.look(d), viewer)
	now.Left = step.Watched && slices.Contains(step.Members, g.seat.Me())
	now.Quit, now.Grace = g.seat.Status().Quit, time.Until(g.seat.Status().KeptUntil(now.awaited()))
	if g.seat.Shared() {
		now.Limit, now.Open = d.limit(now.Holder), !now.Fair
	}
	if step.Game != before.Step.Game {
		g.reportOpening(before, now)
	}
	if now.Me >= 0 {
		g.followAccount(step, d, now.Me)
	}
	g.scene.Show(g.view, now)
	for _, e := range cardEvents(before, now) {
		g.con.Narrate(e)
	}
	table := newTableEvent(before, now)
	if !g.markTable(step) {
		table = console.Note(table.Text(g.view))
	}
	g.con.Narrate(table)
	if now.isOver() {
		g.reportResult(now)
	}
	if g.done() {
		return seat.ErrLeft
	}
	return nil
}

// Clear implements [seat.Game].
func (g *game) Clear() { g.scene.Now = stepView{} }

// A tableMark names a step of a game.
type tableMark struct {
	game string
	step int
}

// maxTableMarks is more games than a ring ever turns back through.
const maxTableMarks = 16

// markTable reports whether a step is new. A seat that returns to its game after
// watching another is given its last step again: people need the table once
// more, but programs are promised that steps rise.
func (g *game) markTable(step ringnet.Step) bool {
	mark := tableMark{step.Game, step.Number}
	if slices.Contains(g.tables, mark) {
		return false
	}
	g.tables = slices.DeleteFunc(g.tables, func(m tableMark) bool { return m.game == step.Game })
	g.tables = append(g.tables[max(len(g.tables)-maxTableMarks, 0):], mark)
	return true
}

func (g *game) reportOpening(before, now stepView) {
	g.scene.LastGame = stepView{}
	if before.isOver() && (g.Bot || now.Step.Mover != g.seat.Me()) {
		g.con.ClearNotes()
		g.scene.LastGame = before
	}
	if now.isCasino() {
		g.lastCasino = now.Rules
		g.prepareCoach(now.Rules)
		g.seat.ReportLeftOut(now.Step) // no confirmation has named them
	}
	if now.Open {
		g.con.Narrate(g.notice("open"))
	}
	if now.Stacked {
		g.con.Narrate(g.notice("stacked"))
	}
	if now.Seeded {
		g.con.Narrate(g.notice("seeded"))
	}
}

func (g *game) reportResult(now stepView) {
	if now.isCasino() && !now.dealt() {
		g.con.Show(g.notice("no-bets"))
		return
	}
	g.results++
	if now.RanOut {
		g.con.Narrate(newRanOutEvent(g.view, now))
	}
	g.con.Narrate(newResultEvent(now))
}

func (g *game) notice(reason string) seat.Notice {
	return seat.Notice{Reason: reason, Message: g.view.T("blackjack.notice." + reason)}
}
