package bank_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/quiz"
)

const ruled = "______________\n"

var typedKinds = []reading{
	{"several keys", "1. Q?\n" + wxyz + "Answer: A, C\n2. R?\n" + wxyz + "Resposta: b e d\n3. S?\n[x] w\n[ ] x\n[x] y",
		gives("Q? | multiple: *w | x | *y | z", "R? | multiple: w | *x | y | *z", "S? | multiple: *w | x | *y")},
	{"several numbers", "1. Q?\n1) w\n2) x\n3) y\n4) z\nAnswer: 1, 3", gives("Q? | multiple: *w | x | *y | z")},
	{"either of two keys", "Q?\n" + wxyz + "Answer: A or C", gives("Q? | *w | x | y | z")},
	{"a range of keys", "Q?\n" + wxyz + "Answer: A-C\n\nR?\n" + keyed, gives("R? | x | *y", "6:9 unsupported.unclear-list")},
	{"an order of letters", "Put in order:\n" + wxyz + "Answer: C, A, D, B", gives("Put in order: | ordering: y | w | z | x")},
	{"an order in boxes", "1. Numere:\n( ) b\n( ) c\n( ) a\nResposta: 2, 3, 1", gives("Numere: | ordering: a | b | c")},
	{"words", "Capital?\nAnswer: Paris | Lutetia\n\nWhen?\nAnswer: 22 de abril\n\nHalf of 4x?\nAnswer: 2x",
		gives("Capital? | typed: Paris | Lutetia", "When? | typed: 22 de abril", "Half of 4x? | typed: 2x")},
	{"numbers", "1. Q?\nR: 3,14 ± 0,01 m\n2. R?\nAnswer: 1/2\n3. S?\nAnswer: 2,500\n4. T?\nAnswer: 200 +- 5%",
		gives("Q? | numeric: 3.14 ± 0.01 m", "R? | numeric: 0.5 ± 0", "T? | numeric: 200 ± 10", "6:9 ambiguous-answer.number")},
	{"options that were not understood", "1. Q?\nParis\nRome\nAnswer: Paris\n2. R?\nAnswer: B\n3. S?\nI. um\nII. dois\nResposta: I e II\n4. T?\n" + keyed,
		gives("T? | x | *y", "1:1 unsupported.no-options", "5:1 unsupported.bare-letter", "7:1 unsupported.no-options")},
	{"lines to write on", "1. Why?\n" + ruled + ruled + "2. Sum?\nR: ________\n3. Discuss.\nType: essay\n\nGabarito\n1- It is so, as all can see.\n2- 4",
		gives("Why? | open !It is so, as all can see.", "Sum? | numeric: 4 ± 0", "Discuss. | open")},
	{"parts with lines", "1. Answer:\na) Why?\n" + ruled + "b) How?\n" + ruled + "2. Q?\n" + keyed, gives("Answer:\na) Why?\nb) How? | open", two)},
	{"a rule between questions", "1. Q?\n" + keyed + ruled + "2. Why?\n" + ruled, gives(two, "6:1 unsupported.no-options")},
	{"a gap on its own line", "1. Complete:\n" + ruled + keyed, gives("Complete:\n______________ | x | *y")},
	{"statements", "1. Mark:\n( ) One.\n( ) Two.\nAnswer: T, F\n2. Julgue:\na) Um. (C)\nb) Dois. (E)\n3. Diga:\n(F) Um.\n(V) Dois.",
		gives("Mark: | matching: One. = True | Two. = False", "Julgue: | matching: Um. = Certo | Dois. = Errado", "Diga: | matching: Um. = Falso | Dois. = Verdadeiro")},
	{"a key that quotes an option", "1. Q?\na) V, F\nb) F, V\nResposta: F, V", gives("Q? | V, F | *F, V")},
	{"columns side by side", "1. Match:\n(1) Mars    (  ) Large\n(2) Jupiter\t(  ) Red\nAnswer: 2-1", gives("Match: | matching: Large = Jupiter | Red = Mars")},
	{"one column under the other", "1. Match:\na) Mars\nb) Jupiter\n\n( ) Large\n( ) Red\n( ) Small\n2. Q?\n" + xy + "Gabarito\n1- B, A, A 2- B",
		gives("Match: | matching: Large = Jupiter | Red = Mars | Small = Mars", two)},
	{"blanks before the prompts", "1. Match:\n___ 1. Heart\n___ 2. Lung\na. breathes\nb. pumps\nAnswer: b, a", gives("Match: | matching: Heart = pumps | Lung = breathes")},
	{"boxes in a column of their own", "1. Diga:\n\n| Frase | |\n|---|---|\n| Um. | ( ) |\n| Dois. | ( ) |\n\nResposta: V – F", gives("Diga:\n\nFrase | matching: Um. = Verdadeiro | Dois. = Falso")},
	{"all the letters, and no word of an order", "1. Q?\n" + xy + "Answer: B, A\n2. R?\n" + keyed, gives("R? | x | *y", "4:9 unsupported.unclear-list")},
	{"an answer of one's own", "1. Explique.\n" + ruled + "Resposta: pessoal", gives("Explique. | open !pessoal")},
	{"a part's title and a farewell", "1. Sum?\n\nPart II\n2. Q?\n" + xy + "Good luck!\nAnswer key\n1. 4\n2. B", gives("Sum? | numeric: 4 ± 0", two)},
	{"a farewell after a question", "1. Sum?\n\nBoa prova!\n\nGabarito\n1 - 4", gives("Sum? | numeric: 4 ± 0")},
	{"a farewell to translate", "1. Translate:\nGood luck!\nGabarito\n1 - Boa sorte", gives("Translate:\nGood luck! | typed: Boa sorte")},
	{"a model answer", "1. Explain why. (5 marks)\nAnswer: Air scatters it.\n2. Por quê?\nR: Pelo ar\n3. Add, and justify.\nAnswer: 4\n4. Which word describes it?\nAnswer: blue",
		gives("Explain why. | open (5 points) !Air scatters it.", "Por quê? | open !Pelo ar", "Add, and justify. | numeric: 4 ± 0", "Which word describes it? | typed: blue")},
	{"a model answer in a sheet", "Question,A,B,Answer\nQ?,x,y,B\nExplain rain.,,,Water vapour condenses in clouds and falls as drops",
		gives(two, "Explain rain. | open !Water vapour condenses in clouds and falls as drops")},
	{"a letter to type", "1. Which vitamin?\nAnswer: C\nType: short answer\n2. Qual?\nResposta: F", gives("Which vitamin? | typed: C", "4:1 unsupported.bare-letter")},
	{"dollars in Markdown", "## T\n\n1. If $2x + 1 = 5$, find $x$.\n\nAnswer: 2\n\n2. R$ 5, R$5 ou R$ 6?\n\nAnswer: 2\n\n3. $5 and $6, or $HOME/$USER?\n\nAnswer: 2",
		gives("If 2x + 1 = 5, find x. | numeric: 2 ± 0", "R$ 5, R$5 ou R$ 6? | numeric: 2 ± 0", "$5 and $6, or $HOME/$USER? | numeric: 2 ± 0")},
	{"a key for no column", "1. Match:\n1. Mars\n2. Venus\n( ) Large\n( ) Red\nAnswer: 3, 1", gives("6:9 bad-answer.invalid")},
	{"roman numerals", "1. Q?\ni. x\nii. y\nAnswer: ii\n2. R?\ni) x *\nii) y", gives(two, second)},
	{"text2qti", "Quiz title: T\n1.  Who?\n*   Ana\n*   Bia\n\n2.  Root?\n=   1.41 +- 0.01\n\n3.  Range?\n=   [1.2, 1.4]\n\n4.  Tick.\n[*] w\n[ ] x\n[*] y\n\n5.  File?\n^^^^",
		gives("Who? | typed: Ana | Bia", "Root? | numeric: 1.41 ± 0.01", "Range? | numeric: 1.3 ± 0.1", "Tick. | multiple: *w | x | *y", "18:1 unsupported.kind")},
}

