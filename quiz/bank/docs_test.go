package bank_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/games/games/quiz/bank"
)

func document(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestExamplesOfTheManual(t *testing.T) {
	formats := document(t, "questions.md") + document(t, "reference/formats.md")
	examples := regexp.MustCompile("(?s)```(?:json|python|csv|text|xml|yaml|markdown)\n(.*?)```").FindAllStringSubmatch(formats, -1)
	if len(examples) < 5 {
		t.Fatalf("only %d examples found", len(examples))
	}
	for _, example := range examples {
		b := readAll(t, bank.Options{}, source("bank", example[1]))
		if len(b.Questions) == 0 || b.LeftOut+len(b.Findings) > 0 || !regexp.MustCompile(`\| \*J[uú]piter|^Jupiter.* \*Verdadeiro`).MatchString(brief(b.Questions[0])) {
			t.Errorf("%s\ngives %q", example[1], outline(b))
		}
	}
}

func TestSchemaAgreesWithTheReader(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("../../docs/bank.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	const course = `"titulo": "Q?", "opcoes": {"A": "w", "B": "x", "C": "y", "D": "z"}, "correta": "B"`
	example := document(t, "examples/questions.json")
	change := func(from, to string) string { return "[" + strings.Replace(sound, from, to, 1) + "]" }
	for _, tt := range []struct {
		content string
		valid   bool
	}{
		{example, true},
		{written(t, "json", everything()), true},
		{`[{"kind": "typed", "question": "Q?"}]`, false},
		{change(`"B"`, `"B", "prompts": ["a"]`), false},
		{written(t, "json", read(t, example).Questions), true},
		{`{"$schema": "bank.schema.json", "questions": [` + sound + `]}`, true},
		{`[{"nivel": "médio", ` + course + `}]`, true},
		{`{"facil": [{` + course + `}]}`, true},
		{`[{` + course + `}]`, false},
		{`{"version": 2, "questions": ` + change(`"z"], "answer": "B"`, `"z", "v"], "answer": "E", "shuffle": false`) + `}`, true},
		{`{"version": 2, "questions": ` + change(`, "y", "z"`, ``) + `}`, true},
		{`{"version": 2, "questions": ` + change(`, "x", "y", "z"`, ``) + `}`, false},
		{`{"questions": ` + change(`, "y", "z"`, ``) + `}`, true},
		{`[]`, false},
		{change(`"Q?"`, `" "`), false},
		{change(`"w", `, ``), true},
		{change(`"w"`, `"x"`), false},
		{change(`"B"`, `"?"`), false},
		{change(`"B"`, `"B", "level": "epic"`), false},
		{change(`"B"`, `"B", "levle": "easy"`), false},
	} {
		instance, err := jsonschema.UnmarshalJSON(strings.NewReader(tt.content))
		if err != nil {
			t.Fatal(err)
		}
		bySchema, byReader := schema.Validate(instance) == nil, len(readAll(t, bank.Options{}, source("bank", tt.content)).Findings) == 0
		if bySchema != tt.valid || byReader != tt.valid {
			t.Errorf("%s\nvalid by the schema: %t, by the reader: %t", tt.content, bySchema, byReader)
		}
	}
}
