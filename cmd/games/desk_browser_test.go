package main

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz/quiztest"
)

// deskFaults names a page that scrolls sideways, and what was made from somebody's text.
const deskFaults = `[...[document.documentElement].filter((e) => e.scrollWidth > e.clientWidth + 1), ...document.querySelectorAll("main script, main img[src=x]")]
	.map((e) => e.outerHTML.slice(0, 80)).join("\n")`

// A deskPage is a teacher's browser, and the program that serves it.
type deskPage struct {
	*handset
	program *conversation[screenEvent]
	lang    string
}

func (b *browser) openDesk(home, lang string) deskPage {
	b.t.Helper()
	c := startWithPages(b.t, commandIn(b.t, home, "teach", "--lang", lang, "--phones", "127.0.0.1:0"))
	page := b.newTab(1024, deskFaults, lang)
	page.do(chromedp.EmulateViewport(1024, 768), chromedp.Navigate(c.next("desk").Link))
	page.waitFor("h1")
	return deskPage{page, c, lang}
}

// look inspects the screen once it has something on it.
func (d deskPage) look(name, selector string) {
	d.t.Helper()
	d.waitFor(selector)
	d.inspectScreen("desk-" + name + "-" + d.lang)
}

func (d deskPage) choose(selector, value string) {
	d.t.Helper()
	d.when(selector, fmt.Sprintf(`(e) => { e.value = %q; e.dispatchEvent(new Event("change")); return "chosen"; }`, value))
}

