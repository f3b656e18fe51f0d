package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPracticeTakesNaturalRepliesAndSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	const statement = `"options": ["True", "False"], "answer": "B"`
	for _, c := range []struct{ record, input, want string }{
		{statement, "f", "Right!"},
		{statement, "Falso", "Right!"},
		{statement, "b)", "Right!"},
		{statement, "-", "The answer was (B)"},
		{`"kind": "numeric", "answer": {"value": 1500}`, "1500 m", "leave the unit out"},
		{`"kind": "typed", "answer": ["São Paulo"]`, "sao paulo", "Only the accents"},
		{`"kind": "multiple", "options": ["v", "w", "x", "y", "z"], "answer": ["A", "C"]`, "a e c", "Put commas"},
		{`"kind": "gaps", "gaps": [{"options": ["x", "y"], "answer": "A"}]`, "-", "It is __(1)__."},
	} {
		bank := filepath.Join(t.TempDir(), "bank.json")
		if err := os.WriteFile(bank, []byte(`[{"question": "It is [[1]].", `+c.record+"}]"), 0o600); err != nil {
			t.Fatal(err)
		}
		got := finish(t, command(t, "quiz", "--practice", "--plain", "--name", "Ana", "--bank", bank), c.input+"\n")
		if !strings.Contains(got.stdout+got.stderr, c.want) {
			t.Errorf("%q: no %q in %+v", c.input, c.want, got)
		}
	}
}
