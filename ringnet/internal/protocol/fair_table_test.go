package protocol_test

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"slices"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair"
	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

// A fairTable has the world's hosts play real blackjack, with all the cryptography of its deal.
type fairTable struct {
	*world
	rules   blackjack.Rules
	secrets []ed25519.PrivateKey // by host
	games   map[string]fair.Game // each payload, decoded
	players map[*process]*fairPlayer
	liar    liar
	// hands has the sealed cards that each host has read in each game.
	hands map[handKey][]blackjack.Card
	// named has, for each host, those that it has found out.
	named []protocol.Set
}

type handKey struct {
	game protocol.GameID
	host int
}

// A fairPlayer is what a process remembers.
type fairPlayer struct {
	*fair.Seat
	note     []byte
	thinking bool
}

type fairPayload struct {
	Croupier blackjack.Snapshot
	Deal     fair.Deal
}

func newFairTable(w *world, rules blackjack.Rules) *fairTable {
	f := &fairTable{
		world: w, rules: rules, games: map[string]fair.Game{}, players: map[*process]*fairPlayer{},
		hands: map[handKey][]blackjack.Card{}, named: make([]protocol.Set, len(w.hosts)), liar: liar{host: protocol.Nobody},
	}
	for seat := range w.hosts {
		f.secrets = append(f.secrets, ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(seat)}, ed25519.SeedSize)))
	}
	w.fair, w.act = f, f.play
	return f
}

func (f *fairTable) must(err error) {
	if err != nil {
		f.failf("%v", err)
	}
}

func (f *fairTable) pack(g fair.Game) []byte {
	data, err := wire.Encode(&fairPayload{g.Croupier.Snapshot(), g.Deal})
	f.must(err)
	return data
}

func (f *fairTable) unpack(data []byte) fair.Game {
	g, known := f.games[string(data)]
	if !known {
		p, err := wire.Decode[fairPayload](data)
		f.must(err)
		g.Deal = p.Deal
		g.Croupier, err = blackjack.Restore(p.Croupier, p.Croupier.Players())
		f.must(err)
		f.must(g.Validate())
		f.games[string(data)] = g
	}
	return g
}

func (f *fairTable) opening(h *host, members protocol.Set) []byte {
	setup := blackjack.Setup{Rules: f.rules, Fair: true}
	for seat := range members.All() {
		if seat == h.Me() {
			setup.First = len(setup.Players)
		}
		setup.Players = append(setup.Players, fmt.Sprint(h.worldSeat(seat)))
	}
	c, err := blackjack.New(setup, nil)
	f.must(err)
	return f.pack(fair.Game{Croupier: c})
}

// seat returns a host's side of a game whose members are these hosts, in order.
func (f *fairTable) seat(h *host, game protocol.GameID, members []int) *fair.Seat {
	s := &fair.Seat{Table: fair.Table{ID: fmt.Sprint(game)}, Me: slices.Index(members, h.seat), Secret: f.secrets[h.seat]}
	for _, member := range members {
		s.Keys = append(s.Keys, ed25519.PublicKey(f.secrets[member][ed25519.SeedSize:]))
	}
	return s
}

func (f *fairTable) referee(h *host) protocol.Referee {
	return func(g *protocol.Game, before, after *protocol.Token) error {
		if before == nil {
			return fair.CheckOpening(f.unpack(after.Payload))
		}
		var members []int
		for _, seat := range g.Order.List(g.Members) {
			members = append(members, int(g.Keys[seat][1])) // see keyOf
		}
		me, was, is := f.seat(h, g.ID, members), f.unpack(before.Payload), f.unpack(after.Payload)
		err := me.Check(was, is, g.Place(after.Mover))
		if err == nil && is.Number > was.Number && me.Wronged(is) {
			return protocol.ErrWronged
		}
		return err
	}
}

// follows is the judge's: no lie is ever committed, and no question is taken back.
func (f *fairTable) follows(t, before *protocol.Token) bool {
	was, is := f.unpack(before.Payload), f.unpack(t.Payload)
	return !f.liar.payloads[string(t.Payload)] && is.Continues(was.Deal) && is.Number <= was.Number+1
}

