package solo

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
)

func layout(width, height int) console.Layout {
	return console.Layout{View: console.View{Printer: i18n.New(i18n.English), Width: width, Height: height}, FullWidth: width}
}

func ladderOf(rungs int) quiz.Rules {
	r := quiz.Rules{Currency: "$"}
	for i := range rungs {
		r.Ladder = append(r.Ladder, quiz.Rung{Prize: int64(100 * (i + 1))})
	}
	return r
}

func squeezed(lines ...[]string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(slices.Concat(lines...), " "), console.InSight, "")), " ")
}

func TestAnyQuestionFitsAndShowsTheChosenOptionWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := layout(rapid.IntRange(20, 120).Draw(t, "width"), rapid.IntRange(2, 30).Draw(t, "height"))
		words := func(name string, most int) string {
			return strings.Repeat("word ", rapid.IntRange(0, most).Draw(t, name)) + name
		}
		options := make([]string, rapid.IntRange(quiz.MinOptions, quiz.MaxOptions).Draw(t, "options"))
		for i := range options {
			options[i] = words(fmt.Sprint("option", i), 60)
		}
		q := quiz.NewChoice(words("asking", 300), 0, options...)
		q.Explanation = quiz.Plain(words("why", 100))
		advice := []Advice{
			newAdvice(quiz.Students, quiz.Advice{Answers: []int{0, 1, 0}}),
			newAdvice(quiz.Audience, quiz.Advice{Votes: slices.Repeat([]int{100 / len(options)}, len(options))}),
		}[:rapid.IntRange(0, 2).Draw(t, "advice")]
		s := newStage(ladderQuestion(ladderOf(16), quiz.Turn{Item: quiz.Item{Question: q}}, advice))
		s.chosen = rapid.IntRange(quiz.NoOption, len(options)-1).Draw(t, "chosen")
		if rapid.Bool().Draw(t, "judged") {
			s.verdict = new(s.question.verdict(quiz.Entry{Credit: float64(rapid.IntRange(0, 1).Draw(t, "credit"))}, 0))
		}

		f := s.draw(l)
		shown, whole := squeezed(f.Body, f.Foot), []string{q.Text()}
		if s.chosen != quiz.NoOption {
			whole = append(whole, options[s.chosen])
		}
		if s.verdict != nil {
			whole = append(whole, options[0], q.Explanation.String())
		}
		for _, text := range whole {
			if !strings.Contains(shown, text) {
				t.Fatalf("%q is not whole in %q", text, shown)
			}
		}
		if len(f.Foot) >= l.Height || console.Widest(f.Foot) > l.Width || !slices.Equal(f.Body[:len(margin(l.View))], margin(l.View)) {
			t.Fatalf("it does not fit:\n%s", strings.Join(f.Foot, "\n"))
		}
	})
}

func TestATallLadderShowsTheFlightInPlay(t *testing.T) {
	for at := range 101 {
		column := ladder{ladderOf(100), at}.column(layout(80, 17).View, 17)
		if len(column) != 17 || at < 100 && !strings.Contains(squeezed(column), "> "+layout(0, 0).Money("$", int64(100*(at+1)))) {
			t.Errorf("at rung %d:\n%s", at+1, strings.Join(column, "\n"))
		}
	}
}

