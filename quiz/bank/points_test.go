package bank_test

import "testing"

var points = []reading{
	{"after the question", "1. Q? (2,0)\n" + keyed, gives(two + " (2 points)")},
	{"before another line", "1. Look. (3 pontos)\nQ?\n" + keyed, gives("Look.\n" + two + " (3 points)")},
	{"coordinates", "1. Take the point: (2,0)\n" + keyed, gives("Take the point: (2,0) | x | *y")},
	{"of several parts", "1. Say:\nWho? (1 point)\nHow? (2 points)\nType: essay", gives("Say:\nWho? (1 point)\nHow? (2 points) | open (3 points)")},
	{"of a part", "Parte 1 (2 pontos cada)\n1. Q?\n" + keyed + "2. (5 pts) R?\n" + keyed + "Section B (0.5 marks each)\n3. S?\n" + keyed + "\nParte 3\n4. T?\n" + keyed,
		gives(two+" (2 points)", "R? | x | *y (5 points)", "S? | x | *y (0.5 points)", "T? | x | *y")},
	{"of the test", "Cada questão vale 2 pontos.\n\nParte 1\n1. Q?\n" + keyed, gives(two + " (2 points)")},
	{"in a problem", "1. Ana scored.\nGoals: 2 points each\n" + keyed, gives("Ana scored.\nGoals: 2 points each | x | *y")},
	{"a prize", "Pergunta;A;B;Resposta;Valor\nQ?;x;y;B;1000", gives(two)},
	{"a column that is not read", "Question,A,B,Answer,Score\nQ?,x,y,B,3", gives(two, "1:21 unknown-field.ignored")},
}

func TestPoints(t *testing.T) {
	testReadings(t, points)
	for _, name := range []string{"Valor", "Marks", "Nota", "Pontuação"} {
		expect(t, read(t, "Question,A,B,Answer,"+name+"\nQ?,x,y,B,3"), two+" (3 points)")
	}
}
