package ringnet

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

// MaxPayload is the size, in bytes, of the largest payload.
const MaxPayload = protocol.MaxPayload

// Encode returns v as gob, for [Decode]. T must be made of structs, slices, strings,
// numbers and booleans: no maps, arrays, interfaces, or types that encode themselves.
func Encode[T any](v T) ([]byte, error) { return wire.Encode(&v) }

// Decode reads what [Encode] wrote. Unlike encoding/gob alone it is safe on any bytes:
// it walks them first, so its time and memory stay in proportion to their length.
func Decode[T any](data []byte) (T, error) {
	v, err := wire.Decode[T](data)
	if err != nil {
		var zero T
		return zero, err
	}
	return *v, nil
}

// A validator applies Config.Check. Every status repeats its sender's payloads, so the
// last few that passed are remembered, and each is checked about once.
type validator struct {
	check  func(payload []byte, members []string) error
	passed []protocol.Token
}

const maxPassed = 16

func (v *validator) record(r *protocol.Record, seats []Seat) error {
	for _, t := range []protocol.Token{r.Committed, r.Saved} {
		if t.Step == 0 {
			continue
		}
		if err := v.token(t, seats); err != nil {
			return err
		}
	}
	return nil
}

// token looks only at the payload of t, and at who plays in its game.
func (v *validator) token(t protocol.Token, seats []Seat) error {
	same := func(u protocol.Token) bool {
		return u.Members == t.Members && bytes.Equal(u.Order, t.Order) && bytes.Equal(u.Payload, t.Payload)
	}
	switch {
	case len(t.Payload) > MaxPayload:
		return fmt.Errorf("a payload of %d bytes is over the limit of %d", len(t.Payload), MaxPayload)
	case v.check == nil, slices.ContainsFunc(v.passed, same):
		return nil
	}
	var names []string
	for _, seat := range t.Order.List(t.Members) {
		names = append(names, seats[seat].Name)
	}
	if err := v.check(t.Payload, names); err != nil {
		return fmt.Errorf("checking a payload: %w", err)
	}
	v.passed = append(v.passed[max(0, len(v.passed)+1-maxPassed):], t)
	return nil
}
