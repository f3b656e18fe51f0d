package protocol_test

import (
	"bytes"
	"hash/fnv"
	"slices"

	"github.com/games/games/ringnet/internal/protocol"
)

// keyOf makes a key that sorts by rank, and from which the seat can be read back.
func keyOf(rank byte, seat int) string { return string([]byte{rank, byte(seat)}) }

// numbers turns a process's seat numbers into the world's, by the keys alone and without
// the code under test. On a ring file they are the same, and it stays empty.
type numbers struct {
	world []int
}

func (n *numbers) follow(r protocol.Roster) {
	for _, e := range r[len(n.world):] {
		n.world = append(n.world, int(e.Key[1]))
	}
}

// number returns the process's number for a seat of the world, or Nobody.
func (p *process) number(seat int) int {
	p.follow(p.Roster())
	if len(p.world) == 0 {
		return seat
	}
	return slices.Index(p.world, seat)
}

func (n *numbers) worldSeat(seat int) int {
	if len(n.world) == 0 || seat == protocol.Nobody {
		return seat
	}
	return n.world[seat]
}

func (n *numbers) worldSet(own protocol.Set) (seats protocol.Set) {
	if len(n.world) == 0 {
		return own
	}
	for seat := range own.All() {
		seats |= protocol.SetOf(n.world[seat])
	}
	return seats
}

func (n *numbers) worldView(v protocol.View) protocol.View {
	for _, s := range []*protocol.Set{&v.Present, &v.Quit, &v.Unplaced, &v.Claims, &v.Granted, &v.Absent, &v.Left, &v.Overdue} {
		*s = n.worldSet(*s)
	}
	return v
}

// worldToken leaves the order as it is.
func (n *numbers) worldToken(own *protocol.Token) protocol.Token {
	t := *own
	t.Members, t.Absent, t.Mover, t.Holder = n.worldSet(t.Members), n.worldSet(t.Absent), n.worldSeat(t.Mover), n.worldSeat(t.Holder)
	return t
}

func (n *numbers) worldOrder(own protocol.Order) (order protocol.Order) {
	for _, seat := range own {
		order = append(order, byte(n.world[seat]))
	}
	return order
}

func (n *numbers) sameOrder(own, world protocol.Order) bool {
	return slices.EqualFunc(own, world, func(a, b byte) bool { return n.world[a] == int(b) })
}

// A signer is a key whose signatures are cheap, and which nothing in the simulation forges.
type signer string

func (s signer) Key() string { return string(s) }

func (s signer) Sign(message []byte) []byte {
	sum := fnv.New64a()
	sum.Write([]byte(s))
	sum.Write(message)
	return sum.Sum(nil)
}

func (signer) Verify(key string, message, signature []byte) bool {
	return bytes.Equal(signer(key).Sign(message), signature)
}
