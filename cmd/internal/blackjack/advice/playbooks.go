package advice

import (
	"context"
	"sync"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
)

// TaughtIndices returns those that the coach and the drills teach for a count:
// the Illustrious 18 for Hi-Lo, none for no count, and computed ones for the others.
func TaughtIndices(ctx context.Context, rules blackjack.Rules, count strategy.Count) ([]strategy.Index, error) {
	switch count {
	case strategy.NoCount:
		return nil, nil
	case strategy.HiLo:
		return strategy.Illustrious18(), nil
	}
	return strategy.ComputeIndices(ctx, rules, count, nil)
}

// A playbookCache keeps the playbook of each set of rules that has been played.
type playbookCache struct {
	sync.Mutex
	books map[blackjack.Rules]*strategy.Playbook
}

// get returns nil for rules that have no chart.
func (s *playbookCache) get(rules blackjack.Rules, count strategy.Count) *strategy.Playbook {
	s.Lock()
	defer s.Unlock()
	if book, ok := s.books[rules]; ok {
		return book
	}
	indices, err := TaughtIndices(context.Background(), rules, count)
	if err != nil {
		return nil
	}
	book, err := strategy.NewPlaybook(rules, indices)
	if err != nil {
		return nil
	}
	if s.books == nil {
		s.books = map[blackjack.Rules]*strategy.Playbook{}
	}
	s.books[rules] = book
	return book
}
