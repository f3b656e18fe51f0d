package findings

import (
	"io"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

type renderer = func(io.Writer, console.View, *bank.Bank) error

func asJSON(w io.Writer, v console.View, b *bank.Bank) error { return JSON(w, v.Printer, b, Outcome{}) }

func render(t *testing.T, write renderer, width int, b *bank.Bank) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, console.View{Printer: i18n.New(i18n.English), Width: width}, b); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func badKey(place bank.Place, key string, e bank.Excerpt) *bank.Bank {
	return &bank.Bank{Findings: []bank.Finding{{Place: place, Code: bank.BadAnswer, Reason: "text", Args: []string{key}, Excerpt: e}}}
}

func TestCaretsStayUnderTheirText(t *testing.T) {
	for _, filler := range []string{"", "a\t", "maçã ", "日本語", "🙂", "e\u0301"} {
		for _, count := range []int{1, 60} {
			for _, width := range []int{40, 80} {
				around := strings.Repeat(filler, count)
				b := badKey(bank.Place{File: "f", Line: 7, Column: 1}, "", bank.Excerpt{Before: around, Marked: "KEY", After: around})
				lines := strings.Split(render(t, Text, width, b), "\n")
				before, _, found := strings.Cut(lines[1], "KEY")
				if !found || console.Width(before) != strings.Index(lines[2], "^^^") || strings.Count(lines[2], "^") != 3 || console.Width(lines[1]) >= width {
					t.Errorf("in %d columns:\n%s\n%s", width, lines[1], lines[2])
				}
			}
		}
	}
}

func TestBankTextCannotSteerTheOutput(t *testing.T) {
	const nasty = "\x1b[2J\r\n::error::\u009b\u202e##[error]"
	b := badKey(bank.Place{File: nasty, Line: 1, Column: 1}, nasty, bank.Excerpt{Before: nasty, Marked: nasty, After: nasty})
	b.Findings = append(b.Findings, badKey(bank.Place{File: "f", Sheet: nasty, Line: 1, Column: 1}, "", bank.Excerpt{}).Findings...)
	b.Questions = []quiz.Question{{Category: nasty}}
	for name, write := range map[string]renderer{"text": Text, "github": GitHub, "json": asJSON} {
		if got := render(t, write, 0, b); strings.ContainsAny(got, "\x1b\r\u009b\u202e") || strings.Contains(got, "\n::error::") || strings.Contains(got, "##[") {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestPlaceInAWorkbook(t *testing.T) {
	b := badKey(bank.Place{File: "a,b.xlsx", Sheet: "Quiz", Line: 9, Column: 28}, "x", bank.Excerpt{})
	for want, write := range map[string]renderer{
		"a,b.xlsx:Quiz!AB9: error: answer":                           Text,
		"::error file=a%2Cb.xlsx,title=bad-answer::Quiz!AB9: answer": GitHub,
		`"sheet":"Quiz","cell":"AB9","line":9,"column":28`:           asJSON,
	} {
		if got := render(t, write, 0, b); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestInvalidQuestionsAreExplainedInBothLanguages(t *testing.T) {
	for _, why := range []quiz.InvalidError{
		quiz.ErrOptionCount, quiz.ErrKey, quiz.ErrCredits, quiz.ErrPrompts, quiz.ErrNumber, quiz.ErrGaps, quiz.ErrGapMarks, quiz.ErrLines, quiz.ErrPoints,
	} {
		f := bank.Finding{Code: bank.BadAnswer, Reason: "invalid", Args: []string{"gaps", string(why)}}
		_, english, _ := strings.Cut(Message(i18n.New(i18n.English), &f), ": ")
		_, portuguese, _ := strings.Cut(Message(i18n.New(i18n.Portuguese), &f), ": ")
		if english == portuguese || !strings.Contains(portuguese, " ") {
			t.Errorf("%s: %q and %q", why, english, portuguese)
		}
	}
}
