package solo

import (
	"errors"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
)

// records is the stored data as a game sees it: whatever goes wrong there is
// told once, and play goes on.
type records struct {
	dir       string
	noHistory bool
	// seenLost is set when the memory of seen questions has failed.
	seenLost bool
	warn     func(error)
}

func newRecords(con *console.Console, cfg Config) records {
	return records{dir: cfg.DataDir, noHistory: cfg.NoHistory, warn: store.Warner(con)}
}

func (r *records) recall(questions []quiz.Question, deck *quiz.Deck) {
	if !r.noHistory {
		err := store.Seen(r.dir, questions, deck.MarkSeen)
		r.seenLost = err != nil && !errors.Is(err, store.ErrDamaged)
		r.warn(err)
	}
}

func (r *records) saw(q quiz.Question) {
	if !r.noHistory && !r.seenLost {
		err := store.AddSeen(r.dir, q)
		r.seenLost = err != nil
		r.warn(err)
	}
}

func (r *records) score(s store.Score) {
	if !r.noHistory {
		r.warn(store.AddScore(r.dir, s))
	}
}

// history returns a player's past answers. A session with no history reads them only
// if they are needed, and never adds to them.
func (r *records) history(player, bank string, questions []quiz.Question, needed bool) *store.History {
	items := make([]string, len(questions))
	for i, q := range questions {
		items[i] = q.Identity()
	}
	h := store.NewHistory("quiz", console.Fold(player), items)
	for i, q := range questions {
		if former := q.FormerIdentity(); former != "" {
			h.Alias(i, former)
		}
	}
	h.SetBank(bank)
	if needed || !r.noHistory {
		r.warn(h.Load(r.dir, r.noHistory))
	}
	return h
}
