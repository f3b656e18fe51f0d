package protocol

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
)

// This file lets a seat take nobody's word about its own game. The mover signs each token.
// A member checks it before saving it, and its vote is a signed receipt. A quorum's receipts
// prove a commit, and since one of a quorum is honest, that the step was checked.
//
// A game saved by a release that had no keys is played out on trust.

// A Referee says why after cannot follow before, which is nil for a game's first token.
// Every honest seat must get the same answer, unless that is [ErrWronged].
type Referee func(g *Game, before, after *Token) error

// ErrWronged is a Referee's word for a step that is valid, but in which the mover has
// cheated this seat in a way that no other can see.
var ErrWronged = errors.New("the step cheats this seat")

// maxSignature is the size of one by Ed25519.
const maxSignature = 64

// SetReferee has the machine ask r before it votes for another seat's token.
func (m *Machine) SetReferee(r Referee) { m.referee = r }

func (g *Game) signed() bool { return len(g.Keys) > 0 }

// same reports whether two seats were invited alike, as they are unless the starter lied.
func (g *Game) same(h *Game) bool {
	if g.ID != h.ID || g.Members != h.Members || !bytes.Equal(g.Order, h.Order) || len(h.Keys) == 0 {
		return false
	}
	return !slices.ContainsFunc(g.Order.List(g.Members), func(seat int) bool { return g.Keys[seat] != h.Keys[seat] })
}

// sameMove reports whether two tokens have the same value, in whatever epochs they were written.
func (t *Token) sameMove(u *Token) bool {
	return t.Game == u.Game && t.Step == u.Step && t.Kind == u.Kind && t.Mover == u.Mover && t.Holder == u.Holder &&
		t.Members == u.Members && t.Absent == u.Absent && bytes.Equal(t.Order, u.Order) && bytes.Equal(t.Payload, u.Payload)
}

// digest hashes all that sameMove compares. It names seats by their keys, since numbers differ from roster to roster.
func (g *Game) digest(t *Token) []byte {
	h := sha256.New()
	fmt.Fprintln(h, t.Game.Number, t.Game.Nonce, t.Step, uint8(t.Kind), t.Members.Len())
	for _, seat := range t.Order.List(t.Members) {
		fmt.Fprintln(h, g.Keys[seat], seat == t.Mover, seat == t.Holder, t.Absent.Has(seat))
	}
	h.Write(t.Payload)
	return h.Sum(nil)
}

// moveMessage is what the mover signs. It names the step before, so a move fits no other history.
func (m *Machine) moveMessage(t *Token) []byte {
	message := append([]byte("games ring move "), m.rec.Game.digest(t)...)
	if t.Step > 1 {
		message = append(message, m.rec.Game.digest(&m.rec.Committed)...)
	}
	return message
}

// receiptMessage is what a seat signs on saving a token.
func (g *Game) receiptMessage(t *Token) []byte {
	return fmt.Appendf(nil, "games ring receipt %x %d %d %s", g.digest(t), t.Epoch.Number, t.Epoch.Place, g.Keys[t.Epoch.Seat])
}

// signMove is for a token that this seat has just made.
func (m *Machine) signMove(t *Token) {
	if m.rec.Game.signed() {
		t.Signature = m.signer.Sign(m.moveMessage(t))
	}
}

// signReceipt gives a token that is being saved this seat's receipt alone. A step that
// is already committed has not been checked, and needs none.
func (m *Machine) signReceipt(t *Token) {
	t.Receipts = nil
	if g := &m.rec.Game; g.signed() && t.Step > m.rec.step() {
		t.Receipts = make([][]byte, g.Place(m.me)+1)
		t.Receipts[g.Place(m.me)] = m.signer.Sign(g.receiptMessage(t))
	}
}

// Place returns a member's position in the order of play.
func (g *Game) Place(seat int) int { return slices.Index(g.Order.List(g.Members), seat) }

func (t *Token) receipt(place int) []byte {
	if place < len(t.Receipts) {
		return t.Receipts[place]
	}
	return nil
}

