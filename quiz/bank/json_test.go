package bank_test

import "testing"

// A reading is a file and the outline of what it must give.
type reading struct {
	name, content string
	want          []string
}

func testReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		t.Run(r.name, func(t *testing.T) { expect(t, read(t, r.content), r.want...) })
	}
}

func gives(lines ...string) []string { return lines }

const (
	// plain is the question that most fixtures hold; sound is it in our English shape.
	plain = "Q? | w | *x | y | z"
	sound = `{"question": "Q?", "options": ["w", "x", "y", "z"], "answer": "B"}`
	// placed is the same question where the file gives no positions.
	placed = "Q? | *x | w | y | z"
)

var ownShapes = []reading{
	{"english", `[{"question": " Q? ", "options": ["w", "x", "y", "z"], "answer": "b", "level": "Hard", "category": "c", "explanation": "e"}]`,
		gives(plain + " @hard #c !e")},
	{"course", `[{"titulo": "Q?", "nivel": "MÉDIO", "opcoes": {"B": "x", "A": "w", "D": "z", "C": "y"}, "correta": "B"}]`, gives(plain + " @medium")},
	{"course grouped by level", `{"facil": [{"titulo": "Q?", "opcoes": {"A": "w", "B": "x", "C": "y", "D": "z"}, "correta": "B"}]}`, gives(plain + " @easy")},
	{"python", "# -*- coding: utf-8 -*-\nimport os\n'''a = [{'''\nprizes = [n for n in (1, 2)]\nquest = [  # all\n  {'titulo': 'It\\'s '\n u\"#1\", 'nivel': 'facil',\n" +
		"   'opcoes': {'A': -19, 'B': '''x''', 'C': r'\\n', 'D': '\\xe9',}, 'correta': 'B',},\n]\ndef f():\n    return os.system('true')\n",
		gives(`It's #1 | -19 | *x | \n | é @easy`)},
	{"python is not run", `quest = [{'titulo': __import__('os').getcwd()}]`, gives("1:21 syntax.expected-value")},
	{"a letter is a position", `[{"question": "Q?", "options": ["B", "A", "D", "C"], "answer": "A"}]`, gives("Q? | *B | A | D | C")},
	{"a letter past D is no text", `[{"question": "Q?", "options": ["A", "E", "I", "O"], "answer": "E"}]`, gives("1:64 bad-answer.letter")},
	{"case and accents tell options apart", `[{"question": "Q?", "options": ["Maça", "Mac\u0327a\u0303", "maçã", "\ud83d\ude42"], "answer": "B"}]`,
		gives("Q? | Maça | *Maçã | maçã | 🙂")},
	{"entities are text", `[{"question": "Q?", "options": ["&amp;", "&lt;", "&", "<"], "answer": "A"}]`, gives("Q? | *&amp; | &lt; | & | <")},
}

func TestOwnShapes(t *testing.T) { testReadings(t, ownShapes) }

