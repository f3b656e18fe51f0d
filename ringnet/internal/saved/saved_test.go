package saved

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/ringnet/internal/protocol"
)

func record(step int) protocol.Record {
	game, epoch := protocol.GameID{Number: 3, Nonce: 1<<64 - 1}, protocol.Epoch{Number: 2, Seat: 1}
	token := protocol.Token{
		Game: game, Members: 3, Epoch: epoch, Step: step, Kind: protocol.Taken, Mover: 1, Holder: 1, Absent: 1, Payload: []byte("deck\n"),
	}
	return protocol.Record{
		ID: 9, Game: protocol.Game{ID: game, Starter: 1, Members: 3, IDs: []uint64{7, 9}, Away: time.Minute},
		Promise: epoch, Saved: token, Committed: token,
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// store writes each record, the first with sync, and returns the file's path.
func store(t *testing.T, records ...protocol.Record) string {
	t.Helper()
	dir := t.TempDir()
	f, err := Open(dir, "seat")
	must(t, err)
	for i := range records {
		must(t, f.Store(&records[i], i == 0))
	}
	must(t, f.Close())
	return filepath.Join(dir, "seat.state")
}

func expect(t *testing.T, dir, owner string, want protocol.Record) {
	t.Helper()
	f, err := Open(dir, owner)
	must(t, err)
	got, err := f.Load()
	if errors.Is(err, ErrDamaged) {
		got, err = damaged, nil
	}
	must(t, errors.Join(err, f.Close()))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// damaged stands for ErrDamaged in what a test expects.
var damaged = record(-1)

func TestLoadAfterHarm(t *testing.T) {
	flip := func(at ...int) func([]byte) []byte {
		return func(data []byte) []byte {
			for _, i := range at {
				data[i] ^= 1
			}
			return data
		}
	}
	for name, c := range map[string]struct {
		harm func([]byte) []byte
		want protocol.Record
	}{
		"none":                {flip(), record(2)},
		"first copy damaged":  {flip(100), record(1)},
		"second copy damaged": {flip(copySize + 100), record(2)},
		"both damaged":        {flip(100, copySize+100), damaged},
		"cut short":           {func(data []byte) []byte { return data[:100] }, damaged},
		"emptied":             {func([]byte) []byte { return nil }, protocol.Record{}},
		"another version": {
			func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("state 1"), []byte("state 2")) }, damaged,
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := store(t, record(1), record(2))
			data, err := os.ReadFile(path)
			must(t, err)
			must(t, os.WriteFile(path, c.harm(data), 0o600))
			expect(t, filepath.Dir(path), "seat", c.want)
		})
	}
}

func TestOnlyAnUnfinishedGameLapses(t *testing.T) {
	live, over := record(1), record(1)
	over.Committed.Kind = protocol.Finished
	for _, c := range []struct {
		age          time.Duration
		stored, want protocol.Record
	}{
		{11 * time.Hour, live, live},
		{12 * time.Hour, live, protocol.Record{Committed: live.Committed}},
		{10_000 * time.Hour, over, over},
	} {
		path, then := store(t, c.stored), time.Now().Add(-c.age)
		must(t, os.Chtimes(path, then, then))
		f, err := Open(filepath.Dir(path), "seat")
		must(t, err)
		got, lapsed, _, err := LoadRecord(f, func(*protocol.Record) bool { return true })
		must(t, errors.Join(err, f.Close()))
		if diff := cmp.Diff(c.want, got); diff != "" || lapsed != (c.want.ID == 0) {
			t.Errorf("after %v: lapsed %v\n%s", c.age, lapsed, diff)
		}
	}
}

func TestEveryNewNameIsSyncedInItsFolder(t *testing.T) {
	var synced []string
	defer func(sync func(string)) { syncFolder = sync }(syncFolder)
	syncFolder = func(dir string) { synced = append(synced, dir) }
	top := t.TempDir()
	home := filepath.Join(top, "games")
	ring := filepath.Join(home, "ring")
	for range 2 {
		expect(t, ring, "seat", protocol.Record{})
	}
	if want := []string{top, home, ring}; !slices.Equal(synced, want) {
		t.Errorf("synced %q, want %q", synced, want)
	}
}