// certify returns the saved token with the receipts of a quorum of savers, if they have given them.
func (m *Machine) certify(savers Set) (t Token, ok bool) {
	g, t := &m.rec.Game, m.rec.Saved
	if !g.signed() {
		return t, true
	}
	message, signers := g.receiptMessage(&t), Set(0)
	t.Receipts = make([][]byte, g.Members.Len())
	t.Receipts[g.Place(m.me)] = m.rec.Saved.receipt(g.Place(m.me))
	for seat := range savers.All() {
		theirs := m.peers[seat].status
		receipt := theirs.Saved.receipt(g.Place(seat))
		switch {
		case m.quorum(signers), receipt == nil, !theirs.Saved.sameMove(&t), !g.same(&theirs.Game):
		case m.signer.Verify(g.Keys[seat], message, receipt):
			t.Receipts[g.Place(seat)], signers = receipt, signers|only(seat)
		default:
			m.shun(seat)
		}
	}
	return t, m.quorum(signers)
}

// proved reports whether a token of this seat's game has a quorum's receipts.
func (m *Machine) proved(t *Token) bool {
	g := &m.rec.Game
	message, signers := g.receiptMessage(t), Set(0)
	for place, seat := range g.Order.List(g.Members) {
		if receipt := t.receipt(place); len(receipt) > 0 && m.signer.Verify(g.Keys[seat], message, receipt) {
			signers |= only(seat)
		}
	}
	return signers.MajorityOf(g.Members)
}

// believes reports whether to take a status's committed token as committed. Only in its own
// game does a seat know whose receipts count.
func (m *Machine) believes(from int, s *Status) bool {
	g, t := &m.rec.Game, &s.Committed
	fillsGap := t.Game == m.shown.last.Game && t.Step > m.shown.last.Step
	switch {
	case t.Game != g.ID, !g.signed(), t.sameMove(&m.rec.Committed):
		return true
	case !g.has(t), t.Step < m.rec.step() && !fillsGap:
		return false
	case !m.proved(t):
		if s.Game.ID != g.ID || g.same(&s.Game) {
			m.shun(from)
		}
		return false
	case t.Step == m.rec.step():
		m.split = true // which takes a member that has signed both
		return false
	}
	return true
}

// valid reports whether a member's saved token may be saved here too. Its status must have been learnt from.
func (m *Machine) valid(from int) bool {
	g, s := &m.rec.Game, m.peers[from].status
	t := &s.Saved
	switch {
	case !g.Members.Has(from), !g.has(t):
		return false
	case !g.signed(), t.Step <= m.rec.step(), t.sameMove(&m.rec.Saved) && bytes.Equal(t.Signature, m.rec.Saved.Signature):
		return true
	case !g.same(&s.Game), t.Step != m.rec.step()+1, t.Step > 1 && !s.Committed.sameMove(&m.rec.Committed):
		return false // it belongs to another history, so nobody can be blamed for it
	case !m.signer.Verify(g.Keys[t.Mover], m.moveMessage(t), t.Signature):
		m.shun(from)
		return false
	}
	err := m.judge(t)
	if err != nil {
		m.shun(t.Mover)
	}
	// Others may have committed a token that wrongs only this seat, so it is taken from them.
	if errors.Is(err, ErrWronged) {
		return from != t.Mover
	}
	if err != nil {
		m.shun(from)
	}
	return err == nil
}

var errOutOfTurn = errors.New("the token does not follow from the last")

// judge checks the next token against the ring's own rules, and then the referee's.
func (m *Machine) judge(t *Token) error {
	var before *Token
	if t.Step > 1 {
		before = &m.rec.Committed
	}
	switch {
	case !bytes.Equal(t.Order, m.rec.Game.Order), (t.Kind == Taken) == (t.Mover == m.rec.holder()):
	case before == nil && t.Kind != Played, before != nil && before.Last():
	case (t.Kind == Taken || t.Kind == Abandoned) && !bytes.Equal(t.Payload, before.Payload):
	case t.Kind == Taken, t.Kind == Abandoned, m.referee == nil:
		return nil
	default:
		return m.referee(&m.rec.Game, before, t)
	}
	return errOutOfTurn
}

// shun has this seat hear a liar no more until the next game. To the rest of the
// protocol that is a link lost one way, which it copes with whoever else has noticed.
func (m *Machine) shun(seat int) {
	m.liars |= only(seat) &^ only(m.me)
	m.hears &^= m.liars
}

// hasSeen reports whether a token of a game has been heard of. No true one exists before all its
// members have joined, so to join after that would be to play on from a step that nobody proved.
func (m *Machine) hasSeen(game GameID) bool {
	return m.latest.Game == game || m.shown.last.Game == game || slices.ContainsFunc(m.shown.past, func(t Token) bool { return t.Game == game })
}
