package advice

import (
	"context"
	"sync"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
)

// A playbookCache keeps the playbook of each set of rules that has been played.
type playbookCache struct {
	sync.Mutex
	books map[blackjack.Rules]*strategy.Playbook
}

// get returns the chart with the count's indices, both computed for the rules,
// or nil for rules that have no chart.
func (s *playbookCache) get(rules blackjack.Rules, count strategy.Count) *strategy.Playbook {
	s.Lock()
	defer s.Unlock()
	if book, ok := s.books[rules]; ok {
		return book
	}
	var indices []strategy.Index
	if count != strategy.NoCount {
		var err error
		if indices, err = strategy.ComputeIndices(context.Background(), rules, count, nil); err != nil {
			return nil
		}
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