func (d deskPage) pick(selector, path string) {
	d.t.Helper()
	path, err := filepath.Abs(path)
	must(d.t, err)
	d.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

func TestFromAWordFileToATermInABrowser(t *testing.T) {
	t.Parallel()
	b := startBrowser(t)
	for _, lang := range []string{"pt", "en"} {
		d := b.openDesk(t.TempDir(), lang)
		for _, tab := range []string{"classes", "start", "results", "banks"} {
			d.tap(fmt.Sprintf(`nav [href="#%s"]`, tab))
			d.look("empty-"+tab, fmt.Sprintf(`nav [href="#%s"][aria-current=page]`, tab))
		}
		d.waitFor(".steps")
		d.pick(".drop input", filepath.Join(repository, "quiz/bank/testdata/documents/science-test.docx"))
		d.look("bank", ".question img")

		d.tap(`nav [href="#classes"]`)
		d.fill("#pasted", "Ana Lima\nAna Reis\nBeto <img src=x>\nCaio Dias")
		d.tap("form .main")
		d.fill("#class-name", "9A"+kb.Enter)
		d.look("classes", ".tile")
		d.tap(".tile")
		d.look("class", "#add-pupil")

		d.tap(`nav [href="#start"]`)
		d.choose("#class", "9A")
		d.fill("#title", "Prova 1")
		d.tap("#shuffle")
		d.look("start", "#seconds")
		d.tap("form .main")
		d.playLive(b)
		_, err := chromedp.Call(d.ctx, page.BringToFront, cdp.Empty{}) // a tab that is behind the projector's draws nothing
		must(t, err)

		d.tap(`nav [href="#results"]`)
		d.look("results", `[href^="#sitting/"]`)
		d.tap(`[href^="#sitting/"]`)
		d.see("Beto <img src=x>")
		d.tap("#annul-2")
		d.look("sitting", "th s")
		d.tap(`[href^="#pupil/"]`)
		d.look("pupil", ".points")
		d.eval(`location.hash = "#term/9A", ""`)
		d.look("term", "#day0")
		top := map[string]string{"pt": "10", "en": "100"}[lang]
		want := fmt.Sprintf("1|Ana Lima|%s|%[1]s", top)
		expectSame(t, "the first row", d.eval(`[...document.querySelector("tbody tr").cells].map((c) => c.textContent).join("|")`), want)
		if !*needBrowser {
			break
		}
	}
}

// playLive leads the game that the desk has opened through two questions, of which
// Ana Lima gets only the first right.
func (d deskPage) playLive(b *browser) {
	d.waitFor(".notice a")
	projector := b.openScreen(d.eval(`document.querySelector(".notice a").href`))
	projector.waitFor("main .pin")
	url, pin := projector.eval(`document.querySelector(".address").textContent`), projector.eval(`document.querySelector(".pin").textContent`)
	url, pin = "http://"+strings.TrimPrefix(url, "http://"), strings.ReplaceAll(pin, " ", "")
	ana, beto := phonetest.Join(d.t, url, pin, "1"), phonetest.Join(d.t, url, pin, "beto")
	projector.see("Beto")
	for i, word := range []string{"start", "next"} {
		projector.tap(fmt.Sprintf(`[data-word=%q]`, word))
		projector.waitFor(`[data-word="reveal"]`)
		expectReply(d.t, ana.Answer(i+1, "A"), phonetest.OK)
		expectReply(d.t, beto.Answer(i+1, "B"), phonetest.OK)
		projector.waitFor(`[data-word="next"]`)
	}
}

func TestTypingInPapersInABrowser(t *testing.T) {
	t.Parallel()
	s, kinds := newSchool(t), quiztest.Kinds()
	d := startBrowser(t).openDesk(s.home, "en")
	d.pick(".drop input", bankOf(t, kinds[0], kinds[3], kinds[7], quiztest.Rich()))
	d.tap(`[href^="#start/"]`)
	d.choose("#class", "9A")
	d.fill("#title", "Test 1")
	d.tap("#paper")
	d.tap("#shuffle")
	d.tap("form .main")
	d.waitFor("#pupil")
	keys := func(fields ...string) {
		for _, text := range fields {
			d.do(chromedp.KeyEvent(text))
			// KeyEvent would send Enter's character even if the page took the key.
			_, err := chromedp.Call(d.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13})
			must(t, err)
		}
	}
	keys("2", "a", "ba", "9.8", "1p")
	d.until("Beto's paper", func(text string) bool { return strings.Count(text, "Beto Dias") == 2 })
	expectFault := func(field string) {
		t.Helper()
		d.waitFor("#" + field + "[aria-invalid]:focus")
		expectSame(t, "the fault is in view", d.eval(`(({top, bottom}) => String(top >= 0 && bottom <= innerHeight))(document.querySelector("form [role=alert]").getBoundingClientRect())`), "true")
	}
	keys("9", "a", "--", "", "")
	d.see("nobody in the class")
	expectFault("pupil")
	keys("2", "a", "--", "", "30p")
	expectFault("answer-3")
	d.see("2. Beto Dias", "Already has a paper (grade: 8)")
	d.look("papers", "[role=alert]")

	// Beto's number was a slip, and one Enter too many must not cost him his paper.
	keys("0p")
	d.look("replacing", "dialog")
	keys("")
	d.waitFor("body:not(:has(dialog))")
	first := []string{"1 ana lima - -", "2 beto dias 8 8", "3 caio reis - -"}
	expectSame(t, "the term", s.term(), first)
	keys("", "", "", "", "")
	d.tap("dialog .main")
	d.see("in place of")
	expectSame(t, "once confirmed", s.term()[1], "2 beto dias 0 0")

	d.tap(`[href^="#sitting/"]`)
	d.waitFor(".essay .points input")
	expectSame(t, "an answer with no points", d.eval(`document.querySelectorAll(".cell")[2].textContent`), "✗")
	d.tap(`[href^="#pupil/"]`)
	d.see("Points given by you")
	d.tap(".heading .button + .button")
	d.tap("dialog .main")
	d.see("the one typed before it is back", "Print the test")
	expectSame(t, "once removed", s.term(), first)
	d.do(chromedp.Navigate(d.eval(`document.querySelector("#test").href`)))
	d.waitFor("math")
	d.see("Test 1", "Which planet is largest?")
}

