package bank_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/games/games/quiz/bank"
)

// The files in testdata/b94321d were written by that release's convert.
func TestBanksOfAnEarlierReleaseOpenWhole(t *testing.T) {
	const (
		planet = "Which planet is largest? | Mars | *Jupiter | Venus | Saturn @easy #science !It outweighs all the others together."
		code   = "What does this print?\nif x {\n    print(\"a=b\") # ~\n} | *a=b | =1+1 | <b>&amp;</b> | **a**"
		tex    = `Which is written \(x^2\) in TeX, or $x^2$? | *x² | x₂ | 2x | 1/2 @medium !_Scripts_ such as ^ raise.`
	)
	whole := []string{
		planet,
		"A água ferve a 100 °C ao nível do mar. | *Verdadeiro | Falso @easy #ciências",
		"Leia o texto.\n\nA chave ficou na gaveta.\n\nOnde ficou a chave? | Na porta | *Na gaveta | No bolso #português/leitura",
		code + " | $5 or $10 (fixed) @hard",
		tex,
		"Which number is prime? | 1 | 4 | 6 | 8 | 9 | 10 | 12 | 14 | 15 | *17 @medium #Easy",
		"Which are metals? | Iron | Tin | Neon | Argon | *A and B | None of the above",
	}
	for name, want := range map[string][]string{
		"wrapped.json": whole, "bank.csv": whole, "bank.xlsx": whole, "bank.gift": whole, "bank.xml": whole,
		"bare.json": {
			planet, code + " (fixed) @hard", tex,
			"Which number is prime? | 1 | 4 | 6 | *17 @medium #Easy", "Which are metals? | Iron | Tin | Neon | *A and B",
		},
	} {
		t.Run(name, func(t *testing.T) {
			content, err := os.ReadFile(filepath.Join("testdata", "b94321d", name))
			if err != nil {
				t.Fatal(err)
			}
			b := readAll(t, bank.Options{}, source(name, string(content)))
			b.Findings = slices.DeleteFunc(b.Findings, func(f bank.Finding) bool { return f.Code.Severity() == bank.Note })
			expect(t, b, want...)
		})
	}
}
