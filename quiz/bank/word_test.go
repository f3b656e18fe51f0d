package bank_test

import (
	"archive/zip"
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"
	"testing"

	"github.com/games/games/quiz/quiztest"
)

// zipped takes names and contents in turn.
func zipped(tb testing.TB, parts ...string) string {
	tb.Helper()
	var out strings.Builder
	w := zip.NewWriter(&out)
	for i := 0; i < len(parts); i += 2 {
		// Small parts are only stored, which is quick enough for fuzzing.
		header := &zip.FileHeader{Name: parts[i]}
		if len(parts[i+1]) > 20_000 {
			header.Method = zip.Deflate
		}
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = io.WriteString(entry, parts[i+1])
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

// In wordLists, list 1 numbers questions and letters their options; 2 and 3 are
// of one kind, and 3 begins again.
const wordLists = `<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="7"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>` +
	`<w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%2)"/></w:lvl><w:lvl w:ilvl="2"><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%3."/></w:lvl></w:abstractNum>` +
	`<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:numFmt w:val="upperLetter"/><w:lvlText w:val="(%1)"/></w:lvl></w:abstractNum>` +
	`<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>` +
	`<w:num w:numId="3"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num></w:numbering>`

const drawing = `<w:p><w:r><w:drawing><a:blip r:embed="3"/></w:drawing></w:r></w:p>`

func word(tb testing.TB, body string) string { tb.Helper(); return wordWith(tb, body, wordLists) }

func wordWith(tb testing.TB, body, lists string) string {
	tb.Helper()
	return zipped(tb, "word/document.xml", "<w:document><w:body>"+body+"</w:body></w:document>", "word/numbering.xml", lists,
		"word/styles.xml", `<w:styles><w:style w:styleId="Forte"><w:rPr><w:b/></w:rPr></w:style><w:style w:styleId="T1"><w:name w:val="heading 1"/></w:style></w:styles>`,
		"word/_rels/document.xml.rels", `<Relationships><Relationship Id="1" Type="x/numbering" Target="numbering.xml"/><Relationship Id="2" Type="x/styles" Target="styles.xml"/>`+
			`<Relationship Id="3" Type="x/image" Target="media/a.png"/></Relationships>`, "word/media/a.png", string(quiztest.Picture(color.Black).Data))
}

func run(properties, text string) string {
	return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + html.EscapeString(text) + "</w:t></w:r>"
}

func para(text string) string { return "<w:p>" + run("", text) + "</w:p>" }

func paras(text string) (body string) {
	for line := range strings.Lines(text) {
		body += para(strings.TrimSuffix(line, "\n"))
	}
	return body
}

func item(list, level int, runs string) string {
	return fmt.Sprintf(`<w:p><w:pPr><w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr></w:pPr>%s</w:p>`, level, list, runs)
}

// wordTable takes rows of cells between bars.
func wordTable(rows ...string) string {
	table := "<w:tbl>"
	for _, row := range rows {
		table += "<w:tr>"
		for cell := range strings.SplitSeq(row, "|") {
			table += "<w:tc>" + paras(cell) + "</w:tc>"
		}
		table += "</w:tr>"
	}
	return table + "</w:tbl>"
}

var (
	runX, runY = run("", "x"), run("", "y")
	wordBodies = []reading{
		{"automatic lists and a table of keys", item(1, 0, run("", "Q?")) + item(1, 2, run("", "um")) + item(1, 2, run("", "dois")) + item(2, 0, runX) + item(2, 0, runY) +
			item(1, 0, run("", "R?")) + item(3, 0, runX) + item(3, 0, runY) + item(1, 0, run("", "S?")) + item(1, 1, runX) + item(1, 1, runY) + wordTable("Questão|8|7|9", "Resposta|A|B|B"),
			gives("Q?\nI. um\nII. dois | x | *y", "R? | *x | y", "S? | x | *y")},
		{"a highlight", `<w:p><w:pPr><w:pStyle w:val="T1"/></w:pPr>` + run("", "Nível difícil") + "</w:p>" + para("Q?") + item(2, 0, run("<w:b/>", "x")) + item(2, 0, run(`<w:b/><w:highlight w:val="yellow"/>`, "y")),
			gives(two+" @hard", "0:0 key-from-style.marked")},
		{"a bold style", para("Q?") + "<w:p>" + run(`<w:b w:val="0"/>`, "a) x") + "</w:p><w:p>" + run("", "b) ") + run(`<w:rStyle w:val="Forte"/>`, "y") + "</w:p>", gives(two, "0:0 key-from-style.marked")},
		{"rich text", "<w:p>" + run(`<w:u w:val="single"/>`, "Questão 1") + "</w:p><w:p>" + run("", "2") + run(`<w:vertAlign w:val="superscript"/>`, "n") + run(`<w:vertAlign w:val="superscript"/>`, "+1") +
			run(`<w:u w:val="single"/>`, " fast ") + run("<w:strike/>", "not") + run("<w:vanish/>", "hidden") + "<w:del>" + run("", "gone") + "</w:del>" + run(`<w:rFonts w:ascii="Symbol"/>`, " p ") +
			`<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2x</m:t></m:r></m:den></m:f></m:oMath></w:p>` + paras(xy) + "<w:p>" + run("<w:u/>", "Answer: ") + run("", "B") + "</w:p>",
			gives("2^(n+1) _fast_ ~~not~~ π 1/(2x) | x | *y")},
		{"a matrix", para("1. Q?") + "<w:p><m:oMath><m:m><m:mr><m:e><m:r><m:t>1</m:t></m:r></m:e><m:e/></m:mr></m:m></m:oMath></w:p>" + paras(keyed), gives("Q?\n" + `$\begin{matrix}1 & \end{matrix}$ | x | *y`)},
		{"a table of questions", para("Prova") + wordTable("Pergunta|A|B|Resposta", "Q?|x|y|B", "R?|x|y|E"), gives(two, "4:14 bad-answer.letter")},
		{"tables for layout", wordTable("1.|Q?", "a)|x", "b)|y") + para("Answer: B") + wordTable("2. R?\n"+keyed) + para("3. S?") + wordTable("a) x|b) y") + para("Answer: B"), gives(two, "R? | x | *y", "S? | x | *y")},
		{"a picture for the next question", paras("1. Q?\n"+keyed) + drawing + paras("2. R?\n"+keyed), gives(two, "[picture]\n\nR? | x | *y")},
		{"a passage in a box", para("Texto para as questões 1 e 2") + `<w:p><w:r><mc:AlternateContent><mc:Choice><w:txbxContent>` + para("Ana saiu.") + `</w:txbxContent></mc:Choice><mc:Fallback><w:txbxContent>` +
			para("Ana saiu.") + `</w:txbxContent></mc:Fallback></mc:AlternateContent></w:r></w:p>` + paras("1. Q?\n"+keyed+"2. R?\n"+keyed), gives("Ana saiu.\n\n"+two, "Ana saiu.\n\nR? | x | *y")},
		{"a letter", paras("Dear Ana,\nhow are you?"), gives("0:0 unknown-format.document")},
		{"damaged", paras("Q?\n"+keyed) + "<w:p>", gives("0:0 syntax.bad-archive")},
	}
)

func TestBlankBulletOnlyIndents(t *testing.T) {
	const lists = `<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/><w:lvlText w:val=" "/></w:lvl></w:abstractNum>` +
		`<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`
	expect(t, read(t, wordWith(t, para("1. Look.")+item(1, 0, run("", "Q?"))+paras(keyed), lists)), "Look.\n"+two)
}

func TestWord(t *testing.T) {
	for _, r := range wordBodies {
		t.Run(r.name, func(t *testing.T) { expect(t, read(t, word(t, r.content)), r.want...) })
	}
}

func TestWordEquations(t *testing.T) {
	part := func(name, text string) string {
		return "<m:" + name + "><m:r><m:t>" + text + "</m:t></m:r></m:" + name + ">"
	}
	for equation, want := range map[string]string{
		"<m:nary>" + part("sub", "0") + part("sup", "1") + part("e", "x") + "</m:nary>": `\int _{0}^{1} x`,
		"<m:limLow>" + part("e", "lim") + part("lim", "x→0") + "</m:limLow>":            `\lim _{x→0}`,
		"<m:sPre>" + part("sup", "14") + part("e", "C") + "</m:sPre>":                   `{}^{14}C`,
		"<m:rad>" + part("deg", "3") + part("e", "8") + "</m:rad>":                      `\sqrt[3]{8}`,
		"<m:acc>" + part("e", "x") + "</m:acc>":                                         `\hat{x}`,
		`<m:acc><m:accPr><m:chr m:val="˙"/></m:accPr>` + part("e", "x") + "</m:acc>":    `\dot{x}`,
		"<m:bar>" + part("e", "x") + "</m:bar>":                                         `\underline{x}`,
		"<m:groupChr>" + part("e", "x") + "</m:groupChr>":                               `\underbrace{x}`,
		"<m:m><m:mr>" + part("e", "1") + part("e", "2") + "</m:mr></m:m>":               `\begin{matrix}1 & 2\end{matrix}`,
		"<m:r><m:rPr><m:nor/></m:rPr><m:t>a~b</m:t></m:r>":                              `\text{a\textasciitilde{}b}`,
	} {
		b := read(t, word(t, paras("1. Q?")+"<w:p><m:oMath>"+equation+"</m:oMath></w:p>"+paras(keyed)))
		if len(b.Questions) != 1 || b.Questions[0].Stem[1].Value != want {
			t.Errorf("%s gives %+v, want %s", equation, b.Questions, want)
		}
	}
}
