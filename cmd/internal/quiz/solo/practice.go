package solo

import (
	"context"
	"slices"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
)

// Practice says which questions a sitting of practice takes.
type Practice struct {
	// Count limits their number, unless it is zero.
	Count int
	// Missed takes only those whose last first answer was wrong.
	Missed bool
}

// size returns the most that a sitting takes of a bank.
func (p *Practice) size(questions int) int {
	if p.Count == 0 {
		return questions
	}
	return min(p.Count, questions)
}

func (s *session) playPractice(ctx context.Context) error {
	history := s.records.history(s.Name, s.Questions, s.Practice.Missed)
	run := quiz.NewPractice(s.deck, s.choose(history))
	if run.Left() == 0 {
		s.con.Show(console.Note(s.view.T("quiz.practice.none-missed", console.Clean(s.Name))))
		s.leaving = true
	}
	end, answered := PracticeEnd{Outcome: quiz.Stopped}, map[int]bool{}
	for run.Left() > 0 && !s.leaving {
		item, index := run.Current()
		s.begin(PracticeQuestion(item, end.Asked+1, run.Left()))
		past := history.Recall(index)
		s.stage.Aside = Review(s.view, past.Right, past.Asked)
		answer, err := s.ask(ctx, s.answerPrompt(nil))
		if err != nil {
			return err
		} else if answer.Word == stop || answer.Word == console.Quit {
			break
		}
		var response quiz.Response
		if answer.Word != timeUp {
			response = item.Choose(quiz.PlaceOf(answer.Word))
		}
		entry, err := item.Grade(response)
		if err != nil {
			return err
		}
		run.Enter(entry)
		if !answered[index] {
			answered[index] = true
			end.Note(item.Question, entry.Right())
			s.records.warn(history.Record(index, entry.Right()))
		}
		end.Right, end.Asked = run.Attempt().Right(), end.Asked+1
		s.judge(entry, 0)
		if err := s.acknowledge(ctx); err != nil {
			return err
		}
	}
	if run.Left() == 0 {
		end.Outcome = quiz.Won
	}
	if !s.NoHistory {
		end.DueTomorrow = new(history.DueTomorrow())
	}
	s.con.SetScene(end.Scene())
	s.con.Narrate(end)
	return nil
}

// choose returns the indexes of a sitting's questions, in order.
func (s *session) choose(history *store.History) []int {
	indexes := s.deck.Stalest()
	if s.Practice.Missed {
		indexes = slices.DeleteFunc(indexes, func(i int) bool { return !history.Recall(i).Missed })
	}
	history.Sort(indexes)
	return indexes[:s.Practice.size(len(indexes))]
}
