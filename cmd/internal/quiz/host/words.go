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
	restore = "restore"
	release = "release"
	accept  = "accept"
	answers = "answers"
)

// playerChoices are the words that manage the players. They have no labels.
func playerChoices() []console.Choice {
	return []console.Choice{
		{Word: kick, Portuguese: []string{"remover"}, TakesText: true},
		{Word: release, Portuguese: []string{"liberar"}, TakesText: true},
		{Word: lock, Portuguese: []string{"trancar"}},
		{Word: unlock, Portuguese: []string{"destrancar"}},
		{Word: restore, Portuguese: []string{"restaurar"}, TakesText: true},
	}
}

// prompt depends on nothing that a phone can change but the phase, so arrivals
// and answers leave it open. Until the end, "quit" has to be typed, as a stray
// key must not finish a game.
func (h *host) prompt() console.Prompt {
	s, v := &h.stage, h.view
	if s.isTest() {
		return h.testPrompt()
	}
	p := console.Prompt{Kind: "host", ID: strconv.Itoa(s.Number), Title: v.T("class.ask." + string(s.Phase)), Rules: v.T("class.manual")}
	offer := func(word, label string, portuguese ...string) {
		p.Choices = append(p.Choices, console.Choice{Word: word, Label: label, Portuguese: portuguese})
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
	if s.Phase != quiz.PhaseEnd && s.Number > 0 && len(quiz.Pictures(s.Poll.Item.Question.Texts()...)) > 0 {
		p.Choices = append(p.Choices, console.PictureChoice(v))
	}
	offer(ranking, either(s.Hidden, v.T("class.word.show-ranking"), v.T("class.word.hide-ranking")), "ranking", "placar")
	if s.Phase == quiz.PhaseReveal && s.Poll.Shown.Kind == quiz.KindTyped {
		offer(answers, "", "respostas")
		p.Choices = append(p.Choices, console.Choice{Word: accept, Portuguese: []string{"aceitar"}, TakesText: true})
	}
	p.Choices = append(p.Choices, h.playerChoicesNow()...)
	return p
}

// playerChoicesNow labels the one of lock and unlock that would do something. After
// a test's end, a release lets a pupil see her grade on a shared device.
func (h *host) playerChoicesNow() (choices []console.Choice) {
	s := &h.stage
	for _, choice := range playerChoices() {
		if choice.Word == either(s.Locked, unlock, lock) && s.Phase != class.PhaseTest {
			choice.Label = h.view.T("class.word." + choice.Word)
		}
		if s.Phase != quiz.PhaseEnd || choice.Word == kick || choice.Word == restore || choice.Word == release && s.isTest() {
			choices = append(choices, choice)
		}
	}
	return choices
}

func either[T string | console.Tone](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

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
	switch s := &h.stage; a.Word {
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
