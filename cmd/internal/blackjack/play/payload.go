package play

import (
	"bytes"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/ringnet"
)

// payloadFormat names the layout of a payload. Seats that differ in it do not play together.
const payloadFormat = "blackjack/1"

// A payload is what travels round the ring. It is stored too, so a field may be added but never renamed.
type payload struct {
	Croupier blackjack.Snapshot
	TurnTime time.Duration
	OwnTimes []time.Duration
	Founding bool
}

// A deal is an unpacked payload: one game, and what the table must know besides the cards.
type deal struct {
	*blackjack.Croupier
	extras
}

type extras struct {
	// TurnTime is the starter's limit on a turn. OwnTimes has, by player, any
	// stricter one that they have set themselves. Zero is no limit.
	TurnTime time.Duration
	OwnTimes []time.Duration
	// Founding marks a game that carries on from none.
	Founding bool
}

// limit returns how long a player's turn may be.
func (e extras) limit(player int) time.Duration {
	if player < 0 || player >= len(e.OwnTimes) {
		return max(e.TurnTime, 0)
	}
	return shorter(e.TurnTime, e.OwnTimes[player])
}

// shorter returns the stricter of two time limits, of which zero is none.
func shorter(a, b time.Duration) time.Duration {
	if a <= 0 || b <= 0 {
		return max(a, b, 0)
	}
	return min(a, b)
}

func (d deal) pack() ([]byte, error) {
	return ringnet.Encode(payload{d.Snapshot(), d.TurnTime, d.OwnTimes, d.Founding})
}

// unpack checks the bytes, and then the game in them, against the rules.
func unpack(data []byte) (deal, error) {
	p, err := ringnet.Decode[payload](data)
	if err != nil {
		return deal{}, err
	}
	c, err := blackjack.Restore(p.Croupier, p.Croupier.Players())
	return deal{c, extras{p.TurnTime, p.OwnTimes, p.Founding}}, err
}

var errOtherPlayers = errors.New("the croupier's players are not the game's members")

// A vetter checks payloads for a ring. It keeps the last few deals, so that a step
// need not be unpacked again to be shown. It is safe for concurrent use.
type vetter struct {
	mu     sync.Mutex
	passed []vetted
}

type vetted struct {
	data []byte
	deal deal
}

const maxVetted = 16

// vet is the check that a ring makes of every payload.
func (v *vetter) vet(data []byte, members []string) error {
	d, err := unpack(data)
	if err != nil {
		return err
	}
	if !slices.Equal(d.Snapshot().Players(), members) {
		return errOtherPlayers
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.passed = append(v.passed[max(len(v.passed)-maxVetted+1, 0):], vetted{data, d})
	return nil
}

// take is unpack, but hands over a deal that has been kept, if there is one.
func (v *vetter) take(data []byte) (deal, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	i := slices.IndexFunc(v.passed, func(p vetted) bool { return bytes.Equal(p.data, data) })
	if i < 0 {
		return unpack(data)
	}
	d := v.passed[i].deal
	v.passed = slices.Delete(v.passed, i, i+1)
	return d, nil
}
