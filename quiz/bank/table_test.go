package bank_test

import (
	"testing"

	"github.com/games/games/quiz/bank"
)

const header = "question,a,b,c,d,answer\n"

var tables = []reading{
	{"portuguese in any order", "Nível;Gabarito;Alternativa B;Alternativa A;Nº;Alternativa C;Alternativa D;Enunciado\nfácil;b;x;w;1;y;z;Q?", gives(plain + " @easy")},
	{"sep line", "sep=;\nquestion;a;b;c;d;answer\nQ, or?;w;x;y;z;B\n", gives("Q, or? | w | *x | y | z")},
	{"bom before the first header", "\uFEFF" + header + "Q?,w,x,y,z,B", gives(plain)},
	{"columns past J", "question,A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,answer\nQ?,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,Q",
		gives("Q? | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | *17")},
	{"tabs", "question\ta\tb\tc\td\tanswer\nQ?\tw\tx\ty\tz\tB", gives(plain)},
	{"filler rows", "My quiz\n\n#,question,a,b,c,d,answer\n,,,,,,\n1,Q?,w,x,y,z,B\n#,question,a,b,c,d,answer\n2,,,,,,\n3\n", gives(plain)},
	{"quotes", header + "\"Yes\" or \"no\"?,\"a,\nb\",\"say \"\"x\"\"\",5\",\"z,B\n", gives("\"Yes\" or \"no\"? | a,\nb | *say \"x\" | 5\" | \"z")},
	{"short row is not shifted", "question,a,b,c,d,answer,level\nQ?w,x,y,z,2,1\nR?,w,x,y,z,4,easy", gives("R? | w | x | y | *z @easy", "2:1 missing-field.short-row")},
	{"long row is not shifted", header + "Q, or?,1,2,3,4,2", gives("2:16 syntax.long-row")},
	{"no header", "Q?;w;x;y;z;B;hard\nR?;w;x;y;z;A", gives(plain+" @hard", "R? | *w | x | y | z")},
	{"no header, numbered, short", "1;Q?;w;x;y;z;4;1\n2;R?w;x;y;z;4;3\n3;S?;w;x;y;z;1;3", gives("Q? | w | x | y | *z @easy", "S? | *w | x | y | z @hard", "2:1 missing-field.short-row")},
	{"kahoot in portuguese", "Pergunta,Resposta 1,Resposta 2,Resposta 3,Resposta 4,Tempo limite (s),Resposta(s) correta(s)\nQ?,w,x,y,z,20,2", gives(plain)},
	{"column missing", "question,a,b,c,d,anwser\nWhy,w,x,y,z,B\n", gives("1:1 missing-field.column", "1:18 unknown-field.misspelt")},
	{"column twice", "question,a,b,c,d,answer,Answer\nQ?,w,x,y,z,B,C", gives("1:25 duplicate-field.field")},
	{"options in one cell", "question,options,answer\nQ?,w|x|y|z,B\nR?,\"['w', 'x, y', 'y', 'z']\",A", gives(plain, "R? | *w | x, y | y | z")},
	{"right beside three options", "Pergunta;Correta;Opção 2;Opção 3;Opção 4\nQ?;xx;w;y;z", gives("Q? | *xx | w | y | z")},
	{"levels in thirds", "q,a,b,c,d,answer,level\nA?,w,x,y,z,A,1\nB?,w,x,y,z,A,5\nC?,w,x,y,z,A,6\nD?,w,x,y,z,A,10\nE?,w,x,y,z,A,11\nF?,w,x,y,z,A,15",
		gives("A? | *w | x | y | z @easy", "B? | *w | x | y | z @easy", "C? | *w | x | y | z @medium", "D? | *w | x | y | z @medium", "E? | *w | x | y | z @hard", "F? | *w | x | y | z @hard")},
	{"extra options", "q,a,b,c,d,e,answer\nQ?,v,w,x,y,z,E\nR?,v,,x,y,z,C\nS?,v,w,x,A and E,z,D\nT?,v,w,A and B,y,z,C\nU?,v,,x,y,z,B",
		gives("Q? | v | w | x | y | *z", "R? | v | *x | y | z", "S? | v | w | x | *A and E | z", "T? | v | w | *A and B | y | z", "6:13 bad-answer.blank-option")},
	{"unplayable rows", header + "Q?,w,x,y,z,B\nR?,x,x,y,z,C\nS?,yes,no,,,A\nT?,w,x,y,z,\"A,C\"\nWhy?,,,,,",
		gives(plain, "S? | *yes | no", "T? | multiple: *w | x | *y | z", "3:4 unsupported.repeated-option", "6:1 unsupported.no-options")},
	{"cells that look like another format", header + "\"Q?\n#Q a\n^ b\",w,x,y,z,B", gives("Q?\n#Q a\n^ b | w | *x | y | z")},
	{"formula guards", header + "'=1+1,'-x,-19,'tis,'@,B", gives("=1+1 | -x | *-19 | 'tis | @")},

	{"blooket", "\"Blooket\nImport Template\",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\"," +
		"Time Limit (sec),\"Correct Answer(s)\n(Only include Answer #)\"\n1,Q?,2,3,4,5,20,2\n2,,,,,,,", gives("Q? | 2 | *3 | 4 | 5")},
	{"gimkit", "Gimkit Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\nQ?,x,w,y,z", gives(placed)},
	{"quizizz with a slide", "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Answer explanation\n" +
		"Write it here (required),Its type,First,Second,Third,Fourth,Fifth,A number from 1 to 5,Why\nWelcome,Slide,,,,,,,\nQ?,Multiple Choice,w,x,y,z,,2,e\nLike it?,Poll,w,x,y,z,,,",
		gives(plain+" !e", "3:9 unsupported.kind", "5:10 unsupported.kind")},
}

