package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

func TestTheProjectorInABrowser(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("A river that floods each year leaves fresh soil on the fields beside it. ", 12)
	kinds := quiztest.Kinds()
	questions := []quiz.Question{
		kinds[0], quiztest.Rich(), kinds[2], kinds[4],
		quiz.NewChoice(long+"Which "+hostileText+"?", 0, long[:150], long[:140], long[:130], long[:120], long[:110]),
	}
	b := startBrowser(t)
	c := startWithPages(t, command(t, "quiz", "host", "--browser", "--no-shuffle", "--time", "10m", "--listen", "127.0.0.1:0", "--bank", bankOf(t, questions...)))
	page := b.openScreen(c.next("screen").Link)
	room := c.skipTo("room")
	page.see(room.PIN[:3]+" "+room.PIN[3:], "Waiting for players")
	page.inspectScreen("projector-empty")

	var phones []*phonetest.Phone
	for i := range 35 {
		phones = append(phones, phonetest.Join(t, room.URL, room.PIN, fmt.Sprint("Pupil ", i+1)))
	}
	phonetest.Join(t, room.URL, room.PIN, "<img src=x>")
	page.see("36 players", "<img src=x>")
	page.inspectScreen("projector-lobby")
	page.tap("#manage button")
	page.inspectScreen("projector-panel")
	page.tap(".manage li button:last-child")
	page.see("35 players")

	for i, replies := range [][]string{{"B", "B", "A"}, {"A", "C"}, {"Brasília", "Brasilia", "Brasilia"}, {"ABC", "BAB"}, {"A"}} {
		page.key([]string{" ", kb.ArrowRight, kb.PageDown}[i%3])
		page.see(fmt.Sprint("Question ", i+1, " of 5"))
		for n, phone := range phones[:30-5*i] {
			phone.Answer(i+1, replies[n%len(replies)])
		}
		page.see(fmt.Sprint(30-5*i, " of "))
		page.lacks("Right answer")
		inSight := page.eval(`document.querySelector(".board").innerText`)
		for _, option := range questions[i].Answer.Form().Options {
			if option.IsPlain() && !strings.Contains(inSight, strings.TrimSpace(option.String())) {
				t.Errorf("the class cannot see %q in:\n%s", option, inSight)
			}
		}
		page.inspectScreen(fmt.Sprint("projector-question-", i+1))
		page.do(chromedp.Reload())
		page.tap(`[data-word="reveal"]`)
		page.waitFor(`[data-word="next"]`)
		page.inspectScreen(fmt.Sprint("projector-reveal-", i+1))
	}
	page.key(" ")
	page.see("Game over", "Pupil 1", "Most missed")
	page.inspectScreen("projector-end")
	page.tap(`[data-word="quit"]`)
	page.see("The game has ended")
	c.hangUp()
}
