package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

func TestHostIsToldOfAFullDisk(t *testing.T) {
	h := hostClass(t, doublesBank(t, 1))
	ana := h.join("Ana")
	h.order("start", "question")
	journal, err := os.Stat(filepath.Join(h.home, "classes", h.id()+".jsonl"))
	must(t, err)
	limitFiles := func(size uint64) {
		must(t, unix.Prlimit(h.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}

	limitFiles(uint64(journal.Size()) + 10) // part of a line fits
	expectReply(t, ana.Answer(1, "B"), "503 not-saved")
	expectSame(t, "the refusal", h.order("reveal", "refused").Reason, "not-saved")
	limitFiles(unix.RLIM_INFINITY)
	expectReply(t, ana.Answer(1, "A"), phonetest.OK)
	expectSame(t, "the votes", h.await("reveal").Votes, []int{1, 0, 0, 0})
	if warnings := h.hangUp(); !strings.Contains(warnings, "cannot be saved") || !strings.Contains(warnings, "saved again") {
		t.Errorf("the host was told: %s", warnings)
	}
	expectSame(t, "the score on record", h.results().Players[0].Score, 1000)
}
