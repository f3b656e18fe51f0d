package web

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
)

func TestRefusals(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana, stranger, forger := f.phone("Ana"), phonetest.New(t, f.url), phonetest.New(t, f.url)
	forger.Token = f.storedDigest()
	must(t, f.Next())
	for _, c := range []struct {
		from          *phonetest.Phone
		request, body string
		want          phonetest.Reply
	}{
		{stranger, "POST /api/join", `{"pin":"654321","name":"Beto"}`, "403 wrong-pin"},
		{stranger, "POST /api/join", `{"name":"Beto"}`, "403 wrong-pin"},
		{stranger, "POST /api/join", `{"pin":"123456","name":"ÂNA"}`, "409 name-taken"},
		{stranger, "POST /api/join", `{"pin":"123456","name":" "}`, "400 bad-name"},
		{stranger, "POST /api/join", `pin=123456`, "400 bad-request"},
		{stranger, "POST /api/join", strings.Repeat(" ", maxRequest+1), "413 too-large"},
		{stranger, "GET /api/events", ``, "401 no-token"},
		{stranger, "POST /api/answer", `{"number":1,"answer":"A"}`, "401 no-token"},
		{forger, "GET /api/events", ``, "401 no-token"},
		{forger, "POST /api/answer", `{"number":1,"answer":"A"}`, "401 no-token"},
		{forger, "POST /api/answer", `{`, "401 no-token"},
		{ana, "POST /api/answer", `{`, "400 bad-answer"},
		{ana, "POST /api/answer", `{"number":1,"answer":"E"}`, "400 bad-answer"},
		{ana, "POST /api/answer", `{"number":1,"answer":"AB"}`, "400 bad-answer"},
		{ana, "POST /api/answer", `{"number":1,"answer":0}`, "400 bad-answer"},
		{ana, "POST /api/answer", `{"number":2,"answer":"A"}`, "409 closed"},
		{ana, "GET /static/x/..%2froom.go", ``, "404 not-found"},
		{ana, "POST /api/answer", `{"number":1,"answer":"A"}`, phonetest.OK},
	} {
		method, path, _ := strings.Cut(c.request, " ")
		if got := c.from.Send(method, path, c.body); got != c.want {
			t.Errorf("%s %.40s: got %s, want %s", c.request, c.body, got, c.want)
		}
	}
}

func TestHostsWordsHaveNoRoute(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana := f.phone("Ana")
	f.phone("Beto").Watch()
	must(t, f.Next())
	before := f.journal()
	for word := range strings.FieldsSeq("start ask reveal next end quit ranking hide lock unlock kick release host results") {
		body := fmt.Sprintf(`{"do":%[1]q,"word":%[1]q,"answer":%[1]q,"number":1,"name":"Beto","pin":"123456"}`, word)
		for _, method := range []string{"GET", "POST", "PUT", "DELETE"} {
			for _, path := range []string{"/", "/api/", "/api/host/", "/" + testPIN + "/"} {
				expect(t, ana.Send(method, path+word, body), "404 not-found")
			}
		}
		expect(t, ana.Send("POST", "/api/answer", body), "400 bad-answer")
		expect(t, ana.Send("POST", "/api/join", body), "409 name-taken")
	}
	expect(t, f.journal(), before)
}

// rawRequest sends the beginning of a request, and nothing more.
func rawRequest(t *testing.T, f *fixture, text string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(f.url, "http://"))
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = io.WriteString(conn, text)
	must(t, err)
	return conn
}

func statusOn(t *testing.T, conn net.Conn) int {
	t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(t, err)
	return response.StatusCode
}

const joinStart = "POST /api/join HTTP/1.1\r\nHost: quiz\r\n"

func TestHugeRequestsAreRefusedUnread(t *testing.T) {
	f := serveFixture(t, testPlan(quiz.RoomRules{}), time.Hour)
	filler := strings.Repeat("x", 3*maxRequest)
	expect(t, statusOn(t, rawRequest(t, f, joinStart+"Content-Length: 5000\r\n\r\n")), 413)
	expect(t, statusOn(t, rawRequest(t, f, joinStart+"Content-Length: 9999999999\r\n\r\n")), 413)
	expect(t, statusOn(t, rawRequest(t, f, joinStart+"Transfer-Encoding: chunked\r\n\r\nffffff\r\n"+filler)), 413)
	expect(t, statusOn(t, rawRequest(t, f, joinStart+"Cookie: "+strings.Repeat("x", 2*maxHeaders))), 431)
	f.phone("Ana")
}

func TestSlowRequestsAreCutOff(t *testing.T) {
	f := serveFixture(t, testPlan(quiz.RoomRules{}), 2*time.Second)
	slowHead, slowBody := rawRequest(t, f, joinStart), rawRequest(t, f, joinStart+"Content-Length: 50\r\n\r\n{")
	sees := f.phone("Ana").Watch()
	expect(t, statusOn(t, slowBody), 408)
	_, err := io.ReadAll(slowHead)
	must(t, err)

	time.Sleep(1500 * time.Millisecond) // past every deadline of the stream's own request
	must(t, f.Next())
	sees.Until("question")
}

