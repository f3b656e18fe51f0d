package protocol

import "slices"

// Valid reports whether the record can be used in a ring of that many seats.
// With a roster, that is the roster's length.
func (r *Record) Valid(seats int) bool {
	all, g := Everyone(seats), &r.Game
	if r.ID == 0 || !all.Has(r.Promise.Seat) || !r.validToken(&r.Saved, all) || !r.validToken(&r.Committed, all) {
		return false
	}
	if g.ID == (GameID{}) {
		return g.Members == 0 && r.Saved.Step == 0
	}
	// A roster may have grown since the game began.
	return (len(g.IDs) == seats || len(g.IDs) < seats && len(r.Roster) > 0) && (len(g.Keys) == 0 || len(g.Keys) == len(g.IDs)) &&
		g.Members&^Everyone(len(g.IDs)) == 0 && g.Members.Has(g.Starter) && r.validOrder(g.Order, g.Members) &&
		(r.Saved.Step == 0 || r.Saved.Game == g.ID && r.Saved.Members == g.Members)
}

func (r *Record) validToken(t *Token, all Set) bool {
	if t.Step == 0 {
		return t.Game == GameID{} && t.Epoch == Epoch{}
	}
	return t.Step > 0 && t.Game != GameID{} && t.Kind <= Abandoned && len(t.Payload) <= MaxPayload && t.validSignatures() &&
		t.Members&^all == 0 && t.Absent&^t.Members == 0 && r.validOrder(t.Order, t.Members) &&
		t.Members.Has(t.Mover) && t.Members.Has(t.Holder) && t.Members.Has(t.Epoch.Seat)
}

func (t *Token) validSignatures() bool {
	long := func(signature []byte) bool { return len(signature) > maxSignature }
	return !long(t.Signature) && len(t.Receipts) <= MaxSeats && !slices.ContainsFunc(t.Receipts, long)
}

func (r *Record) validOrder(o Order, members Set) bool {
	if len(r.Roster) == 0 {
		return len(o) == 0
	}
	return len(o) <= MaxSeats && o.lists(members)
}

// Valid reports whether the status can be given to the machine of a ring of that many seats.
func (s *Status) Valid(seats int) bool {
	return s.Record.Valid(seats) && (s.Backs == Nobody || s.Game.Members.Has(s.Backs)) && len(s.Carried.Data) <= MaxCarried && len(s.Note) <= MaxNote
}
