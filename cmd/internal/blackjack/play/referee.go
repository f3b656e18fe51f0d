package play

import (
	"errors"

	"github.com/games/games/blackjack/fair"
	"github.com/games/games/ringnet"
)

// The referee's reasons, besides those of package fair.
var (
	errUnannounced = errors.New("the game is neither fair nor announced as open")
	errTerms       = errors.New("the move changes the game's terms")
)

// referee says why this seat must not vote for another's move. In an open game,
// where any seat could cheat unseen, it asks only that every screen says so.
func referee(p ringnet.Proposal) error {
	after, err := unpack(p.After)
	switch {
	case err != nil:
		return err
	case p.Over != after.Over():
		return fair.ErrOutcome
	case !after.Fair() && !after.announced():
		return errUnannounced
	case p.Before == nil && after.Fair():
		return fair.CheckOpening(after.fairGame())
	case p.Before == nil:
		return nil
	}
	before, err := unpack(p.Before)
	switch {
	case err != nil:
		return err
	case before.Fair() != after.Fair(), !after.keepsLimits(before.extras, p.Mover, after.Seats()):
		return errTerms
	case !after.Fair():
		return nil
	}
	me := fair.Seat{Table: fair.Table{ID: p.Game, Keys: p.Keys}, Me: p.Me, Secret: p.Secret}
	if err := me.Check(before.fairGame(), after.fairGame(), p.Mover); err != nil {
		return err
	}
	if after.Fairness.Number > before.Fairness.Number && me.Wronged(after.fairGame()) {
		return ringnet.ErrWronged
	}
	return nil
}

// announced reports whether every screen warns that the cards may be known.
func (d deal) announced() bool {
	table := d.View(-1)
	return table.Stacked || table.Seeded
}

// keepsLimits reports whether every player but the mover has as long for a turn as before.
func (e extras) keepsLimits(before extras, mover, players int) bool {
	for player := range players {
		if player != mover && e.limit(player) != before.limit(player) {
			return false
		}
	}
	return true
}
