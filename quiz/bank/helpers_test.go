package bank_test

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

func TestMain(m *testing.M) {
	// The command line may still ask for another seed.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	m.Run()
}

func source(name, content string) bank.Source {
	return bank.Source{Name: name, Open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }}
}

func readAll(tb testing.TB, opts bank.Options, sources ...bank.Source) *bank.Bank {
	tb.Helper()
	b, err := bank.Read(sources, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// read gives content a name without an extension, so that only the content can
// tell its format.
func read(tb testing.TB, content string) *bank.Bank {
	tb.Helper()
	return readAll(tb, bank.Options{}, source("bank", content))
}

// brief writes a question as "text | option | *right option | ...", followed by
// whichever of its points, level, category and explanation it has.
func brief(q quiz.Question) string {
	s := q.Text() + " | " + briefAnswer(q.Answer)
	if q.Points != 0 {
		s += fmt.Sprintf(" (%g points)", q.Points)
	}
	if q.KeepOrder {
		s += " (fixed)"
	}
	if q.Level != quiz.NoLevel {
		s += " @" + q.Level.String()
	}
	if q.Category != "" {
		s += " #" + q.Category
	}
	if q.Explanation != nil {
		s += " !" + q.Explanation.String()
	}
	return s
}

// briefAnswer writes an answer. Unless it is a choice, its kind comes first.
func briefAnswer(answer quiz.Answer) string {
	form, key := answer.Form(), answer.Key().Options
	options := quiz.Strings(form.Options)
	var parts []string
	switch a := answer.(type) {
	case quiz.Choice, quiz.Multiple:
		for _, right := range key {
			options[right] = "*" + options[right]
		}
		parts = options
	case quiz.Ordering:
		for _, i := range key {
			parts = append(parts, options[i])
		}
	case quiz.Matching:
		for prompt, i := range key {
			parts = append(parts, a.Prompts[prompt].String()+" = "+options[i])
		}
	case quiz.Typed:
		parts = a.Accepted
	case quiz.Numeric:
		parts = []string{strings.TrimSpace(fmt.Sprintf("%g ± %g %s", a.Value, a.Tolerance, a.Unit))}
	case quiz.Gaps:
		for _, gap := range a {
			parts = append(parts, "{"+briefAnswer(gap)+"}")
		}
	}
	if form.Kind == quiz.KindChoice {
		return strings.Join(parts, " | ")
	}
	return strings.TrimSuffix(string(form.Kind)+": "+strings.Join(parts, " | "), ": ")
}

// outline lists a bank's questions and then its findings, as "line:column code.reason".
// It leaves out the note on lines that were passed over, which has its own tests.
func outline(b *bank.Bank) []string {
	var lines []string
	for _, q := range b.Questions {
		lines = append(lines, brief(q))
	}
	for _, f := range b.Findings {
		if f.Code == bank.PassedOver {
			continue
		}
		lines = append(lines, fmt.Sprintf("%d:%d %s.%s", f.Line, f.Column, f.Code, f.Reason))
	}
	return lines
}

func expect(tb testing.TB, b *bank.Bank, want ...string) {
	tb.Helper()
	if diff := cmp.Diff(want, outline(b)); diff != "" {
		tb.Errorf("(-want +got):\n%s", diff)
	}
}

// A cell is a text or a number.
type cell = any

type sheet struct {
	name string
	rows [][]cell
}

func workbook(tb testing.TB, sheets ...sheet) string {
	tb.Helper()
	must := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	f := excelize.NewFile()
	must(f.SetSheetName("Sheet1", sheets[0].name))
	for _, s := range sheets {
		_, err := f.NewSheet(s.name)
		must(err)
		for i, row := range s.rows {
			must(f.SetSheetRow(s.name, fmt.Sprintf("A%d", i+1), &row))
		}
	}
	var out bytes.Buffer
	must(f.Write(&out))
	return out.String()
}

func written(tb testing.TB, format string, questions []quiz.Question) string {
	tb.Helper()
	var out strings.Builder
	if err := bank.Write(&out, format, questions, bank.WriteOptions{}); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}
