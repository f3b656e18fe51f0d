package host

import (
	"context"
	"errors"
	"slices"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// The host's words.
const (
	start   = "start"
	reveal  = "reveal"
	next    = "next"
	address = "address"
	ranking = "ranking"
	lock    = "lock"
	unlock  = "unlock"
	kick    = "kick"
	restore = "restore"
	release = "release"
	accept  = "accept"
	answers = "answers"
)

// handle carries out a word, after asking a terminal whatever that calls for.
func (h *host) handle(ctx context.Context, a console.Answer) (err error) {
	if h.stage.isTest() && slices.Contains([]string{closeTest, reveal, extend, reopen}, a.Word) {
		return h.handleTestWord(ctx, a)
	}
	sure := true
	switch a.Word {
	case answers:
		h.con.Show(typedEvent{h.stage.Typed})
		return nil
	case console.Picture:
		h.con.OpenPage()
		return nil
	case reveal:
		sure, err = h.confirmReveal(ctx)
	case kick, restore, release:
		a.Text, err = h.pickPlayer(ctx, a)
		sure = err == nil
	}
	if sure && a.Word == kick {
		sure, err = h.confirmKick(ctx, a.Text)
	}
	if sure {
		h.report(a, h.perform(a))
	}
	return err
}

// report does not name a player who was kicked, as the name may be why.
func (h *host) report(a console.Answer, err error) {
	name := console.Cut(console.Clean(a.Text), 60)
	switch {
	case errors.Is(err, class.ErrNotSaved):
		h.con.Refuse("not-saved", h.view.T("class.refused.not-saved"))
	case err != nil && a.Word == accept:
		h.con.Refuse("bad-answer", h.view.T("class.refused.accept"))
	case err != nil && name == "":
		h.con.Refuse("no-such-player", h.view.T("class.refused.no-name."+a.Word))
	case errors.Is(err, quiz.ErrRoomFull):
		h.con.Refuse("full", h.view.T("phone.refused.full"))
	case err != nil && a.Word == restore:
		h.con.Refuse("no-such-player", h.view.T("class.refused.not-kicked", name))
	case err != nil:
		h.con.Refuse("no-such-player", h.view.T(either(h.stage.isTest(), "paced.refused.no-such-player", "class.refused.no-such-player"), name))
	case a.Word == accept:
		h.revealed-- // so that the reveal is told again, with its new scores
	case a.Word == restore, a.Word == release:
		h.con.Show(console.Note(h.view.T("class.done."+a.Word, name)))
	case a.Word == kick, a.Word == lock, a.Word == unlock:
		h.con.Show(console.Note(h.view.T(either(h.stage.isTest(), "paced.done.", "class.done.") + a.Word)))
	case a.Word == ranking:
		h.con.Narrate(console.Note(either(h.stage.Hidden, h.view.T("class.done.show"), h.view.T("class.done.hide"))))
	}
}

func (h *host) perform(a console.Answer) error {
	s := &h.stage
	switch a.Word {
	case start, next:
		return h.class.Next()
	case reveal:
		return h.class.Reveal()
	case accept:
		return h.class.Accept(a.Text)
	case ranking:
		return h.class.HideRanking(!s.Hidden)
	case lock, unlock:
		return h.class.Lock(a.Word == lock)
	case kick:
		return h.class.Kick(a.Text)
	case restore:
		return h.class.Restore(a.Text)
	case release:
		return h.class.Release(a.Text)
	default:
		h.showURL(h.urls[(slices.Index(h.urls, s.url)+1)%len(h.urls)])
		_ = h.class.ChooseURL(s.url) // the address works even so, and refresh tells of a failing journal
		return nil
	}
}
