package bank_test

import "testing"

const wxyz = "a) w\nb) x\nc) y\nd) z\n"

var typedTexts = []reading{
	{"aiken", "Q?\nA. w\nB. x\nC. y\nD. z\nANSWER: B\nR?\nA)w\nB)x\nC)y\nD)z\nANSWER: A", gives(plain, "R? | *w | x | y | z")},
	{"title, numbers and labels", "My first quiz\n\n1. Q?\n" + wxyz + "Resposta: letra b\nNível: difícil\nExplicação: one\ntwo\n\n2) R?\n" + wxyz + "Gabarito: D) z",
		gives(plain+" @hard !one\ntwo", "R? | w | x | y | *z")},
	{"marks", "Q?\na) w\nb) x (Correta)\nc) y\nd) z\n\nR?\n*a) w\nb) x\nc) y\nd) z\n\nS?\na) w\nb) x\nc) y *\nd) z",
		gives(plain, "R? | *w | x | y | z", "S? | w | x | *y | z")},
	{"a star may be text", "Q?\na) int*\nb) *p\nc) f(x)\nd) z\nAnswer: D", gives("Q? | int* | *p | f(x) | *z")},
	{"bare keys", "Q?\nA-w\nB-x\nC-y\nD-z\nB\nR?\nA - w\nB - x\nC - y\nD - z\nA", gives(plain, "R? | *w | x | y | z")},
	{"markdown", "## Question 1\n\nQ?\n\n- **A)** w\n- **B)** x\n- **C)** y\n- **D)** z\n\n✅ **Answer: B**\n\n---\n\n**2.** R?\n" + wxyz + "**Answer:** A", gives(plain, "R? | *w | x | y | z")},
	{"one line of options", "1. Q?\na) w  b) x  c) y  d) z\nAnswer: b", gives(plain)},
	{"wrapped lines", "1. Read:\n1. one\n2. two\n\nWhich?\na) w\nand on\nb) x\nc) y\nd) z\nto the end\nAnswer: B",
		gives("Read:\n1. one\n2. two\n\nWhich? | w\nand on | *x | y | z\nto the end")},
	{"questions that look like options or numbers", "A. Lovelace wrote?\n" + wxyz + "Answer: B\n\nE. coli is?\n" + wxyz + "Answer: B\n\n10 - 4 is?\n" + wxyz + "Answer: B\n\n3.14 is?\n" + wxyz + "Answer: B",
		gives("A. Lovelace wrote? | w | *x | y | z", "E. coli is? | w | *x | y | z", "10 - 4 is? | w | *x | y | z", "3.14 is? | w | *x | y | z")},
	{"keys at the end", "1. Q?\n" + wxyz + "2. R?\n" + wxyz + "\nGabarito:\n2-A\n1-B\n", gives(plain, "R? | *w | x | y | z")},
	{"keys above", "My quiz\n\nAnswer: B\n1. Q?\n" + wxyz + "\nAnswer: A\n2. R?\n" + wxyz + "\n3. S?\n" + wxyz,
		gives(plain, "R? | *w | x | y | z", "17:1 missing-field.answer")},
	{"keys above, with no numbers", "Answer: B - x\nQ?\n" + wxyz + "\nAnswer: A\nR?\n" + wxyz, gives(plain, "R? | *w | x | y | z")},
	{"keys under the text", "1. Q?\nAnswer: B\n" + wxyz + "2. R?\nAnswer: A\n" + wxyz, gives(plain, "R? | *w | x | y | z")},
	{"headings", "Category: Art\n\nNível fácil\n\nQ?\n" + wxyz + "Answer: B\n\nCategory: Law\nR?\n" + wxyz + "Answer: A", gives(plain+" @easy #Art", "R? | *w | x | y | z @easy #Law")},
	{"an essay, and no key", "1. Explain why.\n2. Q?\n" + wxyz + "Answer: B\n3. R?\n" + wxyz, gives(plain, "1:1 unsupported.no-options", "8:1 missing-field.answer")},
	{"letters out of order", "Q?\na) w\nb) x\nd) y\ne) z\nAnswer: D", gives("4:1 option-keys.order")},
	{"mark against key", "Q?\n*a) w\nb) x\nc) y\nd) z\nAnswer: B", gives("6:9 bad-answer.conflict")},
	{"two keys", "Q?\n" + wxyz + "Answer: B\nAnswer: C", gives("7:1 duplicate-field.field")},
	{"a word before the options", "✅ Questão 1\nQ?\n\nAlternativas\n" + wxyz + "Resposta: B\n\nR?\nOpções:\n" + wxyz + "Resposta: A", gives(plain, "R? | *w | x | y | z")},
	{"a lead-in", "Art:\n\nQ?\n" + wxyz + "Answer: B\n\nGiven:\nI. one\n\nR?\n" + wxyz + "Answer: A", gives(plain, "Given:\nI. one\n\nR? | *w | x | y | z")},
	{"a name is no number", "Q1?\n" + wxyz + "Answer: B", gives("Q1? | w | *x | y | z")},
	{"a remark under the key", "1. Q?\n" + wxyz + "Answer: B\nIt is so,\nand so.\n2. R?\n" + wxyz + "Answer: A", gives(plain+" !It is so,\nand so.", "R? | *w | x | y | z")},
	{"more marks", "Q?\na) ( ) w\nb) (X) x\nc) ( ) y\nd) ( ) z\nR?\na) (Correta) w\nb) x (Errada)\nc) y\nd) z\nS?\na) w\nb) x\nc) y - Correta\nd) z",
		gives(plain, "R? | *w | x | y | z", "S? | w | x | *y | z")},
	{"marks that are text", "Q?\na) ( ) round\nb) I - correta\nc) sin (x)\nd) z (wrong)\nAnswer: D", gives("Q? | ( ) round | I - correta | sin (x) | *z (wrong)")},
	{"keys and texts at the end", "1. Q?\n" + wxyz + "2. R?\n" + wxyz + "Answer key\n1. b) x\n2. a) z\n", gives(plain, "13:4 bad-answer.letter")},
	{"braces are not GIFT", "What is {}?\na) {=}\nb) x\nc) y\nd) z\nAnswer: B", gives("What is {}? | {=} | *x | y | z")},

	{"opentriviaqa", "\n#Q First\nA line more?\n^ 2\nA 2\nB 1\nC 4\nD 3\n\n#Q True?\n^ Yes\nA Yes\nB No\n\n#Q R?\n^ A\nA ww\nB xx\nC yy\nD zz",
		gives("First\nA line more? | *2 | 1 | 4 | 3", "True? | *Yes | No", "16:3 bad-answer.text")},
}

