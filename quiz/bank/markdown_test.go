package bank_test

import (
	"strings"
	"testing"
)

var markdownTexts = []reading{
	{"quizdown", "---\nshuffle_answers: false\n---\n\n### What is `<b>`?\n\n> A hint.\n\n```html\n<b>\n  a) x\n\n</b>\n```\n\n- [ ] x\n  > no\n- [x] `y`\n  > yes\n\n### Who said this?\n\n> To be.\n\n1. [ ] x\n1. [x] y",
		gives("What is <b>?\n<b>\n  a) x\n\n</b> | x | *y (fixed) !yes", "Who said this?\n\nTo be. | x | *y (fixed)")},
	{"a key under a fold", "###### 1. Q?\n\n- A) x\n- B) y\n\n<details><summary><b>Resposta</b></summary>\n<p>\n\n#### Resposta: B) `y`\n\nPorque sim.\na) não.\n\n</p>\n</details>\n\n---\n\n" +
		"**2.** R?\n\n1. x\n2. y\n\n<details><summary>Hint</summary>1</details>\n<details><summary>Answer</summary>2</details>", gives(two+" !Porque sim.\na) não.", "R? | x | *y")},
	{"bold keys", "# Prova\n\n## Fácil\n\n1. Q?\n   - a) x\n   - **b) y**\n2. R?\n   * **x**\n   * y", gives(two+" @easy", "R? | *x | y @easy", "0:0 key-from-style.marked")},
	{"bold that is no key", "1. Q?\na) **x**\nb) y\nAnswer: B\n2. R?\na) **x**\nb) y", gives(two, "5:1 missing-field.answer")},
	{"bold in few questions", "1. Q?\na) **x**\nb) y\n2. R?\n" + keyed, gives("R? | x | *y", "1:1 missing-field.answer")},
	{"bold that is asked about", "1. A palavra em negrito em \"o **cão** late\" é:\n" + keyed, gives("A palavra em negrito em \"o *cão* late\" é: | x | *y")},
	{"signs that are text", "## Q\n\n1. Is 2*3*4 __init__ or a[0](x)?\n- a) `*p`\n- b) <br>\n- c) <div>\n- d) 5 \\* 2 &lt; 11\n\nAnswer: A", gives("Is 2*3*4 __init__ or a[0](x)? | **p | <br> | <div> | 5 * 2 < 11")},
	{"rich text", "## Q\n\n1. x<sup>2</sup>, H<sub>2</sub>O, <u>it</u>, ~~not~~, *so*, [a link](http://example.com), $\\frac{1}{2}x$, \\(2^{n+1}\\), $5 or $6?\n" + keyed,
		gives("x², H₂O, _it_, ~~not~~, so, a link, (1/2)x, 2^(n+1), $5 or $6? | x | *y")},
	{"a formula that has no line", "## Q\n\n1. $\\begin{matrix}1\\end{matrix}$?\n" + keyed + "2. Q?\n" + keyed, gives(`$\begin{matrix}1\end{matrix}$? | x | *y`, two)},
	{"an assistant's table of keys", "Sure! Here are two:\n\n### Question 1\nQ?\n\n" + xy + "\n### Question 2\nR?\n\n" + xy + "\n### Answer key\n\n| Question | Answer |\n|---|---|\n| 2 | A |\n| 1 | **B** |\n\nWould you like more?",
		gives(two, "R? | *x | y")},
	{"a preamble and no numbers", "Claro! Aqui estão as questões:\n\n**Q?**\n" + keyed, gives(two)},
	{"a table of questions", "| Pergunta | A | B | Resposta |\n|---|---|---|---|\n| `a \\| b`? | **x** | y | B |", gives("a | b? | x | *y")},
	{"a list of ones", "## Q\n\n1. Q?\n   a) x\n   b) y\n1. R?\n   a) x\n   b) y\n\nGabarito: 1-B 2-A", gives(two, "R? | *x | y")},
	{"a rule under a key", "## Q\n\n1. Q?\n\n    a) x\n    b) y\n\nAnswer: B\n---\n2. R?\n" + keyed, gives(two, "R? | x | *y")},
	{"a place in the source", "# T\n\n**1.** Q?\n" + xy + "\n**Answer:** E", gives("7:13 bad-answer.letter")},
	{"no questions", "# Notes\n\n1. Buy milk\n2. Why?\n\n- [x] done", gives("1:1 unknown-format.text")},
}

func TestMarkdown(t *testing.T) { testReadings(t, markdownTexts) }

var yamlTexts = []reading{
	{"everything is text", "questions:\n  - question: Q?\n    choices: [No, on, 1.10, null, 007, !important]\n    answer: No", gives("Q? | *No | on | 1.10 | null | 007 | !important")},
	{"marks and groups", "category: Art\nshuffle: no\nquestions:\n  -\n    question: |\n      One\n        two\n    answers:\n      - {value: x, correct: false}\n      - {value: y, correct: yes}",
		gives("One\n  two | x | *y (fixed) #Art")},
	{"aliases and merges", "base: &b {level: easy, answer: A, choices: &c [x, y]}\nlist:\n  - <<: *b\n    question: Q?\n    answer: B\n  - question: R?\n    choices: *c\n    answer: A",
		gives(two+" @easy", "R? | *x | y", "1:7 missing-field.question")},
	{"documents", "question: Q?\nchoices:\n- x\n- y\nanswer: y\n---\nquestion: R?\nchoices:\n- A: x\n- B: y\nanswer: A", gives(two, "R? | *x | y")},
	{"an option with a colon", "- question: Q?\n  choices:\n    - it is: so\n    - y\n  answer: y", gives("3:7 syntax.not-text")},
	{"a place in the source", "- pergunta: Ção?\n  alternativas: [é, ã]\n  resposta: E", gives("3:13 bad-answer.letter")},
	{"broken", "- question: Q: R?\n  answer: B", gives("1:14 syntax.yaml")},
	{"an alias of itself", "- question: &a [*a]", gives("1:17 too-large.depth")},
}

