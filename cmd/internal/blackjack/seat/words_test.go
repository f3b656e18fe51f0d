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
			ringnet.CauseConnecting, ringnet.CauseNotStarted, ringnet.CauseNoAnswer, ringnet.CauseUnknownHost,
			ringnet.CauseSilent, ringnet.CauseOtherProgram, ringnet.CauseOtherSeat, ringnet.CauseMoved,
			ringnet.CauseUnlisted, ringnet.CauseRingMismatch, ringnet.CauseWrongSecret, ringnet.CauseVersion,
			ringnet.CauseDuplicate, ringnet.CauseGone, ringnet.CauseQuit, ringnet.CauseCut,
		} {
			problem := ringnet.Problem{Cause: cause, Detail: hostile, Theirs: ringnet.Seat{Name: hostile, Host: hostile}}
			wantWorded(t, seen, Diagnose(p, problem).Sentence(p, hostile))
		}
	}
}

func TestEveryFaultHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range printers() {
		for _, code := range []ringnet.FaultCode{
			ringnet.FaultRichText, ringnet.FaultNotText, ringnet.FaultBadAddress, ringnet.FaultBadPort,
			ringnet.FaultMissingName, ringnet.FaultBadName, ringnet.FaultSwapped, ringnet.FaultRepeatedName,
			ringnet.FaultRepeatedAddress, ringnet.FaultTooFew, ringnet.FaultTooMany, ringnet.FaultLoopback,
		} {
			wantWorded(t, seen, Faults(p, hostile, []ringnet.Fault{{Line: 2, Code: code, Text: hostile}}))
		}
	}
}

func TestEveryFailureToJoinHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	cfg := ringnet.Config{Seats: []ringnet.Seat{{Name: hostile, Host: "127.0.0.1", Port: 1}}}
	for _, p := range printers() {
		for _, err := range []error{
			errors.New("read-only"),
			&ringnet.SeatError{Code: ringnet.SeatUnknownName, Seat: -1},
			&ringnet.SeatError{Code: ringnet.SeatNotLocal, Seat: -1},
			&ringnet.SeatError{Code: ringnet.SeatNotLocal},
			&ringnet.SeatError{Code: ringnet.SeatTaken},
			&ringnet.SeatError{Code: ringnet.SeatCannotListen, Err: errors.New("denied")},
			&ringnet.CodeError{Fault: ringnet.CodeCharacter, Character: '\x1b'},
			&ringnet.CodeError{Fault: ringnet.CodeLength},
			&ringnet.CodeError{Fault: ringnet.CodeCheck},
		} {
			wantWorded(t, seen, JoinError(p, err, cfg))
		}
		wantWorded(t, seen, JoinError(p, &ringnet.SeatError{Code: ringnet.SeatTaken, Seat: -1}, ringnet.Config{}))
		for _, reason := range []ringnet.TableReason{
			ringnet.TableUnreachable, ringnet.TableClosed, ringnet.TableWrongSecret, ringnet.TableThrottled, ringnet.TableVersion,
			ringnet.TableNameTaken, ringnet.TableFull, ringnet.TableBadName, ringnet.TableSeated, ringnet.TableDamaged,
		} {
			wantWorded(t, seen, JoinError(p, &ringnet.TableError{Reason: reason, Name: hostile, Address: hostile, Detail: hostile}, cfg))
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
		text := Template(p, []netip.Addr{netip.MustParseAddr("10.1.2.3")})
		seats, err := ringnet.Parse([]byte(strings.ReplaceAll(text, "# 192", "192")))
		if err != nil || len(seats) != 3 || seats[0].Host != "10.1.2.3" {
			t.Errorf("%s\ngives %v, %v", text, seats, err)
		}
	}
}
