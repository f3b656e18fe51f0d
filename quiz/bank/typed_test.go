package bank_test

import (
	"strings"
	"testing"

	"github.com/games/games/quiz/bank"
)

const (
	xy = "a) x\nb) y\n"
	// two is a question with the options xy.
	two = "Q? | x | *y"
)

var typedForms = []reading{
	{"bullets", "1. Q?\n- x\n- y (correct)\n\n2. R?\n• x\n• y\nAnswer: x", gives(two, "R? | *x | y")},
	{"bullets in an essay", "1. Explain:\n- this\n- that\n2. Q?\n" + xy + "Answer: B", gives(two, "1:1 unsupported.no-options")},
	{"numbered options", "2. Q?\n1) x\n2) y\nAnswer: 2\n3. R?\n1. x *\n2. y\n3. z\n4. S?\n1. x\n2. y *", gives(two, "R? | *x | y | z", "S? | x | *y")},
	{"a number that is also an option", "1. Q?\n1) 2\n2) 1\nAnswer: 2", gives("4:9 bad-answer.conflict")},
	{"boxes in the question", "1. Marque:\n( ) um\n( ) dois\na) V F\nb) F V\nResposta: B", gives("Marque:\n( ) um\n( ) dois | V F | *F V")},
	{"bare letters and articles", "QUESTÃO 1\nA vida é bela e\nE assim foi\nA primeira que\ncontinua.\nB A segunda.\nC terceira.\nGabarito: B",
		gives("A vida é bela e\nE assim foi | primeira que\ncontinua. | *A segunda. | terceira.")},
	{"labels inside options", "Q?\nA) a) V b) F\nB) a) F b) V c) V\nAnswer: B", gives("Q? | a) V b) F | *a) F b) V c) V")},
	{"emphasis is no key", "Q?\na) *x*\nb) y\n\nR?\n*a) x*\nb) y", gives("1:1 missing-field.answer", "5:1 missing-field.answer")},

	{"keys across, twice", "1. Q?\n" + xy + "2. R?\n" + xy + "3. S?\n" + xy + "\nQuestão 1 2\nResposta B A\nQuestão 3\nResposta A", gives(two, "R? | *x | y", "S? | *x | y")},
	{"keys down, by number", "7. Q?\n" + xy + "9. R?\n" + xy + "8. S?\n" + xy + "GABARITO\nQuestão\tResposta\n09\tA\n07\tB", gives(two, "R? | *x | y", "7:1 missing-field.answer")},
	{"a row of keys that is short", "1. Q?\n" + xy + "2. R?\n" + xy + "\nGabarito\n1 2\nB", gives("1:1 missing-field.answer", "4:1 missing-field.answer", "9:1 suspect.unread-keys")},
	{"a list for each part", "1) Q?\n" + xy + "2) R?\n" + xy + "\nGabarito comentado\n1. B - porque sim\nÉ isso.\n2. Anulada\n\nParte 2\n1) S?\n" + xy + "Respostas: 1-A",
		gives(two+" !porque sim\nÉ isso.", "S? | *x | y", "11:4 unsupported.kind")},
	{"keys first", "Answers: 1-B 2-A\n\n1. Q?\n" + xy + "2. R?\n" + xy, gives(two, "R? | *x | y")},
	{"a list against a key", "1. Q?\n" + xy + "Answer: A\n\nAnswer key: 1-B", gives("6:15 bad-answer.conflict")},

	{"points and titles", "Title: One\nPoints: 2\n1. (1,0 ponto) Q?\n" + xy + "Answer: B\n2. R? [2 marks]\n" + xy + "Pontos: 3\nDica: pense\nAnswer: A", gives(two+" (1 points)", "R? | *x | y (2 points)")},
	{"feedback on each option", "1. Q?\na) x\nFeedback: no\nb) y\nFeedback: yes\nAnswer: B\n2. R?\n*a) x\nb) y", gives(two+" !yes", "R? | *x | y")},
	{"an explanation of each option", "1. Q?\n" + xy + "Resposta: B\nComentário:\na) Errada.\nb) Certa.", gives(two + " !a) Errada.\nb) Certa.")},
	{"text2qti", "Quiz title: T\nQuiz description: D\n  more\nshuffle answers: false\n\nGROUP\npick: 1\n1.  What is `x`?\n\n    ```\n    if a:\n        b\n    ```\n+   Right\n-   Wrong\n" +
		"*a) **yes**\nb)  no\n    really\n\n1.  Why?\n___\n\n% note\n1.  Q?\na) x\n... no\n*b) y\n... yes\nEND_GROUP",
		gives("What is x?\nif a:\n    b | *yes | no\nreally (fixed) !Right", "Why? | open (fixed)", two+" (fixed) !yes")},
}