func TestKindsInTypedText(t *testing.T) { testReadings(t, typedKinds) }

func TestFindingsQuoteTheFile(t *testing.T) {
	for content, want := range map[string][]string{
		"1. Metres?\nAnswer: 1.000 m":                 {"1.000 m", "1000 m", "1 m"},
		"1. Metres?\nAnswer: 2,125":                   {"2,125", "2125", "2,1250"},
		word(t, paras("School\nName\n1. Q?\n"+keyed)): {"1-2", "School", "Name"},
	} {
		if diff := cmp.Diff(want, read(t, content).Findings[0].Args); diff != "" {
			t.Error(diff)
		}
	}
}

var suspects = []reading{
	{"a gap in the numbering", "1. Q?\n" + keyed + "3. R?\n" + keyed, gives(two, "R? | x | *y", "5:1 suspect.numbering")},
	{"an option left on a line", "1. Q?\na) x\nb) y c) z\nAnswer: A", gives("Q? | *x | y c) z", "3:4 suspect.label")},
	{"a question left on a line", "1. Q?\n*a) x\nb) y. 2. Next?", gives("Q? | *x | y. 2. Next?", "3:4 suspect.label")},
	{"an option that runs on", "1. Q?\n*a) x.\nb) y.\nSee the book.", gives("Q? | *x. | y.\nSee the book.", "4:1 suspect.runs-on")},
	{"a line that was wrapped", "1. Q?\n*a) x\nb) from a small town to the north of New\nYork", gives("Q? | *x | from a small town to the north of New\nYork")},
	{"a line under a short option", "1. Q?\n*a) x\nb) y\nWell done", gives("Q? | *x | y\nWell done", "4:1 suspect.runs-on")},
	{"an instruction that recurs", "1. Q?\nMARK THE RIGHT ONE\n" + keyed + "2. R?\nMARK THE RIGHT ONE\n" + keyed + "3. S?\nMARK THE RIGHT ONE\n" + keyed,
		gives("Q?\nMARK THE RIGHT ONE | x | *y", "R?\nMARK THE RIGHT ONE | x | *y", "S?\nMARK THE RIGHT ONE | x | *y")},
	{"a label with no mark", "1. Q?\na x\nb. y\nAnswer: B", gives(two)},
	{"a table of contents", "# T\n\n1. [Rivers](#r)\n2. [Seas](#s)\n\n## Rivers\n\n1. Q?\n" + keyed, gives(two)},
	{"a title in a heading", "## Questão 1 - Rios\n\nQ?\n" + keyed, gives(two)},
	{"a footnote", "## T\n\n1. Q[^a]?\n" + keyed + "\n[^a]: So.\n[^b]: Uncited.", gives("Q¹?\n¹ So. | x | *y")},
	{"a block of HTML", "## T\n\n1. Q?\n\n<table><tr><td>a</td><td>10<sup>2</sup></td></tr></table>\n\n" + keyed, gives("Q?\na | 10² | x | *y")},
	{"TeX that does not parse", "1. \\(\\frac{1}\\)?\n" + keyed + "2. Q?\n" + keyed, gives(two, "1:4 unsupported.tex")},
}

