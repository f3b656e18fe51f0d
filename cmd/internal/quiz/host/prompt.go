package host

import (
	"slices"
	"strconv"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// playerChoices are the words that manage the players. They have no labels.
func playerChoices() []console.Choice {
	return []console.Choice{
		textChoice(kick, "remover"), textChoice(release, "liberar"),
		choice(lock, "", "trancar"), choice(unlock, "", "destrancar"), textChoice(restore, "restaurar"),
	}
}

// prompt depends on nothing that a phone can change but the phase, so arrivals
// and answers leave it open. Until the end, "quit" has to be typed, as a stray
// key must not finish a game.
func (h *host) prompt() console.Prompt {
	s, v := &h.stage, h.view
	p := console.Prompt{Kind: "host", Choices: h.phaseChoices()}
	if s.isTest() {
		p.Title, p.Rules = v.T("paced.ask."+string(s.Phase)), v.T("paced.manual")
	} else {
		p.ID, p.Title, p.Rules = strconv.Itoa(s.Number), v.T("class.ask."+string(s.Phase)), v.T("class.manual")
	}
	// Nor has a test that is on any default, for the same reason.
	if s.Phase != class.PhaseTest && s.Phase != quiz.PhaseEnd {
		p.Default = p.Choices[0].Word
	}
	quit := console.QuitChoice()
	if s.Phase == quiz.PhaseEnd {
		quit.Label = v.T("class.word.quit")
	}
	p.Choices = slices.Concat(p.Choices, []console.Choice{quit}, h.sideChoices(), h.playerChoicesNow())
	return p
}

// choice returns a word that the menu shows, unless its label is empty.
func choice(word, label string, portuguese ...string) console.Choice {
	return console.Choice{Word: word, Label: label, Portuguese: portuguese}
}

// textChoice returns a word that is typed with some text after it.
func textChoice(word, portuguese string) console.Choice {
	return console.Choice{Word: word, Portuguese: []string{portuguese}, TakesText: true}
}

// phaseChoices are the words that move the game on.
func (h *host) phaseChoices() []console.Choice {
	v := h.view
	switch h.stage.Phase {
	case quiz.PhaseLobby:
		return []console.Choice{choice(start, v.T("class.word.start"), "começar", "iniciar")}
	case quiz.PhaseQuestion:
		return []console.Choice{choice(reveal, v.T("class.word.reveal"), "revelar")}
	case quiz.PhaseReveal:
		return []console.Choice{choice(next, v.T(either(h.stage.isLast(), "class.word.finish", "class.word.next")), "próxima", "próximo")}
	case class.PhaseTest:
		return []console.Choice{
			choice(closeTest, v.T("paced.word.close"), "recolher"), choice(reveal, v.T("paced.word.reveal"), "revelar"), textChoice(reopen, "reabrir"),
		}
	default:
		return nil
	}
}

// sideChoices are the words that leave the phase as it is.
func (h *host) sideChoices() (choices []console.Choice) {
	s, v := &h.stage, h.view
	isOn := s.Phase != quiz.PhaseEnd
	if isOn && s.isTest() {
		choices = append(choices, textChoice(extend, "prorrogar"))
	}
	if isOn && len(h.urls) > 1 {
		choices = append(choices, choice(address, either(s.Phase == quiz.PhaseLobby, v.T("class.word.address"), ""), "endereço"))
	}
	if isOn && s.Number > 0 && len(quiz.Pictures(s.Poll.Item.Question.Texts()...)) > 0 {
		choices = append(choices, console.PictureChoice(v))
	}
	if !s.isTest() {
		choices = append(choices, choice(ranking, v.T(either(s.Hidden, "class.word.show-ranking", "class.word.hide-ranking")), "ranking", "placar"))
	}
	if s.Phase == quiz.PhaseReveal && s.Poll.Shown.Kind == quiz.KindTyped {
		choices = append(choices, choice(answers, "", "respostas"), textChoice(accept, "aceitar"))
	}
	return choices
}

// playerChoicesNow labels the one of lock and unlock that would do something. After
// a test's end, a release lets a pupil see her grade on a shared device.
func (h *host) playerChoicesNow() (choices []console.Choice) {
	s := &h.stage
	for _, c := range playerChoices() {
		if c.Word == either(s.Locked, unlock, lock) && s.Phase != class.PhaseTest {
			c.Label = h.view.T("class.word." + c.Word)
		}
		if s.Phase != quiz.PhaseEnd || c.Word == kick || c.Word == restore || c.Word == release && s.isTest() {
			choices = append(choices, c)
		}
	}
	return choices
}
