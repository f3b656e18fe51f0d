package solo

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/quiz"
)

// pastAnswers words a player's first answers to a question, if there were any.
func pastAnswers(v console.View, right, asked int) string {
	if asked == 0 {
		return ""
	}
	return v.T("quiz.practice.review", v.Int(right), v.Int(asked))
}

// A practiceEnd is the event that closes a sitting of practice.
type practiceEnd struct {
	Outcome quiz.Outcome `json:"outcome"`
	Prize   int64        `json:"prize"`
	// Right and Asked count all answers; the rest go by first answers.
	Right  int      `json:"right"`
	Asked  int      `json:"asked"`
	Missed []string `json:"missed"`
	// DueTomorrow is nil when nothing is remembered.
	DueTomorrow *int `json:"due_tomorrow,omitzero"`
	Progress

	// plannedTomorrow, unless zero, is what a plan for an exam expects of tomorrow, which need not be all that is due.
	plannedTomorrow int
	misses          []missPage       // of the Missed
	categories      map[string]share // by folded name
	byCategory      []*categoryProgress
}

type share struct {
	category     string
	right, asked int
}

func (s share) percent() int { return 100 * s.right / s.asked }

func categoryLabel(v console.View, category string) string {
	return cmp.Or(console.Clean(category), v.T("quiz.practice.no-category"))
}

// note takes the first answer to a question.
func (e *practiceEnd) note(asked questionEvent, right bool) {
	q := asked.item.Question
	if e.categories == nil {
		e.categories = map[string]share{}
	}
	key := console.Fold(q.Category)
	s := e.categories[key]
	s.category = cmp.Or(s.category, q.Category)
	s.asked++
	if right {
		s.right++
	} else {
		e.Missed, e.misses = append(e.Missed, q.Text()), append(e.misses, missPage{q.Kind(), q.Stem, keyInWords(asked)})
	}
	e.categories[key] = s
}

// keyInWords leaves out the letter of a choice, which was only for one showing.
func keyInWords(q questionEvent) string {
	if q.Shown.Kind == quiz.KindChoice {
		return q.Shown.Options[q.item.KeyPlace()]
	}
	return cmp.Or(q.item.DescribeKey(q.decimal), q.item.Question.Explanation.String())
}

func (practiceEnd) EventName() string { return "end" }

func (e practiceEnd) Text(v console.View) string {
	return strings.Join(slices.Concat([]string{e.score(v)}, e.report(v)), "\n")
}

// scene returns the end as it is drawn.
func (e practiceEnd) scene(v console.View) console.Scene {
	return console.Scene{Menu: console.MenuBar, Page: func() console.PageState { return e.page(v) }, Draw: func(l console.Layout) console.Frame {
		return console.Frame{Header: e.score(l.View), Body: slices.Concat(margin(l.View), e.report(l.View))}
	}}
}

func (e practiceEnd) score(v console.View) string {
	return v.Paint(console.Strong, v.T("quiz.practice.end", v.Int(e.Right), v.Int(e.Asked)))
}

// outlook says what is to come.
func (e practiceEnd) outlook(v console.View) []string {
	switch {
	case e.plannedTomorrow > 0:
		return []string{v.N("quiz.plan.tomorrow", e.plannedTomorrow)}
	case e.DueTomorrow != nil:
		return []string{v.N("quiz.practice.due", *e.DueTomorrow)}
	}
	return nil
}

func (e practiceEnd) report(v console.View) []string {
	lines := slices.Concat(e.outlook(v), e.wholeProgress(v))
	if len(e.Missed) > 0 {
		lines = append(lines, "", v.Paint(console.Strong, v.T("quiz.practice.missed")))
	}
	for i, miss := range e.misses {
		text := onScreen(v, plain.Blanks(miss.Kind, e.Missed[i]))
		lines = slices.Concat(lines,
			console.Hang(v.Paint(console.Bad, v.WrongMark()+" "), ending(strings.Join(strings.Fields(text), " ")), v.Width),
			console.Hang("  "+v.Paint(console.Good, v.RightMark()+" "), console.Clean(onScreen(v, miss.Key)), v.Width))
	}
	return slices.Concat(lines, e.shares(v), e.categoryProgress(v))
}

// ending keeps the end of a long question, where the asking is.
func ending(text string) string {
	const most = 200
	if runes := []rune(text); len(runes) > most {
		_, words, _ := strings.Cut(string(runes[len(runes)-most:]), " ")
		return "... " + cmp.Or(words, string(runes[len(runes)-most:]))
	}
	return text
}

func (e practiceEnd) weakestFirst() []share {
	return slices.SortedFunc(maps.Values(e.categories), func(a, b share) int {
		return cmp.Or(a.percent()-b.percent(), strings.Compare(a.category, b.category))
	})
}

func (e practiceEnd) shares(v console.View) []string {
	var rows []barRow
	for _, s := range e.weakestFirst() {
		draw := func(v console.View, width int) string { return bar(v, console.Good, s.percent(), width) }
		figures := console.PadLeft(v.Int(s.percent())+"%", 4) + " (" + v.Int(s.right) + "/" + v.Int(s.asked) + ")"
		rows = append(rows, barRow{categoryLabel(v, s.category), draw, figures})
	}
	return barTable(v, v.T("quiz.practice.shares"), rows)
}

type barRow struct {
	label   string
	bar     func(v console.View, width int) string
	figures string
}

// barTable cuts the labels only for want of room.
func barTable(v console.View, heading string, rows []barRow) []string {
	if len(rows) == 0 {
		return nil
	}
	const barWidth = 20
	labels, figuresWidth := make([]string, len(rows)), 16
	for _, row := range rows {
		figuresWidth = max(figuresWidth, len(row.figures)+2)
	}
	for i, row := range rows {
		labels[i] = row.label
		if v.Width > 0 {
			labels[i] = console.Cut(row.label, max(v.Width-figuresWidth-barWidth/2, maxNameWidth))
		}
	}
	lines, width := slices.Concat(gap, console.Wrap(v.Paint(console.Strong, heading), v.Width)), console.Widest(labels)
	for i, row := range rows {
		lines = append(lines, console.Pad(labels[i], width+1)+row.bar(v, min(v.Width-width-figuresWidth, barWidth))+" "+row.figures)
	}
	return lines
}
