package saved

import (
	"crypto/ed25519"
	"crypto/rand"
	"slices"
)

const (
	// A player remembers this many tables, and this many codes for each.
	maxTables, maxCodes = 16, 16
	playerCopySize      = 32 << 10
)

// A Player is what one name on this machine keeps from table to table.
type Player struct {
	Name   string
	Seed   []byte  // of its key
	Tables []Table // the newest first
	// Lost is set from the loss of an earlier key and its tables, until the player is at a table again.
	Lost bool `json:",omitempty"`
}

// A Table is how a player finds its way back to a seat.
type Table struct {
	Secret     []byte // shared by the table's seats
	CodeSecret []byte // of this seat's own code
	Terms      []byte
	Hosted     bool
	Codes      []string // by which the player has come
}

// OpenPlayer is [Open] for a player.
func OpenPlayer(dir, owner string) (*File[Player], error) {
	return open[Player](dir, owner, playerCopySize, playerCopySize)
}

// Remember makes t the newest table, in place of any other with its secret.
func (p *Player) Remember(t Table) {
	t.Codes = t.Codes[max(0, len(t.Codes)-maxCodes):]
	p.Tables = slices.DeleteFunc(p.Tables, func(u Table) bool { return slices.Equal(u.Secret, t.Secret) })
	p.Tables = slices.Insert(p.Tables, 0, t)
	if len(p.Tables) > maxTables {
		drop := maxTables
		if slices.IndexFunc(p.Tables, func(u Table) bool { return u.Hosted }) == drop {
			drop-- // it is the one that "host" returns to
		}
		p.Tables = slices.Delete(p.Tables, drop, drop+1)
	}
	p.Lost = false
}

// Find returns the newest table that passes the test.
func (p *Player) Find(test func(Table) bool) (Table, bool) {
	if i := slices.IndexFunc(p.Tables, test); i >= 0 {
		return p.Tables[i], true
	}
	return Table{}, false
}

// LoadPlayer is [File.LoadValid], and gives a new player a key. That is saved before it is
// used: a player killed in mid-join must not find its own name taken by its last try.
func LoadPlayer(f *File[Player]) (p Player, aside string, err error) {
	p, aside, err = f.LoadValid(func(p *Player) bool { return p.Seed == nil || len(p.Seed) == ed25519.SeedSize })
	if err != nil || p.Seed != nil {
		return p, aside, err
	}
	p = Player{Seed: make([]byte, ed25519.SeedSize), Lost: !f.created}
	_, _ = rand.Read(p.Seed) // it never fails
	return p, aside, f.Store(&p, true)
}
