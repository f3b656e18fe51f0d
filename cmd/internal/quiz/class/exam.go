package class

import (
	"errors"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"github.com/games/games/quiz"
)

// The phases of a self-paced test, between the lobby and the end.
const (
	PhaseTest quiz.Phase = "test"
	// PhaseSubmitted is one pupil's, and never the host's.
	PhaseSubmitted quiz.Phase = "submitted"
)

// ReopenTime is what a pupil gets whose test is reopened with no time left.
const ReopenTime = 5 * time.Minute

// ErrUntimed is more time for a test that has no limit.
var ErrUntimed = errors.New("class: the test has no time limit")

// Pacing describes a test that each pupil takes at her own pace.
type Pacing struct {
	// Millis is each pupil's time for the whole test, unless it is zero.
	Millis int64 `json:"ms,omitzero"`
	// InOrder gives everyone the questions in the plan's order.
	InOrder bool `json:"in_order,omitzero"`
	// Seed and a pupil's name settle her order.
	Seed uint32 `json:"seed"`
}

// Time returns each pupil's time, which is zero if there is no limit.
func (p Pacing) Time() time.Duration { return time.Duration(p.Millis) * time.Millisecond }

// An exam is the state of a self-paced test. The game's room stays in its lobby,
// and only keeps the names.
//
// Its times are by the test's own clock, which stands still while the host is
// down or cannot save. Each of its records has that clock's reading.
type exam struct {
	Pacing
	// items are the plan's questions, less any that damage has taken. numbers has
	// the number of each in the plan, by which records know it, and indexes the reverse.
	items   []quiz.Item
	numbers []int
	indexes map[int]int

	started, closed, revealed, ended bool
	now                              time.Duration
	papers, kicked                   map[string]*paper
}

// A paper is one pupil's test.
type paper struct {
	// order and entries are nil until she begins. The entries go by the exam's items.
	order     Version
	entries   []quiz.Entry
	answered  int
	submitted bool
	// since is when her clock last started, and left is the time that she had then.
	left, since time.Duration
	// blank has her questions without their answers, once a view has needed them.
	blank []TestLine
}

func newExam(plan Plan) *exam {
	e := &exam{Pacing: *plan.SelfPaced, indexes: map[int]int{}, papers: map[string]*paper{}, kicked: map[string]*paper{}}
	for i, item := range plan.Questions {
		if item.Question.Answer != nil {
			e.indexes[i+1] = len(e.items)
			e.items, e.numbers = append(e.items, item), append(e.numbers, i+1)
		}
	}
	return e
}

func (e *exam) phase() quiz.Phase {
	switch {
	case e.ended:
		return quiz.PhaseEnd
	case e.started:
		return PhaseTest
	default:
		return quiz.PhaseLobby
	}
}

func (p *paper) hasBegun() bool  { return p.entries != nil }
func (p *paper) isWorking() bool { return p.hasBegun() && !p.submitted }

func (p *paper) timeLeft(now time.Duration) time.Duration {
	if p.isWorking() {
		return max(p.left-(now-p.since), 0)
	}
	return p.left
}

func (e *exam) isOutOfTime(p *paper, now time.Duration) bool {
	return e.Millis > 0 && p.timeLeft(now) == 0
}

func (e *exam) begin(name string, p *paper) {
	if !p.hasBegun() {
		hash := fnv.New64a()
		hash.Write([]byte(quiz.NameKey(name)))
		p.order = Shuffle(e.items, e.InOrder, rand.New(rand.NewPCG(uint64(e.Seed), hash.Sum64())))
		p.entries, p.since, e.started = make([]quiz.Entry, len(e.items)), e.now, true
	}
}

func (e *exam) respond(p *paper, number int, response quiz.Response) error {
	i, ok := e.indexes[number]
	if !ok {
		return errBadRecord
	}
	entry, err := e.items[i].Grade(response)
	switch {
	case err != nil:
		return err
	case p.entries[i].Response.Equal(response):
		return errNoChange
	}
	p.set(i, entry)
	return nil
}

func (p *paper) set(i int, entry quiz.Entry) {
	if p.entries[i].Response.IsZero() {
		p.answered++
	}
	if entry.Response.IsZero() {
		p.answered--
	}
	p.entries[i] = entry
}

func (e *exam) submit(p *paper) error {
	if !p.isWorking() {
		return errNoChange
	}
	p.left, p.submitted = p.timeLeft(e.now), true
	return nil
}

func (e *exam) reopen(p *paper) error {
	if !p.submitted {
		return errNoChange
	}
	if p.left == 0 {
		p.left = ReopenTime
	}
	p.submitted, p.since = false, e.now
	return nil
}

// extend also reopens a test that was handed in because its time ran out.
func (e *exam) extend(p *paper, more time.Duration) error {
	if e.Millis == 0 {
		return ErrUntimed
	}
	ranOut := p.submitted && p.left == 0
	p.left += more
	if ranOut {
		return e.reopen(p)
	}
	return nil
}

// restore gives a name the paper that was kicked. If she has begun another since,
// its blanks are filled in from that.
func (e *exam) restore(name string) {
	old, current := e.kicked[quiz.NameKey(name)], e.papers[name]
	switch {
	case old == nil:
	case current == nil || !current.hasBegun():
		e.papers[name], old.since = old, e.now
		old.submitted = old.submitted || old.hasBegun() && e.closed
	default:
		for i, entry := range old.entries {
			if current.entries[i].Response.IsZero() {
				current.set(i, entry)
			}
		}
	}
}

// works has the answers of those who began.
func (e *exam) works(players []quiz.Standing) (works []Work) {
	for _, standing := range players {
		if p := e.papers[standing.Name]; p.hasBegun() {
			works = append(works, Work{standing, p.entries})
		}
	}
	return works
}