func TestAdviceComesAStepAtATime(t *testing.T) {
	students := newAdvice(quiz.Students, quiz.Advice{Answers: []int{1, 2, 1}})
	students.Names = []string{"Ana"}
	audience := newAdvice(quiz.Audience, quiz.Advice{Votes: []int{80, 20}})
	cards := newAdvice(quiz.Cards, quiz.Advice{Card: 2, Wrong: []int{0, 3}})
	for _, c := range []struct {
		advice         Advice
		untold, picked int
		want           string
	}{
		{students, 2, 0, "| B | | ... | | ... |"}, {students, 0, 0, "| B | | C | | B |"}, {students, 0, 0, "Ana Student 2"},
		{audience, barSteps / 2, 0, " 40% B"}, {audience, 0, 0, " 80% B"},
		{cards, 1, faceDown, "| #1# | | #2# | | #3# | | #4# |"}, {cards, 1, 1, "| #1# | | >2 | | #3# |"},
		{cards, 0, 1, "| A | | >2 | | 3 | | K |"}, {cards, 0, 1, "A and D are out."},
	} {
		c.advice.untold, c.advice.picked = c.untold, c.picked
		if got := squeezed(c.advice.draw(layout(60, 18).View)); !strings.Contains(got, c.want) {
			t.Errorf("%+v: no %q in %q", c.advice, c.want, got)
		}
	}
}

func TestPracticeEndsWithMissesAndTheWeakestCategory(t *testing.T) {
	end := practiceEnd{Right: 2, Asked: 3, DueTomorrow: new(3)}
	sum := quiz.NewChoice("2+2?", 1, "3", "4")
	sum.Category = "sums"
	end.note(questionEvent{item: quiz.Item{Question: quiz.Question{Category: "art"}}}, true)
	end.note(practiceQuestion(quiz.Item{Question: sum}, 1, 1, quiz.DecimalPoint), false)
	sum.Category = "SUMS"
	end.note(practiceQuestion(quiz.Item{Question: sum}, 1, 1, quiz.DecimalPoint), true)
	const want = "Your score: 2 right of 3. 3 questions are due tomorrow. You missed: x 2+2? + 4 Right at the first try: sums 50% (1/2) art 100% (1/1)"
	if got := squeezed([]string{end.Text(layout(0, 0).View)}); got != want {
		t.Errorf("got %q", got)
	}
}

func TestEqualsShareARank(t *testing.T) {
	e := newStandings(ladderOf(1), []standing{{"Ana", 0, 1}, {"Beto", 0, 2}, {"Carla", 0, 2}})
	if got := squeezed(e.table(layout(80, 10).View)); got != "1 Beto $0 2 right answers 1 Carla $0 2 right answers 3 Ana $0 1 right answer" {
		t.Errorf("got %q", got)
	}
}

func TestTenOptionsKeepTheirBars(t *testing.T) {
	v := layout(58, 18).View
	rows := newAdvice(quiz.Audience, quiz.Advice{Votes: []int{55, 5, 5, 5, 5, 5, 5, 5, 5, 5}}).brief(v)
	if len(rows) != 3 || console.Widest(rows) > v.Width || !strings.HasPrefix(rows[0], "A ###") {
		t.Errorf("got:\n%s", strings.Join(rows, "\n"))
	}
}

func TestALongCategoryIsCutOnlyForWantOfRoom(t *testing.T) {
	const area = "Ciências da Natureza e suas Tecnologias"
	var end practiceEnd
	end.note(questionEvent{item: quiz.Item{Question: quiz.Question{Category: area}}}, true)
	for width, whole := range map[int]bool{0: true, 79: true, 39: false} {
		rows := end.shares(layout(width, 18).View)
		if strings.Contains(squeezed(rows), area) != whole || width > 0 && console.Widest(rows) > width {
			t.Errorf("at %d columns:\n%s", width, strings.Join(rows, "\n"))
		}
	}
}

func TestCutOptionsShareTheRowsThatTheSelectedOneLeaves(t *testing.T) {
	rows := [][]string{{"a1", "a2", "a3"}, {"b1", "b2", "b3"}, {"c1", "c2", "c3", "c4"}}
	for focus, want := range map[int]string{quiz.NoOption: "a1 a2... b1 b2... c1 c2...", 0: "a1 a2 a3 b1 b2... c1...", 2: "a1... b1... c1 c2 c3 c4"} {
		if got := squeezed(optionList{rows: rows, focus: focus, also: quiz.NoOption}.within(6, 20)); got != want {
			t.Errorf("at option %d: got %q, want %q", focus, got, want)
		}
	}
}
