package store

import (
	"encoding/binary"
	"errors"
	"hash/fnv"
	"maps"
	"path/filepath"
	"slices"

	"github.com/games/games/quiz"
)

// The seen file has a fingerprint for each question shown.
const (
	seenName   = "seen.bin"
	seenHeader = "games seen v001\n"
	seenSize   = 8
	// Each time the file holds a multiple of this many records, all but the
	// last sighting of each question are dropped.
	compactEvery = 1 << 16
)

func seenFile(dir string) recordFile {
	return recordFile{filepath.Join(dir, seenName), seenHeader, seenSize}
}

func fingerprint(identity string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(identity))
	return h.Sum64()
}

// Seen calls mark with the index of each of the questions that was shown in
// earlier runs, as often as it was, oldest first.
func Seen(dir string, questions []quiz.Question, mark func(index int)) error {
	file := seenFile(dir)
	records, err := file.read()
	if errors.Is(err, ErrDamaged) {
		damaged := func() bool {
			_, err := file.read()
			return errors.Is(err, ErrDamaged)
		}
		return file.repair(damaged, func([]byte) []byte { return nil })
	}
	indexes := make(map[uint64][]int, len(questions)) // by fingerprint
	for i, q := range questions {
		id := fingerprint(q.Identity())
		indexes[id] = append(indexes[id], i)
		if former := q.FormerIdentity(); former != "" {
			id = fingerprint(former)
			indexes[id] = append(indexes[id], i)
		}
	}
	for record := range slices.Chunk(records, seenSize) {
		for _, i := range indexes[binary.LittleEndian.Uint64(record)] {
			mark(i)
		}
	}
	return err
}

// AddSeen records that a question was shown.
func AddSeen(dir string, q quiz.Question) error {
	file := seenFile(dir)
	return withLock(file.path, shortTimeout, func() error {
		count, err := file.add(binary.LittleEndian.AppendUint64(nil, fingerprint(q.Identity())), false)
		if err != nil || count%compactEvery != 0 {
			return err
		}
		return compactSeen(file)
	})
}

// compactSeen keeps only the last sighting of each question.
func compactSeen(file recordFile) error {
	records, err := file.read()
	if err != nil {
		return err
	}
	last := map[string]int{} // the offset of each record's last copy
	for at := 0; at < len(records); at += seenSize {
		last[string(records[at:at+seenSize])] = at
	}
	var kept []byte
	for _, at := range slices.Sorted(maps.Values(last)) {
		kept = append(kept, records[at:at+seenSize]...)
	}
	return file.rewrite(kept)
}