func TestYAML(t *testing.T) { testReadings(t, yamlTexts) }

func qti(items ...string) string {
	return `<?xml version="1.0"?><questestinterop><assessment><section>` + strings.Join(items, "\n") + `</section></assessment></questestinterop>`
}

// qtiItem returns the question "Q?", with more material and more conditions.
func qtiItem(kind, material, conditions string) string {
	label := func(id string) string {
		return `<response_label ident="` + id + `"><material><mattext>` + id + `</mattext></material></response_label>`
	}
	return `<item><itemmetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>` + kind + `</fieldentry></qtimetadatafield></itemmetadata>` +
		`<presentation><material><mattext texttype="text/html">&lt;p&gt;Q?&lt;/p&gt;</mattext>` + material + `</material>` +
		`<response_lid><render_choice>` + label("x") + label("y") + `</render_choice></response_lid></presentation><resprocessing>` + conditions +
		`<respcondition><conditionvar><varequal>x</varequal></conditionvar><displayfeedback linkrefid="x_fb"/></respcondition>` +
		`<respcondition><conditionvar><and><not><varequal>x</varequal></not><varequal>y</varequal></and></conditionvar><setvar>1</setvar></respcondition></resprocessing>` +
		`<itemfeedback ident="x_fb"><mattext>no</mattext></itemfeedback><itemfeedback ident="y_fb"><mattext>yes</mattext></itemfeedback></item>`
}

var qtiTexts = []reading{
	{"single choice", qti(qtiItem("multiple_choice_question", `<mattext texttype="text/html">10<sup>2</sup></mattext>`, "")), gives("Q?\n10² | x | *y !yes")},
	{"either option", qti(qtiItem("", "", `<respcondition><varequal>x</varequal><setvar>1</setvar></respcondition>`)), gives("Q? | *x | y !no")},
	{"fixed order", strings.Replace(qti(qtiItem("", "", "")), "<render_choice", `<render_choice shuffle="No"`, 1), gives(two + " (fixed) !yes")},
}

func TestQTI(t *testing.T) {
	testReadings(t, append(qtiTexts,
		reading{"zipped", zipped(t, "imsmanifest.xml", "<manifest/>", "a/a.xml", qti(qtiItem("", "", "")), "a/assessment_meta.xml", "<quiz><shuffle_answers>false</shuffle_answers></quiz>"),
			gives(two + " (fixed) !yes")},
		reading{"another zip", zipped(t, "a.txt", "Hello"), gives("0:0 unknown-format.binary")},
	))
}

var lmsTexts = []reading{
	{"gift tags", "// [id:1] [tag:hard] [tag:no-shuffle]\nQ? {~x =y}\n// [tag:easy]\nR? {~x =y}", gives(two+" (fixed) @hard", "R? | x | *y @easy")},
	{"gift code", "What prints?\nx \\= 1\nprint(x)\n{\n~a = b\n=y\n}", gives("What prints?\nx = 1\nprint(x) | a = b | *y")},
	{"gift answers that share lines", "Q? {\n~w =x\n~y ~z\n}", gives(plain)},
	{"html layout", `[html]<ol start\="3"><li><p>a</p></li></ol><table><tr><td>1</td><td>2</td></tr></table><span style\="text-decoration\: underline">u</span> x<sup>y<sup>2</sup></sup> v<sub>max</sub>{~x =y}`,
		gives("3. a\n1 | 2\n_u_ x^(y²) v_(max) | x | *y")},
	{"translations", `\{mlang pt_br\}P?\{mlang\}\{mlang en\}Q?\{mlang\} {~x =y}`, gives(two)},
	{"mathml", `[html]<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><msqrt><mn>2</mn></msqrt></mfrac></math>? {~x =y}` + "\n\n" + `[html]<math><mstack/></math>? {~x =y}`,
		gives("(a+1)/(√2)? | x | *y", "3:1 unsupported.element")},
}

func TestRichTextInMoodle(t *testing.T) { testReadings(t, lmsTexts) }

func TestOurLayoutDropsNothingUnseen(t *testing.T) {
	const header = "---\nformat: games\n---\n"
	b := read(t, header+"## 1\nQ?\n- [x] x\n- [ ] y\nAnswer: B\n### Gap 1\n## 2\nR?\n- [x] x\nKind: typed\nAnswer: y\nUnit: m\n")
	expect(t, b, "Q? | *x | y", "R? | typed: y")
	if got := passedOver(b); got != "8-9, 12, 15" {
		t.Errorf("passed over: %s", got)
	}
	testReadings(t, []reading{
		{"lines that are no number", header + "## 1\nQ?\nKind: open\nLines: many", gives("4:1 bad-answer.invalid")},
		{"an ambiguous number", header + "## 1\nQ?\nKind: numeric\nAnswer: 2,500", gives("7:9 ambiguous-answer.number")},
		{"the same in GIFT", "::Q?::Q? {#2,500}\n\nR? {#2.500:0,125}", gives("R? | numeric: 2.5 ± 0.125", "1:12 ambiguous-answer.number")},
	})
}
