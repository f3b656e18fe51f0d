package results

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

func TestASheetHasTrueAndFalseBlanksAndPicturesAsPeopleWriteThem(t *testing.T) {
	statements := quiz.Question{Stem: quiz.Plain("Julgue."), Answer: quiz.Matching{
		Prompts: quiz.PlainAll("Um", "Dois", "Três"), Options: quiz.PlainAll("Verdadeiro", "Falso"), Right: []int{1, 0, 1},
	}}
	saved := class.Saved{Items: []quiz.Item{{Question: statements}, {Question: quiztest.Kinds()[6]}, {Question: quiztest.Rich()}}}
	entries := []quiz.Entry{{Response: quiz.Response{Options: []int{0, quiz.NoOption, 1}}}, {}, {}}
	saved.Works = []class.Work{{Standing: quiz.Standing{Name: "Ana"}, Entries: entries}}
	book := New("", saved, "pt")

	var workbook, csv bytes.Buffer
	if err := errors.Join(book.WriteXLSX(&workbook, i18n.New(i18n.Portuguese)), book.WriteCSV(&csv)); err != nil {
		t.Fatal(err)
	}
	file, err := excelize.OpenReader(&workbook)
	if err != nil {
		t.Fatal(err)
	}
	for i, wanted := range [][]string{{"1 (F V F)", "V - F"}, {"F V F", "V - F", "__(1)__", "[figura:"}, {"V - F", "__(1)__", "[figura:"}} {
		rows, err := file.GetRows(file.GetSheetName(i))
		for _, want := range wanted {
			if !strings.Contains(fmt.Sprint(rows), want) {
				t.Errorf("sheet %d lacks %q: %q, %v", i+1, want, rows, err)
			}
		}
	}
	if !strings.Contains(csv.String(), "B A B") {
		t.Errorf("programs no longer get letters:\n%s", &csv)
	}
}

func TestAnOpenQuestionShowsNoKeyAndATableKeepsItsRows(t *testing.T) {
	saved := class.Saved{Items: []quiz.Item{{Question: quiztest.Rich()}, {Question: quiztest.Kinds()[7]}}}
	text := New("", saved, "en").Text(console.View{Printer: i18n.New(i18n.English)})
	if !strings.Contains(text, "Pressure\n") || !strings.HasSuffix(text, "Why is the sky blue?") {
		t.Errorf("got:\n%s", text)
	}
}