var ownFaults = []reading{
	{"empty file", " \n", gives("0:0 no-questions.empty")},
	{"empty list", "[]", gives("0:0 no-questions.empty")},
	{"other data", `{"name": "x", "tags": [1]}`, gives("1:1 unknown-format.json")},
	{"prose", "Dear diary,\ntoday was fine.", gives("1:1 unknown-format.text")},
	{"binary", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", gives("0:0 unknown-format.binary")},
	{"old excel", "\xd0\xcf\x11\xe0\xa1\xb1", gives("0:0 unknown-format.office")},
	{"every fault of a record", `[{"question": " ", "options": ["w", "", "w", "z"], "answer": "E", "level": "epic"}]`,
		gives("1:15 empty-question.text", "1:37 empty-option.text", "1:41 duplicate-option.text", "1:62 bad-answer.letter", "1:76 bad-level.word")},
	{"options x x y z", `[{"question": "Q?", "options": ["x", "x ", "y", "z"], "answer": "C"}]`, gives("1:38 duplicate-option.text")},
	{"a key past the options", `[{"question": "Q?", "options": ["w", "x", "y"], "answer": "D"}]`, gives("1:59 bad-answer.letter")},
	{"options as text", `[{"question": "Q?", "options": "w", "answer": "A"}]`, gives("1:32 option-count.not-list")},
	{"wrong labels", `[{"titulo": "Q?", "nivel": "facil", "opcoes": {"A": "w", "B": "x", "C": "y", "E": "z"}, "correta": "D"}]`, gives("1:47 option-keys.letters")},
	{"label twice", `[{"titulo": "Q?", "nivel": "facil", "opcoes": {"A": "w", "B": "x", "B": "y", "D": "z"}, "correta": "B"}]`, gives("1:68 duplicate-field.field")},
	{"field twice", `[{"question": "Q?", "options": ["w", "x", "y", "z"], "answer": "B", "answer": "C"}]`, gives("1:69 duplicate-field.field")},
	{"course needs a level", `[{"titulo": "Q?", "opcoes": {"A": "w", "B": "x", "C": "y", "D": "z"}, "correta": "B"}]`, gives("1:2 missing-field.field")},
	{"misspelt", `[{"question": "Q?", "options": ["w", "x", "y", "z"], "anwser": "B"}]`, gives("1:2 missing-field.field", "1:54 unknown-field.misspelt")},
	{"misspelt options", `[{"question": "Q?", "optoins": ["w", "x", "y", "z"], "answer": "B"}]`, gives("1:2 missing-field.field", "1:21 unknown-field.misspelt")},
	{"the first record has no options", `[{"question": "R?", "answer": "x"}, ` + sound + "]", gives(plain, "1:2 missing-field.field")},
	{"a letter but no options", `[{"question": "R?", "answer": "A"}]`, gives("1:2 missing-field.field")},
	{"a picture", `[{"image": "a.png", ` + sound[1:] + "]", gives("1:33 picture.missing", "0:0 no-questions.unplayable")},
	{"an unknown field is told once", "[{\"by\": 1, " + sound[1:] + ",\n{\"by\": 2, " + sound[1:] + "]",
		gives(plain, "1:3 unknown-field.ignored", "2:23 duplicate-question.same")},
	{"empty and several answers", `[{"question": "Q?", "options": ["w", "x", "y", "z"], "answer": null},` + "\n" +
		`{"question": "R?", "options": ["w", "x", "y", "z"], "answer": ["A", "B"]}]`, gives("1:64 bad-answer.empty", "2:63 bad-answer.several")},
	{"strays among records", "[" + sound + ",\n42,\n{}]", gives(plain, "2:1 syntax.not-record", "3:1 missing-field.field", "3:1 missing-field.field", "3:1 missing-field.field")},
	{"list for a text", `[{"question": ["a", "b"], "options": ["w", "x", "y", "z"], "answer": "B"}]`, gives("1:15 syntax.not-text")},
	{"conflict drops both", "[" + sound + ",\n" + `{"question": "Q?", "options": ["x", "w", "y", "z"], "answer": "B"}]`, gives("2:14 conflicting-answers.twice")},
	{"reordered duplicate", "[" + sound + ",\n" + `{"question": "Q?", "options": ["x", "w", "y", "z"], "answer": "A"}]`, gives(plain, "2:14 duplicate-question.same")},
	{"columns count characters", `[{"question": "Çã日?", "options": ["w", "x", "y", "z"], "answer": "E"}]`, gives("1:66 bad-answer.letter")},

	{"trailing comma", "[" + sound + ",\n]", gives(plain, "1:68 syntax.trailing-comma")},
	{"missing comma", "[" + sound + "\n" + `{"question": "R?" "options": ["w", "x", "y", "z"], "answer": "E"}]`,
		gives(plain, "2:1 syntax.missing-comma", "2:19 syntax.missing-comma", "2:62 bad-answer.letter")},
	{"habits of scripts", `[{"question": 'Q?', /**/ options: ["w", "x", "y", "\z"], "answer": "B"}]`,
		gives(`Q? | w | *x | y | \z`, "1:15 syntax.not-quoted", "1:21 syntax.comment", "1:26 syntax.not-quoted", "1:52 syntax.escape")},
	{"reading goes on after a broken record", "[\n {\"question\": \"a \"b\" c\"},\n {\"question\": \"open\n },\n {\"question\" 1},\n " + sound + "\n]",
		gives(plain, "2:19 syntax.expected-comma", "3:15 syntax.unclosed-string", "5:14 syntax.expected-colon")},
	{"cut short", "[" + sound + `, {"question": "R?", "options":`, gives(plain, "1:99 syntax.cut-short")},
	{"never closed", "[" + sound, gives(plain, "1:1 syntax.unclosed")},
	{"text after the end", "[" + sound + "]]", gives(plain, "1:69 syntax.trailing-text")},
}

func TestFaultsInOwnShapes(t *testing.T) { testReadings(t, ownFaults) }

var adHoc = []reading{
	{"portuguese, wrapped", `{"titulo": "T", "perguntas": [{"enunciado": "Q?", "alternativas": ["w", "x", "y", "z"], "resposta": "x"}]}`, gives(plain)},
	{"grouped by subject and level", `{"Art": {"hard": [{"question": "Q?", "answers": ["w", "x", "y", "z"], "correctAnswer": "x"}]}}`, gives(plain + " @hard #Art")},
	{"listed groups", `[{"questions": [{"q": "Q?", "choices": ["w", "x", "y", "z"], "correct": "B"}], "name": "Art"}]`, gives(plain + " #Art")},
	{"keyed by id", `{"q1": {"pergunta": "Q?", "a": "w", "b": "x", "c": "y", "d": "z", "certa": "b"}}`, gives(plain)},
	{"keyed by text", `{"Is it?": {"choices": ["w", "x", "y", "z"], "answer": "x"}}`, gives("Is it? | w | *x | y | z")},
	{"lines", sound + "\n{broken\n\n" + `{"question": "R?", "options": ["w", "x", "y", "z"], "answer": "A"}`, gives(plain, "R? | *w | x | y | z", "2:2 syntax.expected-name")},
	{"javascript", "export const bank = [\n  // one\n  {question: `Q?`, choices: ['w', 'x', 'y', 'z'], answer: 'x'},\n];", gives(plain)},
	{"marked options", `[{"question": "Q?", "answers": [{"text": "w"}, {"text": "x", "isCorrect": true}, {"text": "y", "isCorrect": false}, {"text": "z"}]}]`, gives(plain)},
	{"options to flags", `[{"question": "Q?", "answers": {"ww": false, "xx": true, "yy": false, "zz": false}}]`, gives("Q? | ww | *xx | yy | zz")},
	{"none marked", `[{"question": "Q?", "answers": [{"text": "w", "correct": false}, "x", "y", "z"]}]`, gives("1:32 bad-answer.unmarked")},
	{"key is an id", `[{"text": "Q?", "choices": [{"id": 3, "text": "w"}, {"id": 4, "text": "x"}, {"id": 1, "text": "y"}, {"id": 2, "text": "z"}], "answer": 4}]`, gives(plain)},
	{"key is a letter id", `[{"text": "Q?", "choices": [{"id": "b", "text": "x"}, {"id": "a", "text": "w"}, {"id": "c", "text": "y"}, {"id": "d", "text": "z"}], "answer": "b"}]`, gives(plain)},
	{"key names a field", `[{"question": "Q?", "option1": "w", "option2": "x", "option3": "y", "option4": "z", "answer": "option2"}]`, gives(plain)},
	{"numbered labels", `[{"question": "Q?", "choices": {"1": "w", "2": "x", "3": "y", "4": "z"}, "answer": 2}]`, gives(plain)},
	{"flags by label", `[{"question": "Q?", "answers": {"answer_a": "w", "answer_b": "x", "answer_c": "y", "answer_d": "z", "answer_e": null},
		"correct_answers": {"answer_a_correct": "false", "answer_b_correct": "true", "answer_c_correct": "false", "answer_d_correct": "false", "answer_e_correct": "false"}}]`, gives(plain)},
	{"labels in the options", `[{"question": "Q?", "choices": ["A) ww", "B) xx", "C) yy", "D) zz"], "answer": "xx"}]`, gives("Q? | ww | *xx | yy | zz")},
	{"two keys that agree", `[{"question": "Q?", "choices": ["ww", "xx", "yy", "zz"], "answer": "xx", "answerIndex": 1}]`, gives("Q? | ww | *xx | yy | zz")},
	{"two keys that do not", `[{"question": "Q?", "choices": ["ww", "xx", "yy", "zz"], "answer": "xx", "correct": 0}]`, gives("1:85 bad-answer.conflict")},
	{"right and wrong", `[{"pergunta": "Q?", "resposta": "x", "erradas": ["w", "y", "z"]}]`, gives(placed)},
	{"a reference goes last", `[{"pergunta": "Q?", "resposta": "x", "erradas": ["Nenhuma delas", "y", "z"]}]`, gives("Q? | *x | y | z | Nenhuma delas")},
	{"letters without positions", `[{"pergunta": "Q?", "resposta": "A e B", "erradas": ["w", "y", "z"]}]`, gives("1:53 unsupported.reference", "0:0 no-questions.unplayable")},
	{"one essay among good questions", `[{"question": "Why?", "type": "essay"}, {"question": "Q?", "choices": ["w", "x", "y", "z"], "answer": "x"}]`, gives("Why? | open", plain)},
	{"a picture that matters", `[{"question": "Whose flag is this?", "image": "f.png", "choices": ["w", "x", "y", "z"], "answer": "x"},
		{"question": "Q?", "image": null, "icon": "f.png", "choices": ["w", "x", "y", "z"], "answer": "x"}]`, gives(plain, "1:15 picture.missing")},

	{"opentdb entities", `{"results": [{"category": "Tom &amp; Jerry", "difficulty": "easy", "question": "Q?", "correct_answer": "&lt;marquee&gt;",
		"incorrect_answers": ["R&D", "&amp;lt;", "it&#039;s"]}]}`, gives("Q? | *<marquee> | R&D | &lt; | it's @easy #Tom & Jerry")},
	{"opentdb url", `{"results": [{"question": "Q%3F", "correct_answer": "C%2B%2B", "incorrect_answers": ["a%20b", "a+c", "%C3%A9"]}]}`, gives("Q? | *C++ | a b | a c | é")},
	{"opentdb base64", `{"results": [{"difficulty": "aGFyZA==", "question": "UT8=", "correct_answer": "eA==", "incorrect_answers": ["dw==", "eQ==", "eg=="]}]}`, gives(placed + " @hard")},
	{"opentdb with no results", `{"response_code": 1, "results": []}`, gives("0:0 no-questions.empty")},
	{"trivia api", `[{"question": {"text": "Q?"}, "correctAnswer": "x", "incorrectAnswers": ["w", "y", "z"], "tags": ["t"], "type": "text_choice"}]`, gives(placed)},
}

func TestOtherPeoplesJSON(t *testing.T) { testReadings(t, adHoc) }

func TestAdHocHabits(t *testing.T) {
	testReadings(t, []reading{
		{"an id is no position", `[{"q": "Q?", "answers": [{"id": 3, "text": "w"}, {"id": 4, "text": "3"}, {"id": 5, "text": "y"}, {"id": 6, "text": "z"}], "correctId": 3}]`,
			gives("Q? | *w | 3 | y | z")},
		{"shuffled labels", `[{"q": "Q?", "choices": ["B) w", "A) x", "D) y", "C) z"], "answer": "B"}]`, gives("1:69 ambiguous-answer.readings")},
		{"kinds of label", `[{"q": "Q?", "choices": ["A: w", "b)x", "C - yy", "(D) z"], "answer": "B"}, {"q": "R?", "choices": ["1 - 10", "2 - 10", "3 - 10", "4 - 10"], "answer": "A"}]`,
			gives("Q? | w | *x | yy | z", "R? | *1 - 10 | 2 - 10 | 3 - 10 | 4 - 10")},
		{"vague names", `{"items": [{"question": "Q?", "content": ["w", "x", "y", "z"], "correct": "B"}, {"content": "R?", "alts": ["w", "x", "y", "z"], "correct": "A"}]}`,
			gives(plain, "R? | *w | x | y | z")},
		{"open trivia with all its options", `[{"question": "Q &amp; A?", "answers": ["w", "x &amp; v", "y", "z"], "correct_answer": "x &amp; v", "incorrect_answers": ["w", "y", "z"]}]`,
			gives("Q & A? | w | *x & v | y | z")},
		{"a program's other dictionaries", "import ink\ncolours = {'facil': ink.GREEN}\nquest = [" + sound + "]\nplayers = [{'name': input()}]\n", gives(plain)},
	})
}
