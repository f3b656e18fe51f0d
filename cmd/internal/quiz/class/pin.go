package class

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"maps"
	"math/big"
	"strconv"
	"strings"
	"sync"
	"time"
)

// An address may give so many wrong PINs within a minute of its first. It is
// generous, since a whole class may share one address.
const maxWrongPINs = 60

// The reasons for which a PIN is refused.
var (
	ErrWrongPIN     = errors.New("class: wrong PIN")
	ErrTooManyTries = errors.New("class: too many wrong PINs")
)

// newPIN returns six digits that no seed predicts. The first is not zero, which
// people leave out.
func newPIN() string {
	n, _ := rand.Int(rand.Reader, big.NewInt(900_000)) // the system's source never fails
	return strconv.FormatInt(100_000+n.Int64(), 10)
}

// newPass returns 40 random bits, which leave the QR code as small as it can be.
func newPass() string { return rand.Text()[:8] }

func isPIN(s string) bool { return len(s) == 6 && strings.Trim(s, "0123456789") == "" }

// A pinGuard checks PINs, and slows down guessing.
type pinGuard struct {
	mu    sync.Mutex
	wrong map[string]tries
	swept time.Time
}

type tries struct {
	count int
	until time.Time
}

// check refuses even the right PIN from an address that has guessed too often,
// or guessing could go on. It reports the wrong PIN that reaches the limit.
func (g *pinGuard) check(host, pin, want string, now time.Time) (usedUp bool, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	t := g.wrong[host]
	if !now.Before(t.until) {
		t = tries{until: now.Add(time.Minute)}
	}
	if t.count >= maxWrongPINs {
		return false, ErrTooManyTries
	}
	if subtle.ConstantTimeCompare([]byte(pin), []byte(want)) == 1 {
		return false, nil
	}
	if now.Sub(g.swept) > time.Minute {
		g.swept = now
		maps.DeleteFunc(g.wrong, func(_ string, old tries) bool { return now.After(old.until) })
	}
	t.count++
	g.wrong[host] = t
	return t.count == maxWrongPINs, ErrWrongPIN
}
