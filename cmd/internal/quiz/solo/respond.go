package solo

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// The ways in which a question of practice ends without a response.
var (
	errStopped = errors.New("solo: the player stopped")
	errTimeUp  = errors.New("solo: the time is up")
)

// noAnswer is what a player types to pass.
const noAnswer = "-"

// respond asks for a response to the stage's question, a gap at a time if it has gaps.
func (s *session) respond(ctx context.Context) (quiz.Response, error) {
	q := s.stage.question
	if q.Shown.Kind != quiz.KindGaps {
		return s.respondTo(ctx, q.item, s.answerPrompt(nil))
	}
	var whole quiz.Response
	for i := range q.Shown.Gaps {
		gap := q.item.Gap(i)
		p := s.itemPrompt(gap, nil)
		p.ID += "." + strconv.Itoa(i)
		p.Title = s.view.T("quiz.ask.gap", s.view.Int(i+1), s.view.Int(len(q.Shown.Gaps)), p.Title)
		if i == 0 {
			p.Subject = q
		}
		response, err := s.respondTo(ctx, gap, p)
		if err != nil {
			return quiz.Response{}, err
		}
		whole.Gaps = append(whole.Gaps, response)
	}
	if !slices.ContainsFunc(whole.Gaps, func(gap quiz.Response) bool { return !gap.IsZero() }) {
		return quiz.Response{}, nil
	}
	return whole, nil
}

// respondTo asks until the player gives something that the item can grade.
func (s *session) respondTo(ctx context.Context, item quiz.Item, p console.Prompt) (quiz.Response, error) {
	for {
		answer, err := s.ask(ctx, p)
		switch {
		case err != nil:
			return quiz.Response{}, err
		case answer.Word == stop, answer.Word == console.Quit:
			return quiz.Response{}, errStopped
		case answer.Word == timeUp:
			return quiz.Response{}, errTimeUp
		case answer.Word == noAnswer, answer.Text == noAnswer:
			return quiz.Response{}, nil
		}
		// After "=", even one of the prompt's own words is an answer.
		line := answer.Word + strings.TrimPrefix(answer.Text, "=")
		response, err := item.Read(quiz.Reply{Text: line}, s.stage.question.decimal)
		switch {
		case errors.Is(err, quiz.ErrNoUnit):
			s.con.Refuse("bad-answer", s.view.T("quiz.refused.no-unit"))
		case errors.Is(err, quiz.ErrAmbiguousE):
			s.con.Refuse("bad-answer", s.view.T("quiz.refused.ambiguous-e"))
		case err != nil, response.IsZero():
			s.con.Refuse("bad-answer", s.view.T("quiz.refused.bad-answer"))
		default:
			return response, nil
		}
	}
}

// howToAnswer says what a form takes, on one line.
func howToAnswer(v console.View, form quiz.Form) string {
	switch {
	case form.Kind == quiz.KindMatching:
		return v.T("quiz.how.matching", v.Int(len(form.Prompts)))
	case form.Kind == quiz.KindOrdering:
		return v.T("quiz.how.ordering", v.Int(len(form.Options)))
	case form.Unit != "":
		return v.T("quiz.how.unit", console.Clean(form.Unit))
	default:
		return v.T("quiz.how." + string(form.Kind))
	}
}

// markOwn shows a player what an open answer should say, and has her mark her own.
func (s *session) markOwn(ctx context.Context, entry quiz.Entry) (quiz.Entry, error) {
	q := s.stage.question
	s.stage.model = &modelAnswer{Explanation: q.item.Question.Explanation.String(), given: entry.Response.Text}
	defer func() { s.stage.model = nil }()
	s.con.SetScene(s.stage.scene(s.view))
	s.con.Narrate(*s.stage.model)
	p := console.YesOrNo(s.view, "mark", s.view.T("quiz.ask.mark"))
	leave := stopChoice(s.view)
	leave.Unavailable = true // taken, but not offered beside yes and no
	p.Default, p.Choices = "", append(p.Choices, leave)
	answer, err := s.ask(ctx, p)
	if err == nil && (answer.Word == console.Quit || answer.Word == stop) {
		err = errStopped
	}
	entry.Unmarked = false
	if answer.Word == console.Yes {
		entry.Credit = quiz.FullCredit
	}
	return entry, err
}
