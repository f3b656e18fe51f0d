package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

var monday = time.Date(2026, 12, 21, 23, 30, 0, 0, time.FixedZone("BRT", -3*60*60))

// sitting loads Ana's history of four items, some days after Monday.
func sitting(t *testing.T, dir string, days int) *History {
	t.Helper()
	h := NewHistory("quiz", "ana", []string{"a", "b", "c", "d"})
	h.now = func() time.Time { return monday.AddDate(0, 0, days) }
	must(t, h.Load(dir, false))
	return h
}

func order(h *History) []int {
	items := []int{0, 1, 2, 3}
	h.Sort(items)
	return items
}

func TestRightAnswersLengthenTheWait(t *testing.T) {
	dir, today := t.TempDir(), 0
	for _, wait := range []int{1, 3, 7, 16, 35, 35} {
		must(t, sitting(t, dir, today).Record(0, true))
		must(t, sitting(t, dir, today).Record(0, true)) // not due, so it proves nothing
		today += wait
		if eve := sitting(t, dir, today-1); order(eve)[3] != 0 || eve.DueTomorrow() != 1 || order(sitting(t, dir, today))[0] != 0 {
			t.Fatalf("the wait is not %d days: %+v", wait, eve.Recall(0))
		}
	}
	must(t, sitting(t, dir, today).Record(0, false))
	must(t, sitting(t, dir, today).Record(0, true))
	if h := sitting(t, dir, today+1); order(h)[0] != 0 || h.Recall(0).Right != 13 || h.Recall(0).Asked != 14 {
		t.Errorf("a miss did not reset the wait: %+v", h.Recall(0))
	}
}

func TestASittingTakesMissesThenDueThenUnseenThenTheRest(t *testing.T) {
	dir := t.TempDir()
	must(t, sitting(t, dir, 0).Record(2, true))
	tuesday := sitting(t, dir, 1)
	must(t, errors.Join(tuesday.Record(0, true), tuesday.Record(3, false)))
	if got := order(sitting(t, dir, 1)); !slices.Equal(got, []int{3, 2, 1, 0}) {
		t.Errorf("got %v", got)
	}
	other := NewHistory("quiz", "beto", []string{"d"})
	must(t, other.Load(dir, false))
	if other.Recall(0).Asked != 0 {
		t.Error("Beto has Ana's answers")
	}
}

func TestHistoryCutShortOrDamagedAnywhere(t *testing.T) {
	dir := t.TempDir()
	h := sitting(t, dir, 0)
	must(t, errors.Join(h.Record(0, false), h.Record(1, false), h.Record(2, false)))
	whole := content(t, dir, historyName)
	asked := func(h *History) int { return h.Recall(0).Asked + h.Recall(1).Asked + h.Recall(2).Asked }
	for at := range len(whole) {
		cut := dirWith(t, historyName, whole[:at])
		must(t, sitting(t, cut, 0).Record(3, false))
		if h := sitting(t, cut, 0); asked(h) != max(at-len(historyHeader), 0)/answerSize || !h.Recall(3).Missed {
			t.Errorf("cut at %d: %+v", at, h.recalls)
		}

		spoilt := whole[:at] + "??" + whole[at+1:]
		damaged := dirWith(t, historyName, spoilt)
		if err := h.Load(damaged, false); !errors.Is(err, ErrDamaged) || asked(h) < 2 || content(t, damaged, historyName+damagedSuffix) != spoilt {
			t.Errorf("damaged at %d: %v, %+v", at, err, h.recalls)
		}
		sitting(t, damaged, 0) // there is no second warning
	}
}

func TestSittingsAtOnceLoseNoAnswer(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for range 4 {
		h := sitting(t, dir, 0)
		all.Go(func() {
			for range 10 {
				if err := h.Record(1, false); err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	if got := sitting(t, dir, 0).Recall(1).Asked; got != 40 {
		t.Errorf("%d answers", got)
	}
}

// BenchmarkTargetLongHistory loads a million answers, all to the bank in play,
// against only reading their file.
func BenchmarkTargetLongHistory(b *testing.B) {
	items := make([]string, 1200)
	for i := range items {
		items[i] = strconv.Itoa(i)
	}
	h, dir, data := NewHistory("quiz", "ana", items), b.TempDir(), []byte(historyHeader)
	for i := range 1_000_000 {
		data = append(data, answer{h.ids[i*7%len(items)], day(20000 + i/1000), i%5 > 0}.encode()...)
	}
	path := filepath.Join(dir, historyName)
	must(b, os.WriteFile(path, data, 0o600))
	best := func(run func()) time.Duration {
		var times []time.Duration
		for range 9 {
			began := time.Now()
			run()
			times = append(times, time.Since(began))
		}
		return slices.Min(times)
	}
	for b.Loop() {
		load := best(func() { must(b, h.Load(dir, true)) })
		read := best(func() { _, err := os.ReadFile(path); must(b, err) })
		b.ReportMetric(1000*load.Seconds(), "ms")
		b.ReportMetric(load.Seconds()/read.Seconds(), "x-reading-the-file")
	}
}
