package bank_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	sheets "github.com/games/games/quiz/sheet"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// writable returns the names of the formats that can be written.
func writable() (names []string) {
	for _, f := range bank.Formats() {
		if f.Writable() {
			names = append(names, f.Name)
		}
	}
	return names
}

// awkwardText draws tidy text that is full of what formats give a meaning to.
func awkwardText() *rapid.Generator[string] {
	pieces := rapid.SampledFrom([]string{
		"A", "B", "C", "d", "0", "1", "4", "-19", "+1,5", "=", "+", "-", "@", "'", `"`, `""`, ",", ";", "|", "\t", "\n", " ", `\`, `\n`,
		"&amp;", "<b>", "%20", "{", "}", "[", "#Q ", "^", "~", "::", "sep=;", "question", "answer", "(required)", "A and E", "None of the above",
		"maçã", "日本", "🙂", "\x01", "\x1b", "\u202e", "\u2028",
		"//", "/", "####", "%50%", "[html]", "->", "$CATEGORY:", "top", "easy", "]]>", "_x0041_", "＝", "1/2", "007", "**", "\\(", "\\)", "{mlang en}", "#NAME?", "[tag:", "---", "\n\n", "\n  ",
	})
	return rapid.Custom(func(t *rapid.T) string {
		parts := rapid.SliceOfN(rapid.OneOf(pieces, pieces, rapid.StringN(1, 3, -1)), 1, 4).Draw(t, "parts")
		text := strings.NewReplacer("\r", "", "\uFEFF", "", "\u200B", "").Replace(strings.Join(parts, ""))
		return norm.NFC.String(strings.TrimSpace(text))
	})
}

func anyQuestion(t *rapid.T) quiz.Question {
	filled := awkwardText().Filter(func(s string) bool { return s != "" })
	options := rapid.SliceOfNDistinct(filled, quiz.MinOptions, 18, rapid.ID).Draw(t, "options")
	return quiz.Question{
		Stem:        quiz.Plain(filled.Draw(t, "text")),
		KeepOrder:   rapid.Bool().Draw(t, "keep order"),
		Answer:      quiz.Choice{Options: quiz.PlainAll(options...), Right: rapid.IntRange(0, len(options)-1).Draw(t, "answer")},
		Level:       quiz.Level(rapid.IntRange(0, 3).Draw(t, "level")),
		Category:    awkwardText().Draw(t, "category"),
		Explanation: quiz.Plain(awkwardText().Draw(t, "explanation")),
	}
}

// fits is false for what a format cannot hold.
func fits(format string, q quiz.Question) bool {
	if c, ok := q.Answer.(quiz.Choice); !ok || c.Credits != nil || c.Feedback != nil || q.Passage != nil || q.Points != 0 || slices.ContainsFunc(q.Texts(), func(t quiz.Text) bool { return !t.IsPlain() }) {
		return false
	}
	return (format != "moodle" || !strings.Contains(brief(q), "\x00")) && (format != "xlsx" || sheets.FitsCell(brief(q)))
}

func TestRoundTrip(t *testing.T) {
	for _, name := range writable() {
		t.Run(name, rapid.MakeCheck(func(rt *rapid.T) {
			want := rapid.SliceOfNDistinct(rapid.Custom(anyQuestion).Filter(func(q quiz.Question) bool { return fits(name, q) }), 1, 12, func(q quiz.Question) string { return q.Text() }).Draw(rt, "bank")
			got := readAll(t, bank.Options{}, source("bank", written(t, name, want)))
			if diff := cmp.Diff(want, got.Questions); diff != "" || got.Count(bank.Error) > 0 {
				rt.Fatalf("(-written +read):\n%s\n%v", diff, got.Findings)
			}
		}))
	}
}

func TestCSVGuardsFormulas(t *testing.T) {
	q := quiz.NewChoice("=1+1", 1, "-19", "+A1", "@x", "'-y")
	q.Level, q.Category, q.Explanation = quiz.Hard, "-2.5", quiz.Plain("-1-1")
	want := "\uFEFFquestion,option_a,option_b,option_c,option_d,answer,level,category,explanation\n'=1+1,-19,'+A1,'@x,''-y,B,hard,-2.5,'-1-1\n"
	if got := written(t, "csv", []quiz.Question{q}); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestWritersReportFailure(t *testing.T) {
	for _, name := range writable() {
		if err := bank.Write(fullDisk{}, name, []quiz.Question{quiz.NewChoice("?", 0, "a", "b")}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: error = %v", name, err)
		}
	}
}