func TestMoreTypedForms(t *testing.T) { testReadings(t, typedForms) }

const keyed = xy + "Answer: B\n"

var passages = []reading{
	{"a range, with numbered lines", "1. Q?\n" + keyed + "Questions 2-3 refer to the following passage.\n\n1. Mary left.\n2. It rained.\n\n2. R?\n" + keyed + "3. S?\n" + keyed + "4. T?\n" + keyed,
		gives(two, "1. Mary left.\n2. It rained.\n\nR? | x | *y", "1. Mary left.\n2. It rained.\n\nS? | x | *y", "T? | x | *y")},
	{"by number, not by count", "Texto para as questões 3 e 5: Ana saiu.\n3. Q?\n" + keyed + "4. R?\n" + keyed + "5. S?\n" + keyed, gives("Ana saiu.\n\n"+two, "R? | x | *y", "Ana saiu.\n\nS? | x | *y")},
	{"the text above", "Prova\n\nAna saiu de casa.\n\nCom base no texto acima, responda às questões de 1 a 2.\n\n1. Q?\n" + keyed + "2. R?\n" + keyed,
		gives("Ana saiu de casa.\n\n"+two, "Ana saiu de casa.\n\nR? | x | *y")},
	{"an instruction with data", "Use g = 10 nas questões 1 e 2.\n1. Q?\n" + keyed + "2. R?\n" + keyed, gives("Use g = 10 nas questões 1 e 2.\n\n"+two, "Use g = 10 nas questões 1 e 2.\n\nR? | x | *y")},
	{"the next two", "Read this text and answer the next two questions.\nAna left.\n1. Q?\n" + keyed + "2. R?\n" + keyed + "3. S?\n" + keyed,
		gives("Ana left.\n\n"+two, "Ana left.\n\nR? | x | *y", "S? | x | *y")},
	{"a missing question", "Lee el texto para las preguntas 1 y 2.\nAna salió.\n1. Q?\n" + keyed, gives("Ana salió.\n\n"+two, "1:1 unsupported.passage")},
	{"no numbers", "Leia o texto:\n\nAna saiu de casa.\n\n1. Q?\n" + keyed + "2. R?\n" + keyed + "3. No texto, quem?\n" + keyed,
		gives("Leia o texto:\n\nAna saiu de casa.\n\n"+two, "Leia o texto:\n\nAna saiu de casa.\n\nR? | x | *y", "Leia o texto:\n\nAna saiu de casa.\n\nNo texto, quem? | x | *y", "1:1 skipped.shared")},
	{"in a row", "n,question,a,b,answer\n,Text for questions 2 and 3: Ana left.,,,\n1,Q?,x,y,B\n2,R?,x,y,B\n3,S?,x,y,B", gives(two, "Ana left.\n\nR? | x | *y", "Ana left.\n\nS? | x | *y")},
	{"in a column", "texto base,pergunta,a,b,resposta\nAna saiu.,Q?,x,y,B", gives("Ana saiu.\n\n" + two)},
	{"in the first question", `[{"id": 3, "q": "Text for questions 3 and 4.\nAna left.\nQ?", "choices": ["x", "y"], "answer": "B"}, {"id": 4, "q": "R?", "choices": ["x", "y"], "answer": "B"}]`,
		gives("Text for questions 3 and 4.\nAna left.\n"+two, "Ana left.\n\nR? | x | *y")},
	{"around a group", `[{"texto": "Ana saiu.", "questoes": [{"q": "Q?", "choices": ["x", "y"], "answer": "B"}]}]`, gives("Ana saiu.\n\n" + two)},
	{"enem", `{"title": "Questão 1", "context": "Ana **saiu**.", "files": [], "correctAlternative": "B", "alternativesIntroduction": "Q?",
		"alternatives": [{"letter": "A", "text": "x", "file": null, "isCorrect": false}, {"letter": "B", "text": "y", "isCorrect": true}]}`, gives("Ana saiu.\n\n" + two)},
	{"in gift", "::T::Text for questions 1 and 2\\: Ana left.\n\n::Q1::Q? {~x =y}\n\n::Q3::S? {~x =y}\n\n::Q2::R? {~x =y}", gives("Ana left.\n\n"+two, "S? | x | *y", "Ana left.\n\nR? | x | *y")},
}

