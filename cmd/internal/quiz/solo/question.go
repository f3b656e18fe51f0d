package solo

import (
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/quiz"
)

// A questionEvent is the event of a question, with all that bears on its answer.
type questionEvent struct {
	Player    string                `json:"player,omitempty"`
	Number    int                   `json:"number"`
	Level     string                `json:"level,omitempty"`
	Category  string                `json:"category,omitempty"`
	Shown     quiz.Shown            `json:",embed"`
	Win       int64                 `json:"win"`
	Stop      int64                 `json:"stop"`
	Miss      int64                 `json:"miss"`
	Lifelines map[quiz.Lifeline]int `json:"lifelines"`
	Removed   []string              `json:"removed"`

	item   quiz.Item
	advice []Advice
	// decimal is the sign by which typed numbers are read.
	decimal quiz.Decimal
	// A ladder question has rules; a practice one, the number still to go.
	rules quiz.Rules
	left  int
}

func newQuestion(item quiz.Item, number int, level quiz.Level) questionEvent {
	e := questionEvent{Number: number, Category: item.Question.Category, Shown: item.Shown(), item: item}
	if level != quiz.NoLevel {
		e.Level = level.String()
	}
	return e
}

// ladderQuestion returns a turn, with the advice that it has had.
func ladderQuestion(rules quiz.Rules, turn quiz.Turn, advice []Advice) questionEvent {
	e := newQuestion(turn.Item, turn.Rung+1, rules.Ladder[turn.Rung].Level)
	e.Win, e.Stop, e.Miss = turn.Stakes.Win, turn.Stakes.Stop, turn.Stakes.Miss
	e.Lifelines, e.Removed = turn.Lifelines, quiz.Letters(turn.Removed)
	e.rules, e.advice = rules, advice
	return e
}

// practiceQuestion returns a question with no stakes.
func practiceQuestion(item quiz.Item, number, left int, decimal quiz.Decimal) questionEvent {
	e := newQuestion(item, number, item.Question.Level)
	e.left, e.decimal = left, decimal
	return e
}

func (questionEvent) EventName() string { return "question" }

// isRemoved reports whether a lifeline has taken an option away.
func (q questionEvent) isRemoved(option int) bool {
	return slices.Contains(q.Removed, quiz.Letter(option))
}

func (q questionEvent) isPractice() bool { return len(q.rules.Ladder) == 0 }

func (q questionEvent) Text(v console.View) string {
	lines := slices.Concat(gap, []string{q.heading(v)}, q.stem(v), q.formLines(v))
	for _, advice := range q.advice {
		lines = append(lines, advice.sentence(v))
	}
	if !q.isPractice() {
		lines = append(lines, strings.Join(q.stakes(v), "; "), q.lifelinesLeft(v))
	}
	return strings.Join(lines, "\n")
}

func (q questionEvent) heading(v console.View) string {
	title, tone := v.T("quiz.practice.heading", v.Int(q.Number), v.Int(q.left)), console.Accent
	if !q.isPractice() {
		title = v.T("quiz.heading", v.Int(q.Number), v.Int(len(q.rules.Ladder)), money(v, q.rules, q.Win))
		tone = rungTone(q.rules, q.Number-1)
	}
	var about []string
	if q.Category != "" {
		about = append(about, console.Clean(q.Category))
	}
	if q.Level != "" {
		about = append(about, v.T("quiz.level."+q.Level))
	}
	title = q.playerLabel(v) + v.Paint(tone, title)
	full := title + " " + v.Paint(console.Faint, "("+strings.Join(about, ", ")+")")
	if len(about) == 0 || v.Width > 0 && console.Width(full) > v.Width {
		return title
	}
	return full
}

func (q questionEvent) playerLabel(v console.View) string {
	if q.Player == "" {
		return ""
	}
	return v.Paint(console.Strong, console.Cut(console.Clean(q.Player), maxNameWidth)+": ")
}

func (q questionEvent) stem(v console.View) []string {
	return console.Wrap(v.Paint(console.Strong, onScreen(v, plain.Blanks(q.Shown.Kind, q.Shown.Text))), v.Width)
}

// stakes returns what a right answer, stopping and a miss pay.
func (q questionEvent) stakes(v console.View) []string {
	return []string{
		v.T("quiz.stakes.win", v.Paint(console.Good, money(v, q.rules, q.Win))),
		v.T("quiz.stakes.stop", v.Paint(console.Accent, money(v, q.rules, q.Stop))),
		v.T("quiz.stakes.miss", v.Paint(console.Bad, money(v, q.rules, q.Miss))),
	}
}

func (q questionEvent) lifelinesLeft(v console.View) string {
	if q.rules.NoLifelinesOnLast && q.Number == len(q.rules.Ladder) {
		return v.T("quiz.refused.last-question")
	}
	var left []string
	for _, l := range lifelinesIn(q.Lifelines) {
		if uses := q.Lifelines[l]; uses > 0 {
			left = append(left, countedLifeline(v, l, uses))
		}
	}
	if len(left) == 0 {
		return v.T("quiz.no-lifelines")
	}
	return v.T("quiz.lifelines", strings.Join(left, ", "))
}
