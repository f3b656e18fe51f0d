package solo

import (
	"strconv"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

const stop = "stop"

func namePrompt(v console.View) console.Prompt {
	quit := console.QuitChoice()
	quit.Unavailable = true // taken, but not offered as if it were a name
	return console.Prompt{Kind: "name", Title: v.T("quiz.ask.name"), FreeText: true, Choices: []console.Choice{quit}}
}

// answerPrompt has no default, so that a stray Enter answers nothing. Check
// says why a lifeline cannot be used.
func (s *session) answerPrompt(check func(quiz.Lifeline) error) console.Prompt {
	p := s.itemPrompt(s.stage.question.item, check)
	p.Subject = s.stage.question
	return p
}

// itemPrompt asks for the stage's item, or for one of its gaps.
func (s *session) itemPrompt(item quiz.Item, check func(quiz.Lifeline) error) console.Prompt {
	v, q := s.view, s.stage.question
	p := console.Prompt{Kind: "answer", ID: strconv.Itoa(s.put), Title: v.T("quiz.ask.answer"), Deadline: s.deadline}
	switch form := item.Form(); {
	case form.Kind != quiz.KindChoice:
		p.Title, p.FreeText = howToAnswer(v, form), true
	case q.Player != "":
		p.Title = v.T("quiz.ask.answer-of", console.Clean(q.Player))
		fallthrough
	default:
		for i, option := range quiz.Strings(form.Options) {
			p.Choices = append(p.Choices, console.Choice{
				Word: quiz.Letter(i), Key: quiz.Letter(i), Aliases: append(form.Spellings(i), strconv.Itoa(i+1)), Text: option,
				Label: onScreen(v, option), InScene: q.Shown.Kind == quiz.KindChoice, Unavailable: q.isRemoved(i),
			})
		}
	}
	if q.isPractice() {
		p.Choices = append(p.Choices, console.Choice{Word: noAnswer, Unavailable: true})
	}
	for _, l := range lifelinesIn(q.Lifelines) {
		choice := lifelineChoice(l)
		choice.Label, choice.Unavailable = countedLifeline(v, l, q.Lifelines[l]), check(l) != nil
		p.Choices = append(p.Choices, choice)
	}
	if len(quiz.Pictures(q.item.Question.Texts()...)) > 0 {
		p.Choices = append(p.Choices, console.PictureChoice(v))
	}
	p.Choices = append(p.Choices, stopChoice(v), console.QuitChoice())
	return p
}

func stopChoice(v console.View) console.Choice {
	c := console.Choice{Word: stop, Portuguese: []string{"parar"}}
	c.Label = c.Spoken(v)
	return c
}

func (s *session) confirmPrompt() console.Prompt {
	p := console.YesOrNo(s.view, "confirm", s.view.T("quiz.ask.confirm"))
	p.Default, p.TerminalOnly, p.Deadline = console.Yes, true, s.deadline
	return p
}

func (s *session) cardPrompt() console.Prompt {
	p := console.Prompt{Kind: "card", Title: s.view.T("quiz.ask.card"), Default: "1", TerminalOnly: true, Deadline: s.deadline}
	for _, place := range []string{"1", "2", "3", "4"} {
		p.Choices = append(p.Choices, console.Choice{Word: place, Label: place})
	}
	p.Choices = append(p.Choices, console.QuitChoice())
	return p
}
