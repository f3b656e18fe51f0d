package class

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/games/games/quiz"
)

// A flakyDisk takes writes, but fails to sync them while it is broken.
type flakyDisk struct {
	disk
	broken atomic.Bool
}

func (d *flakyDisk) Sync() error {
	if d.broken.Load() {
		return errors.New("the disk is broken")
	}
	return d.disk.Sync()
}

func TestWhatIsNotSavedIsNotAcknowledged(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	flaky := &flakyDisk{}
	must(t, f.read(func() { flaky.disk, f.journal.file = f.journal.file, flaky }))
	ana, beto := f.phone("Ana"), f.phone("Beto")
	must(t, f.Next())
	must(t, f.Answer(beto, 1, "A"))

	flaky.broken.Store(true)
	expectError(t, f.Answer(ana, 1, "B"), ErrNotSaved)
	_, err := f.Join("127.0.0.1", testPIN, "Caio")
	expectError(t, err, ErrNotSaved)
	expectError(t, f.Reveal(), ErrNotSaved)
	expect(t, f.expectPhase(quiz.PhaseQuestion).SaveErr != nil, true)
	expect(t, summary(t, f.dataDir, f.ID), "Ana 0 [-] Beto 1000 [A] damaged 0")

	flaky.broken.Store(false)
	must(t, f.Answer(ana, 1, "C"))
	must(t, f.expectPhase(quiz.PhaseReveal).SaveErr)
	expect(t, summary(t, f.dataDir, f.ID), "Ana 0 [C] Beto 1000 [A] damaged 0")
}

func summary(t *testing.T, dataDir, id string) string {
	t.Helper()
	saved, err := Load(dataDir, id)
	must(t, err)
	var b strings.Builder
	for _, p := range saved.Room.Players() {
		view, _ := saved.Room.View(p.Name)
		var answers []string
		for _, line := range view.Sheet {
			answers = append(answers, max("-", line.Chosen))
		}
		fmt.Fprintf(&b, "%s %d %v ", p.Name, p.Score, answers)
	}
	return fmt.Sprint(&b, "damaged ", saved.Damaged)
}

// sample is a journal of version 1, which every later release must read.
func sample(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/v1.jsonl")
	must(t, err)
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

func homeWith(t *testing.T, journal []byte) string {
	t.Helper()
	dataDir := t.TempDir()
	must(t, os.Mkdir(Folder(dataDir), 0o700))
	must(t, os.WriteFile(journalPath(dataDir, "game"), journal, 0o600))
	return dataDir
}

func TestDamageCostsOnlyItsOwnLine(t *testing.T) {
	for spoiled, want := range map[string]string{
		"nothing":                  "Ana 1850 [B A] Beto 750 [A A] damaged 0",
		`"join","name":"Ana"`:      "Beto 750 [A A] damaged 3",
		`"ask","number":1`:         "Ana 1850 [B A] Beto 750 [A A] damaged 1",
		`"name":"Ana","number":1`:  "Ana 900 [- A] Beto 750 [A A] damaged 1",
		`{"do":"reveal"}`:          "Ana 1850 [B A] Beto 750 [A A] damaged 1",
		`"answer":"A","ms":10000}`: "Ana 1850 [B A] Beto 0 [A -] damaged 1",
	} {
		expect(t, summary(t, homeWith(t, bytes.Replace(sample(t), []byte(spoiled), []byte("\x00\x00"), 1)), "game"), want)
	}
}

func TestUnreadableJournalsAreLeftAlone(t *testing.T) {
	for old, spoiled := range map[string]string{`"version":1`: `"version":2`, `"answer":"B"`: `"answer":"J"`, `{`: `[`} {
		dataDir := homeWith(t, bytes.Replace(sample(t), []byte(old), []byte(spoiled), 1))
		games, unreadable, err := List(dataDir)
		must(t, err)
		expect(t, [2]int{len(games), len(unreadable)}, [2]int{0, 1})
		_, err = Resume(dataDir, "game")
		expect(t, errors.Is(err, ErrUnreadable), true)
		expect(t, len(IDs(dataDir)), 1)
	}
}

func TestResumingAfterALineCutShort(t *testing.T) {
	whole := sample(t)
	lastLine := bytes.LastIndexByte(whole[:len(whole)-1], '\n') + 1
	for size, beto := range map[int]string{lastLine: "0 [A -]", lastLine + 1: "0 [A -]", len(whole) - 2: "0 [A -]", len(whole) - 1: "750 [A A]"} {
		dataDir := homeWith(t, whole[:size])
		c, err := Resume(dataDir, "game")
		must(t, err)
		_, err = Resume(dataDir, "game")
		expect(t, errors.Is(err, ErrRunning), true)
		must(t, c.End())
		must(t, c.Close())
		expect(t, summary(t, dataDir, "game"), "Ana 1850 [B A] Beto "+beto+" damaged 0")
	}
}

func TestJournalsArePrivateAndDistinct(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	token := f.phone("Ana")
	twin, err := Create(f.dataDir, f.Plan)
	must(t, err)
	expect(t, twin.ID, f.ID+"-2")
	must(t, twin.Close())
	expect(t, len(IDs(f.dataDir)), 1)

	data, err := os.ReadFile(journalPath(f.dataDir, f.ID))
	must(t, err)
	expect(t, bytes.Contains(data, []byte(token)), false)
	for _, path := range []string{Folder(f.dataDir), journalPath(f.dataDir, f.ID)} {
		info, err := os.Stat(path)
		must(t, err)
		expect(t, info.Mode().Perm()&0o077 == 0 || runtime.GOOS == "windows", true)
	}
}

func FuzzJournal(f *testing.F) {
	data, err := os.ReadFile("testdata/v1.jsonl")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := decode(data)
		if err != nil {
			return
		}
		g, _ := replay(c.plan, c.records)
		g.End()
		votes, right := 0, 0
		for _, poll := range g.Polls() {
			votes += poll.Votes[poll.Item.KeyPlace()]
		}
		for _, p := range g.Players() {
			right += p.Right
		}
		expect(t, votes, right)
	})
}
