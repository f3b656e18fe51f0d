package desk

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz/bank"
)

// reportGrowth times the requests of one screen, with the size that prepare is
// given and with ten times that. Each figure is the best of three.
func reportGrowth(b *testing.B, size int, prepare func(t teacher, size int) (routes []string)) {
	b.Helper()
	took := func(size int) time.Duration {
		t, best := newTeacher(b), time.Hour
		routes := prepare(t, size)
		for range 3 {
			began := time.Now()
			for _, route := range routes {
				t.get(route).ok()
			}
			best = min(best, time.Since(began))
		}
		return best
	}
	for b.Loop() {
		usual, tenfold := took(size), took(10*size)
		b.ReportMetric(usual.Seconds()*1000, "ms(target:1000)")
		b.ReportMetric(float64(tenfold)/float64(usual), "tenfold/usual(target:13)")
	}
}

func BenchmarkTargetDeskWith500Sittings(b *testing.B) {
	reportGrowth(b, 500, func(t teacher, size int) []string {
		t.addClass("9A", 35)
		first := filepath.Join(class.Folder(t.DataDir), t.addSitting("9A", "Test", 20))
		for i := 1; i < size; i++ {
			for _, ending := range []string{".jsonl", ".marks"} {
				must(b, os.Link(first+ending, fmt.Sprint(first, "-", i, ending)))
			}
		}
		return []string{"banks", "games", "sittings"}
	})
}

func BenchmarkTargetDeskOpens2000Questions(b *testing.B) {
	reportGrowth(b, 2000, func(t teacher, size int) []string {
		var content bytes.Buffer
		must(b, bank.Write(&content, "json", sums(size), bank.WriteOptions{}))
		route, _ := t.bring(map[string][]byte{"sums.json": content.Bytes()})
		return []string{route}
	})
}

func BenchmarkTargetTermOf40PupilsAnd50Tests(b *testing.B) {
	reportGrowth(b, 50, func(t teacher, size int) []string {
		t.addClass("9A", 40)
		for i := range size {
			t.addSitting("9A", fmt.Sprint("Test ", i), 20)
		}
		return []string{"term/sheet?class=9A"}
	})
}
