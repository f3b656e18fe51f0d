package seat

import (
	"errors"
	"net/netip"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

const hostile = "x\x1b[2J\n"

func printers() []*i18n.Printer {
	return []*i18n.Printer{i18n.New(i18n.English), i18n.New(i18n.Portuguese)}
}

// wantWorded fails on a key in place of a message, an unfilled gap, an escape, or a repeat.
func wantWorded(t *testing.T, seen map[string]bool, text string) {
	t.Helper()
	if strings.Contains(text, "ring.") || strings.ContainsAny(text, "{\x1b") || seen[text] {
		t.Errorf("%q", text)
	}
	seen[text] = true
}

func TestEveryCauseHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range printers() {
		for _, cause := range []ringnet.Cause{
			"connecting", "not-started", "no-answer", "unknown-host", "silent", "other-program", "other-seat", "moved",
			"unlisted", "ring-mismatch", "wrong-secret", "version", "duplicate", "gone", "quit", "cut", "no-place",
		} {
			problem := ringnet.Problem{Cause: cause, Detail: hostile, Theirs: ringnet.Seat{Name: hostile, Host: hostile}}
			wantWorded(t, seen, diagnose(p, problem).sentence(p, hostile))
		}
	}
}

func TestEveryFaultHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range printers() {
		for _, f := range []ringnet.Fault{
			{Code: "rich-text"}, {Code: "not-text"}, {Code: "bad-address"}, {Code: "bad-port"}, {Code: "missing-name"},
			{Code: "bad-name"}, {Code: "swapped"}, {Code: "repeated-name"}, {Code: "repeated-address"},
			{Code: "too-few-seats"}, {Code: "too-many-seats"}, {Code: "loopback-beside-remote"},
		} {
			f.Text = hostile
			wantWorded(t, seen, faultMessage(p, f))
		}
	}
}

func TestEveryFailureToJoinHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	cfg := ringnet.Config{Seats: []ringnet.Seat{{Name: hostile, Host: "127.0.0.1", Port: 1}}}
	for _, p := range printers() {
		wantWorded(t, seen, joinError(p, errors.New("read-only"), cfg).Error())
		for _, e := range []ringnet.JoinError{
			{Reason: "unknown-name"}, {Reason: "no-seat"}, {Reason: "not-local"}, {Reason: "taken"}, {Reason: "all-taken"},
			{Reason: "code-character"}, {Reason: "code-length"}, {Reason: "code-check"}, {Reason: "port-in-use"}, {Reason: "cannot-listen"},
			{Reason: "unreachable"}, {Reason: "closed"}, {Reason: "wrong-secret"}, {Reason: "throttled"}, {Reason: "version"},
			{Reason: "name-taken"}, {Reason: "full"}, {Reason: "bad-name"}, {Reason: "seated"}, {Reason: "damaged"},
			{Reason: "name-kept"}, {Reason: "lost"}, {Reason: "no-table"},
		} {
			e.Name, e.Address, e.Detail = hostile, hostile, hostile
			wantWorded(t, seen, joinError(p, &e, cfg).Error())
		}
	}
}

func TestEveryEventHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range printers() {
		for _, e := range []ringnet.Event{
			{Kind: ringnet.EventAsk}, {Kind: ringnet.EventPromise}, {Kind: ringnet.EventSave},
			{Kind: ringnet.EventCommit}, {Kind: ringnet.EventTakeover}, {Kind: ringnet.EventLink, Link: ringnet.LinkUp},
			{Kind: ringnet.EventLink, Link: ringnet.LinkDown}, {Kind: ringnet.EventLink, Link: ringnet.LinkCut},
		} {
			wantWorded(t, seen, traceMessage(p, e, []ringnet.Seat{{Name: hostile}}))
		}
	}
}

func TestTheTemplateIsARingFileOnceFilledIn(t *testing.T) {
	for _, p := range printers() {
		text := template(p, []netip.Addr{netip.MustParseAddr("10.1.2.3")})
		seats, faults := ringnet.Parse([]byte(strings.ReplaceAll(text, "# 192", "192")))
		if faults != nil || len(seats) != 3 || seats[0].Host != "10.1.2.3" {
			t.Errorf("%s\ngives %v, %v", text, seats, faults)
		}
	}
}
