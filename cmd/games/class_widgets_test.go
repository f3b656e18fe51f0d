package main

import (
	"image/color"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// hostPlan hosts a game whose options are in a known order, by resuming its journal.
func hostPlan(tb testing.TB, plan class.Plan) *classHost {
	tb.Helper()
	home := tb.TempDir()
	game, err := class.Create(home, plan)
	must(tb, err)
	_, err = game.Join(class.JoinRequest{Pass: game.Plan.Pass, Name: "first"}) // or the journal is not kept
	must(tb, err)
	must(tb, game.Close())
	h := openClass(tb, home, "quiz", "host", "--resume", "--listen", "127.0.0.1:0")
	h.say("kick first")
	return h
}

func itemsOf(questions ...quiz.Question) (items []quiz.Item) {
	for _, q := range questions {
		items = append(items, quiz.Item{Question: q})
	}
	return items
}

// press types where the focus is.
func (h *handset) press(keys string) { h.t.Helper(); h.do(chromedp.KeyEvent(keys)) }

// One pupil answers by touch, partly wrongly, and one by the keyboard alone.
func TestWidgetsInBrowsers(t *testing.T) {
	const tab = kb.Tab
	kinds := quiztest.Kinds()
	kinds[4].Answer = quiz.Matching{
		Prompts: quiz.PlainAll("Whale", "Eagle", "Bat"), Options: quiz.PlainAll("Mammal", "Bird", "Cartilaginous fish"), Right: []int{0, 1, 0},
	}
	items := itemsOf(kinds[1:7]...)
	items[4].Order = []int{1, 0, 2, 3}
	b, host := startBrowser(t), hostPlan(t, class.Plan{Questions: items})
	touch, keys := b.open(host.room.Link, 320, "en"), b.open(host.room.Link, 320, "pt")
	touch.joinAs("Ana")
	keys.joinAs("Beto")
	touch.see("You’re in!")
	keys.see("Você entrou!")
	word := "start"
	for _, c := range []struct {
		name          string
		byTouch       func()
		byKeys        string
		received, end string
	}{
		{"multiple", func() { touch.tap("#option-A"); touch.tap("#option-B") }, tab + " " + tab + tab + " " + tab + tab + tab + kb.Enter, "A B", "17% right"},
		{"typed", func() { touch.fill("#written", "Rio") }, tab + "brasília" + kb.Enter, "Rio", "Brasília / Distrito Federal"},
		{"numeric", func() {
			touch.fill("#written", "ten")
			touch.tap("#send")
			touch.see("That is not a number")
			touch.fill("#written", "49/5")
		}, tab + "9.85 m/s" + kb.Enter, "9.8", "Right!"},
		{"matching", func() {
			touch.tap("#match-1-A")
			touch.tap("#match-2-C")
			touch.tap("#send")
			touch.see("Some are blank")
		}, tab + " " + tab + kb.ArrowRight + tab + " " + tab + kb.Enter, "A C -", "33% right"},
		{"ordering", func() { touch.tap("#up-B"); touch.tap("#down-C") }, tab + tab + kb.Enter + tab + tab + tab + tab + tab + kb.Enter, "B A D C", "50% right"},
		{"gaps", func() {
			touch.fill("#gap-2", "3")
			touch.fill("#gap-3", "steam")
			touch.tap("#send")
		}, tab + kb.ArrowDown + kb.ArrowDown + tab + "3" + kb.Enter + "Ice" + kb.Enter, "-; 3; steam", "33% right"},
	} {
		text := host.order(word, "question").Text[:10]
		touch.see(text)
		c.byTouch()
		touch.inspect(c.name)
		touch.tap("#send")
		touch.see("Answer " + c.received + " received")
		keys.see(text)
		keys.press(c.byKeys)
		host.await("reveal")
		keys.see("Certa resposta!")
		touch.see(c.end)
		touch.inspect(c.name + "-reveal")
		word = "next"
	}
}

func TestFormattedTextInBrowsers(t *testing.T) {
	picture := func(c color.RGBA) quiz.Text {
		return quiz.Text{{Kind: quiz.Image, Value: "a flag", Picture: quiztest.Picture(c)}}
	}
	flags := quiz.Question{
		Stem:   quiz.Text{{Value: "Which is red? "}, {Kind: quiz.Formula, Value: `\frac{\href{javascript:alert(1)}{x}`}},
		Answer: quiz.Choice{Options: []quiz.Text{picture(color.RGBA{R: 220, A: 255}), picture(color.RGBA{G: 160, A: 255})}},
	}
	b, host := startBrowser(t), hostPlan(t, class.Plan{Questions: itemsOf(quiztest.Kinds()[0], quiztest.Rich(), flags)})
	ana := b.open(host.room.Link, 320, "en")
	holds := func(script string) {
		t.Helper()
		ana.until(script, func(string) bool { return ana.eval("String("+script+")") == "true" })
	}
	const hasLibrary = `performance.getEntriesByType("resource").some((r) => r.name.includes("vendor"))`
	ana.joinAs("Ana")
	ana.see("You’re in!")
	host.order("start", "question")
	ana.see("largest")
	holds("!" + hasLibrary)

	host.order("reveal\nnext", "question")
	holds(`document.querySelectorAll("math").length === 4 && document.querySelector("img").naturalWidth === 120 && ` + hasLibrary)
	holds(`["sub", "sup", "strong", "em", "s", "u", "td", "li", "pre", "code"].every((tag) => document.querySelector(".text " + tag))`)
	ana.inspect("rich")
	ana.tap("#option-B")
	host.await("reveal")
	holds(`document.querySelector(".why img") !== null && document.querySelector(".why img").naturalWidth === 120`)
	ana.inspect("rich-reveal")

	host.order("next", "question")
	ana.see("Which is red?", `\frac{\href`)
	ana.inspect("pictures")
	ana.tap(".picture")
	holds(`document.querySelector(".picture").offsetWidth === 320`)
	ana.lacks("Sending")
	ana.press(kb.Escape)
	ana.tap("#option-A")
	ana.see("Right!")
	host.order("next", "end")
	ana.see("To review")
	ana.inspect("rich-end")
}
