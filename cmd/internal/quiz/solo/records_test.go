package solo

import (
	"os"
	"testing"

	"github.com/games/games/cmd/internal/quiz/library"
)

// The release b94321d wrote practice.bin, in a sitting on the bank beside it.
func TestPracticeOfAnEarlierReleaseStillCounts(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/b94321d")); err != nil {
		t.Fatal(err)
	}
	b, err := library.Load(library.Request{Paths: []string{"testdata/b94321d/code.md"}})
	if err != nil || len(b.Questions) != 3 {
		t.Fatal(b, err)
	}
	r := records{dir: dir, warn: func(err error) {
		if err != nil {
			t.Error(err)
		}
	}}
	h := r.history("Ana", "code.md", b.Questions, true)
	for i, q := range b.Questions {
		if asked := h.Recall(i).Asked; asked != 1 {
			t.Errorf("%q was asked %d times", q.Text(), asked)
		}
	}
}
