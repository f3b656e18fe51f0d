package paper

import (
	"encoding/base64"
	"strings"
	"sync"

	"github.com/games/games/cmd/internal/quiz/web"
	"github.com/games/games/quiz"
)

// formulaScript sets each formula as MathML. One that does not parse stays as its TeX.
var formulaScript = sync.OnceValue(func() string {
	return "/*\n" + web.Vendored("temml/LICENSE") + "*/\n" + web.Vendored("temml/temml.js") + `
for (const node of document.querySelectorAll(".formula")) {
  const tex = node.textContent;
  try {
    temml.render(tex, node, { displayMode: node.classList.contains("display"), throwOnError: true, maxSize: [20, 300] });
  } catch {
    node.textContent = tex;
  }
}
`
})

// formulaStyle returns the library's style sheet with its font inside, and a font for a
// computer that has none for mathematics.
func formulaStyle() string {
	font := func(name string) string {
		return "url(data:font/woff2;base64," + base64.StdEncoding.EncodeToString([]byte(web.Vendored(name))) + ")"
	}
	return strings.Replace(web.Vendored("temml/temml.css"), "url('Temml.woff2')", font("temml/Temml.woff2"), 1) +
		"\n/*\n" + web.Vendored("noto-sans-math/LICENSE") + `*/
@font-face { font-family: "Vendored Math"; src: ` + font("noto-sans-math/math.woff2") + `; }
math { font-family: "Cambria Math", "STIX Two Math", "Vendored Math", math; }`
}

func hasFormula(t quiz.Text) bool {
	for n := range t.All() {
		if n.Kind == quiz.Formula || n.Kind == quiz.DisplayFormula {
			return true
		}
	}
	return false
}
