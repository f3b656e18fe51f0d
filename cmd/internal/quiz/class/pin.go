package class

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"errors"
	"maps"
	"net"
	"strconv"
	"strings"
	"sync"
	"time"
)

// An address may give so many wrong PINs within a minute of its first. It is
// generous, since a whole class may share one address.
const maxWrongPINs = 60

var (
	errWrongPIN     = errors.New("class: wrong PIN")
	errTooManyTries = errors.New("class: too many wrong PINs")
)

// NewPIN returns six digits that no seed predicts. The first is not zero, which
// people leave out.
func NewPIN() string {
	var random [8]byte
	_, _ = rand.Read(random[:]) // documented never to fail
	return strconv.FormatUint(100_000+binary.LittleEndian.Uint64(random[:])%900_000, 10)
}

func isPIN(s string) bool { return len(s) == 6 && strings.Trim(s, "0123456789") == "" }

// A pinGuard checks PINs, and slows down guessing.
type pinGuard struct {
	pin string

	mu    sync.Mutex
	wrong map[string]tries
	swept time.Time
}

type tries struct {
	count int
	until time.Time
}

// check refuses even the right PIN from an address that has guessed too often,
// or guessing could go on.
func (g *pinGuard) check(remoteAddr, pin string, now time.Time) error {
	host, _, _ := net.SplitHostPort(remoteAddr)
	g.mu.Lock()
	defer g.mu.Unlock()
	t := g.wrong[host]
	if !now.Before(t.until) {
		t = tries{until: now.Add(time.Minute)}
	}
	if t.count >= maxWrongPINs {
		return errTooManyTries
	}
	if subtle.ConstantTimeCompare([]byte(pin), []byte(g.pin)) == 1 {
		return nil
	}
	if now.Sub(g.swept) > time.Minute {
		g.swept = now
		maps.DeleteFunc(g.wrong, func(_ string, old tries) bool { return now.After(old.until) })
	}
	t.count++
	g.wrong[host] = t
	return errWrongPIN
}
