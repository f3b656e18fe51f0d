package class

import (
	"cmp"
	"time"

	"github.com/games/games/quiz"
)

// Phase is the room's, or else the self-paced test's, which asks nothing in step.
func (g *game) Phase() (phase quiz.Phase, asked int) {
	if g.exam != nil {
		return g.exam.phase(), 0
	}
	return g.Room.Phase()
}

// applyToExam carries out a record of a self-paced test.
func (g *game) applyToExam(r *record) error {
	e := g.exam
	e.now = max(e.now, time.Duration(r.Millis)*time.Millisecond)
	switch r.Do {
	case doTick:
	case doStart:
		if e.started || e.ended {
			return errNoChange
		}
		e.started = true
	case doClose, doReveal, doEnd:
		if e.ended || e.closed && r.Do == doClose {
			return errNoChange
		}
		e.closed, e.revealed, e.ended = true, r.Do == doReveal, r.Do != doClose
		g.Lock(true)
	case doBegin, doRespond, doSubmit, doExtend, doReopen:
		return g.applyToPaper(r)
	case doJoin, doRename, doKick, doRestore:
		return g.applyToExamPlayer(r)
	case doUnlock:
		g.locked = false
		g.Lock(e.closed)
	case doAsk, doAnswer, doRemove, doAccept:
		return errBadRecord
	default:
		return g.applyToRoom(r)
	}
	return nil
}

func (g *game) applyToPaper(r *record) error {
	e := g.exam
	r.Name = cmp.Or(g.Name(r.Name), r.Name)
	p := e.papers[r.Name]
	switch {
	case p == nil:
		return quiz.ErrNoSuchPlayer
	case e.ended:
		return quiz.ErrOver
	}
	switch r.Do {
	case doBegin:
		e.begin(r.Name, p)
		return nil
	case doRespond:
		e.begin(r.Name, p) // in case that record is lost
		g.CancelRelease(r.Name)
		return e.respond(p, r.Number, r.Response)
	case doSubmit:
		return e.submit(p)
	case doExtend:
		return e.extend(p, time.Duration(r.More)*time.Millisecond)
	default:
		return e.reopen(p)
	}
}

// applyToExamPlayer has the papers follow the names that the room keeps.
func (g *game) applyToExamPlayer(r *record) error {
	e := g.exam
	if p := e.papers[r.Name]; r.Do == doRename && p != nil && (p.answered > 0 || p.submitted) {
		return quiz.ErrNameFixed
	}
	if err := g.applyToPlayer(r); err != nil {
		return err
	}
	p := e.papers[r.Name]
	switch {
	case r.Do == doJoin && p == nil:
		e.papers[r.Name] = &paper{left: e.Time()}
	case r.Do == doRename:
		delete(e.papers, r.Name)
		e.papers[r.To] = p
	case r.Do == doKick:
		delete(e.papers, r.Name)
		p.left = p.timeLeft(e.now)
		if earlier := e.kicked[quiz.NameKey(r.Name)]; earlier == nil || p.answered >= earlier.answered {
			e.kicked[quiz.NameKey(r.Name)] = p
		}
	case r.Do == doRestore:
		e.restore(r.Name)
	}
	return nil
}
