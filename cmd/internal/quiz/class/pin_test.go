package class

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/games/games/quiz"
)

func TestGuessingKeepsOutNobodyWhoScansTheCode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, choices(1, quiz.RoomRules{}))
		join := func(from, pin, pass, name string) error {
			_, err := f.Join(JoinRequest{From: from, PIN: pin, Pass: pass, Name: name})
			return err
		}
		for range maxWrongPINs {
			expectError(t, join("127.0.0.2", "000000", "", "Eve"), ErrWrongPIN)
		}
		time.Sleep(59 * time.Second)
		expectError(t, join("127.0.0.2", testPIN, "AAAAAAAA", "Ana"), ErrTooManyTries)
		notices := f.Notices()
		expect(t, len(notices), 1)
		expect(t, notices[0], Notice{Kind: Guessing, From: "127.0.0.2"})
		must(t, join("127.0.0.2", testPIN, f.Plan.Pass, "Ana"))
		must(t, join("127.0.0.3", testPIN, "", "Beto"))

		time.Sleep(time.Second)
		must(t, join("127.0.0.2", testPIN, "", "Caio"))
		time.Sleep(time.Minute)
		expectError(t, join("127.0.0.3", "", "", "Eve"), ErrWrongPIN)
		expect(t, len(f.pins.wrong), 1)
	})
}
