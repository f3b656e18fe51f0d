package class

import (
	"errors"
	"time"

	"github.com/games/games/quiz"
)

// A game is the state that a journal's records build.
type game struct {
	*quiz.Room
	// exam is nil, unless it is a self-paced test.
	exam *exam
	// items has the stored questions by their numbers, and pictures their bytes by hash.
	items    map[int]quiz.Item
	pictures map[string][]byte
	// names has each player by the digest of their token; digests, the reverse.
	names, digests map[string]string
	// kickedDigests waits for a kicked player to be restored.
	kickedDigests  map[string]string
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
	g = &game{
		Room: quiz.NewRoom(plan.Rules), items: map[int]quiz.Item{}, pictures: map[string][]byte{},
		names: map[string]string{}, digests: map[string]string{}, kickedDigests: map[string]string{},
	}
	if plan.SelfPaced != nil {
		g.exam = newExam(plan)
	}
	for _, r := range records {
		err := g.apply(&r)
		if err != nil && (r.Do == doAnswer || r.Do == doRespond) {
			g.inferLostLines(r, err)
			err = g.apply(&r)
		}
		if err != nil {
			skipped++
		}
	}
	return g, skipped
}

// inferLostLines admits the player and asks the question that a stored answer
// names. Otherwise one lost line would cost all the answers that rest on it.
func (g *game) inferLostLines(answer record, refusal error) {
	if errors.Is(refusal, quiz.ErrNoSuchPlayer) {
		g.Lock(false)
		_ = g.apply(&record{Do: doJoin, Name: answer.Name}) // if this fails, so does the answer
		g.Lock(g.locked)
	}
	if answer.Do == doAnswer && g.exam == nil {
		_ = g.askUpTo(answer.Number)
	}
}

// askUpTo opens the question of a number. Any before it that the journal has
// lost are dropped, so that the others keep their numbers.
func (g *game) askUpTo(number int) error {
	const mostLost = 1000
	_, asked := g.Phase()
	if _, ok := g.items[number]; !ok || number <= asked || number > asked+mostLost {
		return errBadRecord
	}
	for n := asked + 1; n <= number; n++ {
		item, ok := g.items[n]
		if !ok {
			item.Question.Answer = quiz.Open{}
		}
		if err := g.Ask(item); err != nil {
			return err
		}
		if n < number {
			g.Drop()
		}
	}
	return nil
}

// apply carries out a record, and puts in it the player's name as it is shown.
func (g *game) apply(r *record) error {
	if g.exam != nil {
		return g.applyToExam(r)
	}
	return g.applyToRoom(r)
}

func (g *game) applyToRoom(r *record) error {
	switch r.Do {
	case doPicture:
		g.pictures[r.Hash] = r.Data
	case doQuestion:
		if r.Item == nil || r.Item.Validate() != nil {
			return errBadRecord
		}
		g.items[r.Number] = *r.Item
	case doAnswer:
		fresh, err := g.Answer(r.Name, r.Number, r.Response, time.Duration(r.Millis)*time.Millisecond)
		if err == nil && !fresh {
			return errNoChange
		}
		return err
	case doAsk, doReveal, doEnd:
		return g.advance(r)
	case doRemove:
		return g.RemoveOptions(r.Places)
	case doAccept:
		return g.Accept(r.Response.Text)
	case doLock, doUnlock:
		g.locked = r.Do == doLock
		g.Lock(g.locked)
	case doHide, doShow:
		g.hidden = r.Do == doHide
	case doAddress:
		g.chosenURL = r.URL
	default:
		return g.applyToPlayer(r)
	}
	return nil
}

func (g *game) advance(r *record) error {
	phase, _ := g.Phase()
	if r.Drop {
		g.Drop()
	}
	switch {
	case r.Do == doAsk:
		return g.askUpTo(r.Number)
	case r.Do == doReveal && phase == quiz.PhaseQuestion:
		g.Reveal()
	case r.Do == doEnd && phase != quiz.PhaseEnd:
		g.End()
	default:
		return errNoChange
	}
	return nil
}

func (g *game) applyToPlayer(r *record) (err error) {
	switch r.Do {
	case doJoin:
		if r.Name, err = g.Join(r.Name); err == nil {
			g.grant(r.Name, r.Digest)
		}
	case doRename:
		if r.To, err = g.Rename(r.Name, r.To); err == nil && r.To == r.Name {
			return errNoChange
		} else if err == nil {
			g.grant(r.To, g.revoke(r.Name))
		}
	case doKick:
		if r.Name, err = g.Kick(r.Name); err == nil {
			g.kickedDigests[r.Name] = g.revoke(r.Name)
		}
	case doRestore:
		if r.Name, err = g.Restore(r.Name); err == nil && g.digests[r.Name] == "" {
			g.grant(r.Name, g.kickedDigests[r.Name])
		}
	case doRelease:
		r.Name, err = g.Release(r.Name)
	default:
		return errBadRecord
	}
	return err
}

// grant makes a token a player's only one.
func (g *game) grant(name, digest string) {
	g.revoke(name)
	g.names[digest], g.digests[name] = name, digest
}

func (g *game) revoke(name string) (digest string) {
	digest = g.digests[name]
	delete(g.names, digest)
	delete(g.digests, name)
	return digest
}
