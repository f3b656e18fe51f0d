package bank_test

import (
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
	"github.com/games/games/quiz/quiztest"
)

func TestBadPictureCostsOnlyItsQuestion(t *testing.T) {
	outer := t.TempDir()
	folder := filepath.Join(outer, "bank")
	red, blue := quiztest.Picture(color.RGBA{R: 255, A: 255}), quiztest.Picture(color.RGBA{B: 255, A: 255})
	for name, content := range map[string]string{"red.png": string(red.Data), "img/blue.png": string(blue.Data), "cut.png": string(red.Data[:40]), "a.emf": "\x01\x00", "../out.png": string(red.Data)} {
		writeFile(t, filepath.Join(folder, name), content)
	}
	var text string
	for _, address := range []string{"https://example.com/up/red.png", "img/blue.png", "gone.png", "cut.png", "a.emf", "../out.png", red.DataURL()} {
		text += "## What is this?\n![](" + address + ")\n- [x] x\n- [ ] y\n\n"
	}
	writeFile(t, filepath.Join(folder, "bank.md"), text+"## Which?\n- [x] ![](red.png)\n- [ ] ![](img/blue.png)\n\nSee ![](gone.png)")
	b := readAll(t, bank.Options{}, onDisk(filepath.Join(folder, "bank.md")))
	const asked = "What is this?\n[picture] | *x | y"
	expect(t, b, asked, asked, "Which? | *[picture] | [picture] !See [...]",
		"11:4 picture.missing", "16:4 picture.damaged", "21:4 picture.format", "26:4 picture.outside", "31:4 duplicate-question.same", "40:1 unsupported.explanation")
	if got := quiz.Pictures(b.Questions[2].Asking()...); !cmp.Equal(got, []*quiz.Picture{red, blue}) || b.Findings[0].Args[0] != filepath.Join(folder, "gone.png") {
		t.Errorf("pictures %v, and %q", got, b.Findings[0].Args)
	}
}

func TestDrawingsInWord(t *testing.T) {
	const (
		blip  = `<a:blip r:embed="3"/>`
		float = `<w:r><w:drawing><wp:anchor>` + blip + `</wp:anchor></w:drawing></w:r>`
		none  = "0:0 no-questions.unplayable"
	)
	stem := func(part string) string { return word(t, "<w:p>"+run("", "1. Q?")+part+"</w:p>"+paras(keyed)) }
	beside := func(next string) string {
		return word(t, paras("1. Q?\n*a) x")+"<w:p>"+float+run("", "b) y")+"</w:p>"+paras(next+keyed))
	}
	testReadings(t, []reading{
		{"beside an option", beside("2. R?\n"), gives("Q?\n[picture] | *x | y", "R? | x | *y")},
		{"for the next question", beside("2. In the figure?\n"), gives("Q? | *x | y", "In the figure?\n[picture] | x | *y")},
		{"beside the title", word(t, "<w:p>"+float+run("", "School")+"</w:p>"+paras("1. Q?\n"+keyed)), gives(two, "1:1 skipped.float")},
		{"described", stem(`<w:r><w:drawing><wp:docPr descr="a dot"/>` + blip + `</w:drawing></w:r>`), gives("Q?[picture: a dot] | x | *y")},
		{"shapes", stem(`<w:r><w:drawing><wpg:wgp/></w:drawing></w:r>`), gives("1:4 unsupported.shapes", none)},
		{"an old equation", stem(`<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>`), gives("1:4 unsupported.old-equation", none)},
		{"an unknown element", stem(`<w:novelty>` + run("", "not") + `</w:novelty>`), gives("1:4 unsupported.element", none)},
		{"unknown mathematics", stem(`<m:oMath><m:novelty><m:r><m:t>1</m:t></m:r></m:novelty></m:oMath>`), gives("1:4 unsupported.element", none)},
		{"an unknown element with nothing to show", stem(`<w:novelty/>`), gives(two)},
	})
	whole := quiztest.Picture(color.Black)
	cropped := quiz.Pictures(read(t, stem(`<w:r><w:drawing>`+blip+`<a:srcRect r="50000"/><a:xfrm rot="5400000"/></w:drawing></w:r>`)).Questions[0].Stem)[0]
	if cropped.Width != whole.Height || cropped.Height != whole.Width/2 {
		t.Errorf("%dx%d became %dx%d", whole.Width, whole.Height, cropped.Width, cropped.Height)
	}
}

func TestMarkdownHoldsEverything(t *testing.T) {
	awkward := quiz.NewChoice("## Question 2\n> no\nAnswer: B\n- [x] no\n- A) no\n- ( ) no", 0, "> 5", "Kind: open")
	awkward.Stem = append(awkward.Stem, quiz.Node{Kind: quiz.CodeBlock, Value: "## Question 3\n```\n- [x] no\n\nLevel: easy"})
	awkward.ID, awkward.Title, awkward.Points, awkward.Category = "q-1", `"So"`, 1.5, "a\nb"
	awkward.Answer = quiz.Choice{
		Options: []quiz.Text{quiz.Plain("> 5"), {{Kind: quiz.CodeBlock, Value: "> x\n\n  y"}}}, Credits: []float64{1, 0.25}, Feedback: []quiz.Text{nil, quiz.Plain("No.\n\n> Sorry.")},
	}
	want := append(quiztest.Kinds(), quiztest.Rich(), awkward)

	name := filepath.Join(t.TempDir(), "my bank.md")
	var text strings.Builder
	files := map[string][]byte{}
	err := bank.Write(&text, "markdown", want, bank.WriteOptions{Link: func(name string, data []byte) string {
		files[name] = data
		return "my%20bank_files/" + name
	}})
	if err != nil || len(files) == 0 || strings.Contains(text.String(), "data:") {
		t.Fatalf("%d files, %v", len(files), err)
	}
	writeFile(t, name, text.String())
	for file, data := range files {
		writeFile(t, filepath.Join(filepath.Dir(name), "my bank_files", file), string(data))
	}
	for _, b := range []*bank.Bank{readAll(t, bank.Options{}, onDisk(name)), read(t, written(t, "markdown", want))} {
		if diff := cmp.Diff(want, b.Questions); diff != "" || len(b.Findings) > 0 {
			t.Errorf("%v (-written +read):\n%s\n%s", b.Findings, diff, text.String())
		}
	}
}

func TestMistakesInOurMarkdown(t *testing.T) {
	const start = "---\nformat: games\n---\n## 1\nQ?\n- [ ] x\n- [x] y\n## 2\nR?\n"
	testReadings(t, []reading{
		{"no tick", start + "- [ ] x\n- [ ] y", gives(two, "8:1 bad-answer.unmarked")},
		{"no number", start + "Kind: numeric\nAnswer: many", gives(two, "8:1 bad-answer.invalid")},
		{"a stray line", start + "Kind: open\nWhy?", gives(two, "R? | open", "11:1 syntax.stray-line")},
		{"bad points", start + "Kind: open\nPoints: all", gives(two, "8:1 bad-points.range")},
	})
}
