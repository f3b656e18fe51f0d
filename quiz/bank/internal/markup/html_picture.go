package markup

import (
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// image returns a picture, or the TeX of an equation that an editor drew as one.
func (e htmlElement) image() quiz.Node {
	address, description := strings.TrimSpace(e.attr("src")), e.attr("alt")
	tex := e.attr("data-equation-content")
	if _, escaped, isCanvas := strings.Cut(address, "/equation_images/"); isCanvas && tex == "" {
		escaped, _, _ = strings.Cut(escaped, "?")
		tex = unescapeAll(escaped)
	}
	if tex == "" && e.hasClass("texrender") { // Moodle's own filter
		tex = description
	}
	if strings.TrimSpace(tex) != "" {
		return quiz.Node{Kind: quiz.Formula, Value: tex}
	}
	return LinkedPicture(address, description)
}

// unescapeAll undoes the two rounds of escaping in the address of a Canvas equation.
func unescapeAll(s string) string {
	for range 2 {
		if plain, err := url.PathUnescape(s); err == nil {
			s = plain
		}
	}
	return s
}

// drawing returns an <svg> as a picture of its own.
func drawing(e htmlElement) quiz.Node {
	if e.attr("xmlns") == "" {
		e.Attr = append(e.Attr, html.Attribute{Key: "xmlns", Val: "http://www.w3.org/2000/svg"})
	}
	var source strings.Builder
	if err := html.Render(&source, e.Node); err != nil {
		return Unsupported(record.UnknownElement, e.Data)
	}
	return embeddedPicture([]byte(source.String()), e.attr("aria-label"))
}
