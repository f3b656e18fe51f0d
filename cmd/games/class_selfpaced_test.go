package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// hostForClass hosts for a class in which two are called Ana.
func hostForClass(t *testing.T, flags ...string) *classHost {
	t.Helper()
	home, list := t.TempDir(), filepath.Join(t.TempDir(), "9A.txt")
	must(t, os.WriteFile(list, []byte("Ana Beatriz Souza\nAna Lima\nBeto Castro\n"), 0o600))
	expectSame(t, "adding the class", finish(t, commandIn(t, home, "quiz", "class", "add", "9A", list), "").status, 0)
	return openClass(t, home, append([]string{"quiz", "host", "--listen", lastingAddress(t), "--class", "9A", "--title", "Test 1"}, flags...)...)
}

func TestClassJoinsByItsList(t *testing.T) {
	h := hostForClass(t, "--bank", bankOf(t, quiztest.Kinds()[2]))
	stranger := phonetest.New(t, h.room.URL)
	for _, name := range []string{"xX_Neymar_Xx", "Ana", "4"} {
		expectReply(t, stranger.Join(h.room.PIN, name), "403 not-listed")
	}
	ana, beto := h.join("ana sou"), h.join("3")
	expectReply(t, stranger.Join(h.room.PIN, "Beto Castro"), "409 name-taken")
	expectSame(t, "the name that others see", ana.Watch().Until("lobby").Name, "Ana S.")

	h.order("start", "question")
	expectReply(t, ana.Answer(1, "Brasilia"), phonetest.OK)
	expectReply(t, beto.Answer(1, "Rio"), phonetest.OK)
	expectSame(t, "the score without the accent", h.await("reveal").Standings[0].Score, 0)
	expectSame(t, "once it is accepted", h.order("accept BRASILIA", "reveal").Standings[0], classStanding{"Ana S.", 1000, 1, 0})
	expectSame(t, "her credit", ana.Watch().Until("reveal").Credit, 1)
	h.say("kick 3")
	h.settle()
	h.kill()
	players := h.results().Players
	expectSame(t, "the results", fmt.Sprintln(len(players), players[0].Name, players[0].Score), "1 Ana Beatriz Souza 1000\n")
}

func TestSelfPacedTest(t *testing.T) {
	h := hostForClass(t, "--self-paced", "--bank", doublesBank(t, 8), "--time", "40m", "--seed", "1")
	ana, beto := h.join("1"), h.join("3")
	h.order("start", "test")
	hers, his := ana.Watch().Until("test"), beto.Watch().Until("test")
	texts := func(v phonetest.View) (all []string) {
		for _, q := range v.Questions {
			all = append(all, q.Text)
		}
		return all
	}
	expectSame(t, "one order for both", slices.Equal(texts(hers), texts(his)), false)
	for _, q := range hers.Questions {
		expectReply(t, ana.Answer(q.Number, "A"), phonetest.OK)
		expectReply(t, ana.Answer(q.Number, twiceAmong(t, q)), phonetest.OK)
	}
	expectReply(t, ana.Send("POST", "/api/answer", `{"number":1}`), "400 bad-answer")
	expectReply(t, ana.Send("POST", "/api/answer", `{"number":2,"answer":null}`), phonetest.OK)

	h.kill()
	h = h.resume()
	again := ana.Watch().Until("test")
	expectSame(t, "her order, after a kill", texts(again), texts(hers))
	expectSame(t, "her first two answers", []phonetest.Text{again.Questions[0].Chosen, again.Questions[1].Chosen}, []phonetest.Text{phonetest.Text(twiceAmong(t, hers.Questions[0])), ""})
	for range 2 {
		expectReply(t, ana.Send("POST", "/api/submit", ""), phonetest.OK)
	}
	expectSame(t, "who handed in", h.await("submitted").Name, "Ana S.")
	expectReply(t, ana.Answer(2, "A"), "409 closed")
	h.say("extend beto castro 20m")
	h.settle()
	expectSame(t, "more time", beto.Watch().Until("test").SecondsLeft > 3500, true)

	expectSame(t, "whose test is collected", h.order("reveal", "submitted").Name, "Beto")
	h.await("end")
	end := ana.Watch().Until("end")
	expectSame(t, "her grade", *end.Grade, 87.5)
	expectSame(t, "the key of her blank", string(end.Questions[1].Answer), twiceAmong(t, hers.Questions[1]))
	var blank string
	for _, q := range h.results().Questions {
		if q.Text == hers.Questions[1].Text {
			blank = fmt.Sprint(q.Number)
		}
	}
	sees := ana.Watch()
	sees.Until("end")
	expectSame(t, "annulling", finish(t, commandIn(t, h.home, "quiz", "mark", "last", "--annul", blank), "").status, 0)
	expectSame(t, "her grade, once her blank is annulled", *sees.Until("end").Grade, 100)
	h.hangUp()
	term := finish(t, commandIn(t, h.home, "quiz", "results", "--class", "9A", "--json"), "").stdout
	for _, want := range []string{`"Ana Beatriz Souza","grades":[100]`, `"Ana Lima","grades":[null]`, `"Beto Castro","grades":[0]`} {
		expectSame(t, want+" in "+term, strings.Contains(term, want), true)
	}
}

