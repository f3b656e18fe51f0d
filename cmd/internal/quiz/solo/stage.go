package solo

import (
	"slices"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// A stage is a question as a terminal shows it, from its asking to its verdict.
// The question begins on one row and the ladder keeps its place, whatever else
// comes and goes.
type stage struct {
	question questionEvent
	// manual, unless nil, is shown below the first question.
	manual *manualEvent
	// coming, unless nil, is advice that is being acted out.
	coming *Advice
	// chosen is the player's answer, or quiz.NoOption.
	chosen int
	// verdict is nil until the answer is judged.
	verdict *verdictEvent
	// model is set while a player marks her own open answer.
	model *modelAnswer
	// aside is a line under the stakes, such as [pastAnswers] or [standingsEvent.line].
	aside string
	// marker is the rung at which the ladder points.
	marker int
	// waiting and deadline say what goes on while nothing is asked.
	waiting  string
	deadline time.Time
	// caption, unless nil, gives a last line for the status, where there is room.
	caption func(console.View) string
	// roster, unless nil, gives the audience, if there is one.
	roster func() *Roster
}

// newStage returns the stage for a question that has just been put.
func newStage(q questionEvent) stage {
	return stage{question: q, chosen: quiz.NoOption, marker: q.Number - 1}
}

// scene returns the scene that draws s as it is at each frame.
func (s *stage) scene(v console.View) console.Scene {
	stage := ladderScene(v, s.question.rules, s.draw)
	stage.Page = func() console.PageState { return s.page(v) }
	return stage
}

// ladderScene keeps room for the ladder of some rules, if they have one.
func ladderScene(v console.View, rules quiz.Rules, draw func(console.Layout) console.Frame) console.Scene {
	s := console.Scene{Menu: console.MenuBar, Draw: draw}
	if len(rules.Ladder) > 0 {
		s.Side = console.Widest(ladder{rules, 0}.column(v, len(rules.Ladder)))
	}
	return s
}

func (s *stage) draw(l console.Layout) console.Frame {
	q, wide := s.question, l.View
	wide.Width = l.FullWidth
	f := console.Frame{Header: q.heading(wide), Waiting: s.waiting, Deadline: s.deadline}
	if !q.isPractice() {
		climb := ladder{q.rules, s.marker}
		f.Side = climb.side(l)
		if l.SideWidth == 0 {
			f.Header = climb.pips(wide, q.Player)
		}
	}
	switch {
	case q.Shown.Kind != quiz.KindChoice:
		f.Body, f.Status = s.typedBody(l.View), s.status(wide, "")
	case s.verdict != nil:
		f.Body, f.Foot = s.judged(l)
		if l.Height < roomyHeight {
			f.Status = s.verdict.briefHeadline(l.View)
		} else if s.verdict.Correct && !q.isPractice() {
			f.Status = l.T("quiz.stakes.held", l.Paint(console.Gold, money(l.View, q.rules, s.verdict.Prize)))
		}
	default:
		f.Body, f.Foot = s.asking(l)
		f.Status = s.status(wide, l.Selected)
	}
	if s.caption != nil && !l.Closed {
		f.Status = strings.Trim(f.Status+"\n"+s.caption(wide), "\n")
	}
	return f
}

// stem returns the question, marked to open at its end, where the asking is.
func (s *stage) stem(v console.View) []string {
	lines := slices.Concat(margin(v), s.question.stem(v))
	if len(lines) > 0 {
		lines[len(lines)-1] += console.InSight
	}
	return lines
}

// advice returns what has been given, and then what is being acted out.
func (s *stage) advice() []Advice {
	if s.coming == nil {
		return s.question.advice
	}
	return append(slices.Clip(s.question.advice), *s.coming)
}

// asking gives up, as room runs short: the manual, the advice's picture, the
// start of the question, the ends of options not selected, and older advice.
func (s *stage) asking(l console.Layout) (body, foot []string) {
	stem, options := s.stem(l.View), s.options(l)
	advice := s.advice()
	var earlier, picture, brief []string
	for _, a := range advice {
		earlier, picture, brief = slices.Concat(earlier, brief), a.draw(l.View), a.brief(l.View)
	}
	if s.manual != nil && len(advice) == 0 {
		picture = console.Wrap(s.manual.faint(l.View), l.Width)
	}
	for _, below := range [][]string{slices.Concat(gap, earlier, picture), slices.Concat(earlier, picture)} {
		if len(stem)+options.height()+len(below) <= l.Height && console.Widest(below) <= l.Width {
			return stem, slices.Concat(options.whole(), below)
		}
	}
	least := min(len(stem), max(l.Height/3, 1))
	if least+len(options.rows)+len(earlier)+len(brief) > l.Height {
		earlier = nil
	}
	if least+len(options.rows)+len(brief) > l.Height {
		least = 1
	}
	return fit(l.View, stem, least, options, slices.Concat(earlier, brief))
}

// fit shares a body between a question, its options and what is below them.
// The option in focus comes before all else but one row of the question.
func fit(v console.View, stem []string, least int, options optionList, below []string) (body, foot []string) {
	focused := options.focused()
	if len(focused) >= v.Height {
		stem[len(stem)-1] = strings.TrimSuffix(stem[len(stem)-1], console.InSight)
		focused[v.Height-1] += console.InSight
		return slices.Concat(stem, focused, below), nil
	}
	if 1+max(len(focused), 1)+len(below) > v.Height {
		below = nil
	}
	room := max(v.Height-least-len(below), len(focused), 1)
	return stem, slices.Concat(options.within(room, v.Width), below)
}

// judged keeps the verdict under the question while both fit. A long
// explanation makes all of it one text to page through.
func (s *stage) judged(l console.Layout) (body, foot []string) {
	stem, options := s.stem(l.View), s.options(l)
	explanation := console.Wrap(s.verdict.remarks(l.View), l.Width)
	if l.Height >= roomyHeight {
		explanation = slices.Concat(console.Wrap(s.verdict.briefHeadline(l.View), l.Width), explanation)
	}
	if len(stem)+options.height()+1+len(explanation) <= l.Height {
		return stem, slices.Concat(options.whole(), gap, explanation)
	}
	options.also = s.question.item.KeyPlace()
	least, marked := min(len(stem), max(l.Height/3, 1)), options.only(options.also, options.focus)
	shortened := slices.Concat(options.shortened(0, l.Width)...)
	switch room := l.Height - len(explanation); {
	case least+options.height() <= room:
		return stem, slices.Concat(options.whole(), explanation)
	case least+len(shortened) <= room:
		return stem, slices.Concat(shortened, explanation)
	case len(marked) < room:
		return stem, slices.Concat(marked, explanation)
	}
	after := slices.Concat(marked, explanation)
	after[max(min(l.Height-3, len(after)-1), 0)] += console.InSight
	return slices.Concat(margin(l.View), s.question.stem(l.View), after), nil
}

// status has the stakes, and under them what the selected word would do, or
// else the aside.
func (s *stage) status(v console.View, selected string) string {
	q := s.question
	var lines []string
	if !q.isPractice() {
		stakes := q.stakes(v)
		v.Height = 1
		lines = firstFit(v, []string{strings.Join(stakes, "   ")}, []string{console.Cut(strings.Join(stakes[1:], "  "), v.Width)})
	}
	if _, has := q.Lifelines[quiz.Lifeline(selected)]; has {
		lines = append(lines, v.Paint(console.Faint, lifelineChoice(quiz.Lifeline(selected)).Spoken(v)+": "+v.T("quiz.lifeline."+selected)))
	} else if s.aside != "" {
		lines = append(lines, v.Paint(console.Faint, console.Cut(s.aside, v.Width)))
	}
	return strings.Join(lines, "\n")
}
