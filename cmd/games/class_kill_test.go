package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

// A ledger is what one phone has been promised, and what it has only tried.
type ledger struct {
	*phonetest.Phone
	acknowledged map[int]string
	tried        map[int]string
}

// answer tries another letter each time, so that an acknowledged answer that
// was lost would be replaced, and found out.
func (l ledger) answer(number int, letter string) {
	l.tried[number] += letter
	if l.Answer(number, letter) == phonetest.OK && l.acknowledged[number] == "" {
		l.acknowledged[number] = letter
	}
}

// The host is killed 100 times while phones answer, give up on replies, and lose
// their tokens.
func TestKillsLoseNoAcknowledgedAnswer(t *testing.T) {
	const questions, pupils, killsAQuestion = 20, 35, 5
	rng, bank := rand.New(rand.NewPCG(12, 1)), doublesBank(t, questions)
	h := hostClass(t, bank, "--listen", lastingAddress(t))
	must(t, os.Remove(bank))
	room := h.room
	var class []ledger
	for i := range pupils {
		l := ledger{phonetest.New(t, room.URL), map[int]string{}, map[int]string{}}
		l.Device = fmt.Sprintf("pupil %02d", i)
		expectReply(t, l.Join(room.PIN, l.Device), phonetest.OK)
		class = append(class, l)
	}

	for number, word := 1, "start"; number <= questions; number, word = number+1, "next" {
		h.join(fmt.Sprint("silent ", number)) // keeps the question open until the first kill
		h.order(word, "question")
		for range killsAQuestion {
			var phones sync.WaitGroup
			first := make(chan struct{}, pupils)
			for _, l := range class {
				delay, letter := time.Duration(rng.IntN(12000))*time.Microsecond, doublesKey(1+rng.IntN(4))
				l.Timeout = time.Duration(rng.IntN(2)*rng.IntN(3000)) * time.Microsecond
				if rejoins := rng.IntN(8) == 0; rng.IntN(2) == 0 {
					phones.Go(func() {
						time.Sleep(delay)
						if rejoins {
							l.Join(room.PIN, l.Device)
						}
						l.answer(number, letter)
						if l.Timeout == 0 {
							first <- struct{}{}
						}
					})
				}
			}
			<-first
			time.Sleep(time.Duration(rng.IntN(10000)) * time.Microsecond)
			h.kill()
			phones.Wait()
			h = h.resume()
			expectSame(t, "the room", h.room, room)
			expectSame(t, "the open question", h.expect("question").Number, number)
		}
		h.order("reveal", "reveal")
	}
	h.order("next", "end")
	results := h.results()
	expectSame(t, "the number of players", len(results.Players), pupils+questions)
	audit(t, results, class)
}

func audit(t *testing.T, results classResults, class []ledger) {
	t.Helper()
	for i, l := range class {
		p, score := results.Players[i], 0
		for q, answer := range p.Answers {
			got, promised := "", l.acknowledged[q+1]
			if answer != nil {
				got = string(*answer)
				results.Questions[q].Votes[got[0]-'A']--
			}
			if promised != "" && got != promised || !strings.Contains(l.tried[q+1], got) {
				t.Errorf("%s, question %d: %q is on record; tried %q, acknowledged %q", p.Name, q+1, got, l.tried[q+1], promised)
			}
			if got == doublesKey(q+1) {
				score += 1000
			}
		}
		expectSame(t, p.Name+"'s score", p.Score, score)
	}
	for _, q := range results.Questions {
		expectSame(t, "votes without an answer", q.Votes, []int{0, 0, 0, 0})
	}
	acknowledged := 0
	for _, l := range class {
		acknowledged += len(l.acknowledged)
	}
	t.Log(acknowledged, "answers were acknowledged")
	if acknowledged == 0 {
		t.Fail()
	}
}

func TestResumingKeepsTheHostsChoices(t *testing.T) {
	h := hostClass(t, doublesBank(t, 2), "--listen", lastingAddress(t), "--time", "1h")
	ana := h.join("Ana")
	h.say("lock\nranking")
	h.order("start", "question")
	if second := finish(t, commandIn(t, h.home, "quiz", "host", "--resume"), ""); second.status != 2 || !strings.Contains(second.stderr, "still being hosted") {
		t.Errorf("resuming a running game: %+v", second)
	}
	h.hangUp()

	h = h.resume()
	sees := ana.Watch()
	expectSame(t, "a fresh clock", sees.Until("question").SecondsLeft > 3500, true)
	expectReply(t, phonetest.New(t, h.room.URL).Join(h.room.PIN, "Beto"), "403 locked")
	expectReply(t, ana.Answer(1, "A"), phonetest.OK)
	expectSame(t, "the answer, on a question still open", sees.Until("question").Chosen, "A")
	expectSame(t, "the standings on quitting", h.order("quit", "end").Standings, []classStanding{{"Ana", 1000, 1, 0}})
	expectSame(t, "the hidden rank", sees.Until("end").Rank, 0)
	h.hangUp()
	expectSame(t, "resuming a finished game", finish(t, commandIn(t, h.home, "quiz", "host", "--resume"), "").status, 2)
}

func TestResumingByID(t *testing.T) {
	older := hostClass(t, doublesBank(t, 1), "--listen", lastingAddress(t))
	older.join("Ana")
	newer := openClass(t, older.home, "quiz", "host", "--listen", "127.0.0.1:0")
	newer.join("Beto")
	older.kill()
	again := older.resume()
	expectSame(t, "the game that is not running", again.room, older.room)
	again.kill()
	newer.kill()
	for _, args := range [][]string{{"--resume", older.id()}, {"--resume=" + older.id()}} {
		again = openClass(t, older.home, append([]string{"quiz", "host"}, args...)...)
		expectSame(t, "the game that was named", again.room, older.room)
		again.kill()
	}
}

func TestResultsOfADamagedClass(t *testing.T) {
	h := playedClass(t)
	results := func() outcome { return finish(t, commandIn(t, h.home, "quiz", "results", "last", "--json"), "") }
	path, whole := filepath.Join(h.home, "classes", h.id()+".jsonl"), results()
	journal, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.Replace(journal, []byte(`"number":1`), []byte(`"number":2`), 1), 0o600))
	if got := results(); got.stdout != whole.stdout || !strings.Contains(got.stderr, "repaired") {
		t.Errorf("with one byte changed: %+v", got)
	}

	must(t, os.WriteFile(filepath.Join(h.home, "classes", h.id()+"-2.jsonl"), make([]byte, 100), 0o600))
	if got := results(); got.status != 2 || !strings.Contains(got.stderr, h.id()+"-2 cannot be read") {
		t.Errorf("with a newer game that is unreadable: %+v", got)
	}
}