func TestTypedText(t *testing.T) { testReadings(t, typedTexts) }

func TestKeyLines(t *testing.T) {
	const question = "Q?\na) Mars\nb) Jupiter\nc) Venus\nd) Saturn\n"
	for _, key := range []string{
		"Resposta - B", "Answer B", "The correct answer is B.", "Ans. (b)", "A resposta correta é a letra B", "Resposta: a alternativa B",
		"Answer:\nB", "Answer:\nb) Jupiter", "Answer: **B**", "Answer: option_b", "Answer: B (Jupiter)",
		"Answer: B) Outweighs Saturn.", "Gab: B", `Resposta: letra "b".`,
	} {
		expect(t, read(t, question+key), "Q? | Mars | *Jupiter | Venus | Saturn")
	}
	expect(t, read(t, question+"Answer: B (it is huge)"), "Q? | Mars | *Jupiter | Venus | Saturn !it is huge")
	for _, comment := range []string{"Jupiter, by far", "It outweighs the rest.", "It outweighs even Saturn."} {
		expect(t, read(t, question+"Answer: B. "+comment), "Q? | Mars | *Jupiter | Venus | Saturn !"+comment)
	}
	for _, key := range []string{"B - D", "a) Mars, c) Venus", "a) Jupiter is the largest", "C. S. Lewis", "A giant made of gas"} {
		if b := read(t, question+"Answer: "+key); len(b.Questions) > 0 {
			t.Errorf("%q was taken for a key: %s", key, brief(b.Questions[0]))
		}
	}
}

