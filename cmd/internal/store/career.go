package store

import (
	"bytes"
	"path/filepath"

	"github.com/go-json-experiment/json"
)

// The careers file has one JSON record a line, each a change. So a kill costs at most
// the line being written, and two sittings at once both count.
const (
	careersName    = "blackjack.jsonl"
	careersVersion = 1
)

// A Career is one player's solo blackjack, over all sittings.
type Career struct {
	Dir string
	// Name is empty for the player who gives none, in any language.
	Name string
}

// A Tally is what a [Career] adds up to, or a change to that.
type Tally struct {
	// Chips and Bought, which is starts and buy-ins, are in tenths of a chip.
	Chips  int64 `json:"chips,omitzero"`
	Bought int64 `json:"bought,omitzero"`
	Games  int   `json:"games,omitzero"`
	Wins   int   `json:"wins,omitzero"`
	// Decisions are those that a coach has judged.
	Decisions int `json:"decisions,omitzero"`
	Right     int `json:"right,omitzero"`
}

// Plus returns t with u added so many times.
func (t Tally) Plus(times int, u Tally) Tally {
	return Tally{
		t.Chips + int64(times)*u.Chips, t.Bought + int64(times)*u.Bought,
		t.Games + times*u.Games, t.Wins + times*u.Wins, t.Decisions + times*u.Decisions, t.Right + times*u.Right,
	}
}

type careerRecord struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Tally
}

func (c Career) path() string { return filepath.Join(c.Dir, careersName) }

// Add records a change.
func (c Career) Add(change Tally) error {
	return appendJSON(c.path(), careerRecord{careersVersion, c.Name, change})
}

// Load returns the sum of the changes. Lines of a newer version are passed over. Damaged
// ones are taken out: the file is first copied aside, and the sum comes with [ErrDamaged].
func (c Career) Load() (total Tally, err error) {
	err = Locked(c.path(), func() error {
		data, err := readJSONL(c.path())
		if err != nil {
			return err
		}
		var kept []byte
		damaged := false
		for line := range jsonLines(data) {
			var r careerRecord
			if json.Unmarshal(line, &r) != nil || r.Version < 1 {
				damaged = damaged || len(bytes.TrimSpace(line)) > 0
				continue
			}
			kept = append(kept, line...)
			if r.Version == careersVersion && r.Name == c.Name {
				total = total.Plus(1, r.Tally)
			}
		}
		if !damaged {
			return nil
		}
		return setAside(c.path(), data, kept)
	})
	return total, err
}