func TestHostedTableIsRememberedAfterManyOthers(t *testing.T) {
	var p Player
	for i := range 2 * maxTables {
		p.Remember(Table{Secret: []byte{byte(i)}, Hosted: i == 0})
	}
	if _, ok := p.Find(func(t Table) bool { return t.Hosted }); !ok || len(p.Tables) != maxTables {
		t.Errorf("the tables are %+v", p.Tables)
	}
}

func TestAnotherSeatsStateIsNotUsed(t *testing.T) {
	path := store(t, record(1))
	dir := filepath.Dir(path)
	must(t, os.Rename(path, filepath.Join(dir, "other.state")))
	expect(t, dir, "other", damaged)
}

func TestLargestRecordFitsAndShrinks(t *testing.T) {
	big := record(1)
	big.Game.IDs = slices.Repeat([]uint64{1<<64 - 1}, protocol.MaxSeats)
	big.Saved.Payload = make([]byte, protocol.MaxPayload)
	big.Committed = big.Saved
	expect(t, filepath.Dir(store(t, big)), "seat", big)
	expect(t, filepath.Dir(store(t, big, record(2))), "seat", record(2))
}

func TestOneProcessAtATime(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	f, err := Open(dir, "seat")
	must(t, err)
	if _, err := Open(dir, "seat"); !errors.Is(err, ErrLocked) {
		t.Errorf("a second Open gave %v", err)
	}
	must(t, f.Close())
	expect(t, dir, "seat", protocol.Record{})
}

// TestVersion1StillLoads guards the stored field names.
func TestVersion1StillLoads(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.state")
	must(t, err)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "seat.state"), data, 0o600))
	expect(t, dir, "seat", record(1))
}

func TestLargestTableAndPlayerFit(t *testing.T) {
	big, player := record(1), Player{Seed: make([]byte, 32)}
	big.Game.IDs = slices.Repeat([]uint64{1<<64 - 1}, protocol.MaxRoster)
	big.Saved.Payload = make([]byte, protocol.MaxPayload)
	big.Committed = big.Saved
	big.Roster = slices.Repeat(protocol.Roster{{
		Key: strings.Repeat("f", 64), Name: strings.Repeat("<", 40), Address: strings.Repeat("a", 47), Quit: true, Version: 1<<64 - 1,
		Signature: make([]byte, 64), Sponsor: strings.Repeat("f", 64), SponsorSignature: make([]byte, 64), Played: 64, Heir: strings.Repeat("f", 64),
	}}, protocol.MaxRoster)
	for i := range 2 * maxTables {
		player.Remember(Table{
			Secret: bytes.Repeat([]byte{byte(i)}, 32), CodeSecret: make([]byte, 5), Terms: make([]byte, 512),
			Codes: slices.Repeat([]string{strings.Repeat("X", 49)}, 2*maxCodes),
		})
	}
	roundTrip(t, OpenTable, big)
	roundTrip(t, OpenPlayer, player)
}

func roundTrip[T protocol.Record | Player](t *testing.T, open func(dir, owner string) (*File[T], error), want T) {
	t.Helper()
	f, err := open(t.TempDir(), "seat")
	must(t, err)
	must(t, f.Store(&want, true))
	got, err := f.Load()
	must(t, errors.Join(err, f.Close()))
	if !cmp.Equal(got, want) {
		t.Errorf("a %T did not come back whole", want)
	}
}

func TestSecondCopyOfAnEarlierReleaseStandsIn(t *testing.T) {
	line, err := os.ReadFile("testdata/version1.state")
	must(t, err)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "seat.state"), append(make([]byte, 96<<10), line...), 0o600))
	expect(t, dir, "seat", record(1))
}
