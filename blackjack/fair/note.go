package fair

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"strconv"

	"github.com/games/games/blackjack/fair/internal/deal"
)

// A note is what one seat has to say about one state of a game. As bytes it is
// its fields, end to end.
type note struct {
	about           topic
	absent, overdue Seats
	help            []byte // with the question or the showdown, if the game waits for either
	signature       []byte
}

const (
	topicSize = 16
	noteHead  = topicSize + 4 + 4
	maxNote   = noteHead + deal.MaxHelp + ed25519.SignatureSize
)

func (n note) body() []byte {
	body := binary.BigEndian.AppendUint32(n.about[:], uint32(n.absent))
	return append(binary.BigEndian.AppendUint32(body, uint32(n.overdue)), n.help...)
}

// A topic names a state of a game, so that a note on one cannot be passed off as on another.
type topic [topicSize]byte

func (g Game) topic() topic {
	return topic(deal.Hash("topic", []byte(strconv.Itoa(g.Number)), g.Key.Terms, g.Question, bytes.Join(g.Asked, nil)))
}

// parseNote returns the zero note, which says nothing, unless data is one about that state.
func parseNote(data []byte, about topic) note {
	end := len(data) - ed25519.SignatureSize
	if end < noteHead || len(data) > maxNote || topic(data) != about {
		return note{}
	}
	absent, overdue := binary.BigEndian.Uint32(data[topicSize:]), binary.BigEndian.Uint32(data[topicSize+4:])
	return note{about, Seats(absent), Seats(overdue), data[noteHead:end], data[end:]}
}

// message is what a note's signature signs.
func (t Table) message(n note) []byte { return deal.Hash("note", []byte(t.ID), n.body()) }

func (t Table) signed(seat int, n note) bool {
	return ed25519.Verify(t.Keys[seat], t.message(n), n.signature)
}

// gather returns the answer that the notes give. Help proves itself, so a signature
// matters only on help that is false: it shows whose that was.
func (g *Game) gather(t Table, notes [][]byte, about topic) ([]byte, error) {
	answer := g.Key.NewAnswer(g.Question)
	g.Helped = 0
	for seat, data := range notes[:min(len(notes), len(t.Keys))] {
		switch n := parseNote(data, about); {
		case len(n.help) == 0, answer.Ready():
		case answer.Add(seat, n.help) == nil:
			g.Helped |= SeatsOf(seat)
		case t.signed(seat, n):
			g.Caught |= SeatsOf(seat)
		}
	}
	if !answer.Ready() {
		return nil, ErrQuorum
	}
	return answer.Value(), nil
}

// agreed returns whom a quorum's notes on a state find absent, and whom overdue.
func (t Table) agreed(notes [][]byte, about topic) (absent, overdue Seats) {
	seats := len(t.Keys)
	var signed []note
	for seat, data := range notes[:min(len(notes), seats)] {
		if n := parseNote(data, about); n.absent != 0 && t.signed(seat, n) {
			signed = append(signed, n)
		}
	}
	for seat := range seats {
		absences, delays := 0, 0
		for _, n := range signed {
			absences, delays = absences+(n.absent&SeatsOf(seat)).Len(), delays+(n.overdue&SeatsOf(seat)).Len()
		}
		if absences > seats/2 {
			absent |= SeatsOf(seat)
		}
		if delays > seats/2 {
			overdue |= SeatsOf(seat)
		}
	}
	return absent, overdue
}

// checkAbsences lets nobody be skipped or retired on one seat's word. That a seat is back needs no proof.
func (g *Game) checkAbsences(t Table, a Act, about topic) error {
	absent, overdue := t.agreed(a.Notes, about)
	if a.Away&^g.away()&^absent != 0 || a.Overdue&^overdue != 0 {
		return ErrQuorum
	}
	return nil
}

// away returns the seats that the croupier skips.
func (g Game) away() Seats {
	var away Seats
	for seat, p := range g.Croupier.View(-1).Players {
		if p.Away {
			away |= SeatsOf(seat)
		}
	}
	return away
}
