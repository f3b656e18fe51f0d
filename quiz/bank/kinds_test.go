package bank_test

import (
	"errors"
	"image/color"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

var ownKinds = []reading{
	{"multiple", `[{"kind": "multiple", "question": "Q?", "options": ["x", "A, C", "z"], "answer": ["A", "C"], "points": 1.5}]`, gives("Q? | multiple: *x | A, C | *z (1.5 points)")},
	{"typed", `[{"kind": "typed", "question": "Q?", "answer": ["a|b", "c"]}, {"kind": "typed", "question": "R?", "answer": 1.10}]`, gives("Q? | typed: a|b | c", "R? | typed: 1.10")},
	{"numeric", `[{"kind": "numeric", "question": "Q?", "answer": {"value": 2.125, "tolerance": 1.125, "unit": "m"}}, {"kind": "numeric", "question": "R?", "answer": "3,5 ± 1 s"}]`,
		gives("Q? | numeric: 2.125 ± 1.125 m", "R? | numeric: 3.5 ± 1 s")},
	{"an ambiguous number", `[{"kind": "numeric", "question": "Q?", "answer": "2,500"}]`, gives("1:50 ambiguous-answer.number")},
	{"matching", `[{"kind": "matching", "question": "Q?", "prompts": ["a", "b"], "options": ["x", "y"], "answer": ["B", "B"]}]`, gives("Q? | matching: a = y | b = y")},
	{"an empty prompt", `[{"kind": "matching", "question": "Q?", "prompts": ["a", " "], "options": ["x", "y"], "answer": ["B", "A"]}]`, gives("1:75 empty-option.prompt")},
	{"a misspelt tolerance", `[{"kind": "numeric", "question": "Q?", "answer": {"value": 3, "tolerence": 1}}]`, gives("Q? | numeric: 3 ± 0", "1:63 unknown-field.ignored")},
	{"options that its kind has no use for", `[{"kind": "open", "question": "Q?", "options": ["x", "y"]}]`, gives("Q? | open", "1:37 unknown-field.ignored")},
	{"a picture in a plain text", `[{"question": "Q? ![a](a.png)", "options": ["x", "y"], "answer": "B"}]`, gives("1:15 unsupported.plain-picture", unplayable)},
	{"a match past the options", `[{"kind": "matching", "question": "Q?", "prompts": ["a", "b"], "options": ["x", "y"], "answer": ["B", "C"]}]`, gives("1:97 bad-answer.list")},
	{"ordering by texts", `[{"kind": "ordering", "question": "Q?", "options": ["xx", "yy"], "answer": ["yy", "xx"]}]`, gives("Q? | ordering: yy | xx")},
	{"gaps", `[{"kind": "gaps", "question": "[[2]] [[1]]", "gaps": [{"options": ["x", "y"], "answer": "B"}, {"kind": "numeric", "answer": 3}]}]`,
		gives("[[2]] [[1]] | gaps: {x | *y} | {numeric: 3 ± 0}")},
	{"a gap with no mark", `[{"kind": "gaps", "question": "Q?", "gaps": [{"kind": "typed", "answer": "x"}]}]`, gives("1:2 bad-answer.invalid")},
	{"a gap of another kind", `[{"kind": "gaps", "question": "[[1]]", "gaps": [{"kind": "open"}]}]`, gives("1:2 bad-answer.invalid")},
	{"a misspelt kind", `[{"kind": "mutliple", ` + sound[1:] + "]", gives("1:11 unsupported.kind", unplayable)},
	{"a field of another kind", `[{"unit": "m", ` + sound[1:] + "]", gives(plain, "1:3 unknown-field.ignored")},
	{"too many points", `[{"points": 1e9, ` + sound[1:] + "]", gives("1:13 bad-points.range")},
	{"credits", `[{"credits": [0, 1], ` + sound[1:] + `, {"credits": [0, 1, 2, 0], ` + sound[1:] + "]", gives(plain, "1:14 unknown-field.per-option", "1:108 bad-answer.credit")},
	{"plain unless it says", `[{"question": "**$x^2$**", "options": ["x", "y"], "answer": "B"}, {"format": "markdown", "question": "**$x^2$**", "options": ["x", "y"], "answer": "B"}]`,
		gives("**$x^2$** | x | *y", "x² | x | *y", "1:15 plain-tex.text")},
	{"yaml", "- kind: numeric\n  question: Q?\n  answer: {value: 2.125}\n- kind: open\n  question: R?\n", gives("Q? | numeric: 2.125 ± 0", "R? | open")},
}

func TestOwnKinds(t *testing.T) { testReadings(t, ownKinds) }

var otherKinds = []reading{
	{"a list of texts", `[{"q": "Q?", "choices": ["xx", "yy", "zz"], "correct": ["xx", "zz"]}]`, gives("Q? | multiple: *xx | yy | *zz")},
	{"a short answer", `[{"prompt": "Q?", "type": "short_answer", "answers": ["x", "y"]}, {"prompt": "R?", "answer": 2.125}]`, gives("Q? | typed: x | y", "R? | numeric: 2.125 ± 0")},
	{"options that were not understood", `[{"prompt": "Q?", "pick": ["x", "y"], "answer": 1}, {"prompt": "R?", "pick": ["xx", "yy"], "answer": "yy"}]`,
		gives("1:2 missing-field.field", "1:53 missing-field.field")},
	{"html", `[{"q": "<p>H<sub>2</sub>O &amp; more</p>", "choices": ["x<sup>2</sup>", "a &lt; b"], "answer": "x<sup>2</sup>"}]`, gives("H₂O & more | *x² | a < b")},
	{"about html", `[{"q": "Which HTML is bold?", "choices": ["<b>x</b>", "<i>x</i>"], "answer": "A"}]`, gives("Which HTML is bold? | *<b>x</b> | <i>x</i>")},
	{"prices", `[{"q": "Is it $5 or $10?", "choices": ["$a_b = $c", "y"], "answer": "A"}]`, gives("Is it $5 or $10? | *$a_b = $c | y")},
	{"pictures in fields", `[{"q": "Q?", "files": ["` + redPicture.DataURL() + `"], "choices": [{"text": "x"}, {"image": "` + redBase64 + `"}], "answer": "B"}]`,
		gives("Q?\n[picture] | x | *[picture]")},
	{"a sound", `[{"q": "Q?", "audio": "a.mp3", "choices": ["x", "y"], "answer": "B"}]`, gives("1:8 unsupported.media", unplayable)},
	{"a picture of no known part", `[{"q": "Q?", "extra": "a.png", "choices": ["x", "y"], "answer": "B"}]`, gives("1:23 unsupported.unplaced-picture", unplayable)},
	{"initials among bare options", `[{"q": "Q?", "choices": ["A. Huxley", "B. Stoker"], "answer": "B"}, {"q": "R?", "choices": ["x", "y"], "answer": "B"}]`,
		gives("Q? | A. Huxley | *B. Stoker", "R? | x | *y")},

	{"labels in every row", header + "Q?,A. W,B. X,C. Y,D. Z,B\nR?,A. W,B. X,C. Y,D. Z,A", gives("Q? | W | *X | Y | Z", "R? | *W | X | Y | Z")},
	{"points", "q,a,b,answer,points\nQ?,x,y,B,n/a\nR?,x,y,B,2000\nS?,x,y,B,0.5", gives(two, "R? | x | *y", "S? | x | *y (0.5 points)", "2:10 unknown-field.points")},
	{"answers to type", "pergunta;resposta\nQ?;Lima\nR?;3,5 m", gives("Q? | typed: Lima", "R? | numeric: 3.5 ± 0 m")},
	{"columns that were not understood", "question,first,second,answer\nQ?,xx,yy,yy\nR?,xx,yy,xx", gives("1:1 missing-field.column")},
	{"a column for an option's picture", "question,a,b,image_b,answer\nQ?,x,y,\"" + redPicture.DataURL() + "\",B", gives("Q? | x | *y\n[picture]")},
}

func TestOtherPeoplesKinds(t *testing.T) { testReadings(t, otherKinds) }

func TestPicturesAndRunsOfAWorkbook(t *testing.T) {
	f, blue := excelize.NewFile(), quiztest.Picture(color.RGBA{B: 200, A: 255})
	const page = "Sheet1"
	place := func(cell string, p *quiz.Picture, down int) error {
		return f.AddPictureFromBytes(page, cell, &excelize.Picture{Extension: ".png", File: p.Data, Format: &excelize.GraphicOptions{OffsetY: down, ScaleX: 0.4, ScaleY: 0.4}})
	}
	var out strings.Builder
	err := errors.Join(
		f.SetSheetRow(page, "A1", &[]string{"question", "a", "b", "answer"}), f.SetSheetRow(page, "A2", &[]string{"", "x", "y", "B"}),
		f.SetSheetRow(page, "A3", &[]string{"R?", "x", "", "B"}), f.SetSheetRow(page, "A4", &[]string{"S?", "x", "y", "B"}),
		f.SetRowHeight(page, 2, 60), f.SetRowHeight(page, 3, 60),
		f.SetCellRichText(page, "A2", []excelize.RichTextRun{{Text: "H"}, {Text: "2", Font: &excelize.Font{VertAlign: "subscript"}}, {Text: "O", Font: &excelize.Font{Italic: true}}}),
		place("E2", redPicture, 20), place("C2", blue, 75), // the second only begins in row 2
		f.AddShape(page, &excelize.Shape{Cell: "A4", Type: "rightArrow", Width: 20, Height: 10}), f.Write(&out))
	if err != nil {
		t.Fatal(err)
	}
	b := read(t, out.String())
	expect(t, b, "H₂O\n[picture] | x | *y", "R? | x | *[picture]", "4:1 unsupported.shapes")
	if stem := b.Questions[0].Stem; stem[1].Kind != quiz.Subscript || stem[2].Style != quiz.Italic || quiz.Pictures(b.Questions[1].Texts()...)[0].Hash != blue.Hash {
		t.Errorf("%+v", b.Questions)
	}
}

func TestAPictureThatIsTheValueOfACell(t *testing.T) {
	content := zipped(t, "xl/workbook.xml", `<workbook><sheets><sheet name="S" r:id="1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", `<Relationships><Relationship Id="1" Type="x/worksheet" Target="/xl/s.xml"/></Relationships>`,
		"xl/s.xml", "<worksheet><sheetData>"+headerRow+"<row>"+textCells("Q?,x,A")+`<c t="e" vm="1"><v>#VALUE!</v></c></row></sheetData></worksheet>`,
		"xl/metadata.xml", `<metadata><futureMetadata><bk><rvb i="0"/></bk></futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>`,
		"xl/richData/rdrichvalue.xml", "<rvData><rv><v>0</v><v>5</v></rv></rvData>", "xl/richData/richValueRel.xml", `<rels><rel r:id="p"/></rels>`,
		"xl/richData/_rels/richValueRel.xml.rels", `<Relationships><Relationship Id="p" Target="../media/a.png"/></Relationships>`, "xl/media/a.png", string(redPicture.Data))
	expect(t, read(t, content), "Q? | *x | [picture]")
}
