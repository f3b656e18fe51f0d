package bank_test

import "testing"

const (
	sideBySide = "1) France   a) Lima\n2) Peru   b) Paris\n"
	stacked    = "1. France\n2. Peru\n\nA. Lima\nB. Paris\n"
	capitals   = "Match. | matching: France = Paris | Peru = Lima"
)

var pairs = []reading{
	{"side by side", "1. Match.\n" + sideBySide + "Resposta: 1-b, 2-a", gives(capitals)},
	{"stacked", "1. Match.\n\n" + stacked + "Answer: 1b 2a\n2. Q?\n" + keyed, gives(capitals, two)},
	{"in another order", "1. Match.\n" + sideBySide + "Resposta: 2-a, 1-b", gives(capitals)},
	{"a pair a line", "1. Match.\n" + sideBySide + "Resposta:\n1-b\n2-a", gives(capitals)},
	{"with no number", "Match.\n" + stacked + "Gabarito: 1-B e 2-A", gives(capitals)},
	{"letters first", "4. Match.\nColumn A\na) France\nb) Peru\nColumn B\n1) Lima\n2) Paris\nAnswer: a-2; b-1", gives(capitals)},
	{"roman numerals", "1. Match.\nI. France\nII. Peru\na) Lima\nb) Paris\nAnswer: I-b, II-a", gives(capitals)},
	{"a table", "8. Match.\n\n   | Country | Capital |\n   |---|---|\n   | 1. France | A. Lima |\n   | 2. Peru | B. Paris |\n\n   **Answer:** 1-B, 2-A", gives(capitals)},
	{"in a list of keys", "1. Match.\n" + sideBySide + "\nQuestion 2\nQ?\n" + xy + "\nGabarito\n1) 1-b, 2-a\n2) B", gives(capitals, two)},
	{"statements", "1. Judge.\n1) One.\n2) Two.\nResposta: 1-V, 2-F", gives("Judge. | matching: One. = Verdadeiro | Two. = Falso")},
	{"only the partners", "1. Capitals?\n" + sideBySide + "Answer: b, a", gives("Capitals? | matching: France = Paris | Peru = Lima")},
	{"only the partners, stacked", "Match.\n" + stacked + "C. Quito\nAnswer: B, A\n\n2. Q?\n" + keyed, gives(capitals, two)},
	{"only the partners, in order", "1. Match.\na) Peru\nb) France\n1) Lima\n2) Paris\nAnswer: 1, 2", gives("Match. | matching: Peru = Lima | France = Paris")},
	{"only the partners, in a list of keys", "1. Match.\n" + sideBySide + "\nQuestion 2\nQ?\n" + xy + "\nGabarito\n1) b, a\n2) B", gives(capitals, two)},
	{"several right options", "1. Which match?\nI. One\nII. Two\na) x\nb) y\nc) z\nAnswer: a, c", gives("Which match?\nI. One\nII. Two | multiple: *x | y | *z")},
	{"only the partners, and no sign of a matching", "1. Capitals?\nI. France\nII. Peru\na) Lima\nb) Paris\nAnswer: b, a", gives("6:9 unsupported.unclear-list", unplayable)},
	{"a label that no item has", "1. Match.\n" + sideBySide + "Answer: 1-b, 2-d", gives("4:9 bad-answer.pairs")},
	{"a key that quotes an option", "1. Q?\na) 1-a, 2-b\nb) 1-b, 2-a\nAnswer: 1-b, 2-a\n2. Q?\n" + keyed, gives("Q? | 1-a, 2-b | *1-b, 2-a", two)},
	{"a list of keys", "Test\n1. Q? a) x b) y\n2. R? a) x b) y\nGabarito: 1-b, 2-a", gives(two, second)},
	{"a list of keys for statements", "Test\n1. One.\n2. Two.\nGabarito: 1-V, 2-F", gives("One. | *Verdadeiro | Falso", "Two. | Verdadeiro | *Falso")},
}

func TestKeysInPairs(t *testing.T) { testReadings(t, pairs) }
