package tex

import (
	"errors"
	"strings"
	"testing"
)

func TestUnicodeKeepsTheValue(t *testing.T) {
	for source, want := range map[string]string{
		`P = R \cdot I^2`:             "P = R · I²",
		`20\,\mathrm{W}`:              "20 W",
		`\frac{a+b}{2}`:               "(a+b)/2",
		`\frac1{2x}`:                  "1/(2x)",
		`2\frac{1}{2}`:                "2 1/2",
		`2\frac{x}{3}`:                "2(x/3)",
		`\frac{1}{2} x`:               "(1/2) x",
		`6 \div \frac{1}{2}`:          "6 ÷ (1/2)",
		`\frac{1}{2}\frac{1}{3}`:      "(1/2)(1/3)",
		`\frac{\frac{1}{2}}{3}`:       "(1/2)/3",
		`\frac{1}{2}^3`:               "(1/2)³",
		`\left(\frac{1}{2}\right)^3`:  "(1/2)³",
		`{a+b}^2`:                     "(a+b)²",
		`{x^2}^3`:                     "(x²)³",
		`2\sqrt[3]{8}`:                "2(³√8)",
		`2\sqrt{3}`:                   "2√3",
		`\sqrt{2}x`:                   "(√2)x",
		`\sqrt{x+1}`:                  "√(x+1)",
		`\sqrt2^3`:                    "(√2)³",
		`e^{x}y`:                      "(e^x)y",
		`e^{xy}`:                      "e^(xy)",
		`x^{n+1}`:                     "x^(n+1)",
		`10^{-3}`:                     "10⁻³",
		`30^\circ`:                    "30°",
		`\mathrm{H_2O}`:               "H₂O",
		`\text{km}^2`:                 "km²",
		`\sin x + \cos^2\theta`:       "sin x + cos² θ",
		`\sin\frac{x}{2}`:             "sin (x/2)",
		`\log_a b`:                    "log_a b",
		`\sum_{i=1}^{n} i`:            "∑_(i=1)ⁿ i",
		`\left\{x+1=3\right.`:         "{x+1=3",
		`x \in \mathbb{R}`:            "x ∈ ℝ",
		`\hat{i}`:                     "î",
		`5\text{ of a_b}`:             "5 of a_b",
		`\frac{(a+b)(c+d)}{2}`:        "((a+b)(c+d))/2",
		`\overline{AB}`:               "",
		`\binom{5}{2}`:                "",
		`\begin{cases}a&b\end{cases}`: "",
		`\notacommand`:                "",
	} {
		if got, ok := Unicode(source, "", ""); ok != (want != "") || ok && got != want {
			t.Errorf("%s: got %q, %v; want %q", source, got, ok, want)
		}
	}
}

func TestWordsAroundAFormulaDecideItsBrackets(t *testing.T) {
	for _, c := range [][3]string{{"Add 2", " cups", " 1/2"}, {"Take ", "x", "(1/2)"}, {"6 ÷ ", "", "(1/2)"}, {"Half: ", " of it", "1/2"}, {"", "²", "(1/2)"}} {
		if got, _ := Unicode(`\frac{1}{2}`, c[0], c[1]); got != c[2] {
			t.Errorf("between %q and %q: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestCheckRefusesWhatDoesNotPair(t *testing.T) {
	for _, source := range []string{"", `\frac{1}`, `{x`, `x}`, `x^`, `x^2^3`, `\left(x`, `x\right)`, `\begin{cases}x`, `\sqrt[3{x}`, `x\`, strings.Repeat("{", 99) + strings.Repeat("}", 99)} {
		if err := Check(source); !errors.Is(err, ErrSyntax) {
			t.Errorf("%q: %v", source, err)
		}
	}
}

func FuzzUnicode(f *testing.F) {
	f.Add(`2\frac{\sqrt[3]{x_1^2}}{\left(\text{a}\right)}\sum_i^n\vec v`)
	f.Fuzz(func(t *testing.T, source string) {
		if _, ok := Unicode(source, "2", "x"); ok && Check(source) != nil {
			t.Errorf("%q was written, but does not parse", source)
		}
	})
}
