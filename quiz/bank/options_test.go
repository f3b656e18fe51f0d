package bank_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/games/games/quiz/bank"
)

func TestEveryOptionIsKeptUnlessFourAreAskedFor(t *testing.T) {
	const five = `[{"question": "Q?", "options": ["v", "w", "x", "y", "z"], "answer": "E"}, {"question": "R?", "options": ["y", "z"], "answer": "A"}]`
	for _, content := range []string{five, `{"version": 2, "questions": ` + five + `}`, "question,a,b,c,d,e,answer\nQ?,v,w,x,y,z,E\nR?,y,z,,,,A"} {
		expect(t, read(t, content), "Q? | v | w | x | y | *z", "R? | *y | z")
		four := readAll(t, bank.Options{FourOptions: true}, source("bank", content))
		if got := outline(four); len(got) != 3 || got[0] != "Q? | v | w | x | *z" || four.Findings[0].Code != bank.ExtraOptions || four.Findings[1].Code != bank.Unsupported {
			t.Errorf("%s\ngives %q", content, got)
		}
	}
	expect(t, read(t, `[{"titulo": "Q?", "nivel": "facil", "opcoes": {"A": "w", "B": "x"}, "correta": "B"}]`), "1:47 option-count.count")
}

var truths = []reading{
	{"the key words the options", "Assertiva;Gabarito\nUm.;C\nDois.;E\nTrês.;V\nQuatro.;falso",
		gives("Um. | *Certo | Errado", "Dois. | Certo | *Errado", "Três. | *Verdadeiro | Falso", "Quatro. | Verdadeiro | *Falso")},
	{"F beside T", "statement,answer\nOne.,T\nTwo.,F", gives("One. | *True | False", "Two. | True | *False")},
	{"a boolean", `[{"statement": "One.", "answer": false}]`, gives("One. | True | *False")},
	{"a bare letter among lettered questions", header + "Q?,w,x,y,z,B\nOne.,,,,,C\nTwo.,,,,,Certo", gives(plain, "Two. | *Certo | Errado", "3:1 unsupported.bare-letter")},
	{"true goes first", `{"results": [{"question": "It is.", "correct_answer": "False", "incorrect_answers": ["True"]}, {"question": "So.", "choices": ["Falso", "Verdadeiro"], "answer": "A"}]}`,
		gives("It is. | True | *False", "So. | Verdadeiro | *Falso")},
	{"an initial for a written pair", "1. Um.\n( ) Certo ( ) Errado\nGabarito: C\n2. Dois.\na) Verdadeiro\nb) Falso\nResposta: F", gives("Um. | *Certo | Errado", "Dois. | Verdadeiro | *Falso")},
	{"an open question", "1. Qual é o símbolo do vanádio?\nResposta: V\n2. Um. (F)", gives("Um. | Verdadeiro | *Falso", "1:1 unsupported.bare-letter")},
	{"statements with a list of keys", "Julgue.\n1. Um.\n2. Dois.\n\nGabarito\n1 - C\n2 - E", gives("Um. | *Certo | Errado", "Dois. | Certo | *Errado")},
	{"statements with no numbers", "O sol brilha. (V)\nA lua brilha. (F)", gives("O sol brilha. | *Verdadeiro | Falso", "A lua brilha. | Verdadeiro | *Falso")},
	{"moodle", moodle(`<question type="truefalse"><questiontext><text>One.</text></questiontext><answer fraction="0"><text>true</text></answer>` +
		`<answer fraction="100"><text>false</text><feedback><text>e</text></feedback></answer></question>`), gives("One. | True | *False !e")},
}

func TestTrueOrFalse(t *testing.T) { testReadings(t, truths) }

func TestManyOptions(t *testing.T) {
	const ten = "Q? | o1 | o2 | o3 | o4 | o5 | o6 | o7 | o8 | o9 | *o10"
	list := func(n int, pattern string) (s string) {
		for i := range n {
			s += strings.NewReplacer("LETTER", string(rune('A'+i)), "NUMBER", strconv.Itoa(i+1)).Replace(pattern)
		}
		return s
	}
	testReadings(t, []reading{
		{"typed", "Q?\n" + list(10, "LETTER) oNUMBER\n") + "Answer: J", gives(ten)},
		{"on one line", "Q?\n" + list(10, "LETTER) oNUMBER  ") + "\nThe answer is J", gives(ten)},
		{"numbered", "Q?\n" + list(10, "NUMBER) oNUMBER\n") + "Answer: 10", gives(ten)},
		{"bare letters", "1. Q?\n" + list(10, "LETTER oNUMBER\n") + "\nGabarito: 1-J", gives(ten)},
		{"csv", "question," + list(10, "LETTER,") + "answer\nQ?," + list(10, "oNUMBER,") + "J", gives(ten)},
		{"eleven", "Q?\n" + list(11, "LETTER) oNUMBER\n") + "Answer: K", gives(strings.Replace(ten, "*o10", "o10 | *o11", 1))},
	})
}

func TestPartialSources(t *testing.T) {
	for content, want := range map[string]bool{
		"[" + sound + "]": false,
		`{"version": 2, "questions": [` + sound + "]}":    false,
		header + "Q?,w,x,y,z,B":                           false,
		`{"author": "Ana", "questions": [` + sound + "]}": true,
		"bank = [" + sound + "]  # mine":                  true,
		"Title\n" + header + "Q?,w,x,y,z,B":               true,
		"skill," + header + "H1,Q?,w,x,y,z,B":             true,
		header + "Q?,w,x,y,z,B\nWhy?,,,,,":                true,
		"level," + header + "7,Q?,w,x,y,z,B":              true,
		"question,a,b,c,d,answer\nQ?,w,x,y,z,B,note":      true,
		"Q? {~w#no =x ~y ~z}":                             true,
	} {
		if got := len(read(t, content).Partial) > 0; got != want {
			t.Errorf("%s: partial = %t", content, got)
		}
	}
}

func TestFourOptionsBreakNoReference(t *testing.T) {
	b := readAll(t, bank.Options{FourOptions: true}, source("bank", "q,a,b,c,d,e,answer\nS?,v,w,x,A and E,z,D\nT?,v,w,A and B,y,z,C"))
	expect(t, b, "T? | v | w | *A and B | y", "2:4 unsupported.reference", "3:4 extra-options.dropped")
}
