package markdown_test

import (
	"flag"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/markdown"
	"github.com/games/games/quiz/quiztest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still ask for another
	m.Run()
}

func write(t quiz.Text) string {
	return markdown.Write(t, func(*quiz.Picture) string { return "a b.png" })
}

func TestWhatIsWrittenIsReadable(t *testing.T) {
	q := quiztest.Rich()
	const want = "A tank holds H<sub>2</sub>O at 10<sup>5</sup> Pa.\n\nIt is **full**, *still* and ~~cold~~ <u>warm</u>.\n\n" +
		"| Depth | Pressure |\n|---|---|\n| 1 m | 110 kPa |\n\n- Open the tap.\n- Wait.\n\n```\nfor depth in depths:\n    print(depth)\n```\n\n$$p = \\rho g h$$" +
		"![a blue tank](a%20b.png)\nWhat share is left after `drain()`?"
	if diff := cmp.Diff(want, write(q.Passage)+write(q.Stem)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIsNoMarkupStaysText(t *testing.T) {
	for _, source := range []string{"$5 or $10", "R$ 5 e R$ 7", "<script>alert(1)</script>", "the <b> tag", "~5 to~7", "[[1]] and [x]: y", "a_b_c _____"} {
		if got := markdown.Parse(source); !cmp.Equal(got, quiz.Plain(source)) {
			t.Errorf("%q became %+v", source, got)
		}
	}
}

func TestFormulasMaySpanLines(t *testing.T) {
	want := quiz.Text{{Value: "So"}, {Kind: quiz.DisplayFormula, Value: `a_1 * b_2 * \$`}, {Value: "and "}, {Kind: quiz.Formula, Value: "x"}}
	if diff := cmp.Diff(want, markdown.Parse("So\n$$\na_1 * b_2 * \\$\n$$\nand \\(x\\)")); diff != "" {
		t.Error(diff)
	}
}

func anyText(t *rapid.T, depth int, blocks bool) (text quiz.Text) {
	pieces := rapid.SampledFrom(strings.Split("a|é|1|1. |- |+|#|> |*|**|_|`|```|~~|$|$$|\\|\\(|\\]|[|]|(x)|!|<b>|</u>|&amp;|&| |  |\n|\n\n|\t|---|=|\u00a0|¦", "|"))
	words := func() string {
		return strings.ReplaceAll(strings.Join(rapid.SliceOfN(pieces, 1, 4).Draw(t, "words"), ""), "¦", "|")
	}
	children := func(kind quiz.NodeKind, content func() quiz.Text) (nodes quiz.Text) {
		for range rapid.IntRange(1, 2).Draw(t, "children") {
			nodes = append(nodes, quiz.Node{Kind: kind, Children: content()})
		}
		return nodes
	}
	kinds := []quiz.NodeKind{quiz.Words, quiz.Words, quiz.Words, quiz.Formula, quiz.Image}
	if depth > 0 {
		kinds = append(kinds, quiz.Superscript, quiz.Subscript)
	}
	if depth > 0 && blocks {
		kinds = append(kinds, quiz.DisplayFormula, quiz.CodeBlock, quiz.List, quiz.Table)
	}
	for _, kind := range rapid.SliceOfN(rapid.SampledFrom(kinds), 1, 4).Draw(t, "kinds") {
		n := quiz.Node{Kind: kind}
		switch kind {
		case quiz.Words:
			n.Value, n.Style = words(), quiz.Style(rapid.SampledFrom([]int{0, 0, 0, 1, 2, 3, 4, 8, 16, 31}).Draw(t, "style"))
		case quiz.Formula, quiz.DisplayFormula:
			n.Value = rapid.SampledFrom([]string{"x", `|a_1|*\|b_2\|`, `\$5`, `a\\b`, "-1"}).Draw(t, "tex")
		case quiz.Image, quiz.CodeBlock:
			n.Value = strings.ReplaceAll(words(), "\t", " ")
		case quiz.List:
			n.Value = rapid.SampledFrom([]string{"", "1", "9"}).Draw(t, "first")
			n.Children = children(quiz.ListItem, func() quiz.Text { return append(quiz.Plain("item"), anyText(t, depth-1, true)...) })
		case quiz.Table:
			n.Children = children(quiz.Row, func() quiz.Text { return children(quiz.Cell, func() quiz.Text { return anyText(t, depth-1, true) }) })
		default:
			n.Children = anyText(t, depth-1, false)
		}
		text = append(text, n)
	}
	return text
}

func TestAnyTextReadsBackTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyText(t, 2, true)
		written := write(text)
		if diff := cmp.Diff(text.Normalize(), markdown.Parse(written), cmpopts.IgnoreFields(quiz.Node{}, "Picture")); diff != "" {
			t.Fatalf("%q\n%s", written, diff)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(write(quiztest.Rich().Passage))
	f.Fuzz(func(t *testing.T, source string) {
		text := markdown.Parse(source)
		if diff := cmp.Diff(text, text.Normalize()); diff != "" {
			t.Error(diff)
		}
	})
}
