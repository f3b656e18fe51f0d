package protocol

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// An Entry is one seat of a table that is joined by a code.
type Entry struct {
	// What the seat says of itself. Only it can sign this, and Version rises with each change.
	// There is no signature until it first runs at the table.
	Key       string // public, and the seat's identity
	Name      string
	Address   string
	Quit      bool `json:",omitempty"`
	Version   uint64
	Signature []byte `json:",omitempty"`

	// The key of the seat that admitted it, and that seat's signature of its key and name.
	// The host has none, nor has a seat admitted by a release that signed nothing.
	Sponsor          string `json:",omitempty"`
	SponsorSignature []byte `json:",omitempty"`

	// The rest is what the roster's owner has come to hold, and may differ from seat to seat.

	// Played is set once the seat has been in a game: its name is then kept for its key.
	// It counts from 1, in the order in which the owner learned of that.
	Played int `json:",omitempty"`
	// Heir is the key to which the owner's player has agreed to hand this seat's name.
	Heir string `json:",omitempty"`
}

// supersedes orders the entries of one key. Versions tie only after a seat has lost its
// state, and then any rule will do that all seats share.
func (e *Entry) supersedes(f *Entry) bool {
	switch {
	case len(e.Signature) == 0 || len(f.Signature) == 0:
		return len(e.Signature) > 0
	case e.Version == f.Version && e.Quit != f.Quit:
		return e.Quit
	}
	return cmp.Or(cmp.Compare(e.Version, f.Version), cmp.Compare(e.Address, f.Address)) > 0
}

// statement returns what a seat signs of itself. A player has one key for all tables, so it names the table.
func (e *Entry) statement(table string) []byte {
	return fmt.Appendf(nil, "games ring entry %q %q %q %q %t %d", table, e.Key, e.Name, e.Address, e.Quit, e.Version)
}

// admission returns what its sponsor signs.
func (e *Entry) admission(table string) []byte {
	return fmt.Appendf(nil, "games ring admission %q %q %q", table, e.Key, e.Name)
}

// A Roster is a grow-only set of keys, each with its newest entry. Any two merge, so
// joining needs no majority. A seat's number is its index, which never changes but
// depends on the order in which the roster's owner heard of the seats.
type Roster []Entry

// Find returns the seat of a key, or [Nobody].
func (r Roster) Find(key string) int {
	for seat := range r {
		if r[seat].Key == key {
			return seat
		}
	}
	return Nobody
}

// Same reports whether two rosters are the very same one. That is enough to tell that a
// roster has not changed, because none is ever modified.
func (r Roster) Same(q Roster) bool { return len(r) == len(q) && (len(r) == 0 || &r[0] == &q[0]) }

// with returns a copy in which e is the entry of its key.
func (r Roster) with(e Entry) Roster {
	seat := r.Find(e.Key)
	if seat == Nobody {
		return append(slices.Clip(r), e)
	}
	r = slices.Clone(r)
	r[seat] = e
	return r
}

// byPrecedence returns the seats: first those that have played, the earliest first, and
// then the others from the lowest key up.
func (r Roster) byPrecedence() []int {
	rank := func(seat int) int { return cmp.Or(r[seat].Played, math.MaxInt) }
	return slices.SortedFunc(Everyone(len(r)).All(), func(a, b int) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(r[a].Key, r[b].Key))
	})
}

// seated returns the seats that have a place. Two seats that admit newcomers at once may
// give out one name twice, or too many places; then precedence says who stays.
func (r Roster) seated() Set {
	var seated Set
	for _, seat := range r.byPrecedence() {
		if !r[seat].Quit && r.refuses(&r[seat], seated) == 0 {
			seated |= only(seat)
		}
	}
	return seated
}

// keeper returns the seat for which a name is kept because it has played, or [Nobody].
func (r Roster) keeper(name string) int {
	for seat := range r {
		if r[seat].Played > 0 && strings.EqualFold(r[seat].Name, name) {
			return seat
		}
	}
	return Nobody
}

// barred reports whether an entry's name is kept for another key.
func (r Roster) barred(e *Entry) bool {
	keeper := r.keeper(e.Name)
	return keeper != Nobody && r[keeper].Key != e.Key
}

// A Refusal is why there is no place for a seat. The zero value is none.
type Refusal uint8

// The refusals.
const (
	NameTaken Refusal = iota + 1
	Full
	// NameKept is the name of an absent seat that has played. The table may hand it over.
	NameKept
)

// refuses says why an entry cannot have a place beside the seated.
func (r Roster) refuses(e *Entry, seated Set) Refusal {
	if r.barred(e) {
		return NameTaken
	}
	for seat := range seated.All() {
		if strings.EqualFold(r[seat].Name, e.Name) {
			return NameTaken
		}
	}
	if seated.Len() >= MaxSeats {
		return Full
	}
	return 0
}
