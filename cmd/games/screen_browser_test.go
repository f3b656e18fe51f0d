package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
	"github.com/games/games/quiz/quiztest"
)

// screenFaults names what a projector would cut, or would have to scroll.
const screenFaults = `[document.documentElement, ...document.querySelectorAll(".fitted")]
	.filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1).map((e) => "cut: " + e.className).join("\n")`

// openScreen opens one of the teacher's own pages, in a computer's window.
func (b *browser) openScreen(link string) *handset {
	b.t.Helper()
	h := b.newTab(1024, screenFaults, "en")
	h.do(chromedp.EmulateViewport(1024, 768), chromedp.Navigate(link))
	return h
}

// inspectScreen is inspect on an old projector and on a television.
func (h *handset) inspectScreen(name string) {
	h.t.Helper()
	if !*needBrowser && *screenshots == "" {
		return // it takes seconds each time
	}
	for _, size := range [][2]int64{{1920, 1080}, {1024, 768}} {
		h.width = size[0]
		h.do(chromedp.EmulateViewport(size[0], size[1]))
		h.eval(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(""))))`)
		h.inspect(name)
	}
}

// key presses a key, once a person could have read what it answers.
func (h *handset) key(key string) {
	h.t.Helper()
	time.Sleep(console.ReadingTime + 50*time.Millisecond)
	h.do(chromedp.KeyEvent(key))
}

// bankOf saves questions as a bank.
func bankOf(tb testing.TB, questions ...quiz.Question) string {
	tb.Helper()
	var content bytes.Buffer
	must(tb, bank.Write(&content, "json", questions, bank.WriteOptions{}))
	path := filepath.Join(tb.TempDir(), "bank.json")
	must(tb, os.WriteFile(path, content.Bytes(), 0o600))
	return path
}

type screenEvent struct {
	Link    string   `json:"link"`
	URL     string   `json:"url"`
	PIN     string   `json:"pin"`
	Text    string   `json:"text"`
	Options []string `json:"options"`
	Correct bool     `json:"correct"`
	Credit  float64  `json:"credit"`
}

// startWithPages runs a program that serves pages, and kills it when the test ends.
func startWithPages(t *testing.T, cmd *exec.Cmd) *conversation[screenEvent] {
	t.Helper()
	c := converse[screenEvent](t, cmd)
	t.Cleanup(func() { _, _ = c.cmd.Process.Kill(), c.cmd.Wait() })
	return c
}

// onScreen starts a quiz with a page, and a program beside it.
func onScreen(t *testing.T, args ...string) (*conversation[screenEvent], *handset) {
	t.Helper()
	b := startBrowser(t)
	c := startWithPages(t, command(t, append([]string{"quiz", "--browser"}, args...)...))
	return c, b.openScreen(c.next("screen").Link)
}

// skipTo returns the next event of a name.
func (c *conversation[E]) skipTo(name string) E {
	c.tb.Helper()
	for c.stdout.Scan() {
		if strings.HasPrefix(c.stdout.Text(), fmt.Sprintf(`{"event":%q`, name)) {
			return c.decode()
		}
	}
	c.tb.Fatalf("waiting for %s, the program ended: %v\n%s", name, c.cmd.Wait(), &c.stderr)
	return *new(E)
}

func TestTheShowInABrowser(t *testing.T) {
	t.Parallel()
	c, page := onScreen(t, "--rules", "milhao", "--lang", "pt", "--seed", "3")
	book := answerBook(t, "pt")
	rightLetter := func() string {
		q := c.skipTo("question")
		for i, option := range q.Options {
			if option == book[q.Text].right() {
				return quiz.Letter(i)
			}
		}
		t.Fatalf("no key for %+v", q)
		return ""
	}
	page.see("R$ 1.000.000")
	page.inspectScreen("show-welcome")
	page.fill("#line", "Ana <b>")
	page.tap("#prompt .main")
	page.see("Ana <b>")
	letter := rightLetter()
	page.tap(`.lifelines [title*="placas"], .lifelines button:nth-child(3)`)
	c.skipTo("lifeline")
	page.see("A plateia votou")
	page.tap(".lifelines button:last-child")
	page.waitFor("button.panel")
	page.inspectScreen("show-lifelines")
	page.key("2")
	page.waitFor(".lifelines button:enabled")
	page.key(strings.ToLower(letter))
	page.see("Está certo disso?")
	page.do(chromedp.Reload())
	page.see("Está certo disso?")
	page.inspectScreen("show-confirm")
	page.key(" ")
	page.see("Você acertou!")
	if !c.skipTo("verdict").Correct {
		t.Fatal("the program was told otherwise")
	}
	page.inspectScreen("show-verdict")

	// A program is asked for no confirmation, and waits for no applause.
	page.tap(`[data-word=""]`)
	for range 15 {
		c.say(rightLetter())
		c.skipTo("verdict")
	}
	page.waitFor(".confetti")
	page.inspectScreen("show-million")
	page.tap(`[data-word="no"]`)
	page.see("O jogo terminou")
	c.hangUp()
}

func TestPracticeOfEveryKindInABrowser(t *testing.T) {
	t.Parallel()
	questions := append(quiztest.Kinds(), quiztest.Rich())
	c, page := onScreen(t, "--practice", "--name", "Ana", "--no-shuffle", "--seed", "1", "--bank", bankOf(t, questions...))
	for range questions {
		q := c.skipTo("question")
		page.waitFor(`[data-word="stop"]`)
		name, _, _ := strings.Cut(q.Text, " ")
		page.inspectScreen("practice-" + name + fmt.Sprint(len(q.Options)))
		answerOnPage(page, q)
		if verdict := c.skipTo("verdict"); verdict.Credit != 1 {
			t.Fatalf("%s earned %v", q.Text, verdict.Credit)
		}
		page.waitFor(".headline")
		page.inspectScreen("practice-verdict-" + name + fmt.Sprint(len(q.Options)))
		page.tap(`[data-word=""]`)
	}
	page.see("9 right of 9")
	page.inspectScreen("practice-end")
}

// answerOnPage gives the right answer to one of quiztest's questions.
func answerOnPage(page *handset, q screenEvent) {
	letterOf := func(text string) string { return quiz.Letter(slices.Index(q.Options, text)) }
	switch {
	case strings.HasPrefix(q.Text, "Which planet"):
		page.tap("#option-B")
		return
	case strings.HasPrefix(q.Text, "A tank"):
		page.tap("#option-A")
		return
	case strings.HasPrefix(q.Text, "Which are"):
		page.tap(".tickable:nth-child(1) input")
		page.tap(".tickable:nth-child(3) input")
	case strings.HasPrefix(q.Text, "Match"):
		for i, class := range []string{"Mammal", "Bird", "Mammal"} {
			page.eval(fmt.Sprintf(`document.getElementById("match-%d-%s").click(), ""`, i+1, letterOf(class)))
		}
	case strings.HasPrefix(q.Text, "Order"):
		for _, planet := range []string{"Neptune", "Saturn", "Earth", "Mercury"} {
			page.eval(fmt.Sprintf(`[1, 2, 3].forEach(() => document.getElementById("up-%s").click()), ""`, letterOf(planet)))
		}
	case strings.HasPrefix(q.Text, "Water"):
		page.fill("#gap-1", "liq")
		page.fill("#gap-2", "3")
		page.fill("#gap-3", "ice")
	default:
		page.fill("#written", map[string]string{"What": "brasília", "How ": "9,8", "Why ": "quit"}[q.Text[:4]])
	}
	page.tap(".actions .main")
	if strings.HasPrefix(q.Text, "Why") {
		page.see("Air scatters")
		page.tap(`[data-word="yes"]`)
	}
}
