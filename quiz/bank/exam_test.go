package bank_test

import "testing"

const (
	twoAsked = "1. Q?\n" + xy + "2. R?\n" + xy
	// second is the other question of twoAsked.
	second = "R? | *x | y"
)

// examLayouts holds what a printed test has, and a file made for a program has not.
var examLayouts = []reading{
	{"two columns", "1. Q?\na) w     c) y\nb) x\td) z\nAnswer: A\n2. R?\nA. x   C. z\nB. y\nAnswer: C", gives("Q? | *w | x | y | z", "R? | x | y | *z")},
	{"an option that cites a later one", "1. Q?\na) as c) says\nb) y\nc) z\nAnswer: B", gives("Q? | as c) says | *y | z")},
	{"options on the question's line", "1. Q? a) x b) y\nAnswer: b\n2. Explain: a) this b) that", gives(two, "3:1 unsupported.no-options")},
	{"a page's number, and a part's title", "1. Q?\na) x\n*b) y\nPágina 1 de 2\n2. R?\n*a) x\nb) y\nMatemática\n1. S?\n*a) x\nb) y", gives(two, second, "S? | *x | y")},
	{"a skill and a solution", "1. Q?\n" + xy + "Tema: Rios\nHabilidade: EF09CI01\nResolução: é assim\nLetra B", gives(two + " #Rios !é assim")},
	{"verdicts", "1. Q?\na) x\nErrado! Tente de novo.\nb) y\nCorreto! Isso.\nResposta: B\n2. R?\na) x ✅\nb) y ❌", gives(two+" !Correto! Isso.", second)},
	{"a dialogue", "1. Complete:\nA: Hi.\nB: ___\n" + keyed + "2. Leia:\na) um\nb) dois\nLogo:\nA) x\nB) y\nAnswer: A",
		gives("Complete:\nA: Hi.\nB: ___ | x | *y", "Leia:\na) um\nb) dois\nLogo: | *x | y")},
	{"questions named in other ways", "Leia o texto para a questão 1 e a questão 2.\nAna saiu.\n1. Q?\n" + keyed + "2. R?\n" + keyed + "Texto para as questões três e quatro.\nBia leu.\n3. S?\n" + keyed +
		"4. T?\n" + keyed + "Text for Q5-Q6\nMax ran.\n5. U?\n" + keyed + "6. V?\n" + keyed,
		gives("Ana saiu.\n\n"+two, "Ana saiu.\n\nR? | x | *y", "Bia leu.\n\nS? | x | *y", "Bia leu.\n\nT? | x | *y", "Max ran.\n\nU? | x | *y", "Max ran.\n\nV? | x | *y")},
	{"other words for a number", "Exercício 1\nQ?\n" + xy + "2ª Questão: R?\n" + xy + "💡 Dica: pense\n3º) S?\n" + xy + "Respostas\nExercício 1: B\n2ª) A\n3 - A", gives(two, second, "S? | *x | y")},
	{"a comment that names another option", "Q?\n" + xy + "Answer: B - it is far larger than (A) is.", gives(two + " !it is far larger than (A) is.")},
	{"a text that nothing points at", "Responda a todas com muita atenção.\n\nAna saiu de casa às seis.\n\n1. Q?\n" + keyed, gives(two, "3:1 skipped.text")},
	{"a premise", "Considere f(x) = 2x.\n\nQ?\n" + keyed, gives("Considere f(x) = 2x.\n\n"+two, "1:1 skipped.passage")},
	{"a letter that is only a text", "1. Q?\na) AB\nb) O\nAnswer: O", gives("Q? | AB | *O")},
	{"a word after a statement", "1. Um. Falso\n2. Dois — Certo\n3. Diga se é falso", gives("Um. | Verdadeiro | *Falso", "Dois | *Certo | Errado", "3:1 unsupported.no-options")},
	{"items with bare numbers", "Julgue os itens.\n\n51 Um.\n52 Dois.\n\nGabarito\n51 C\n52 E", gives("Um. | *Certo | Errado", "Dois. | Certo | *Errado")},

	{"a header, and a number in words", "Tema da prova: rios\nQUESTÃO 01 Q?\nPense.\n" + xy + "Gabarito\n01 – B", gives("Q?\nPense. | x | *y")},
	{"a header with a name", "Escola\nAluno(a): _____\n1. Q?\n2. R?\n" + xy + "Gabarito\n1 - Paris\n2 - A", gives("Q? | typed: Paris", second)},
	{"a header with rules", "Instruções: não rasure.\n1. Q?\n2. R?\n" + xy + "Gabarito\n1 - Paris\n2 - A", gives("Q? | typed: Paris", second)},
	{"a header is no passage", "Escola Nova\nNome: _____\nInstruções: não rasure a folha.\n1. No trecho, Q?\n" + keyed, gives("No trecho, Q? | x | *y")},
	{"any other header", "Prova: ciências\n1. Q?\nPense.\n" + xy + "Gabarito\n1-B", gives("Q?\nPense. | x | *y")},
	{"a text under a header", "Nome: _____\nLeia o texto.\nAna saiu.\n1. Q?\n" + keyed, gives("Leia o texto.\nAna saiu.\n\n"+two, "2:1 skipped.shared")},
	{"a list in a question with no number", "Considere:\n1. um\n2. dois\nQ?\n" + keyed, gives("Considere:\n1. um\n2. dois\n" + two)},
	{"numbered instructions", "1. Leia.\n2. Use caneta.\n\n" + twoAsked + "Gabarito: 1-B 2-A", gives(two, second, "1:1 unsupported.no-options", "2:1 unsupported.no-options")},
	{"one list for parts that both have a 1", "1. Q?\n" + xy + "1. R?\n" + xy + "Gabarito\nParte 1\n1-B\nParte 2\n1-A", gives("1:1 bad-answer.listed", "4:1 bad-answer.listed")},
	{"a list for two versions", twoAsked + "Gabarito tipo 1\n1-B 2-A\nGabarito tipo 2\n1-B 2-B", gives(two, "4:1 bad-answer.listed")},
	{"a column for each version", twoAsked + "Gabarito\n1 | B | B\n2 | A | B", gives(two, "4:1 bad-answer.listed")},
	{"keys with comments", twoAsked + "Gabarito comentado (1 a 2)\n1. B — porque é assim.\n2. A — x", gives(two+" !porque é assim.", second)},
	{"a column of comments", twoAsked + "\n| Questão | Resposta | Comentário |\n|---|---|---|\n| 1 | B | é assim |\n| 2 | A | |", gives(two+" !é assim", second)},
	{"a section for each key", twoAsked + "\n## Gabarito\n\n### Questão 2\n- **Gabarito:** A\n\n### Questão 1 - Rios\n**Resposta:** B\n**Justificativa:** é assim", gives(two+" !é assim", second)},

	{"a heading that instructs", "## Assinale a correta\n\nÉ 1990.\n\n" + keyed + "\n## Mark Twain\n\nQ?\n" + keyed, gives("Assinale a correta\n\nÉ 1990. | x | *y", two)},
	{"a level in a heading", "## Questão 1 (Difícil)\n\nQ?\n" + keyed, gives(two + " @hard")},
	{"feedback in bullets", "## Q?\n\n- a) x\n  - Errado, pois não.\n- b) y\n  - Certo: é.\n\nResposta: b", gives(two + " !Certo: é.")},
	{"an equation from Canvas", `[html]Q <img src\="/e/1" data-equation-content\="\\frac\{1\}\{2\}">? {~x =y}`, gives("Q 1/2? | x | *y")},
	{"a heading over code", "## Saída\n\n```\nf()\n```\n\n" + keyed, gives("Saída\nf() | x | *y")},
	{"a commented key under a fold", "## Q?\n\n" + xy + "\n<details>\n\n**B** — porque é assim.\n\n</details>", gives(two + " !porque é assim.")},
	{"a highlight", "## Is a==b or c == d?\n\n- A) x\n- B) ==y==", gives("Is a==b or c == d? | x | *y", "0:0 key-from-style.marked")},
}

