package bank_test

import (
	"strings"
	"testing"
)

const unplayable = "0:0 no-questions.unplayable"

func TestCasesOfOtherTools(t *testing.T) {
	for name, want := range map[string][]string{
		"math-divide-by-fraction.xml":   {"What is 6 ÷ (1/2)? | *12 | 2(³√8) | 3"},
		"exponent-then-letter.gift":     {"Simplify (e^x)y. | *first | second"},
		"moodle-plain-tex.xml":          {"What is x+1 if x is 4? | *5 | 1/2"},
		"tex-in-json.json":              {"A wire carries 2 A. Using P = R · I² with R = 5 Ω, what is the power? | *20 W | 10 W | (5/4) W | (√10) W"},
		"html-table-br.xml":             {"Which crate is wider?\n     | mass | width\nred  | 4 kg | 2 m\nblue | 9 kg | 1 m | *red | blue"},
		"html-table-p.xml":              {"Which metal is densest?\nmetal | density\ntin   | 7\nlead  | 11 | *lead | tin"},
		"pasted-overline.xml":           {"In Boolean algebra, what is A\u0305 + A? | *1 | 0 | A"},
		"pasted-symbol-font.xml":        {"A resistor of 5 kΩ is how many ohms? | *5000 | 500"},
		"gift-unmarked-first.gift":      {"What is 2+2? | *4 | 5", "Which is no planet? | Mars | Venus | *Moon"},
		"gift-answers-share-lines.gift": {"Capital of Peru? | *Lima | Quito | Cusco | Sucre | Cali"},
		"gift-tilde-equals.gift":        {"Which is a fruit? | Leek | *Plum | Kale"},
		"canvas-stimulus.xml":           {"Ada has two cats.\n\nHow many cats has Ada? | *Two | One"},
		"canvas-placeholder.xml":        {"5:69 unsupported.placeholder", unplayable},
		"xlsx-symbol-font.xlsx":         {"Is 5 kΩ a resistance? | *Yes | No"},
		"xlsx-negative-section.xlsx":    {"When did Caesar die? | *44 BC | 14 AD"},
		"xlsx-conditional-format.xlsx":  {"Which is longer? | *1.5 km | 15 m"},
		"xlsx-strict-time.xlsx":         {"Which is after noon? | *13:00 | 9:15"},
		"blooket-typing.csv":            {"What is 1+2? | 4 | *3 | 2 | 1", "Half of 28? | typed: 14 | fourteen"},
		"gimkit-template-2.csv":         {"Capital of Peru? | typed: Lima", "Capital of Cuba? | typed: Havana"},
		"initials.csv":                  {"Who wrote Dracula? | A. Huxley | *B. Stoker | C. Dickens | D. Defoe"},
		"label-is-the-key.jsonl":        {"Qual é o maior bioma do Brasil? | Pampa | *Amazônia | Caatinga | Pantanal | Cerrado"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, readCase(t, name, "en"), want...) })
	}
}

// Moodle hides the category "top", and any question in it.
func TestNoQuestionGoesToTheTopCategory(t *testing.T) {
	questions := readCase(t, "top-category.json", "en").Questions
	for _, format := range []string{"gift", "moodle"} {
		text := written(t, format, questions)
		if strings.Count(text, "$course$/top") != strings.Count(text, "$course$/top/") || !strings.Contains(text, "/top/Default for ") {
			t.Errorf("%s:\n%s", format, text)
		}
		expect(t, read(t, text), "Red planet? | *Mars | Venus #Space", "What is 2+2? | *4 | 5")
	}
}
