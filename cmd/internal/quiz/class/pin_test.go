package class

import (
	"testing"
	"time"
)

func TestRationIsByAddressAndMinute(t *testing.T) {
	g, now := pinGuard{wrong: map[string]tries{}}, time.Now()
	for range maxWrongPINs {
		_ = g.check("127.0.0.2", "", testPIN, now)
	}
	expectError(t, g.check("127.0.0.2", testPIN, testPIN, now.Add(59*time.Second)), ErrTooManyTries)
	must(t, g.check("127.0.0.3", testPIN, testPIN, now))
	must(t, g.check("127.0.0.2", testPIN, testPIN, now.Add(time.Minute)))
	_ = g.check("127.0.0.3", "", testPIN, now.Add(2*time.Minute))
	expect(t, len(g.wrong), 1)
}
