package store

import (
	"cmp"
	"encoding/binary"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"time"
)

// The history file has a record for each answer, of all players and subjects:
// the item's fingerprint, the day doubled plus one if it was right, and a
// check. The schedule is worked out from the answers and never stored, so two
// sittings at once cannot undo each other. An exam is two records under the
// fingerprint of its bank: the day on which it was set, and its own, as if right.
const (
	historyName   = "practice.bin"
	historyHeader = "games practice v001\n"
	answerSize    = 16
)

// A History is one player's past answers to some items, such as the questions
// of a bank. Items are named by their indexes.
type History struct {
	file     recordFile
	readOnly bool
	now      func() time.Time
	ids      []uint64
	recalls  []Recall
	// aliases holds items by the fingerprints of their other names.
	aliases map[uint64][]int
	// owner is the subject and the player, and examID names their exam in the file.
	owner  string
	examID uint64
	exam   exam
}

// NewHistory returns a history with no past, which stores nothing until it is
// loaded. The subject and the player keep apart items of the same text.
func NewHistory(subject, player string, items []string) *History {
	h := &History{readOnly: true, now: time.Now, owner: subject + "\x00" + player + "\x00", ids: make([]uint64, len(items)), recalls: make([]Recall, len(items))}
	for i, item := range items {
		h.ids[i] = fingerprint(h.owner + item)
	}
	return h
}

// Alias makes the answers stored under another name count for an item. It must come before Load.
func (h *History) Alias(item int, name string) {
	if h.aliases == nil {
		h.aliases = map[uint64][]int{}
	}
	id := fingerprint(h.owner + name)
	h.aliases[id] = append(h.aliases[id], item)
}

// Load reads the past from the folder dir, where later answers go too unless
// readOnly is set. The history can be used whatever the error.
func (h *History) Load(dir string, readOnly bool) error {
	h.file = recordFile{filepath.Join(dir, historyName), historyHeader, answerSize}
	err := h.replay()
	if errors.Is(err, ErrDamaged) {
		err = h.file.repair(func() bool { return errors.Is(h.replay(), ErrDamaged) }, validAnswers)
		if again := h.replay(); !errors.Is(again, ErrDamaged) {
			err = cmp.Or(again, err)
		}
	}
	h.readOnly = readOnly || err != nil && !errors.Is(err, ErrDamaged)
	return err
}

func (h *History) replay() error {
	clear(h.recalls)
	items := make(map[uint64][]int, len(h.ids)) // by fingerprint
	maps.Copy(items, h.aliases)
	for i, id := range h.ids {
		items[id] = append(items[id], i)
	}
	records, err := h.file.read()
	for record := range slices.Chunk(records, answerSize) {
		a, valid := decodeAnswer(record)
		if !valid {
			err = h.file.pathError(ErrDamaged)
			continue
		}
		switch {
		case a.id != h.examID:
		case a.right:
			h.exam.date = a.day
		default:
			h.exam.set = a.day
		}
		for _, i := range items[a.id] {
			h.recalls[i].learn(a.right, a.day)
		}
	}
	return err
}

// Recall returns how an item stands.
func (h *History) Recall(item int) Recall { return h.recalls[item] }

// Record takes the first answer of a sitting to an item.
func (h *History) Record(item int, right bool) error {
	a := answer{h.ids[item], dayOf(h.now()), right}
	h.recalls[item].learn(right, a.day)
	return h.store(a.encode())
}

func (h *History) store(records []byte) error {
	if h.readOnly {
		return nil
	}
	return withLock(h.file.path, shortTimeout, func() error {
		_, err := h.file.add(records, true)
		return err
	})
}

// Sort puts items in the order of a sitting: those that are due, then the
// unseen, then the rest by how soon they will be due. Equals keep their order.
func (h *History) Sort(items []int) {
	today := dayOf(h.now())
	urgency := func(item int) int {
		if h.recalls[item].Asked == 0 {
			return 2*int(today) + 1 // between those due today and those due tomorrow
		}
		return 2 * int(h.due(item, today))
	}
	slices.SortStableFunc(items, func(a, b int) int { return cmp.Compare(urgency(a), urgency(b)) })
}

// DueTomorrow counts the items that a sitting tomorrow would find due.
func (h *History) DueTomorrow() (n int) {
	tomorrow := dayOf(h.now()) + 1
	for item, r := range h.recalls {
		if r.Asked > 0 && h.due(item, tomorrow-1) <= tomorrow {
			n++
		}
	}
	return n
}

type answer struct {
	id    uint64
	day   day
	right bool
}

func (a answer) encode() []byte {
	facts := uint32(a.day) << 1
	if a.right {
		facts++
	}
	order := binary.LittleEndian
	return order.AppendUint32(order.AppendUint32(order.AppendUint64(nil, a.id), facts), checksum(a.id, facts))
}

func decodeAnswer(record []byte) (a answer, valid bool) {
	order := binary.LittleEndian
	id, facts := order.Uint64(record), order.Uint32(record[8:])
	return answer{id, day(facts >> 1), facts&1 == 1}, order.Uint32(record[12:]) == checksum(id, facts)
}

// checksum is a multiplicative hash of a record, and part of the file format.
func checksum(id uint64, facts uint32) uint32 {
	const odd = 0x9e3779b97f4a7c15
	return uint32(((id+1)*odd ^ uint64(facts)) * odd >> 32)
}

// validAnswers finds the records in a damaged file, wherever they begin.
func validAnswers(data []byte) (records []byte) {
	for len(data) >= answerSize {
		skip := 1
		if _, valid := decodeAnswer(data); valid {
			records, skip = append(records, data[:answerSize]...), answerSize
		}
		data = data[skip:]
	}
	return records
}
