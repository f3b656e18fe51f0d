package ringfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/games/games/ringnet/internal/mesh"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A FaultCode says what is wrong with a ring file.
type FaultCode string

// The faults of a ring file.
const (
	FaultRichText        FaultCode = "rich-text" // saved as RTF
	FaultNotText         FaultCode = "not-text"  // a word processor's file, or some other binary
	FaultBadAddress      FaultCode = "bad-address"
	FaultBadPort         FaultCode = "bad-port"
	FaultMissingName     FaultCode = "missing-name"
	FaultBadName         FaultCode = "bad-name" // over mesh.MaxName characters, or with control characters
	FaultSwapped         FaultCode = "swapped"  // the name comes before the address
	FaultRepeatedName    FaultCode = "repeated-name"
	FaultRepeatedAddress FaultCode = "repeated-address"
	FaultTooFew          FaultCode = "too-few-seats"
	FaultTooMany         FaultCode = "too-many-seats"

	// FaultLoopback is only a warning: a loopback address is listed beside a remote one,
	// whose machine would take it for its own.
	FaultLoopback FaultCode = "loopback-beside-remote"
)

// A Fault is one mistake in a ring file.
type Fault struct {
	Line int // from 1; 0 for the file as a whole
	Code FaultCode
	Text string // the address, name or line at fault, cut short if it is long
	// Number is, for a repeat, the line of the first use; for a bad port, the default one; otherwise any limit that was passed.
	Number int
}

// MaxSize is far more bytes than any ring file has.
const MaxSize = 1 << 20

// Parse is ringnet.Parse.
func Parse(data []byte) ([]mesh.Seat, []Fault) {
	text := decodeText(data)
	switch {
	case strings.HasPrefix(text, `{\rtf`):
		return nil, []Fault{{Line: 1, Code: FaultRichText}}
	case len(data) > MaxSize, strings.ContainsRune(text, 0), strings.HasPrefix(text, "%PDF-"):
		return nil, []Fault{{Code: FaultNotText}}
	}
	var p parser
	p.read(text)
	if len(p.faults) > 0 {
		return nil, p.faults
	}
	return p.seats, p.warnings()
}

// decodeText returns the file as UTF-8 with LF line ends, less the invisible marks that
// editors and chat programs leave behind.
func decodeText(data []byte) string {
	unmarked := xunicode.UTF8
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	data, _, _ = transform.Bytes(xunicode.BOMOverride(unmarked.NewDecoder()), data) // what cannot be read is replaced
	return strings.NewReplacer(
		"\r\n", "\n", "\r", "\n", "\u2028", "\n", "\x1a", "",
		"\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "",
	).Replace(string(data))
}

type parser struct {
	line   int
	seats  []mesh.Seat
	lines  []int // of seats
	faults []Fault
}

func (p *parser) read(text string) {
	entries := 0
	for line := range strings.Lines(text) {
		p.line++
		words := withoutComment(strings.Fields(line))
		if len(words) == 0 {
			continue
		}
		entries++
		if entries > mesh.MaxSeats {
			p.fault(FaultTooMany, strings.Join(words, " "), mesh.MaxSeats)
			return
		}
		p.add(words)
	}
	if entries < mesh.MinSeats {
		p.faults = append(p.faults, Fault{Code: FaultTooFew})
	}
}

// warnings looks nothing up, and so takes every host name but localhost for a remote one.
func (p *parser) warnings() []Fault {
	var warnings []Fault
	for i, s := range p.seats {
		if ip, _ := s.IP(); ip.IsLoopback() {
			warnings = append(warnings, Fault{Line: p.lines[i], Code: FaultLoopback, Text: s.Host})
		}
	}
	if len(warnings) == len(p.seats) {
		return nil
	}
	return warnings
}

func (p *parser) add(words []string) {
	seat, code := parseAddress(words[0])
	seat.Name = mesh.TidyName(strings.Join(words[1:], " "))
	switch {
	case len(words) > 1 && !surelyAddress(words[0]) && surelyAddress(words[len(words)-1]):
		p.fault(FaultSwapped, strings.Join(words, " "), 0)
		return
	case code != "":
		p.fault(code, words[0], mesh.DefaultPort)
	default:
		p.refuseRepeat(FaultRepeatedAddress, words[0], seat.SameAddress)
	}
	switch {
	case seat.Name == "" && code == "":
		p.fault(FaultMissingName, words[0], 0)
	case seat.Name == "": // the bad address may have the name stuck to it
	case !mesh.ValidName(seat.Name):
		p.fault(FaultBadName, seat.Name, mesh.MaxName)
	default:
		p.refuseRepeat(FaultRepeatedName, seat.Name, func(s mesh.Seat) bool { return mesh.SameName(s.Name, seat.Name) })
	}
	p.seats, p.lines = append(p.seats, seat), append(p.lines, p.line)
}

func (p *parser) refuseRepeat(code FaultCode, text string, same func(mesh.Seat) bool) {
	if i := slices.IndexFunc(p.seats, same); i >= 0 {
		p.fault(code, text, p.lines[i])
	}
}

func (p *parser) fault(code FaultCode, text string, number int) {
	p.faults = append(p.faults, Fault{Line: p.line, Code: code, Text: mesh.Excerpt(text), Number: number})
}

// withoutComment leaves names such as "Player #2" whole.
func withoutComment(words []string) []string {
	for i, word := range words {
		rest, ok := strings.CutPrefix(word, "#")
		if first, _ := utf8.DecodeRuneInString(rest); ok && (i == 0 || !unicode.IsDigit(first)) {
			return words[:i]
		}
	}
	return words
}
