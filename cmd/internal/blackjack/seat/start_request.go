package seat

import (
	"time"

	"github.com/games/games/ringnet"
)

// startTimeout covers the time in which others have yet to hear that a game is
// over, or a seat that has just gone silent to drop out.
const startTimeout = 5 * time.Second

// A startRequest is how far the player has got in asking for a new game. It is
// cancelled when the game that it was made in moves on, so that a late "yes"
// ends no other. The zero value asks for nothing.
type startRequest struct {
	stage startStage
	offer Offer
	// expires is when a confirmed request stops waiting for the ring.
	expires time.Time
}

type startStage int

const (
	idle startStage = iota
	proposed
	confirmed
	// retrying is confirmed, and has been turned down by the ring at least once.
	retrying
)

func (r *startRequest) propose(o Offer) { *r = startRequest{stage: proposed, offer: o} }

func (r *startRequest) confirm(o Offer, now time.Time) {
	*r = startRequest{stage: confirmed, offer: o, expires: now.Add(startTimeout)}
}

func (r *startRequest) retry()  { r.stage = retrying }
func (r *startRequest) cancel() { *r = startRequest{} }

// phaseChanged cancels the request, unless it may itself have ended the game.
func (r *startRequest) phaseChanged(to ringnet.Phase) {
	if r.stage != retrying || to != ringnet.Lobby {
		r.cancel()
	}
}

// due reports whether the ring is to be asked.
func (r *startRequest) due() bool { return r.stage >= confirmed }

// expired reports whether the request has been tried for long enough. It gets one try, however late.
func (r *startRequest) expired(now time.Time) bool {
	return r.stage == retrying && !now.Before(r.expires)
}
