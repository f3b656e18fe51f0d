package invite

import (
	"hash/crc32"
	"net/netip"
	"sync"

	"golang.org/x/time/rate"
)

// GuessBurst is how many wrong secrets an address may try before it is slowed to one a second.
const GuessBurst = 5

// A throttle slows wrong guesses at a code. Each address has a limiter, so that a guesser
// keeps no friend out, but they share a fixed number, which bounds the guesses of any crowd.
type throttle struct {
	mu       sync.Mutex
	limiters [256]*rate.Limiter
}

// try looks at a guess, unless its source has made too many wrong ones.
func (t *throttle) try(source netip.Addr, isRight func() bool) (right, throttled bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := byte(crc32.ChecksumIEEE(source.AsSlice()))
	if t.limiters[i] == nil {
		t.limiters[i] = rate.NewLimiter(1, GuessBurst)
	}
	if t.limiters[i].Tokens() >= 1 && isRight() {
		return true, false
	}
	return false, !t.limiters[i].Allow()
}
