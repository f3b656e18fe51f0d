//go:build unix

package main

import (
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

func TestAPhoneSendsADraftInTimeAndNoticesAHungHost(t *testing.T) {
	b, host := startBrowser(t), hostPlan(t, class.Plan{Questions: itemsOf(quiztest.Kinds()[1]), Rules: quiz.RoomRules{Time: 6 * time.Second}})
	ana := b.join(host, "Ana")
	host.order("start", "question")
	ana.see("gas giants")
	ana.tap("#option-A")
	expectSame(t, "a tick that was never sent", host.await("reveal").Votes, []int{1, 0, 0, 0, 0})

	must(t, host.cmd.Process.Signal(syscall.SIGSTOP))
	ana.see("Offline")
	must(t, host.cmd.Process.Signal(syscall.SIGCONT))
	ana.until("the host's return", func(text string) bool { return !strings.Contains(text, "Offline") })
}

func TestAShowsPhoneStrikesOutOptionsAndVotesAgain(t *testing.T) {
	b := startBrowser(t)
	host := openClass(t, t.TempDir(), "quiz", "--audience", "--listen", "127.0.0.1:0", "--name", "Silvio", "--seed", "2")
	ana := b.join(host, "Ana")
	host.order("start", "question")
	ana.see("Play along")
	ana.tap("#option-A")
	ana.see("Answer A received")
	out := host.order("cards", "lifeline").Wrong
	struck := `[...document.querySelectorAll(".removed .letter")].map((e) => e.textContent).join("")`
	ana.until("options struck out", func(string) bool { return ana.eval(struck) == strings.Join(out, "") })
	ana.inspect("struck-out")
	again := slices.DeleteFunc([]string{"D", "C", "B", "A"}, func(letter string) bool { return slices.Contains(out, letter) })[0]
	ana.tap("#option-" + again)
	ana.see("Answer " + again + " received")
	expectSame(t, "her second vote", host.order("audience", "lifeline").Votes[quiz.PlaceOf(again)], 100)
}
