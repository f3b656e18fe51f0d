package bank_test

import (
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
	"github.com/games/games/quiz/quiztest"
)

func ankiNotes(t *testing.T, questions ...quiz.Question) [][]string {
	t.Helper()
	text := written(t, "anki", questions)
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.Comment = '\t', '#'
	notes, err := r.ReadAll()
	if err != nil || len(notes) != len(questions) || !strings.HasPrefix(text, "#separator:Tab\n#html:true\n") {
		t.Fatalf("%v in\n%s", err, text)
	}
	return notes
}

func TestAnkiHasTheKeyOfEveryKindOnTheBack(t *testing.T) {
	markup := regexp.MustCompile(`(<[^>]*>|\([A-Z]\) )+`)
	var backs []string
	for _, note := range ankiNotes(t, quiztest.Kinds()...) {
		backs = append(backs, strings.Trim(markup.ReplaceAllString(note[2], "|"), "|"))
		for _, letter := range regexp.MustCompile(`\([A-Z]\) \w+`).FindAllString(note[2], -1) {
			if !strings.Contains(note[1], letter) {
				t.Errorf("the front has no %s: %s", letter, note[1])
			}
		}
	}
	want := []string{
		"Jupiter", "Saturn|Jupiter", "Brasília / Distrito Federal", "9.8 m/s ± 0.1", "Whale → |Mammal|Eagle → |Bird|Bat → |Mammal",
		"Mercury|Earth|Saturn|Neptune", "(1) liquid|(2) 3|(3) ice", "Air scatters blue light the most.",
	}
	if diff := cmp.Diff(want, backs); diff != "" {
		t.Error(diff)
	}
}

func TestAnkiHasItsLanguagesDecimalMark(t *testing.T) {
	var out strings.Builder
	q := quiz.Question{Stem: quiz.Plain("g?"), Answer: quiz.Numeric{Value: 9.8}}
	if err := bank.Write(&out, "anki", []quiz.Question{q}, bank.WriteOptions{Lang: "pt"}); err != nil || !strings.Contains(out.String(), ">9,8<") {
		t.Errorf("%v in %s", err, &out)
	}
}

func TestAnkiNeverShowsAnOrderingSolved(t *testing.T) {
	for n := range 20 {
		q := quiz.Question{Stem: quiz.Plain("Order " + strconv.Itoa(n)), Answer: quiz.Ordering{Options: quiz.PlainAll("two", "one"), Right: []int{1, 0}}}
		if front := ankiNotes(t, q)[0][1]; !strings.Contains(front, "(A) two") {
			t.Error(front)
		}
	}
}

func TestAnkiNotes(t *testing.T) {
	q := quiztest.Rich()
	q.Category, q.Level = "Física / Fluidos ideais", quiz.Hard
	mended := q
	mended.Answer, mended.Explanation = quiz.Choice{Options: q.Answer.Form().Options, Right: 1}, nil
	note := ankiNotes(t, q)[0]
	if note[3] != "Física::Fluidos_ideais hard" || note[0] != ankiNotes(t, mended)[0][0] || note[0] == ankiNotes(t, quiztest.Kinds()[0])[0][0] {
		t.Errorf("id %q, tags %q", note[0], note[3])
	}
	for _, want := range []string{`<img src="data:image/png;base64,`, `\(\frac{1}{2}\)`, `\[p = \rho g h\]`, "<table", "depths:<br>    print"} {
		if !strings.Contains(note[1], want) {
			t.Errorf("the front lacks %q", want)
		}
	}
}