// play is a bot, called after each of a host's outputs.
func (f *fairTable) play(h *host) {
	t, process := h.last(), h.process
	f.checkNamed(h, h.worldSet(h.own.Liars))
	if t.Step == 0 || t.Game != h.status.Game.ID {
		return
	}
	members, p := t.Order.List(t.Members), f.players[process]
	if p == nil || p.ID != fmt.Sprint(t.Game) {
		p = &fairPlayer{Seat: f.seat(h, t.Game, members)}
		f.players[process] = p
	}
	g := f.unpack(t.Payload)
	for place := range g.Caught.All() {
		f.checkNamed(h, protocol.SetOf(members[place]))
	}
	if note := p.Note(g, f.room(h)); !bytes.Equal(note, p.note) {
		p.note = note
		f.input(h, func() { h.Attach(f.liar.note(h, p.Seat, g, note)) })
	}
	if h.view.MyTurn && !p.thinking {
		p.thinking = true
		f.after(f.upTo(100*ms), func() {
			p.thinking = false
			if h.process == process {
				f.input(h, func() { f.takeTurn(h, p.Seat, t) })
			}
		})
	}
}

func (f *fairTable) room(h *host) fair.Room {
	t, room := h.last(), fair.Room{Notes: h.Notes()}
	for place, member := range t.Order.List(t.Members) {
		if h.view.Absent.Has(member) {
			room.Absent |= fair.SeatsOf(place)
		}
		if h.view.Overdue.Has(member) {
			room.Overdue |= fair.SeatsOf(place)
		}
	}
	return room
}

func (f *fairTable) takeTurn(h *host, me *fair.Seat, t *protocol.Token) {
	if !h.View().MyTurn || h.last() != t {
		return
	}
	g, room := f.unpack(t.Payload), f.room(h)
	next, due := me.Duty(g, room)
	if !due && g.Stage() == fair.Playing && g.Croupier.Holder() == me.Me {
		next, due = f.choose(h, me, g)
	}
	to := me.Successor(next, room)
	move := protocol.Move{To: h.number(t.Order.List(t.Members)[to]), Payload: t.Payload}
	if due {
		move.Payload = f.liar.payload(f, h, me, g, next)
	} else if to == me.Me {
		return
	}
	if f.unpack(move.Payload).Croupier.Over() {
		move.Kind = protocol.Finished
	}
	h.Play(t.Game, t.Step, move)
}

// choose draws to 12, and passes only to somebody who has yet to finish.
func (f *fairTable) choose(h *host, me *fair.Seat, g fair.Game) (fair.Game, bool) {
	table := me.Look(g).View(me.Me)
	f.checkHidden(h, me.Me, table)
	awaited := func(p blackjack.Player) bool { return p.Status == blackjack.InPlay && !p.Away }
	if len(table.Moves) == 0 || table.Moves[0] == blackjack.Next && !slices.ContainsFunc(table.Players, awaited) {
		return g, false
	}
	move, mine := table.Moves[0], table.Players[me.Me]
	if move == blackjack.Hit && mine.Hands[mine.Active].Points >= 12 {
		move = blackjack.Stand
	}
	next, err := me.Play(g, move, 10)
	f.must(err)
	return next, true
}

// checkHidden fails if a host sees another's sealed card, or its own have changed.
func (f *fairTable) checkHidden(h *host, me int, table blackjack.Table) {
	if f.rules.Variant != blackjack.Simple {
		return
	}
	for player, p := range table.Players {
		if slices.ContainsFunc(p.Hands[0].Cards, func(c blackjack.Card) bool { return (c == blackjack.FaceDown) == (player == me) }) {
			f.failf("%v sees the hand of player %d as %v", h, player, p.Hands[0].Cards)
		}
	}
	f.checkHand(handKey{h.last().Game, h.seat}, table.Players[me].Hands[0].Cards)
}

func (f *fairTable) checkHand(key handKey, cards []blackjack.Card) {
	if read := f.hands[key]; len(cards) < len(read) || !slices.Equal(cards[:len(read)], read) {
		f.failf("the hand %v has become %v", read, cards)
	}
	f.hands[key] = cards
}

// checkNamed fails if an honest host blames another, or has seen two histories.
func (f *fairTable) checkNamed(h *host, blamed protocol.Set) {
	if h.seat == f.liar.host {
		return
	}
	for seat := range blamed.All() {
		if seat != f.liar.host {
			f.failf("%v blames %v, who is honest", h, f.hosts[seat])
		}
	}
	f.named[h.seat] |= blamed
	if h.own.Split {
		f.failf("%v has seen two histories", h)
	}
}

// checkResults fails unless every hand at a showdown is the one that its player had read. It returns the number of results.
func (f *fairTable) checkResults() (results int) {
	for game, t := range f.judge.newest {
		if t.Kind != protocol.Finished {
			continue
		}
		results++
		if table := f.unpack(t.Payload).Croupier.View(-1); f.rules.Variant == blackjack.Simple {
			for player, member := range t.Order.List(t.Members) {
				f.checkHand(handKey{game, member}, table.Players[player].Hands[0].Cards)
			}
		}
	}
	return results
}
