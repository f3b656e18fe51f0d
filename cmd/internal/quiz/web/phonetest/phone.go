// Package phonetest plays the part of a pupil's phone, for tests. It knows the
// routes only as the manual gives them.
package phonetest

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
)

// timeout only ends a test that has already failed.
const timeout = 60 * time.Second

// A Phone has connections of its own, as a real one does.
type Phone struct {
	URL, Token string
	// Device, unless empty, is sent with a join.
	Device string
	// Timeout, unless zero, is when it gives up on a reply.
	Timeout time.Duration

	tb     testing.TB
	client *http.Client
}

// New returns a phone that has not joined.
func New(tb testing.TB, url string) *Phone {
	tb.Helper()
	client := &http.Client{Transport: &http.Transport{ResponseHeaderTimeout: timeout}}
	tb.Cleanup(client.CloseIdleConnections)
	return &Phone{URL: url, tb: tb, client: client}
}

// Join returns a phone that has joined.
func Join(tb testing.TB, url, pin, name string) *Phone {
	tb.Helper()
	p := New(tb, url)
	if got := p.Join(pin, name); got != OK {
		tb.Fatalf("joining as %q: %s", name, got)
	}
	return p
}

// A Reply is a status and an error's code, such as "409 closed".
type Reply string

// The replies that have no code.
const (
	OK      Reply = "200"
	NoReply Reply = "no reply"
)

// Join keeps the token, if one is given.
func (p *Phone) Join(pin, name string) Reply {
	body, _ := json.Marshal(map[string]string{"pin": pin, "name": name, "device": p.Device})
	return p.Send(http.MethodPost, "/api/join", string(body))
}

// Answer sends a letter for the question of a number.
func (p *Phone) Answer(number int, letter string) Reply {
	return p.Send(http.MethodPost, "/api/answer", fmt.Sprintf(`{"number":%d,"answer":%q}`, number, letter))
}

// Send makes any request. A refusal must come with a message.
func (p *Phone) Send(method, path, body string) Reply {
	ctx, cancel := context.WithTimeout(p.tb.Context(), cmp.Or(p.Timeout, 2*timeout))
	defer cancel()
	response, err := p.Request(ctx, method, path, body)
	if err != nil {
		return NoReply
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return NoReply
	}
	var fields struct{ Token, Error, Message string }
	_ = json.Unmarshal(data, &fields, json.MatchCaseInsensitiveNames(true)) // the page is no JSON
	if response.StatusCode >= http.StatusBadRequest && !strings.Contains(fields.Message, " ") {
		p.tb.Errorf("%s %s is refused with no message: %s", method, path, data)
	}
	if fields.Token != "" {
		p.Token = fields.Token
	}
	return Reply(strings.TrimSpace(fmt.Sprint(response.StatusCode, " ", fields.Error)))
}

// Request is Send for those who want the whole response.
func (p *Phone) Request(ctx context.Context, method, path, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, p.URL+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if p.Token != "" {
		request.Header.Set("Authorization", "Bearer "+p.Token)
	}
	return p.client.Do(request)
}

// A Text is a string, or a list of them joined by spaces.
type Text string

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Text) UnmarshalJSON(data []byte) error {
	var list []string
	if json.Unmarshal(data, &list) != nil {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = Text(strings.Join(list, " "))
	return nil
}

// A View is what a phone is shown.
type View struct {
	Phase, Name, Text, Explanation    string
	Chosen, Answer                    Text
	Credit                            float64
	Removed                           []string
	Number, Score, Team, Rank, Gained int
	Options                           []string
	Grade                             *float64
	Questions, Missed                 []View
	SecondsLeft                       int
	TeamScore, TeamRank               int
}

// A Stream is a phone's open stream of views.
type Stream struct {
	// Close drops the connection.
	Close func()

	tb     testing.TB
	reader *bufio.Reader
}

// Watch opens a stream.
func (p *Phone) Watch() *Stream { p.tb.Helper(); return p.watch("/api/events") }

// WatchAsThePage opens a stream that has no echo of the phone's own answers to a test.
func (p *Phone) WatchAsThePage() *Stream { p.tb.Helper(); return p.watch("/api/events?echo=no") }

func (p *Phone) watch(path string) *Stream {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.tb.Context(), 2*timeout)
	p.tb.Cleanup(cancel)
	response, err := p.Request(ctx, http.MethodGet, path, "")
	if err != nil || response.StatusCode != http.StatusOK {
		p.tb.Fatalf("opening a stream: %v, %v", response, err)
	}
	return &Stream{Close: cancel, tb: p.tb, reader: bufio.NewReader(response.Body)}
}

// Next returns the next view as it was sent, or nil at the stream's end.
func (s *Stream) Next() []byte {
	for {
		line, err := s.reader.ReadBytes('\n')
		if err != nil {
			return nil
		}
		if data, ok := bytes.CutPrefix(line, []byte("data: ")); ok {
			return bytes.TrimSpace(data)
		}
	}
}

// Until returns the next view in a phase.
func (s *Stream) Until(phase string) View {
	s.tb.Helper()
	for {
		var v View
		if err := json.Unmarshal(s.Next(), &v, json.MatchCaseInsensitiveNames(true)); err != nil {
			s.tb.Fatalf("waiting for the phase %s: %v", phase, err)
		}
		if v.Phase == phase {
			return v
		}
	}
}