func TestStalledPhoneDelaysNobody(t *testing.T) {
	f := serveFixture(t, testPlan(quiz.RoomRules{}), time.Hour)
	stalled := rawRequest(t, f, "GET /api/events HTTP/1.1\r\nHost: quiz\r\nAuthorization: Bearer "+f.phone("Stalled").Token+"\r\n\r\n")
	expect(t, statusOn(t, stalled), 200)
	sees := f.phone("Ana").Watch()
	sees.Next()
	long := keyed(0)
	long.Question.Stem = quiz.Plain(strings.Repeat("long ", 100_000))
	must(t, f.Ask(long))
	for range 40 { // 20 MB, which no socket's buffers hold
		expect(t, len(sees.Next()) > len(long.Question.Text()), true)
		must(t, f.HideRanking(false))
	}
}

func TestFifthStreamEndsTheOldest(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana := f.phone("Ana")
	streams := []*phonetest.Stream{ana.Watch(), ana.Watch(), ana.Watch(), ana.Watch(), ana.Watch()}
	streams[0].Until("lobby")
	expect(t, streams[0].Next() == nil, true)
	must(t, f.Next())
	for _, s := range streams[1:] {
		s.Until("question")
	}
}

func TestFloodOfJoins(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana := f.phone("Ana")
	must(t, f.Next())
	var flood sync.WaitGroup
	var mu sync.Mutex
	replies := map[phonetest.Reply]int{}
	for worker := range 50 {
		phone := phonetest.New(t, f.url)
		flood.Go(func() {
			for i := range 42 {
				reply := phone.Join(testPIN, fmt.Sprint(worker, "-", i))
				mu.Lock()
				replies[reply]++
				mu.Unlock()
			}
		})
	}
	expect(t, ana.Answer(1, "A"), phonetest.OK)
	flood.Wait()
	expect(t, fmt.Sprint(replies), "map[200:1999 409 full:101]")
}

func TestWrongPINsAreRationed(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ana, guesser := f.phone("Ana"), phonetest.New(t, f.url)
	for range 60 {
		expect(t, guesser.Join("000000", "Beto"), "403 wrong-pin")
	}
	expect(t, guesser.Join(testPIN, "Beto"), "429 too-many-tries")
	must(t, f.Next())
	ana.Watch().Until("question")
	expect(t, ana.Answer(1, "A"), phonetest.OK)
}

func TestCookieAndLanguage(t *testing.T) {
	h := newHandler(newFixture(t, quiz.RoomRules{}).Class, i18n.Portuguese, time.Minute)
	send := func(method, path, body string, header http.Header) *httptest.ResponseRecorder {
		r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
		r.Header = header
		h.ServeHTTP(w, r)
		return w
	}
	cookie, _, _ := strings.Cut(send("POST", "/api/join", `{"pin":"123456","name":"Ana"}`, nil).Header().Get("Set-Cookie"), ";")
	expect(t, send("POST", "/api/answer", `{"number":1,"answer":"A"}`, http.Header{"Cookie": {cookie}}).Code, http.StatusConflict)

	for asked, want := range map[string]string{"es, EN-us;q=0.8, pt;q=0.5": "en", "pt-PT,en": "pt-BR", "de": "pt-BR"} {
		page := send("GET", "/999999", "", http.Header{"Accept-Language": {asked}})
		expect(t, strings.Contains(page.Body.String(), `<html lang="`+want+`">`), true)
		expect(t, strings.HasPrefix(page.Header().Get("Content-Security-Policy"), "default-src 'none'"), true)
	}
}

func TestListenTakesTheNextFreePort(t *testing.T) {
	first, err := listen("127.0.0.1")
	must(t, err)
	defer func() { _ = first.Close() }()
	second, err := listen("127.0.0.1")
	must(t, err)
	defer func() { _ = second.Close() }()
	for _, l := range []net.Listener{first, second} {
		port := l.Addr().(*net.TCPAddr).Port
		expect(t, 21080 <= port && port < 21180, true)
	}
	_, err = listen(first.Addr().String())
	expect(t, err != nil, true)
}

func TestSlipsInTheAddressLeadToTheForm(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	for typed, want := range map[string]string{
		"/123456/": "/123456", "/123%20456": "/123456", "/123-456/x/": "/123456", "/PIN123456": "/123456", "/quiz": "/", "//123456": "/123456", "/12345": "/12345",
	} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, f.url+typed, nil)
		must(t, err)
		request.Header.Set("Accept", "text/html,*/*")
		request.Header.Set("Cookie", "of-another-server="+strings.Repeat("x", 60_000))
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		must(t, response.Body.Close())
		expect(t, response.Request.URL.Path+" "+response.Header.Get("Content-Type"), want+" text/html; charset=utf-8")
	}
}

func TestACommentFollowsEachView(t *testing.T) {
	f := newFixture(t, quiz.RoomRules{})
	ctx, cancel := context.WithTimeout(t.Context(), heartbeat-time.Millisecond)
	defer cancel()
	response, err := f.phone("Ana").Request(ctx, http.MethodGet, "/api/events", "")
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	lines, starts := bufio.NewScanner(response.Body), ""
	for len(starts) < len("d:") && lines.Scan() {
		starts += lines.Text()[:min(len(lines.Text()), 1)]
	}
	expect(t, starts, "d:")
}
