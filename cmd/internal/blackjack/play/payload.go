package play

import (
	"errors"
	"slices"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair"
	"github.com/games/games/ringnet"
)

// payloadFormat names the layout of a payload. Seats that differ in it do not play together.
const payloadFormat = "blackjack/1"

// A payload is what travels round the ring. It is stored too, so a field may be added but never renamed.
type payload struct {
	Croupier blackjack.Snapshot
	// Fairness is the zero value in an open game.
	Fairness fair.Deal
	TurnTime time.Duration
	OwnTimes []time.Duration
	Dated    bool
}

// A deal is an unpacked payload: one game, and what the table must know besides the cards.
type deal struct {
	*blackjack.Croupier
	Fairness fair.Deal
	extras
}

type extras struct {
	// TurnTime is the starter's limit on a turn. OwnTimes has, by player, any
	// stricter one that they have set themselves. Zero is no limit.
	TurnTime time.Duration
	OwnTimes []time.Duration
	// Dated is set unless an earlier release began the game: its accounts say which game each is as of.
	Dated bool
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
	return ringnet.Encode(payload{d.Snapshot(), d.Fairness, d.TurnTime, d.OwnTimes, d.Dated})
}

// unpack checks the bytes, and then the game in them, against the rules.
func unpack(data []byte) (deal, error) {
	p, err := ringnet.Decode[payload](data)
	if err != nil {
		return deal{}, err
	}
	c, err := blackjack.Restore(p.Croupier, p.Croupier.Players())
	d := deal{c, p.Fairness, extras{p.TurnTime, p.OwnTimes, p.Dated}}
	if err == nil && c.Fair() {
		err = d.fairGame().Validate()
	}
	return d, err
}

var errOtherPlayers = errors.New("the croupier's players are not the game's members")

// checkPayload is the check that a ring makes of every payload.
func checkPayload(data []byte, members []string) error {
	d, err := unpack(data)
	if err == nil && !slices.Equal(d.Snapshot().Players(), members) {
		return errOtherPlayers
	}
	return err
}
