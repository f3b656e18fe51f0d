package mesh

import (
	"net/netip"
	"slices"
	"strconv"
	"testing"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

func TestLANAddressComesFirst(t *testing.T) {
	var want []netip.Addr
	for _, text := range []string{"192.168.0.5", "203.0.113.9", "fd00::7", "169.254.1.1", "fe80::1", "127.0.0.1", "::1"} {
		want = append(want, netip.MustParseAddr(text))
	}
	got := slices.Clone(want)
	slices.Reverse(got)
	slices.SortFunc(got, ByUsefulness)
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestSlowPeerKeepsOnlyTheNewest(t *testing.T) {
	l := Link{queue: make(chan wire.Message, 2)}
	for i := range 5 {
		l.Send(wire.Message{Chat: strconv.Itoa(i)})
	}
	if got := Drain(make([]wire.Message, 0, 5), l.queue); len(got) != 2 || got[0].Chat != "3" || got[1].Chat != "4" {
		t.Errorf("queued: %+v", got)
	}
}

func TestSeatsOwnWordOutranksAFailedCallForAWhile(t *testing.T) {
	d, ring, alone := &Diagnosis{}, []Seat{{Name: "A"}, {Name: "B"}}, &protocol.View{Present: protocol.SetOf(0)}
	d.Note(Problem{Seat: 1, Cause: CauseWrongSecret}, 0)
	for _, name := range []string{"U", "V", "V", "W", "X", "Y"} {
		d.Note(Problem{Seat: -1, Name: name, Cause: CauseRingMismatch}, 0)
	}
	d.Note(Problem{Seat: 1, Cause: CauseNoAnswer}, trustFor-1)
	if got := d.Problems(ring, alone, 0, trustFor-1); len(got) != 1+maxOutsiders || got[0].Cause != CauseWrongSecret || got[3].Name != "W" {
		t.Errorf("at first: %+v", got)
	}
	d.Note(Problem{Seat: 1, Cause: CauseNoAnswer}, trustFor)
	if got := d.Problems(ring, alone, 0, trustFor); len(got) != 1 || got[0].Cause != CauseNoAnswer {
		t.Errorf("later: %+v", got)
	}
}