func TestWritingAQuestionInABrowser(t *testing.T) {
	t.Parallel()
	b, home := startBrowser(t), t.TempDir()
	picture := filepath.Join(t.TempDir(), "square.png")
	must(t, os.WriteFile(picture, quiztest.Picture(color.RGBA{R: 200, A: 255}).Data, 0o600))
	d := b.openDesk(home, "en")
	d.tap("#new-bank")
	d.fill("dialog input", "Shapes"+kb.Enter)
	d.look("empty-bank", ".empty")
	d.tap("#add")
	d.fill("#stem", hostileText+" What is the area? ")
	d.pick(".tools input", picture)
	d.fill("dialog input", "a red square"+kb.Enter)
	d.waitFor(`.preview img[alt="a red square"]`)
	stem := func() string { return d.eval(`document.querySelector("#stem").value`) }
	expectSame(t, "the question as it is edited", stem(), hostileText+" What is the area? \n⟦Picture 1⟧\n")
	d.tap(".thumbnail button")
	d.fill("dialog input", "a square [red]"+kb.Enter)
	d.waitFor(`.preview img[alt="a square [red]"]`)
	d.eval(`document.querySelector(".thumbnail img").decode().then(() => "")`)
	d.press(kb.Backspace)
	expectSame(t, "after one Backspace", stem(), hostileText+" What is the area? \n\n")
	d.press("⟦Picture 1⟧")
	d.tap("#answer-0")
	d.tap("#formula")
	d.fill("#tex", `x^{2}`)
	d.look("formula", ".formula-preview math")
	d.tap("dialog .main")
	d.waitFor(".preview math")
	for i, text := range []string{"4x", "2*3*4", "> 5"} {
		d.fill(fmt.Sprint("#answer-", i+1), text)
	}
	d.see("Which option is right?")
	d.tap(".entry input")
	d.see("Ready: 1", "Saved")
	d.look("editor", ".editor")

	d.tap(`[aria-label="Delete"]`)
	d.see("No question yet")
	d.tap("#undo")
	d.see("Ready: 1", "Saved")
	must(t, d.program.cmd.Process.Kill())

	d = b.openDesk(home, "en")
	d.look("banks", ".tile")
	d.tap(".tile")
	d.see("Ready: 1", hostileText, "2*3*4", "> 5")
	d.waitFor(".preview math", ".preview img")
}

func TestAMarkWithNoGapLeavesTheBankEditable(t *testing.T) {
	t.Parallel()
	d := startBrowser(t).openDesk(t.TempDir(), "en")
	d.pick(".drop input", bankOf(t, quiztest.Kinds()[6]))
	d.tap(".edit")
	d.fill("#stem", "It is [[1]], [[2]], [[3]] and [[4]].")
	d.see("and [[4]].", "Saved")
	d.do(chromedp.Reload())
	d.see("and [[4]].", "Ready: 0")
	d.tap(".edit")
	d.fill("#stem", "It is [[1]], [[2]], [[3]] and ")
	d.tap("#add-gap")
	d.fill("#answer-3", "cold")
	d.see("Ready: 1", "Saved")
}

func TestAnnullingOffersTheOtherSittingsInABrowser(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.play("Test 1", map[string]string{"ana": "ABCA"})
	s.play("Test 1", map[string]string{"beto": "ABCA"})
	d := startBrowser(t).openDesk(s.home, "en")
	d.tap(`nav [href="#results"]`)
	d.tap(`[href^="#sitting/"]`)
	d.tap("#annul-4")
	d.see("Only this one")
	d.tap("dialog .main + button")
	expectSame(t, "the term", s.term(), []string{"1 ana lima 7.5 7.5", "2 beto dias 10 10", "3 caio reis - -"})
}

func TestEveryKeyIsTickedInABrowser(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.play("Test 1", map[string]string{"ana": "BBCD"})
	d := startBrowser(t).openDesk(s.home, "en")
	d.tap(`nav [href="#results"]`)
	d.tap(`[href^="#sitting/"]`)
	d.tap("#key-1")
	d.see("The bank keeps its own key")
	d.fill("#key", "a,c"+kb.Enter)
	d.waitFor(".preview > .hint")
	expectSame(t, "the sitting's ticks", d.eval(tickedLetters), "ACBCD")
	d.tap(`[href^="#pupil/"]`)
	d.waitFor(".grade")
	expectSame(t, "the pupil's ticks", d.eval(tickedLetters), "ACBCD")
}
