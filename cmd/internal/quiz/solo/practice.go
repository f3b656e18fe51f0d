package solo

import (
	"context"
	"errors"
	"slices"
	"time"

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
	// Until, unless nil, is the date of an exam to plan for from now on. The zero
	// time ends a plan.
	Until *time.Time
}

// size returns the most that a sitting takes of a bank.
func (p *Practice) size(questions int) int {
	if p.Count == 0 {
		return questions
	}
	return min(p.Count, questions)
}

func (s *session) playPractice(ctx context.Context) error {
	history := s.records.history(s.Name, s.Bank, s.Questions, s.Practice.Missed)
	sitting, err := s.openSitting(ctx, history)
	if err != nil {
		return err
	}
	run := quiz.NewPractice(s.deck, sitting)
	end, answered := practiceEnd{Outcome: quiz.Stopped}, map[int]bool{}
	for run.Left() > 0 && !s.leaving {
		item, index := run.Current()
		s.begin(practiceQuestion(item, end.Asked+1, run.Left(), s.decimal()))
		past := history.Recall(index)
		s.stage.aside = pastAnswers(s.view, past.Right, past.Asked)
		entry, timedOut, err := s.takeEntry(ctx)
		if errors.Is(err, errStopped) {
			break
		} else if err != nil {
			return err
		}
		run.Enter(entry)
		if !answered[index] {
			answered[index] = true
			end.note(s.stage.question, entry.Right())
			s.records.warn(history.Record(index, entry.Right()))
		}
		end.Right, end.Asked = run.Attempt().Right(), end.Asked+1
		s.judge(entry, timedOut, 0)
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
	if s.Practice.Count == 0 {
		if plan, _ := history.Plan(s.deck.Stalest()); len(plan.Coming) > 0 {
			end.plannedTomorrow = plan.Coming[0]
		}
	}
	end.countProgress(s.Questions, history)
	s.con.SetScene(end.scene(s.view))
	s.con.Narrate(end)
	return nil
}

func (s *session) decimal() quiz.Decimal { return quiz.DecimalOf(string(s.view.Lang())) }

// takeEntry has the stage's question answered and marked.
func (s *session) takeEntry(ctx context.Context) (entry quiz.Entry, timedOut bool, err error) {
	response, err := s.respond(ctx)
	if errors.Is(err, errTimeUp) {
		return entry, true, nil
	}
	if err == nil {
		entry, err = s.stage.question.item.Grade(response)
	}
	if entry.Unmarked {
		entry, err = s.markOwn(ctx, entry)
	}
	return entry, false, err
}

// openSitting returns the indexes of a sitting's questions, in order, and says what
// the player should know before them.
func (s *session) openSitting(ctx context.Context, history *store.History) (sitting []int, err error) {
	indexes := s.deck.Stalest()
	if s.Practice.Missed {
		indexes = slices.DeleteFunc(indexes, func(i int) bool { return !history.Recall(i).Missed })
	}
	if s.Practice.Until != nil {
		s.records.warn(history.SetExam(*s.Practice.Until))
		if s.Practice.Until.IsZero() {
			s.con.Show(console.Note(s.view.T("quiz.plan.ended")))
		}
	}
	sitting = history.Sitting(indexes, s.Practice.Count)
	if len(indexes) == 0 {
		s.con.Show(console.Note(s.view.T("quiz.practice.none-missed", console.Clean(s.Name))))
	} else if plan, ahead := history.Plan(indexes); ahead && !s.Practice.Missed {
		told := newStudyPlan(plan, history, sitting, s.Practice.Count)
		told.total = len(indexes)
		s.con.SetScene(told.scene(s.view))
		s.con.Narrate(told)
		err = s.acknowledge(ctx)
	}
	s.leaving = s.leaving || len(sitting) == 0
	if s.NoHistory && !s.leaving {
		s.con.Warn(s.view.T("quiz.practice.not-saved"))
	}
	return sitting, err
}
