package bank_test

import (
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"strings"
	"testing"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

var (
	redPicture = quiztest.Picture(color.RGBA{R: 200, A: 255})
	redBase64  = base64.StdEncoding.EncodeToString(redPicture.Data)
)

// moodleOf returns a question on a line of its own, with a stem in HTML.
func moodleOf(kind, stem string, parts ...string) string {
	return `<question type="` + kind + `"><questiontext format="html"><text>` + html.EscapeString(stem) + "</text></questiontext>" + strings.Join(parts, "") + "</question>\n"
}

func weighs(percent int, text string, more ...string) string {
	return fmt.Sprintf(`<answer fraction="%d"><text>%s</text>%s</answer>`, percent, text, strings.Join(more, ""))
}

func part(name, text string, more ...string) string {
	return fmt.Sprintf("<%s><text>%s</text>%s</%[1]s>", name, text, strings.Join(more, ""))
}

var (
	moodleXY    = weighs(0, "x") + weighs(100, "y")
	moodleKinds = []reading{
		{"several", moodle(moodleOf("multichoice", "Q?", "<single>false</single><defaultgrade>2.5000</defaultgrade>", weighs(50, "x"), weighs(-100, "y"), weighs(50, "z"))),
			gives("Q? | multiple: *x | y | *z (2.5 points)")},
		{"typed", moodle(moodleOf("shortanswer", "Q?", weighs(100, "a&lt;b", part("feedback", "e")), weighs(100, `2\*x`), weighs(0, "*"))), gives("Q? | typed: a<b | 2*x !e")},
		{"wildcards", moodle(moodleOf("shortanswer", "Q?", weighs(100, "*Paris*")) + moodleOf("shortanswer", "R?", weighs(100, "fuel*air"))),
			gives("Q? | typed: Paris", "3:117 unsupported.wildcard", "4:1 unsupported.no-options", "4:117 unsupported.wildcard")},
		{"numeric", moodle(moodleOf("numerical", "Q?", weighs(100, "2.125", "<tolerance>0,5</tolerance>"), weighs(0, "*", "<tolerance/>"),
			"<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>")), gives("Q? | numeric: 2.125 ± 0.5 m")},
		{"matching", moodle(moodleOf("matching", "Q?", part("subquestion", "a", part("answer", "x&lt;y")), part("subquestion", "b", part("answer", "x&lt;y")), part("subquestion", "", part("answer", "z")))),
			gives("Q? | matching: a = x<y | b = x<y")},
		{"ordering", moodle(moodleOf("ordering", "Q?", weighs(1, "x"), weighs(2, "y"))), gives("Q? | ordering: x | y")},
		{"cloze", moodle(moodleOf("cloze", `{1:MC:x#no~=y\}} is {2:SA:=a~%100%b&amp;c} of {:NM:=3,5:0.1}, \(x^{2}\)`)),
			gives("[[1]] is [[2]] of [[3]], x² | gaps: {x | *y}} | {typed: a | b&c} | {numeric: 3.5 ± 0.1} (4 points)")},
		{"boxes in a cloze", moodle(moodleOf("cloze", "{1:MR:=x~=y~z}")), gives("3:1 unsupported.kind", unplayable)},
		{"words in groups", moodle(moodleOf("gapselect", "[[3]] [[1]] [[3]]", part("selectoption", "a", "<group>1</group>"), part("selectoption", "b", "<group>1</group>"),
			part("selectoption", "c", "<group>2</group>"), part("selectoption", "d", "<group>2</group>"))), gives("[[1]] [[2]] [[3]] | gaps: {*c | d} | {*a | b} | {*c | d}")},
		{"essay", moodle(moodleOf("essay", "Q?", part("graderinfo", "e"))), gives("Q? | open !e")},
		{"a description lasts to the end of its category", moodle(moodleOf("description", "P") + moodleOf("essay", "Q?") + moodleOf("essay", "R?") +
			`<question type="category">` + part("category", "c") + "</question>" + moodleOf("essay", "S?")),
			gives("P\n\nQ? | open", "P\n\nR? | open", "S? | open #c", "3:64 skipped.description")},
		{"an attached picture", moodle(strings.Replace(moodleOf("multichoice", `Q?<img src="@@PLUGINFILE@@/d/a%20b.png?time=1" alt="red">`, moodleXY),
			"</questiontext>", `<file name="a b.png" path="/d/" encoding="base64">`+redBase64+"</file></questiontext>", 1)), gives("Q?[picture: red] | x | *y")},
		{"an unknown part", moodle(moodleOf("multichoice", "Q?", moodleXY, part("hint", "h"))), gives(two, "3:178 unknown-field.ignored")},
		{"broken XML costs one question", moodle(moodleOf("essay", "Q?", "<b>") + moodleOf("essay", "R?") + moodleOf("essay", "S?", "AT&T") + moodleOf("essay", "T?")),
			gives("R? | open", "T? | open", "3:96 syntax.xml", "5:86 syntax.xml")},

		{"gift numbers", "::T::Q? {#3.141..3.142}\n\nR? {#\n=1822:0#e\n=%50%1822:2\n~#no\n}", gives("Q? | numeric: 3.1415 ± 0.0005", "R? | numeric: 1822 ± 0 !e", "5:1 unsupported.answer")},
		{"gift typed", "::T::Q? {Paris}\n\nIt is {=a\\=b =T cell} now.", gives("Q? | typed: Paris", "It is _____ now. | typed: a=b | T cell")},
		{"gift matching", "Q? {\n=a -> x\n=b -> y\n= -> z\n}\n\nR? {=a -> x =b}", gives("Q? | matching: a = x | b = y", "7:13 bad-answer.no-match")},
		{"gift ordering", "::T::Q? {>0 ALL VERTICAL\nx\ny\n}", gives("Q? | ordering: x | y")},
		{"gift gaps", "::T::It {=is ~are} {#3} or\nso {=x =y}, {1:MC:~=a~b}.", gives("It [[1]] [[2]] or so [[3]], [[4]]. | gaps: {*is | are} | {numeric: 3 ± 0} | {typed: x | y} | {*a | b}")},
		{"gift braces of code", "::T::f() {return 1} gives? {=1 ~2}", gives("1:10 unsupported.brace", unplayable)},
		{"gift signs in lines", "Q? {\n=about ~5 km\n~a =b\n~y\n~z\n}", gives("Q? | *about ~5 km | a =b | y | z")},
	}
)

func TestMoodleKinds(t *testing.T) { testReadings(t, moodleKinds) }

// htmlTexts holds what some HTML shows.
var htmlTexts = map[string]string{
	`<p>a <b>b </b>c</p><p>&nbsp;</p><p>d<br><br>e</p><script>alert(1)</script>`:                                "a b c\nd\ne",
	`<ul><li>a<ol start="2"><li>b</li></ol></li><li>c</li></ul>`:                                                "- a\n  2. b\n- c",
	`<ol type="a"><li><p>x</p></li><li value="4">y</li></ol>`:                                                   "a. x\nd. y",
	"<pre><code>if x:\n  \\(y\\)</code></pre>":                                                                  "if x:\n  \\(y\\)",
	`<table><tr><td rowspan="2">a</td><td colspan="2">b</td></tr><tr><td>c</td><td>d</td></tr></table>`:         "a | b |\n  | c | d",
	`It is <u>&nbsp; &nbsp; &nbsp;</u> now<o:p></o:p><span style="display:none">key</span>`:                     "It is _____ now",
	`<img class="equation_image" src="https://x/equation_images/%255Csqrt%257B2%257D?scale=1">`:                 "√2",
	`<math><semantics><mi>y</mi><annotation encoding="application/x-tex">x^2</annotation></semantics></math>`:   "x²",
	`<math><mfenced open="{" close=""><mi>x</mi></mfenced><mo>+</mo><mover><mi>v</mi><mo>→</mo></mover></math>`: "{x+v\u20d7",
	`<math><mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts></math>`:                    "¹⁴C",
	`<math><mtext>a ~ b^c</mtext></math>`:                                                                       "a ~ b^c",
	`<math><munderover><mo>∑</mo><mn>1</mn><mn>9</mn></munderover><mroot><mi>x</mi><mn>3</mn></mroot></math>`:   "∑₁⁹ (³√x)",
	`<svg viewBox="0 0 9 9" aria-label="dot"><circle r="4"/></svg>`:                                             "[picture: dot]",
	`Which word is in bold? a <b>b</b> <i>c</i>`:                                                                "Which word is in bold? a *b* *c*",
}

func TestHTML(t *testing.T) {
	for source, want := range htmlTexts {
		expect(t, read(t, moodle(moodleOf("multichoice", source, moodleXY))), want+" | x | *y")
	}
	for source, want := range map[string]string{
		`List<String> names`:                     "unsupported.element",
		`<select><option>a</option></select>`:    "unsupported.element",
		`<math><mlongdiv/></math>`:               "unsupported.element",
		`<math><mfrac><mn>1</mn></mfrac></math>`: "unsupported.element",
		`<audio src="a.mp3"></audio>`:            "unsupported.media",
		`\(\frac{1\)`:                            "unsupported.tex",
		`<img src="../a.png">`:                   "picture.outside",
		strings.Repeat("<div>", 1000):            "too-large.parts",
	} {
		expect(t, read(t, moodle(moodleOf("multichoice", "Q? "+source, moodleXY)+moodleOf("multichoice", "Q?", moodleXY))), two, "3:64 "+want)
	}
}

// canvasOf returns an item on a line of its own. Each condition earns full credit.
func canvasOf(kind, stem, responses string, conditions ...string) string {
	item := `<item ident="` + kind + `"><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>` + kind + `_question</fieldentry></qtimetadatafield>` +
		`<presentation><material><mattext texttype="text/html">` + html.EscapeString(stem) + "</mattext></material>" + responses + "</presentation>"
	for _, c := range conditions {
		item += "<respcondition><conditionvar>" + c + "</conditionvar><setvar>100</setvar></respcondition>"
	}
	return item + "</item>"
}

// labels returns a response whose options have their texts for ids.
func labels(id, prompt string, options ...string) string {
	response := `<response_lid ident="response_` + id + `"><material><mattext>` + prompt + "</mattext></material><render_choice>"
	for _, o := range options {
		response += `<response_label ident="` + o + `"><material><mattext>` + o + "</mattext></material></response_label>"
	}
	return response + "</render_choice></response_lid>"
}

func equals(id string, values ...string) (tests string) {
	for _, value := range values {
		tests += `<varequal respident="response_` + id + `">` + value + "</varequal>"
	}
	return tests
}

var canvasKinds = []reading{
	{"typed", qti(canvasOf("short_answer", "Q?", "<response_str/>", equals("1", "x", "y*"))), gives("Q? | typed: x | y*")},
	{"numeric", qti(canvasOf("numerical", "Q?", "<response_str/>", "<or>"+equals("1", "0.3")+"<and><vargte>0.2</vargte><varlte>0.4</varlte></and></or>")), gives("Q? | numeric: 0.3 ± 0.1")},
	{"matching", qti(canvasOf("matching", "Q?", labels("1", "a", "x", "y", "z")+labels("2", "b", "x", "y", "z"), equals("1", "y"), equals("2", "x"))), gives("Q? | matching: a = y | b = x")},
	{"categories", qti(canvasOf("categorization", "Q?", labels("1", "a", "x", "y", "z")+labels("2", "b", "x", "y", "z"), equals("1", "x", "z"), equals("2", "y"))),
		gives("Q? | matching: x = a | y = b | z = a")},
	{"ordering", qti(canvasOf("ordering", "Q?", labels("1", "", "x", "y", "z"), equals("1", "z", "x", "y"))), gives("Q? | ordering: z | x | y")},
	{"drop-down lists", qti(canvasOf("multiple_dropdowns", "[2] and [1]", labels("2", "2", "x", "y")+labels("1", "1", "x", "y"), equals("2", "y"), equals("1", "x"))),
		gives("[[1]] and [[2]] | gaps: {x | *y} | {*x | y}")},
	{"blanks", qti(canvasOf("fill_in_multiple_blanks", "It is [a].", labels("a", "a", "x", "y"), equals("a", "x"))), gives("It is [[1]]. | gaps: {typed: x | y}")},
	{"no key", qti(canvasOf("multiple_dropdowns", "[a]", labels("a", "a", "x", "y"))), gives("1:60 unsupported.unkeyed", unplayable)},
	{"an essay after a text", qti(canvasOf("text_only", "P", ""), canvasOf("essay", "Q?", "<response_str/>"), canvasOf("file_upload", "R?", "")),
		gives("P\n\nQ? | open", "1:256 skipped.description", "3:1 unsupported.kind")},
	{"a later version", `<assessmentItem identifier="a"/>`, gives("0:0 unknown-format.qti")},
}

func TestCanvasKinds(t *testing.T) { testReadings(t, canvasKinds) }

func TestCanvasPackages(t *testing.T) {
	item := canvasOf("essay", `Q?<img src="%24IMS-CC-FILEBASE%24/Quiz%20Files/a.png?canvas_download=1">`, "")
	course := read(t, zipped(t, "g1/assessment_qti.xml", qti(canvasOf("essay", "A reduced copy", "")), "non_cc_assessments/g1.xml.qti", qti(item),
		"non_cc_assessments/bank.xml.qti", qti(item), "a.png", "another", "web_resources/Quiz Files/a.png", string(redPicture.Data)))
	expect(t, course, "Q?[picture] | open")
	if got := quiz.Pictures(course.Questions[0].Stem)[0]; got.Hash != redPicture.Hash {
		t.Errorf("picture = %+v", got)
	}
	expect(t, read(t, zipped(t, "imsmanifest.xml", "<manifest/>", "a.xml", `<assessmentItem identifier="a"/>`)), "0:0 unknown-format.qti")
}
