package class

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/games/games/quiz"
)

// A Plan is what is settled before a game begins.
type Plan struct {
	Date time.Time
	// Bank names the questions' source among the results.
	Bank string
	PIN  string
	// Listen is the address that phones reach; URL, if set, is shown in its place.
	Listen, URL string
	Rules       quiz.RoomRules
	// Questions are in the order of asking. A show has none: its ladder draws
	// them as it goes, and reveals each when the contestant has answered.
	Questions []quiz.Item
}

// Deal returns up to count questions for a plan: in the bank's order if random
// is nil, and otherwise shuffled, with their options.
func Deal(questions []quiz.Question, count int, random *rand.Rand) (items []quiz.Item) {
	if random != nil {
		return quiz.NewDeck(questions, random).Deal(count)
	}
	for _, q := range questions[:min(count, len(questions))] {
		items = append(items, quiz.Item{Question: q})
	}
	return items
}

func (p Plan) isShow() bool { return len(p.Questions) == 0 }

// A game is the state that a journal's records build.
type game struct {
	*quiz.Room
	// names has each player by the digest of their token; digests, the reverse.
	names, digests map[string]string
	locked, hidden bool
	chosenURL      string
}

var (
	// errNoChange is a request that is granted, but leaves nothing to record.
	errNoChange  = errors.New("class: nothing changes")
	errBadRecord = errors.New("class: bad record")
)

// replay builds a game, and counts the records that it could not follow.
func replay(plan Plan, records []record) (g *game, skipped int) {
	g = &game{Room: quiz.NewRoom(plan.Rules), names: map[string]string{}, digests: map[string]string{}}
	for _, r := range records {
		g.restoreAsks(plan, r)
		if g.apply(&r) != nil {
			skipped++
		}
	}
	return g, skipped
}

// restoreAsks asks the questions that must have come before r. Otherwise one
// damaged line would cost all the answers after it.
func (g *game) restoreAsks(plan Plan, r record) {
	last := r.Number
	if r.Do == doAsk {
		last--
	}
	for _, asked := g.Phase(); asked < min(last, len(plan.Questions)); asked++ {
		_ = g.Ask(plan.Questions[asked]) // if the game is over, r is refused too
	}
}

// apply carries out a record, and puts in it the player's name as it is shown.
func (g *game) apply(r *record) (err error) {
	switch phase, asked := g.Phase(); r.Do {
	case doJoin:
		return g.join(r)
	case doAnswer:
		fresh, err := g.Answer(r.Name, r.Number, g.response(r), time.Duration(r.Millis)*time.Millisecond)
		if err == nil && !fresh {
			return errNoChange
		}
		return err
	case doAsk:
		if r.Question == nil || !r.Question.valid() || r.Number != asked+1 {
			return errBadRecord
		}
		return g.Ask(r.Question.item())
	case doReveal:
		if phase != quiz.PhaseQuestion {
			return errNoChange
		}
		g.Reveal()
	case doEnd:
		if phase == quiz.PhaseEnd {
			return errNoChange
		}
		g.End()
	case doKick:
		if r.Name, err = g.Kick(r.Name); err == nil {
			g.revoke(r.Name)
		}
	case doRelease:
		r.Name, err = g.Release(r.Name)
	case doLock, doUnlock:
		g.locked = r.Do == doLock
		g.Lock(g.locked)
	case doHide, doShow:
		g.hidden = r.Do == doHide
	case doAddress:
		g.chosenURL = r.URL
	default:
		return errBadRecord
	}
	return err
}

// response turns a record's letter into the question's own terms.
func (g *game) response(r *record) quiz.Response {
	var item quiz.Item
	if _, asked := g.Phase(); 1 <= r.Number && r.Number <= asked {
		item = g.Poll(r.Number).Item
	}
	if place := quiz.PlaceOf(r.Answer); place != quiz.NoOption {
		return item.Choose(place)
	}
	return quiz.Response{}
}

func (g *game) join(r *record) (err error) {
	if r.Name, err = g.Join(r.Name); err != nil {
		return err
	}
	g.revoke(r.Name) // a released player's old token
	g.names[r.Digest], g.digests[r.Name] = r.Name, r.Digest
	return nil
}

func (g *game) revoke(name string) {
	delete(g.names, g.digests[name])
	delete(g.digests, name)
}
