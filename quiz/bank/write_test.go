package bank_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/quiztest"
)

// writable returns the names of the formats that can be written and read back.
func writable() (names []string) {
	for _, f := range bank.Formats() {
		if f.Writable() && f.Readable() {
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

// anyText draws a text that is not empty, and is now and then formatted.
func anyText(t *rapid.T) quiz.Text {
	words := quiz.Node{Value: awkwardText().Filter(func(s string) bool { return s != "" }).Draw(t, "words")}
	if rapid.IntRange(0, 5).Draw(t, "formatted") < 5 || strings.ContainsFunc(words.Value, unicode.IsControl) {
		return quiz.Text{words}
	}
	rich := quiztest.Rich()
	return quiz.Text{words, rapid.SampledFrom(slices.Concat(rich.Passage, rich.Stem)).Draw(t, "node")}.Normalize()
}

func anyAnswer(t *rapid.T, kinds []quiz.Kind) quiz.Answer {
	texts := func(label string, least, most int) []quiz.Text {
		return rapid.SliceOfNDistinct(rapid.Custom(anyText), least, most, quiz.Text.String).Draw(t, label)
	}
	kind := rapid.SampledFrom(kinds).Draw(t, "kind")
	options := texts("options", quiz.MinOptions, 5)
	index := rapid.IntRange(0, len(options)-1)
	switch kind {
	case quiz.KindMultiple:
		return quiz.Multiple{Options: options, Right: slices.Sorted(slices.Values(rapid.SliceOfNDistinct(index, 1, len(options), rapid.ID).Draw(t, "right")))}
	case quiz.KindTyped:
		return quiz.Typed{Accepted: quiz.Strings(options), CaseSensitive: rapid.Bool().Draw(t, "case")}
	case quiz.KindNumeric:
		return quiz.Numeric{Value: rapid.Float64Range(-1e20, 1e20).Draw(t, "value"), Tolerance: rapid.SampledFrom([]float64{0, 1e-7, 1.125}).Draw(t, "tolerance")}
	case quiz.KindMatching:
		prompts := texts("prompts", 1, 4)
		return quiz.Matching{Prompts: prompts, Options: options, Right: rapid.SliceOfN(index, len(prompts), len(prompts)).Draw(t, "right")}
	case quiz.KindOrdering:
		return quiz.Ordering{Options: options, Right: rapid.SliceOfNDistinct(index, len(options), len(options), rapid.ID).Draw(t, "right")}
	case quiz.KindGaps:
		gap := []quiz.Kind{quiz.KindChoice, quiz.KindTyped, quiz.KindNumeric}
		return quiz.Gaps{anyAnswer(t, gap), anyAnswer(t, gap)}
	case quiz.KindOpen:
		return quiz.Open{}
	default:
		return quiz.Choice{Options: options, Right: index.Draw(t, "right")}
	}
}

func anyQuestion(t *rapid.T) quiz.Question {
	q := quiz.Question{
		Stem:        anyText(t),
		KeepOrder:   rapid.Bool().Draw(t, "keep order"),
		Answer:      anyAnswer(t, quiz.Kinds()),
		Level:       quiz.Level(rapid.IntRange(0, 3).Draw(t, "level")),
		Category:    awkwardText().Draw(t, "category"),
		Explanation: quiz.Plain(awkwardText().Draw(t, "explanation")),
	}
	if rapid.IntRange(0, 3).Draw(t, "has a passage") == 3 {
		q.Passage = anyText(t)
	}
	if q.Kind() == quiz.KindGaps {
		q.Stem = append(quiz.Plain("[[1]] [[2]] "), q.Stem...).Normalize()
	}
	return q
}

// fits reports whether a format holds all of q.
func fits(format string, q quiz.Question) bool {
	all := fmt.Sprint(q.Record(), q.Answer)
	isText := !strings.Contains(all, "\x00")
	if gaps, _ := q.Answer.(quiz.Gaps); len(gaps) == 1 && format == "gift" || bank.Losses(format, []quiz.Question{q}) != nil {
		return false
	}
	if format == "moodle" && !slices.IsSorted(quiz.GapMark.FindAllString(q.Stem.String(), -1)) {
		return false // a cloze numbers its gaps in their order
	}
	switch format {
	case "json", "csv", "gift":
		return isText || !slices.ContainsFunc(q.Texts(), func(t quiz.Text) bool { return !t.IsPlain() }) && q.Kind() == quiz.KindChoice
	case "markdown":
		return isText && !markup.AsksAboutEmphasis(q.Text())
	default:
		return bank.Write(io.Discard, format, []quiz.Question{q}, bank.WriteOptions{}) == nil && isText
	}
}

// asPlayed overlooks what makes no difference to a pupil: the order in which a file
// has options that are always shuffled, and whether it spells out one point.
var asPlayed = cmp.Options{
	cmp.Transformer("pairs", func(m quiz.Matching) (pairs [][]quiz.Text) {
		for i, prompt := range m.Prompts {
			pairs = append(pairs, []quiz.Text{prompt, m.Options[m.Right[i]]})
		}
		return append(pairs, slices.SortedFunc(slices.Values(m.Options), func(a, b quiz.Text) int { return strings.Compare(a.String(), b.String()) }))
	}),
	cmp.Transformer("ordered", func(o quiz.Ordering) (options []quiz.Text) {
		for _, i := range o.Right {
			options = append(options, o.Options[i])
		}
		return options
	}),
	cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".Points" }, cmp.Comparer(func(a, b float64) bool { return a == b || a+b == 1 && a*b == 0 })),
}

func TestRoundTrip(t *testing.T) {
	for _, name := range writable() {
		t.Run(name, rapid.MakeCheck(func(rt *rapid.T) {
			want := rapid.SliceOfNDistinct(rapid.Custom(anyQuestion).Filter(func(q quiz.Question) bool { return fits(name, q) }), 1, 4, func(q quiz.Question) string { return q.Text() }).Draw(rt, "bank")
			got := readAll(t, bank.Options{}, source("bank", written(t, name, want)))
			if diff := cmp.Diff(want, got.Questions, asPlayed); diff != "" || got.Count(bank.Error) > 0 {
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
		if err := bank.Write(fullDisk{}, name, []quiz.Question{quiz.NewChoice("?", 0, "a", "b")}, bank.WriteOptions{}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: error = %v", name, err)
		}
	}
}
