package quiz_test

import (
	"image/color"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

func TestFormattedTextAsPlainText(t *testing.T) {
	const want = `A tank holds H₂O at 10⁵ Pa.

It is full, still and ~~cold~~ _warm_.
Depth | Pressure
1 m   | 110 kPa
- Open the tap.
- Wait.
for depth in depths:
    print(depth)
p = ρ g h

[picture: a blue tank]
What share is left after drain()?`
	shown := quiz.Item{Question: quiztest.Rich()}.Shown()
	if diff := cmp.Diff(want, shown.Text); diff != "" || shown.Pictures != 1 || !cmp.Equal(shown.Options, []string{"1/2", "√2", "x²"}) {
		t.Errorf("%s\n%+v", diff, shown)
	}
}

func TestPlainTextOfNeighbours(t *testing.T) {
	script := func(kind quiz.NodeKind, s string) quiz.Node { return quiz.Node{Kind: kind, Children: quiz.Plain(s)} }
	half := quiz.Node{Kind: quiz.Formula, Value: `\frac12`}
	for want, text := range map[string]quiz.Text{
		"2 1/2":               {{Value: "2"}, half},
		"(1/2)x":              {half, {Value: "x"}},
		"N₂(g)":               {{Value: "N"}, script(quiz.Subscript, "2(g)")},
		"1ª, 2nd":             {{Value: "1"}, script(quiz.Superscript, "a"), {Value: ", 2"}, script(quiz.Superscript, "nd")},
		"e^x y":               {{Value: "e"}, script(quiz.Superscript, "x"), {Value: "y"}},
		"_not at all_ *so*":   {{Style: quiz.Underline, Value: "not "}, {Style: quiz.Underline | quiz.Bold, Value: "at all "}, {Style: quiz.Starred, Value: "so"}},
		`$\binom{5}{2}$ ways`: {{Kind: quiz.Formula, Value: `\binom{5}{2}`}, {Value: " ways"}},
	} {
		if got := text.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestIdentityIgnoresFormattingButNotPictures(t *testing.T) {
	q := quiz.NewChoice("What is this?", 1, "A cat", "A dog")
	const stored = "What is this?\x00A dog"
	plain := q.Identity()
	q.Stem = quiz.Text{{Value: "What is "}, {Style: quiz.Bold, Value: "this"}, {Value: "?"}}
	if plain != stored || q.Identity() != stored {
		t.Errorf("got %q and %q", plain, q.Identity())
	}
	other := q
	q.Passage = quiz.Text{{Kind: quiz.Image, Picture: quiztest.Picture(color.Black)}}
	other.Passage = quiz.Text{{Kind: quiz.Image, Picture: quiztest.Picture(color.White)}}
	if q.Identity() == other.Identity() {
		t.Error("two pictures have one identity")
	}
}

func TestNormalize(t *testing.T) {
	code := quiz.Node{Kind: quiz.CodeBlock, Value: "  x"}
	cell := func(nodes ...quiz.Node) quiz.Node { return quiz.Node{Kind: quiz.Cell, Children: nodes} }
	row := func(cells ...quiz.Node) quiz.Node { return quiz.Node{Kind: quiz.Row, Children: cells} }
	got := quiz.Text{
		{Value: " a"}, {Kind: quiz.Superscript}, {Value: "b\n"}, {Style: quiz.Bold, Value: " "}, code, {Value: "\n"},
		{Kind: quiz.Table, Children: quiz.Text{row(cell(code), cell()), row()}},
	}.Normalize()
	want := quiz.Text{
		{Value: "ab"}, code,
		{Kind: quiz.Table, Children: quiz.Text{row(cell(quiz.Node{Style: quiz.Code, Value: "x"}), cell()), row(cell(), cell())}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