func moodle(questions string) string {
	return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n" + questions + "</quiz>"
}

const moodleAnswers = `<answer fraction="0"><text>w</text></answer><answer fraction="100"><text>x</text><feedback><text>e</text></feedback></answer>` +
	`<answer fraction="-25"><text>y</text></answer><answer fraction="50"><text>z</text></answer></question>` + "\n"

var moodleTexts = []reading{
	{"gift", "// note {\n$CATEGORY: $course$/top/Art/Easy\n::T::Q? {~w#no =x#yes ~%50%y ~z####e}", gives(plain + " @easy #Art !e")},
	{"gift escapes", `Is \{a\: b\}\n` + "it\nso? {\n~\\~\n// skip =\n=\\= \\#1\n~a=b\n~\\\\\n}", gives("Is {a: b}\nit so? | ~ | *= #1 | a=b | \\")},
	{"gift missing word", "It is {~w ~%100%x ~y ~z} today.", gives("It is _____ today. | w | *x | y | z")},
	{"gift html", `::T::[html]<p>Tom &amp; Jerry&#039;s<br>10<sup>2</sup></p>{=<b>w</b> ~it&#039;s ~[plain]<b> ~z}`, gives("Tom & Jerry's\n10² | *w | it's | <b> | z")},
	{"gift run together", "Q? {~w =x ~y ~z}\nR?\n{=w ~x ~y ~z}", gives(plain, "R? | *w | x | y | z")},
	{"gift other kinds", "Q? {~w =x ~y ~z}\n\nWhy? {}\n\nSo. {T}\n\nN? {#3}\n\nS? {=a =b =c =d}\n\nM? {=a->1 =b->2}\n\nJust text\n\nR? {~%50%w ~%50%x ~y ~z}",
		gives(plain, "Why? | open", "So. | *True | False", "N? | numeric: 3 ± 0", "S? | typed: a | b | c | d", "M? | matching: a = 1 | b = 2",
			"Just text\n\nR? | multiple: *w | *x | y | z", "13:1 skipped.description")},
	{"gift never closed", "R? {=w ~x\n\nQ? {~w =x ~y ~z}", gives(plain, "1:4 syntax.unclosed")},

	{"xml", moodle(`<question type="category"><category><text>$course$/top/Tom &amp; Jerry</text></category></question>
<question type="essay"><questiontext><text>Why?</text></questiontext></question>
<question type="multichoice"><name><text>N</text></name><tags><tag><text>hard</text></tag></tags>
<questiontext format="html"><text><![CDATA[<p>Is &lt;b&gt;&nbsp;<i>it</i>?</p>]]></text></questiontext>` + moodleAnswers),
		gives("Why? | open #Tom & Jerry", "Is <b> it? | w | *x | y | z @hard #Tom & Jerry !e")},
	{"xml picture", moodle(`<question type="multichoice"><questiontext format="html"><text>&lt;img src="a.png"&gt;Q?</text></questiontext>` + moodleAnswers),
		gives("3:64 picture.missing", "0:0 no-questions.unplayable")},
	{"xml broken", moodle(`<question type="multichoice"><questiontext><text>Q?</text></questiontext>` + moodleAnswers + "<question></answer>"), gives(plain+" !e", "4:20 syntax.xml")},
	{"xml declares its encoding", `<?xml version="1.0" encoding="ISO-8859-1"?><quiz><question type="multichoice"><questiontext><text>` + "\xe9?</text></questiontext>" + moodleAnswers + "</quiz>",
		gives("é? | w | *x | y | z !e", "1:99 encoding.guessed")},
}

func TestMoodle(t *testing.T) { testReadings(t, moodleTexts) }