func TestCSV(t *testing.T) { testReadings(t, tables) }

func kahoot(rows ...[]cell) sheet {
	return sheet{"Quiz", append([][]cell{
		{nil, "Quiz template"},
		{},
		{nil, "Question - max 120 characters", "Answer 1 - max 75 characters", "Answer 2 - max 75 characters", "Answer 3 - max 75 characters",
			"Answer 4 - max 75 characters", "Time limit (sec) – 5, 10 or 20", "Correct answer(s) - choose at least one"},
	}, rows...)}
}

func TestWorkbook(t *testing.T) {
	b := read(t, workbook(t,
		sheet{"Read me", [][]cell{{"Question", "Answer"}, {"How do I use this?", "Fill in the next sheet."}}},
		kahoot(
			[]cell{1, "Q?", 12345, 2.5, 1, "z", 20, 1.0},
			[]cell{2, "R?", "w", "x", "y", "z", 20, "1,2"},
			[]cell{3, "S?", "w", "x", "y", "z", 20},
			[]cell{4},
		),
		sheet{"Difícil", [][]cell{{"T?", "w", "x", "y", "z", "B"}}},
	))
	expect(t, b, "Q? | *12345 | 2.5 | 1 | z", "R? | multiple: *w | *x | y | z", "T? | w | *x | y | z @hard", "6:8 bad-answer.empty", "0:0 skipped.sheet")
	if f := b.Findings[0]; f.Sheet != "Quiz" || f.Cell() != "H6" || f.Record != 3 || f.Excerpt != (bank.Excerpt{}) {
		t.Errorf("place of the empty answer: %+v", f)
	}
}

func TestWorkbookFaults(t *testing.T) {
	whole := workbook(t, sheet{"Budget", [][]cell{{"Month", "Cost"}, {"May", 3}}})
	testReadings(t, []reading{
		{"no table", whole, gives("0:0 unknown-format.workbook")},
		{"cut short", whole[:len(whole)/2], gives("0:0 syntax.bad-archive")},
		{"two keys as a decimal", workbook(t, kahoot([]cell{1, "Q?", "w", "x", "y", "z", 20, 1.3})), gives("Q? | multiple: *w | x | *y | z")},
		{"blank template", workbook(t, kahoot([]cell{1})), gives("0:0 no-questions.empty")},
		{"kahoot counts from 1", workbook(t, kahoot([]cell{1, "Q?", "w", "x", "y", "z", 20, 0})), gives("4:8 bad-answer.number")},
	})
}
