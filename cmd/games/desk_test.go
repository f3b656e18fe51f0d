package main

import (
	"bufio"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

// fetch makes a page's request, and returns the first match of a pattern in the reply.
func fetch(t *testing.T, method, address, body, pattern string) []string {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	must(t, err)
	r.Header.Set("Content-Type", "multipart/form-data; boundary=part")
	reply, err := (&http.Client{Timeout: patience}).Do(r)
	must(t, err)
	defer func() { _ = reply.Body.Close() }() // it was only read
	lines := bufio.NewScanner(reply.Body)
	for lines.Scan() {
		if match := regexp.MustCompile(pattern).FindStringSubmatch(lines.Text()); match != nil {
			return match
		}
	}
	t.Fatalf("%s %s: %s, with no %s", method, address, reply.Status, pattern)
	return nil
}

// TestTheDeskSetsATest needs no browser, so that every build can be put to it.
func TestTheDeskSetsATest(t *testing.T) {
	t.Parallel()
	s := school{t, t.TempDir()}
	open := func() (*conversation[screenEvent], string) {
		c := startWithPages(t, commandIn(t, s.home, "teach", "--phones", "127.0.0.1:0"))
		return c, c.next("desk").Link
	}
	start := func(desk, choice string) (screen, address, pin string) {
		screen = fetch(t, http.MethodPost, desk+"api/games", choice, `"link":"(.*?)"`)[1]
		return screen, fetch(t, http.MethodGet, screen+"frames", "", `"address":"(.*?)"`)[1], fetch(t, http.MethodGet, screen+"frames", "", `"pin":"(\d+)"`)[1]
	}
	program, desk := open()
	fetch(t, http.MethodGet, desk, "", "desk/app.js")
	fetch(t, http.MethodPut, desk+"api/classes", `{"name": "9A", "scale": 10, "list": [{"name": "Ana Lima"}, {"name": "Beto Dias"}]}`, "2 pupils")
	const file = "--part\r\nContent-Disposition: form-data; name=sums.txt\r\n\r\n1. One and one?\na) 1\n*b) 2\n\n2. Two and two?\n*a) 4\nb) 5\n\r\n--part--\r\n"
	bank := fetch(t, http.MethodPost, desk+"api/banks/files", file, `"id":"(.*?)"`)[1]
	screen, address, pin := start(desk, `{"bank": "`+bank+`", "class": "9A", "title": "Sums", "self_paced": true, "no_shuffle": true}`)

	ana := phonetest.Join(t, "http://"+address, pin, "ana")
	secret := desk[strings.LastIndex(desk[:len(desk)-1], "/"):]
	for _, path := range []string{"/api/classes", "/api/banks", "/frames", secret + "api/classes"} {
		if reply := ana.Send(http.MethodGet, path, ""); !strings.HasPrefix(string(reply), "404") {
			t.Errorf("a phone got %s for %s", reply, path)
		}
	}
	prompt := fetch(t, http.MethodGet, screen+"frames", "", `"prompt":\{"id":(\d+)`)[1]
	entered, err := http.Post(screen+"enter", "", strings.NewReader(`{"prompt": `+prompt+`, "line": "start"}`))
	must(t, err)
	must(t, entered.Body.Close())
	ana.Watch().Until("test")
	expectReply(t, ana.Answer(1, "B"), phonetest.OK)

	program.say("quit")
	program.hangUp()
	program, desk = open()
	id := fetch(t, http.MethodGet, desk+"api/sittings", "", `"id":"(.*?)".*"resumable":true`)[1]
	_, resumedAt, _ := start(desk, `{"resume": "`+id+`"}`)
	expectSame(t, "the phones' address", resumedAt, address)
	expectReply(t, ana.Answer(2, "B"), phonetest.OK)
	expectReply(t, ana.Send(http.MethodPost, "/api/submit", "{}"), phonetest.OK)
	program.say("quit")
	program.hangUp()
	expectSame(t, "the term", s.term(), []string{"1 ana lima 5 5", "2 beto dias - -"})
}
