package bank_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

func readCase(t *testing.T, name, lang string) *bank.Bank {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", "cases", name))
	if err != nil {
		t.Fatal(err)
	}
	return readAll(t, bank.Options{Lang: lang}, source(name, string(content)))
}

func TestCases(t *testing.T) {
	const (
		atp   = "Qual organela produz ATP? | Ribossomo | *Mitocôndria | Lisossomo | Golgi"
		light = " fotossíntese? | Ribossomo | Mitocôndria | *Cloroplasto | Golgi"
		maria = "Maria saiu de casa às seis horas levando um guarda-chuva amarelo.\n\n"
		abcd  = " | *a | b | c | d"
	)
	for name, want := range map[string][]string{
		"labels-inside-options.json": {
			"Julgue: a) 2 é par; b) 3 é par. | *a)V b)F | a)F b)V | a)V b)V | a)F b)F",
			"Julgue: a) 1 é par; b) 4 é par. | a)V b)F | *a)F b)V | a)V b)V | a)F b)F",
		},
		"parts-in-columns.csv": {
			"Quais valem?\nI. O Sol é estrela\nII. A Lua é planeta | *Só I | Só II", "O que aparece?\nprint(1+1) | *2 | 11",
		},
		"sharp.gift": {
			"Which vitamin is in limes? | A | *C !Yes.", "Which is functional? | C# | *F#",
			"O Sol é uma estrela. | *True | False", "A Lua é uma estrela. | True | *False",
			"1:33 ambiguous-answer.sharp", "3:23 ambiguous-answer.sharp",
		},
		"italic-option.md": {"1:1 missing-field.answer"},
		"shared-passage.txt": {
			maria + "De acordo com o texto, a que horas Maria saiu? | cinco | *seis | sete | oito",
			maria + "Qual a cor do objeto citado no texto? | azul | verde | *amarelo | preto",
			"João comprou três pães.\n\nQuantos pães ele comprou? | um | dois | *três | quatro",
			"Observe o gráfico abaixo e responda: em que ano houve o pico? | 1990 | 2000 | *2010 | 2020", "28:4 needs-picture.words",
		},
		"text2qti-feedback.txt": {
			"Which river crosses Cairo? | Seine | *Nile | Tiber | Volga (2 points) !Think of Africa.", "Which river crosses Rome? | Seine | Nile | *Tiber | Volga (2 points)",
		},
		"text2qti-boxes.txt": {"Which is a fruit? | Leek | *Plum | Kale | Beet"},
		"true-false.gift":    {"Ice is hotter than steam. | True | *False !Right."},
		"true-false.txt": {
			"A Lei Áurea foi assinada em 1888. | *Verdadeiro | Falso", "O Brasil faz fronteira com o Chile. | Verdadeiro | *Falso",
			"A capital do Acre é Rio Branco. | *Verdadeiro | Falso", "Quem proclamou a República? | *Deodoro | Floriano | Pedro II",
			"Quem proclamou a Independência? | Deodoro | Floriano | Pedro II | *Pedro I",
		},
		"inep.txt": {
			"Qual organela produz ATP? | Ribossomo. | *Mitocôndria. | Lisossomo. | Golgi. | Vacúolo.",
			"A célula vegetal realiza fotossíntese no | ribossomo. | mitocôndria. | *cloroplasto. | golgi. | vacúolo.",
		},
		"key-table.txt":     {atp, "Qual faz" + light},
		"google-docs.md":    {atp, "Qual faz" + light},
		"chat-assistant.md": {atp, "Qual organela faz" + light},
		"moodle-html.gift": {
			"Formula of water? | *H₂O | CO₂ | O₂ | log₂8", "What is 2^(n+1) on the 1st day, 30ºC? | *2^(n+1) | 2ⁿ+1 | a | b | c",
			"Consider:\nI. Cats bark\nII. Dogs bark\nIII. Fish swim\nWhich are true? | *II and III | I only | I and II | III only",
			"What class is the underlined word? The _fast_ dog runs fast. | *adjective | adverb | noun | verb",
			"Which is not a prime? See this | *4 | 2 | 3 | 5", "What is 1/2?" + abcd, "Capital?" + abcd, "What is 1/2 + 3²?" + abcd, "0:0 answer-bias.position",
		},
		"code-lines.gift": {"What prints?\nif x\n    print(1)\nprint(2)" + abcd},
		"moodle-fields.xml": {
			"Q1 inherit | *H₂ | b | a | d", "Q2 which closes? | *</p> | <p></p>x | &amp; | d",
			"Q4 fixed order | Mars | Venus | *The first two | The former only (fixed)", "Q5 multi 100+50 | multiple: *a | *b | c | d", "Q6 | multiple: *a | b | c | d", "Q7 hidden" + abcd,
			"Q8 Watch https://youtu.be/x and ~~not~~ this" + abcd + " !Correct!",
			"7:91 picture.format",
		},
		"damaged-sheet.xlsx": {"0:0 syntax.bad-workbook"},
		"picture.xlsx":       {"Which animal is shown in this picture?\n[picture: p.png]" + abcd},
		"gimkit-first-row.csv": {
			"Which part of a URL can be left out (optional)? | The host | The scheme | *The port | The colon",
			"Which planet is largest? | Mars | Venus | Saturn | *Jupiter",
		},
		"powershell-redirect.csv": {"Qual ├® a popula├º├úo de S├úo Paulo? | *a├º├úo | p├úo | m├úe | av├┤", "2:1 encoding.garbled"},
		"extra-column.csv":        {"Bioma só do Brasil? | Amazônia | Pantanal | Pampa | Cerrado | *Caatinga", "Vírus têm células. | Verdadeiro | *Falso"},
		"formulas.json":           {"Sum;=1+2;x | *＝1+2 | a;=1+1 | -19 | +55", "Half? | *1/2 | 007 | 1e3 | 3-4 !a\n=1+3"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, readCase(t, name, "en"), want...) })
	}
}

