package host

import (
	"context"
	"errors"
	"slices"
	"strconv"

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
	release = "release"
)

// prompt depends on nothing that a phone can change but the phase, so arrivals
// and answers leave it open. Until the end, "quit" has to be typed, as a stray
// key must not finish a game.
func (h *host) prompt() console.Prompt {
	s, v := &h.stage, h.view
	p := console.Prompt{Kind: "host", ID: strconv.Itoa(s.Number), Title: v.T("class.ask." + string(s.Phase)), Rules: v.T("class.manual")}
	offer := func(word, label string, portuguese ...string) {
		p.Choices = append(p.Choices, console.Choice{Word: word, Label: label, Portuguese: portuguese, TakesText: word == kick || word == release})
	}
	quit := console.QuitChoice()
	switch s.Phase {
	case quiz.PhaseLobby:
		offer(start, v.T("class.word.start"), "começar", "iniciar")
	case quiz.PhaseQuestion:
		offer(reveal, v.T("class.word.reveal"), "revelar")
	case quiz.PhaseReveal:
		offer(next, either(s.isLast(), v.T("class.word.finish"), v.T("class.word.next")), "próxima", "próximo")
	default:
		quit.Label = v.T("class.word.quit")
	}
	if len(p.Choices) > 0 {
		p.Default = p.Choices[0].Word
	}
	p.Choices = append(p.Choices, quit)
	if s.Phase != quiz.PhaseEnd && len(h.urls) > 1 {
		offer(address, either(s.Phase == quiz.PhaseLobby, v.T("class.word.address"), ""), "endereço")
	}
	offer(ranking, either(s.Hidden, v.T("class.word.show-ranking"), v.T("class.word.hide-ranking")), "ranking", "placar")
	offer(kick, "", "remover")
	offer(release, "", "liberar")
	if s.Phase != quiz.PhaseEnd {
		offer(lock, either(s.Locked, "", v.T("class.word.lock")), "trancar")
		offer(unlock, either(s.Locked, v.T("class.word.unlock"), ""), "destrancar")
	}
	return p
}

func either[T string | console.Tone](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func (h *host) handle(ctx context.Context, a console.Answer) error {
	if a.Word == reveal {
		if sure, err := h.confirmReveal(ctx); !sure {
			return err
		}
	}
	refusal := h.perform(a)
	if errors.Is(refusal, quiz.ErrNoSuchPlayer) {
		name, err := h.pickPlayer(ctx, a)
		if err != nil {
			return err
		}
		if name != "" {
			a.Text = name
			refusal = h.perform(a)
		}
	}
	h.report(a, refusal)
	return nil
}

func (h *host) report(a console.Answer, err error) {
	name := console.Cut(console.Clean(a.Text), 30)
	switch {
	case errors.Is(err, class.ErrNotSaved):
		h.con.Refuse("not-saved", h.view.T("class.refused.not-saved"))
	case err != nil && name == "":
		h.con.Refuse("no-such-player", h.view.T("class.refused.no-name."+a.Word))
	case err != nil:
		h.con.Refuse("no-such-player", h.view.T("class.refused.no-such-player", name))
	case a.Word == kick, a.Word == release:
		h.con.Show(console.Note(h.view.T("class.done."+a.Word, name)))
	case a.Word == lock, a.Word == unlock:
		h.con.Narrate(console.Note(h.view.T("class.done." + a.Word)))
	case a.Word == ranking:
		h.con.Narrate(console.Note(either(h.stage.Hidden, h.view.T("class.done.show"), h.view.T("class.done.hide"))))
	}
}

func (h *host) perform(a console.Answer) error {
	switch s := &h.stage; a.Word {
	case start, next:
		return h.class.Next()
	case reveal:
		return h.class.Reveal()
	case ranking:
		return h.class.HideRanking(!s.Hidden)
	case lock, unlock:
		return h.class.Lock(a.Word == lock)
	case kick:
		return h.class.Kick(a.Text)
	case release:
		return h.class.Release(a.Text)
	default:
		h.showURL(h.urls[(slices.Index(h.urls, s.url)+1)%len(h.urls)])
		_ = h.class.ChooseURL(s.url) // the address works even so, and refresh tells of a failing journal
		return nil
	}
}