// twiceAmong returns the right letter of a question of [doublesBank].
func twiceAmong(tb testing.TB, q phonetest.View) string {
	tb.Helper()
	var x int
	_, err := fmt.Sscanf(q.Text, "What is twice %d?", &x)
	must(tb, err)
	return quiz.Letter(slices.Index(q.Options, fmt.Sprint(2*x)))
}

const tickedLetters = `[...document.querySelectorAll(".option.good > .letter")].map((e) => e.textContent).join("")`

func TestSelfPacedInBrowsers(t *testing.T) {
	kinds := quiztest.Kinds()
	b := startBrowser(t)
	host := hostForClass(t, "--self-paced", "--no-shuffle", "--time", "40m", "--bank", bankOf(t, kinds[0], kinds[3], kinds[7]))
	phone := b.open(host.room.Link, 320, "en")
	phone.see("Your number or name")
	phone.joinAs("2")
	phone.see("Is this you?", "Ana L.")
	phone.inspect("who")
	phone.tap("#not-me")
	phone.joinAs("1")
	phone.see("Is this you?", "Ana S.")
	phone.tap("#join")
	phone.see("The test starts soon")

	host.say("start")
	phone.see("Question 1 of 3")
	phone.tap("#option-A")
	phone.see("Saved")
	phone.tap("#option-B")
	phone.inspect("test")
	phone.tap("#next")
	phone.see("Use a point for decimals.")
	phone.fill("#written", "49/5")
	phone.see("Saved as 9.8")
	phone.tap("#all")
	phone.see("Still blank: 3")
	phone.inspect("test-overview")
	phone.tap("#go-3")

	// What is typed while the host is down outlasts it, and then a reload.
	host.kill()
	phone.fill("#written", "It scatters.")
	phone.see("Not saved yet")
	host = host.resume()
	phone.see("✓ Saved")
	phone.do(chromedp.Reload())
	phone.see("Question 3 of 3")
	expectSame(t, "the open answer", phone.eval(`document.querySelector("#written").value`), "It scatters.")
	phone.tap("#next")
	phone.tap("#hand-in")
	phone.tap("#confirm")
	phone.see("Handed in", "3 of 3")
	phone.inspect("test-handed-in")

	phone.tap("#pass-on")
	phone.see("Join the test")
	phone.do(chromedp.Reload())
	phone.joinAs("1")
	phone.see("Is this you?")
	phone.tap("#join")
	phone.see("That name is taken")
	phone.tap("#not-me")
	phone.joinAs("beto")
	phone.see("Is this you?")
	phone.tap("#join")
	phone.see("Question 1 of 3")
	phone.tap("#option-B")
	phone.see("✓ Saved")
	host.say("reveal")
	phone.see("25 of 100", "Right!", "Air scatters")
	phone.inspect("test-graded")
	school{t, host.home}.run("mark", "last", "--key", "1=A,C", "--accept", "2=12")
	phone.see(" / 12")
	expectSame(t, "the options that are ticked", phone.eval(tickedLetters), "AC")
	host.kill()
	expectSame(t, "the first pupil's answers", *host.results().Players[0].Answers[0], "B")
}

func TestSelfPacedOnTheScreen(t *testing.T) {
	c, page := onScreen(t, "host", "--self-paced", "--listen", "127.0.0.1:0", "--time", "40m", "--bank", doublesBank(t, 10))
	room := c.skipTo("room")
	var phones []*phonetest.Phone
	for i := range 35 {
		phones = append(phones, phonetest.Join(t, room.URL, room.PIN, fmt.Sprint("Maria ", i+1)))
	}
	c.say("start")
	c.skipTo("test")
	for i, phone := range phones[:30] {
		for number := 1; number <= 1+i%10; number++ {
			expectReply(t, phone.Answer(number, "A"), phonetest.OK)
		}
	}
	expectReply(t, phones[9].Send("POST", "/api/submit", ""), phonetest.OK)
	page.see("Handed in: 1 of 35", "3/10 · 40 min", "not begun", "Pupils")
	page.inspectScreen("test-screen")
	page.tap(`[aria-label="+5 min: Maria 3"]`)
	page.see("3/10 · 45 min")
	page.tap(`[aria-label="Reopen: Maria 10"]`)
	page.see("Handed in: 0 of 35")
}