func TestCasesThatKeepTheirOrder(t *testing.T) {
	for name, count := range map[string]int{"explanation-names-letters.txt": 1, "options-name-options.csv": 4, "true-false.gift": 1} {
		questions := readCase(t, name, "en").Questions
		if len(questions) != count || slices.ContainsFunc(questions, func(q quiz.Question) bool { return !q.Ordered() }) {
			t.Errorf("%s: %+v", name, questions)
		}
	}
	if q := readCase(t, "key-table.txt", "en").Questions[0]; q.Ordered() {
		t.Errorf("%+v is never shuffled", q)
	}
}

func TestAnUnusedColumnIsNotedUnlessItIsMetadata(t *testing.T) {
	found := readCase(t, "parts-in-columns.csv", "").Findings
	if len(found) != 1 || found[0].Code != bank.PassedOver || !slices.Equal(found[0].Args, []string{"Dica"}) {
		t.Errorf("%+v", found)
	}
}

func TestCasesFollowTheLanguage(t *testing.T) {
	for _, tt := range []struct{ name, lang, want string }{
		{"moodle-html.gift", "pt", "Qual a capital? | *a | b | c | d"},
		{"true-false.gift", "pt", "Ice is hotter than steam. | Verdadeiro | *Falso !Right."},
		{"cell-formats.xlsx", "pt", "date14 century | *07/09/1922 | 07/09/2022 | 20/07/1969 | 11/09/2001"},
		{"cell-formats.xlsx", "en", "date14 century | *09/07/1922 | 09/07/2022 | 07/20/1969 | 09/11/2001"},
		{"cell-formats.xlsx", "en", "dmy | *07/09/1922 | 08/05/1945 | 20/07/1969 | 11/09/2001"},
		{"cell-formats.xlsx", "pt", "money | *R$ 1.000,00 | R$ 1.500,50 | -R$ 10,00 | R$ 1,50"},
		{"cell-formats.xlsx", "en", "pct2 | *10.00% | 25.00% | 50.00% | 7.50%"},
		{"cell-formats.xlsx", "en", "frac | *1/2 | 1/4 | 1 3/4 | 1/3"},
		{"cell-formats.xlsx", "en", "rich: What is 10² + 3²? | 10³ | *109 | H₂O | d"},
		{"cell-formats.xlsx", "en", "hidden row | *a | b | c | d"},
		{"cell-formats.xlsx", "en", "merged2 | *a | b | c | d @hard"},
		{"cell-formats.xlsx", "en", "22:3 unsupported.cell-error"},
	} {
		if got := outline(readCase(t, tt.name, tt.lang)); !slices.Contains(got, tt.want) {
			t.Errorf("%s in %s lacks %q: %q", tt.name, tt.lang, tt.want, got)
		}
	}
}
