package bank_test

import (
	"html"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// shades are the pictures of [illustrated], which differ so that they can be told apart.
var shades = []color.Color{color.Black, color.White, color.Gray{Y: 99}}

// illustrated returns a document of lines, in which <1> is the first of shades, {1} is the
// same floating, and a line with bars is a row of a table.
func illustrated(t *testing.T, text string) string {
	t.Helper()
	var body, links strings.Builder
	for line := range strings.Lines(text) {
		if line = strings.TrimSuffix(line, "\n"); strings.Contains(line, "|") {
			body.WriteString(wordTable(line))
		} else {
			body.WriteString(para(line))
		}
	}
	var parts []string
	marks := []string{"</w:tbl><w:tbl>", ""}
	for i, shade := range shades {
		id := string(rune('1' + i))
		blip := `<a:blip r:embed="` + id + `"/>`
		marks = append(marks, "&lt;"+id+"&gt;", "</w:t><w:drawing>"+blip+"</w:drawing><w:t>", "{"+id+"}", "</w:t><w:drawing><wp:anchor>"+blip+"</wp:anchor></w:drawing><w:t>")
		links.WriteString(`<Relationship Id="` + id + `" Type="x/image" Target="` + id + `.png"/>`)
		parts = append(parts, "word/"+id+".png", string(quiztest.Picture(shade).Data))
	}
	return zipped(t, append(parts, "word/document.xml", "<w:document><w:body>"+strings.NewReplacer(marks...).Replace(body.String())+"</w:body></w:document>",
		"word/_rels/document.xml.rels", "<Relationships>"+links.String()+"</Relationships>")...)
}

func TestPicturesBetweenQuestions(t *testing.T) {
	const marked, given = "a) x\n*b) y\n", "[picture]\n\nR? | x | *y"
	cases := []reading{
		{"announced after a key", "1. Q?\n" + keyed + "Observe a figura para responder à próxima questão.\n<1>\n2. R?\n" + keyed, gives(two, "Observe a figura para responder à próxima questão.\n"+given)},
		{"announced after an option", "1. Q?\n" + marked + "Look at the map.\n<1>\n2. R?\n" + keyed, gives(two, "Look at the map.\n"+given)},
		{"after a typed answer", "1. Q?\nAnswer: 7\n<1>\n2. R?\n" + keyed, gives("Q? | numeric: 7 ± 0", given)},
		{"spoken of by neither", "1. Q?\n" + marked + "<1>\n2. R?\n" + keyed, gives(two, given, "4:1 suspect.picture-between")},
		{"by the first", "1. Which map?\n" + marked + "<1>\n2. R?\n" + keyed, gives("Which map?\n[picture] | x | *y", "R? | x | *y")},
		{"by the second, under its number", "1. Q?\n" + marked + "<1>\nQuestion 2\nWhich map?\n" + keyed, gives(two, "[picture]\n\nWhich map? | x | *y")},
		{"by both", "1. Which map?\n" + marked + "<1>\n2. Whose photo?\n" + keyed, gives("Which map?\n[picture] | x | *y", "Whose photo? | x | *y", "4:1 suspect.picture-between")},
		{"in an explanation", "1. Q?\n" + keyed + "Explanation: So.\nLook at the graph.\n<1>\n2. R?\n" + keyed, gives(two+" !So.\nLook at the graph.\n[picture]", "R? | x | *y")},
		{"in what may be none", "1. Q?\n" + keyed + "Brazil in 1822\n<1>\n2. Which map?\n" + keyed, gives(two+" !Brazil in 1822\n[picture]", "Which map? | x | *y", "5:1 suspect.text-between")},
	}
	for i := range cases {
		cases[i].content = illustrated(t, cases[i].content)
	}
	testReadings(t, cases)
}

func TestEachPictureGoesWithItsLetter(t *testing.T) {
	want := read(t, illustrated(t, "1. Q?\na) <1>\nb) <2>\nc) <3>\nAnswer: B")).Questions[0].Asking()
	for name, options := range map[string]string{
		"in the row above":     "<1>|<2>|<3>\na)|b)|c)",
		"in the row below":     "(A)|(B)|(C)\n<1>|<2>|<3>",
		"in two pairs of rows": "<1>|<2>\na)|b)\n<3>|\nc)|",
		"on the line above":    "<1>\na)\n<2>\nb)\n<3>\nc)",
		"on the line below":    "a)\n<1>\nb)\n<2>\nc)\n<3>",
		"before it":            "<1> a)\n<2> b)\n<3> c)",
		"floating":             "{1}a)\n{2}b)\nc){3}",
	} {
		t.Run(name, func(t *testing.T) {
			b := read(t, illustrated(t, "1. Q?\n"+options+"\nAnswer: B"))
			expect(t, b, "Q? | [picture] | *[picture] | [picture]")
			isSame := func(a, b quiz.Text) bool {
				return slices.EqualFunc(quiz.Pictures(a), quiz.Pictures(b), func(a, b *quiz.Picture) bool { return slices.Equal(a.Data, b.Data) })
			}
			if len(b.Questions) == 1 && !slices.EqualFunc(b.Questions[0].Asking(), want, isSame) {
				t.Error("the pictures are in another order")
			}
		})
	}
}

func TestPicturesApartFromTheirLettersAreRefused(t *testing.T) {
	for _, options := range []string{"{1}{2}{3}a)\nb)\nc)", "{1}{2}a)\nb)\n{3}c)", "<1> <2> <3>\na)\tb)\tc)", "<1>\na)\nb)\nc)"} {
		expect(t, read(t, illustrated(t, "1. Q?\n"+options+"\nAnswer: A\n2. Q?\n"+keyed)), two, "1:1 unsupported.pictures-apart")
	}
}

func TestWordNotes(t *testing.T) {
	cite := func(kind string) string { return `<w:r><w:` + kind + `Reference w:id="2"/></w:r>` }
	notes := func(kind, text string) string {
		return "<w:" + kind + "s><w:" + kind + ` w:id="2"><w:p><w:r><w:` + kind + "Ref/></w:r>" + run("", text) + "</w:p></w:" + kind + "></w:" + kind + "s>"
	}
	body := "<w:p>" + run("", "1. Who is Ana") + cite("footnote") + run("", "?") + "</w:p>" + paras(keyed+"2. R?") + "<w:p>" + run("", "a) x") + cite("endnote") + "</w:p>" + paras("b) y\nAnswer: B")
	b := read(t, zipped(t, "word/document.xml", "<w:document><w:body>"+body+"</w:body></w:document>",
		"word/footnotes.xml", notes("footnote", " A pupil."), "word/endnotes.xml", notes("endnote", " A letter."), "word/_rels/document.xml.rels",
		`<Relationships><Relationship Id="1" Type="x/footnotes" Target="footnotes.xml"/><Relationship Id="2" Type="x/endnotes" Target="endnotes.xml"/></Relationships>`))
	expect(t, b, "Who is Ana¹?\n¹ A pupil. | x | *y", "R?\n² A letter. | x² | *y")
}

func TestOldWordPictures(t *testing.T) {
	stem := func(style, image string) string {
		return word(t, "<w:p>"+run("", "1. Is ")+`<w:r><w:pict><v:shape alt="a dot" style="`+style+`"><v:imagedata r:id="3" `+image+`/></v:shape></w:pict></w:r>`+run("", " big?")+"</w:p>"+paras(keyed))
	}
	expect(t, read(t, stem("width:9pt", "")), "Is [picture: a dot] big? | x | *y")
	expect(t, read(t, stem("position:absolute", "")), "Is  big?\n[picture: a dot] | x | *y")
	width := func(image string) int { return quiz.Pictures(read(t, stem("", image)).Questions[0].Stem)[0].Width }
	if whole, half := width(""), width(`cropleft="32768f"`); half != whole/2 {
		t.Errorf("half of %d pixels is %d", whole, half)
	}
}

func TestSlightlyMovedText(t *testing.T) {
	up, down := `<w:position w:val="2"/>`, `<w:position w:val="-2"/>`
	for runs, want := range map[string]string{
		run("", "H") + run(down, "2") + run("", "O"):   "H₂O",
		run("", "10") + run(up, "3"):                   "10³",
		run("", "In ") + run(up, "19") + run(up, "90"): "In 1990",
		run("", "Ma") + run(up, "rs"):                  "Mars",
	} {
		expect(t, read(t, word(t, para("Question 1")+"<w:p>"+runs+"</w:p>"+paras(keyed))), want+" | x | *y")
	}
}

func TestColoursInHTML(t *testing.T) {
	const asks = " fast. The highlighted word?"
	for stem, want := range map[string]string{
		`He <span style="background-color:yellow">ran</span>` + asks:           "He *ran*" + asks,
		`He <span style="background: rgb(255, 207, 53)">ran</span>` + asks:     "He *ran*" + asks,
		`He <font color="#F00">ran</font>` + asks:                              "He *ran*" + asks,
		`He <span style="color:#333;background-color:white">ran</span>` + asks: "He ran" + asks,
	} {
		expect(t, read(t, moodle(moodleOf("multichoice", stem, moodleXY))), want+" | x | *y")
	}
}

func TestColoursInOptions(t *testing.T) {
	const red, blue = `<span style="color:red">run</span>`, `<span style="color:blue">cat</span>`
	for stem, want := range map[string]string{
		"Where is the word in red a verb?":      " | a *cat* | *we *run*",
		"Onde a palavra em vermelho é verbo?":   " | a *cat* | *we *run*",
		"Which has a verb, and is in red ink?":  " | a cat | *we run",
		"Which word is about iron in red cells": " | a cat | *we run",
	} {
		options := weighs(0, html.EscapeString("a "+blue)) + weighs(100, html.EscapeString("we "+red))
		expect(t, read(t, moodle(moodleOf("multichoice", stem, options))), stem+want)
		expect(t, read(t, "[html]"+stem+"{~a "+strings.ReplaceAll(blue, "=", `\=`)+" =we "+strings.ReplaceAll(red, "=", `\=`)+"}"), stem+want)
	}
}
