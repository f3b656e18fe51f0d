package paper

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/web"
	"github.com/games/games/quiz"
)

//go:embed pages
var files embed.FS

var pages = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"text": textHTML, "stem": stemHTML, "letter": quiz.Letter, "next": func(i int) int { return i + 1 }}
	return template.Must(template.New("").Funcs(functions).ParseFS(files, "pages/*.html", "pages/*.css"))
})

// Policy returns the content policy that the pages need: they load nothing, and run
// one script. They declare it themselves too.
func Policy() string {
	sum := sha256.Sum256([]byte(formulaScript()))
	return "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// A page is what the templates are given.
type page struct {
	*i18n.Printer
	ID, Title, Class string
	Columns          int
	// Total is the points of all the questions.
	Total    float64
	Versions []printedVersion
	Policy   string
	// Script and FormulaStyle are empty if there is no formula.
	Script       template.JS
	FormulaStyle template.CSS
}

// WriteTest writes the page that the pupils get, with each version in one column or two.
// Nothing in it depends on a key.
func WriteTest(w io.Writer, p *i18n.Printer, plan class.Plan, columns int) error {
	test := newPage(p, plan, quiz.Question.Asking)
	test.Columns = columns
	return pages().ExecuteTemplate(w, "test.html", test)
}

// WriteKeys writes the page that the teacher keeps, for the sitting with an ID.
func WriteKeys(w io.Writer, p *i18n.Printer, id string, plan class.Plan) error {
	keys := newPage(p, plan, quiz.Question.Texts)
	keys.ID = id
	return pages().ExecuteTemplate(w, "keys.html", keys)
}

// newPage takes what gives the texts of a question that the page may show.
func newPage(p *i18n.Printer, plan class.Plan, shown func(quiz.Question) []quiz.Text) page {
	pg := page{Printer: p, Title: cmp.Or(plan.Title, p.T("paper.untitled")), Policy: Policy()}
	if plan.Class != nil {
		pg.Class = plan.Class.Name
	}
	for v := range plan.Versions {
		pg.Versions = append(pg.Versions, layOut(plan, v))
	}
	for _, item := range plan.Questions {
		pg.Total += item.Question.Worth()
		if pg.Script == "" && slices.ContainsFunc(shown(item.Question), hasFormula) {
			pg.Script, pg.FormulaStyle = template.JS(formulaScript()), template.CSS(formulaStyle()) //nolint:gosec // they are our own
		}
	}
	return pg
}

// Say returns a message of the area "paper".
func (pg page) Say(name string, args ...string) string { return pg.T("paper."+name, args...) }

// Decimal returns the language's sign.
func (pg page) Decimal() quiz.Decimal { return quiz.DecimalOf(string(pg.Lang())) }

// Points words a weight. Below two, Portuguese has the singular: "1,5 ponto".
func (pg page) Points(points float64) string {
	number := pg.Decimal().Format(results.RoundPoints(points))
	if points == 1 || points < 2 && pg.Lang() == i18n.Portuguese {
		return pg.T("paper.point", number)
	}
	return pg.T("paper.points", number)
}

// Tag returns the language as HTML names it.
func (pg page) Tag() string { return web.LangTag(pg.Lang()) }

// Footers returns the style that puts the title, the version and its own page number
// at the foot of each page, so that a loose one can be put back.
func (pg page) Footers() template.CSS {
	var css strings.Builder
	for _, v := range pg.Versions {
		fmt.Fprintf(&css, `.version%s { page: version%[1]s; } @page version%[1]s { counter-increment: page%[1]s; @bottom-center { content: "`, v.Name)
		for _, r := range pg.Title + " · " + pg.Say("version", v.Name) + " · " + pg.Say("page") + " " {
			fmt.Fprintf(&css, `\%06x`, r)
		}
		fmt.Fprintf(&css, "\" counter(page%s); } }\n", v.Name)
	}
	return template.CSS(css.String()) //nolint:gosec // every character of the title is escaped
}

// KeyInWords spells out the key of a question that has no options of its own.
func (pg page) KeyInWords(q printedQuestion) string {
	return plain.Text(pg.Printer, q.DescribeKey(pg.Decimal()))
}