func TestSuspectReadings(t *testing.T) { testReadings(t, suspects) }

func TestPassageServesManyQuestions(t *testing.T) {
	text := "Text for questions 1 to 70.\nAna left.\n"
	for n := 1; n <= 70; n++ {
		text += fmt.Sprintf("%d. Q%[1]d?\n%s", n, keyed)
	}
	if b := read(t, text); len(b.Questions) != 70 || b.Questions[69].Passage.String() != "Ana left." {
		t.Errorf("%.300q", outline(b))
	}
}

func TestFormattingIsKeptUnlessItShowsTheKey(t *testing.T) {
	b := read(t, "## T\n\n1. Is **not** *Homo* `x`?\n\n| a | b |\n|---|---|\n| 1 | x<sup>2</sup> |\n\na) *one* thing\nb) **two**\nAnswer: B")
	cell := func(nodes ...quiz.Node) quiz.Node { return quiz.Node{Kind: quiz.Cell, Children: nodes} }
	want := quiz.Question{
		Stem: quiz.Text{
			{Value: "Is "}, {Style: quiz.Bold, Value: "not"}, {Value: " "}, {Style: quiz.Italic, Value: "Homo"}, {Value: " "}, {Style: quiz.Code, Value: "x"}, {Value: "?"},
			{Kind: quiz.Table, Children: quiz.Text{
				{Kind: quiz.Row, Children: quiz.Text{cell(quiz.Node{Value: "a"}), cell(quiz.Node{Value: "b"})}},
				{Kind: quiz.Row, Children: quiz.Text{cell(quiz.Node{Value: "1"}), cell(quiz.Node{Value: "x"}, quiz.Node{Kind: quiz.Superscript, Children: quiz.Plain("2")})}},
			}},
		},
		Answer: quiz.Choice{Options: []quiz.Text{{{Style: quiz.Italic, Value: "one"}, {Value: " thing"}}, quiz.Plain("two")}, Right: 1},
	}
	if diff := cmp.Diff([]quiz.Question{want}, b.Questions); diff != "" {
		t.Error(diff)
	}
}