func TestPassages(t *testing.T) { testReadings(t, passages) }

func TestPictures(t *testing.T) {
	const choices = `"choices": ["x", "y"], "answer": "B"}]`
	for _, content := range []string{
		`[{"q": "Q?", "imagem_enunciado": "a.png", ` + choices,
		`[{"q": "Q?", "files": ["a.png", "b.png"], ` + choices,
		`[{"q": "Q?", "anexo": "https://example.com/a.JPG?x=1", ` + choices,
		`[{"q": {"text": "Q?", "image": "17"}, ` + choices,
		`[{"q": "Q? ![](a.png)", ` + choices,
		`[{"q": "<img src='a.png'> Q?", ` + choices,
		`[{"q": "Q?", "choices": [{"text": "x", "file": "a.png"}, {"text": "y"}], "answer": "B"}]`,
		"question,a,b,answer,Image Link\nQ?,x,y,B,https://example.com/17",
		"1. Q?\n\n![a][1]\n\n" + keyed + "\n[1]: a.png",
		"## Part\n\nText for questions 1 and 2.\n\n![](a.png)\n\n1. Q?\n" + keyed + "2. R?\n" + keyed,
		"[markdown]Q? ![](a.png) {~x =y}",
		qti(qtiItem("", `<matimage uri="a.png"/>`, "")),
	} {
		if b := read(t, content); len(b.Questions) > 0 || b.Findings[0].Reason != "media" && b.Findings[0].Code != bank.Picture {
			t.Errorf("%.200q gives %q", content, outline(b))
		}
	}
	for text, want := range map[string]int{
		"Look at the map. Which river?": 1, "A figura a seguir é um:": 1, "Who painted this picture?": 1,
		"Qual figura de linguagem há abaixo?": 0, "Who is in charge of the map room?": 0, "What does <img src=a.png> do?": 0,
	} {
		if b := read(t, text+"\n"+keyed); len(b.Questions) != 1 || len(b.Findings) != want {
			t.Errorf("%q", outline(b))
		}
	}
}

// Text that is pasted from a web page may have a no-break space for any space.
func TestNoBreakSpacesReadAsOthersAndAreKept(t *testing.T) {
	pasted := func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") }
	text := pasted("Question 1\nWhich two?\na) x x\nb) y\nc) z\nAnswer: A, C\n2. Which?\na) x\nb) y y\nAnswer: y y\n" +
		"3. Match.\n" + sideBySide + "Answer: 1-b, 2-a\n4. Q?\n" + xy + "Answer: D")
	want := gives(pasted("Which two?")+" | multiple: *"+pasted("x x")+" | y | *z", "Which? | x | *"+pasted("y y"), capitals, "18:9 bad-answer.letter")
	testReadings(t, []reading{
		{"text", text, want},
		{"word", word(t, paras(text)), want},
		{"a key in a sheet", "question,a,b,c,answer\nQ?,x,y,z,\"A,\u00a0C\"", gives("Q? | multiple: *x | y | *z")},
	})
}
