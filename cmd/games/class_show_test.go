package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

func TestShowWithAnAudience(t *testing.T) {
	rules := filepath.Join(t.TempDir(), "rules.json")
	must(t, os.WriteFile(rules, []byte(`{"name": "show", "ladder": [1, 2, 3, 4], "levels": {"easy": 4},
		"lifelines": {"audience": 1, "students": 1, "phone": 1}}`), 0o600))
	h := openClass(t, t.TempDir(), "quiz", "--audience", "--listen", "127.0.0.1:0", "--rules", rules, "--name", "Silvio", "--no-shuffle", "--bank", doublesBank(t, 4))
	expectSame(t, "the prompt", h.expect("prompt").Choices[0], "start")
	ana, beto, caio := h.join("Ana"), h.join("Beto"), h.join("Caio")
	sees := ana.Watch()
	// keys returns the letters of the right option and of a wrong one.
	keys := func(q classEvent) (right, wrong string) {
		var x int
		_, err := fmt.Sscanf(q.Text, "What is twice %d?", &x)
		must(t, err)
		expectSame(t, "the phones' question", sees.Until("question").Text, q.Text)
		return doublesKey(x - 9), doublesKey(x - 8)
	}

	right, wrong := keys(h.order("start", "question"))
	h.say("audience")
	expectReply(t, ana.Answer(1, right), phonetest.OK)
	expectReply(t, beto.Answer(1, wrong), phonetest.OK)
	expectReply(t, caio.Answer(1, wrong), phonetest.OK)
	votes := h.await("lifeline").Votes
	expectSame(t, "the vote", []int{votes[right[0]-'A'], votes[wrong[0]-'A']}, []int{33, 67})
	students := h.order("students", "lifeline")
	expectSame(t, "the students", slices.Sorted(slices.Values(students.Names)), []string{"Ana", "Beto", "Caio"})
	expectSame(t, "Ana's advice", students.Answers[slices.Index(students.Names, "Ana")], right)
	expectSame(t, "the phase before the verdict", ana.Watch().Until("question").Chosen, phonetest.Text(right))
	h.order(right, "verdict")

	q := h.await("question")
	sees = ana.Watch()
	_, wrong = keys(q)
	h.say("phone")
	expectReply(t, ana.Answer(2, wrong), phonetest.OK)
	friend := h.await("lifeline")
	expectSame(t, "the friend", fmt.Sprint(friend.Names, friend.Answers, friend.Confidence), fmt.Sprintf("[Ana] [%s] 100", wrong))
	h.order("stop", "end")
	expectSame(t, "the audience's best", h.order("no", "audience").Standings[0], classStanding{"Ana", 1000, 1, 0})
	expectSame(t, "Ana's score", sees.Until("end").Score, 1000)
	h.hangUp()
	expectSame(t, "the questions on record", len(h.results().Questions), 2)
}

func TestShowByDefault(t *testing.T) {
	h := openClass(t, t.TempDir(), "quiz", "--audience", "--listen", "127.0.0.1:0", "--name", "Silvio", "--time", "1h", "--seed", "2")
	h.order("start", "question")
	expectSame(t, "a lifeline with nobody to ask", h.order("audience", "refused").Reason, "no-votes")

	ana, rude := h.join("Ana"), h.join("Rude")
	sees := ana.Watch()
	for left := 0; left < 3000; { // until the show's clock is on the phone
		left = sees.Until("question").SecondsLeft
	}
	h.say("kick rude\nlock")
	h.settle()
	expectReply(t, rude.Answer(1, "A"), "401 no-token")
	expectReply(t, rude.Join(h.room.PIN, "Ruder"), "403 locked")

	out := h.order("cards", "lifeline").Wrong
	if len(out) == 0 {
		t.Fatal("this seed must draw a card that removes something")
	}
	h.settle()
	expectSame(t, "the options struck out", ana.Watch().Until("question").Removed, out)
	expectReply(t, ana.Answer(1, out[0]), "400 bad-answer")
	h.order("skip", "question")
	h.settle()
	expectReply(t, ana.Answer(2, "A"), phonetest.OK)
	vote := h.order("audience", "lifeline")
	expectSame(t, "the vote", fmt.Sprint(vote.Votes, vote.Voters), "[100 0 0 0] 1")
	h.order("quit", "audience")
	h.hangUp()
	expectSame(t, "questions counted, after a skip and a quit", len(h.results().Questions), 0)
}

func TestShowSaysWhenPhonesAnswerNoLifeline(t *testing.T) {
	for rules, want := range map[string]bool{"classic": true, "milhao": false} {
		got := finish(t, command(t, "quiz", "--audience", "--listen", "127.0.0.1:0", "--rules", rules), "")
		expectSame(t, "a warning for "+rules, strings.Contains(got.stderr, "no lifeline that phones answer"), want)
	}
}
