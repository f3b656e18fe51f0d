package seat

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/games/games/ringnet"
)

func TestAStartRequestGetsOneTryAndThenItsPatience(t *testing.T) {
	var r startRequest
	now := time.Unix(0, 0)
	r.propose(Offer{})
	if r.due() {
		t.Error("due before it is confirmed")
	}
	r.confirm(Offer{}, now)
	if !r.due() || r.expired(now.Add(time.Hour)) {
		t.Error("a confirmed request must be tried once, however late")
	}
	r.retry()
	if !r.due() || r.expired(now.Add(startTimeout-1)) || !r.expired(now.Add(startTimeout)) {
		t.Error("it must be retried for just its time-out")
	}
}

func TestOnlyARetriedRequestOutlivesItsGame(t *testing.T) {
	for _, stage := range []startStage{proposed, confirmed, retrying} {
		for _, phase := range []ringnet.Phase{ringnet.Lobby, ringnet.Playing, ringnet.Watching, ringnet.Paused} {
			r := startRequest{stage: stage}
			r.phaseChanged(phase)
			if kept := r.stage != idle; kept != (stage == retrying && phase == ringnet.Lobby) {
				t.Errorf("stage %d, phase %d: kept is %t", stage, phase, kept)
			}
		}
	}
}

// seatedAt is a log that only knows its seat.
type seatedAt struct {
	stepLog
	me int
}

func (s seatedAt) Me() int { return s.me }

func TestAFullGameSeatsTheFirstPresentAndItsStarter(t *testing.T) {
	for me, want := range map[int]string{0: "[0 2 3] [b f]", 5: "[0 2 5] [b d]"} {
		s := Session{log: seatedAt{me: me}, names: strings.Fields("a b c d e f")}
		s.state.Present, s.state.Quit = []int{0, 2, 3, 5}, []int{4}
		members := s.members(Offer{MaxPlayers: 3})
		if got := fmt.Sprint(members, s.leftOut(members)); got != want {
			t.Errorf("seat %d starts with %s, want %s", me, got, want)
		}
	}
}