func TestExamLayouts(t *testing.T) { testReadings(t, examLayouts) }

func TestExamInWord(t *testing.T) {
	const none = "0:0 no-questions.unplayable"
	table := func(a, b, c, d string) string {
		row := func(x, y string) string {
			return "<w:tr><w:tc>" + para(x) + "</w:tc><w:tc>" + para(y) + "</w:tc></w:tr>"
		}
		return para("1. Q?") + "<w:tbl>" + row(a, b) + row(c, d) + "</w:tbl>" + para("Answer: B")
	}
	stem := func(runs string) string { return "<w:p>" + run("", "1. Q?") + runs + "</w:p>" + paras(keyed) }
	testReadings(t, []reading{
		{"two columns", word(t, table("a) w", "c) y", "b) x", "d) z")), gives("Q? | w | *x | y | z")},
		{"letters in cells", word(t, table("A", "x", "B", "y")), gives(two)},
		{"an EQ field", word(t, stem(`<w:r><w:instrText> EQ \f(1,2)</w:instrText></w:r>`)), gives("1:4 unsupported.old-equation", none)},
		{"a sign in an unknown font", word(t, stem(run("", "\uf0ae"))), gives("1:4 unsupported.sign", none)},
		{"a picture that the next question speaks of", word(t, paras("1. Q?\na) x\n*b) y")+drawing+paras("2. Na figura, R?\n"+keyed)), gives(two, "[picture]\n\nNa figura, R? | x | *y")},
	})
}
