package invite

import (
	"net"

	"github.com/games/games/ringnet/internal/mesh"

	cryptorand "crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"strings"
	"sync"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/saved"
	"github.com/games/games/ringnet/internal/wire"
)

const (
	tableSecretSize = 32
	maxTerms        = 512
	playerKind      = "player"
)

// An arrival gathers what a node needs to sit at a table with a code.
type arrival struct {
	cfg        *Options
	playerFile *saved.File[saved.Player]
	player     saved.Player
	identity   *wire.Identity

	listener net.Listener
	file     *saved.File[protocol.Record]
	address  netip.AddrPort // as the others are to call it
	table    saved.Table
	record   protocol.Record // as saved, if it was
	lapsed   bool            // its game, for its age
	welcome  protocol.Roster // of the seat that admitted this one just now
}

// arrive locks the player's file, and finds or makes its key.
func arrive(cfg *Options) (*arrival, error) {
	cfg.Name = mesh.TidyName(strings.Map(dropInvisible, cfg.Name))
	if !mesh.ValidName(cfg.Name) {
		return nil, &mesh.JoinError{Reason: mesh.BadName, Name: mesh.Excerpt(cfg.Name)}
	}
	file, err := saved.OpenPlayer(cfg.Dir, fileName(playerKind, cfg, nil))
	if errors.Is(err, saved.ErrLocked) {
		return nil, &mesh.JoinError{Reason: mesh.Seated, Name: cfg.Name}
	} else if err != nil {
		return nil, fmt.Errorf("opening the player's saved state: %w", err)
	}
	a := &arrival{cfg: cfg, playerFile: file}
	var aside string
	a.player, aside, err = saved.LoadPlayer(file)
	if err == nil && aside != "" {
		err = &mesh.JoinError{Reason: mesh.Damaged, Detail: aside}
	}
	if err == nil {
		a.identity, err = wire.NewIdentity(a.player.Seed)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return a, nil
}

// dropInvisible removes what pasting adds to a name, and would make two that look alike
// differ. Joiners stay, since scripts and emoji need them.
func dropInvisible(r rune) rune {
	if strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r) {
		return -1
	}
	return r
}

func fileName(kind string, cfg *Options, table []byte) string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%q %q %x", cfg.Format, cfg.Name, table))
	return fmt.Sprintf("%s-%x", kind, digest[:8])
}

func (a *arrival) savePlayer() error {
	if err := a.playerFile.Store(&a.player, true); err != nil {
		return fmt.Errorf("saving the player's state: %w", err)
	}
	return nil
}

func randomBytes(n int) []byte {
	b := make([]byte, n)
	_, _ = cryptorand.Read(b) // it never fails
	return b
}

func newTable(secret, terms []byte) saved.Table {
	return saved.Table{Secret: secret, Terms: terms, CodeSecret: randomBytes(codeSecretSize)}
}

// openTable turns to a table, and loads the player's seat there if it still has one.
func (a *arrival) openTable(t saved.Table) (err error) {
	if a.file != nil {
		_ = a.file.Close() // it was only read
	}
	a.table = t
	var aside string
	if a.file, err = saved.OpenTable(a.cfg.Dir, fileName("table", a.cfg, t.Secret)); err == nil {
		a.record, a.lapsed, aside, err = saved.LoadRecord(a.file, a.valid)
	}
	if err == nil && aside != "" {
		return &mesh.JoinError{Reason: mesh.Damaged, Detail: aside}
	}
	if err != nil {
		return fmt.Errorf("reading the table's saved state: %w", err)
	}
	if a.record.Roster.Find(a.identity.Key()) == protocol.Nobody {
		a.record = protocol.Record{} // it was the seat of a key that has been lost
	}
	return nil
}

func (a *arrival) valid(r *protocol.Record) bool {
	return len(r.Roster) == 0 || validRoster(r.Roster) && a.cfg.Valid(r, SeatsOf(r.Roster))
}

func (a *arrival) hasSeat() bool { return len(a.record.Roster) > 0 }

func (a *arrival) self() protocol.Entry {
	return protocol.Entry{Key: a.identity.Key(), Name: a.cfg.Name, Address: a.address.String()}
}

func (a *arrival) machine() *protocol.Machine {
	return protocol.NewAtTable(protocol.Arrival{Table: fmt.Sprintf("%x", sha256.Sum256(a.table.Secret)), Self: a.self(), Welcome: a.welcome}, a.record, a.identity, rand.Uint64)
}

func (a *arrival) place(machine *protocol.Machine) *Place {
	m, code := mesh.New(a.cfg.Transport, a.listener, machine.Me()), NewCode(a.address, a.table.CodeSecret)
	g := &gate{
		mesh: m, identity: a.identity, version: a.cfg.Version(), secret: a.table.Secret, terms: a.table.Terms,
		codeKey: sync.OnceValue(code.Stretch), // most seats' codes are never used, so the work is left until one is
	}
	return &Place{Code: code, Terms: a.table.Terms, Place: mesh.Place{
		Machine: machine, Identity: a.identity, Mesh: m, Gate: g, File: a.file, Last: a.record.Committed, Lapsed: a.lapsed, Resumed: a.hasSeat(),
		Close: func() error { return errors.Join(a.file.Close(), a.playerFile.Close()) },
	}}
}

func (a *arrival) release() error {
	err := a.playerFile.Close()
	if a.listener != nil {
		err = errors.Join(err, a.listener.Close())
	}
	if a.file != nil {
		err = errors.Join(err, a.file.Close())
	}
	return err
}
