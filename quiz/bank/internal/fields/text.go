package fields

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
)

// A parser reads a text in some markup. It returns nil for one that it leaves as it is.
type parser func(string) quiz.Text

// parser returns what reads the record's texts, or nil if they are plain. Ours are
// unless they say otherwise; other people's seldom say.
func (f filler) parser() parser {
	r, format := f.r, f.get(Format)
	switch word := fold.Key(format.Text); {
	case word == "markdown" || word == "md":
		r.KeepLabels = r.KeepLabels || r.Exact
		return markup.StrictMarkdown
	case word == "html":
		return func(s string) quiz.Text { return markup.ParseHTMLUnder(r.Text.Text, s, "") }
	case word == "plain", word == "text" && r.Exact:
		return nil
	case r.Exact && word != "":
		r.Report(record.UnknownTextFormat.At(format.At, format.Text))
		return nil
	case r.Exact, f.isOpenTDB():
		return nil
	case f.Called(Text, "alternativesintroduction"): // ENEM's
		return markup.LenientMarkdown
	}
	stem := r.Text.Text
	return func(s string) quiz.Text { return guessMarkup(s, stem) }
}

var (
	formattingTag   = lazy.Regexp(`(?i)</(p|div|span|b|strong|i|em|u|sub|sup|code|pre|li|table|font|math)>|\S\s*<br ?/?>\s*\S|<img [^>]*src=`)
	markdownPicture = lazy.Regexp(`!\[[^\]]*\]\(([^) ]+)`)
)

// guessMarkup reads HTML, Markdown that has a picture or a block of code, and TeX.
// In a question that is about markup, tags are what it asks about.
func guessMarkup(s, stem string) quiz.Text {
	if !strings.ContainsAny(s, "<&![`$\\:") {
		return nil
	}
	picture := markdownPicture().FindStringSubmatch(s)
	switch trimmed := strings.TrimSpace(s); {
	case isWebAddress(trimmed) && IsMediaLink(trimmed):
		return quiz.Text{mediaAt(trimmed)}
	case strings.Count("\n"+s, "\n```") >= 2, picture != nil && (isWebAddress(picture[1]) || IsMediaLink(picture[1]) && !isAboutMarkup(stem)):
		return markup.LenientMarkdown(s)
	case isHTML(s, stem):
		if !strings.Contains(s, "</p>") && !strings.Contains(s, "<br") && !strings.Contains(s, "</li>") && !strings.Contains(s, "</t") {
			s = strings.ReplaceAll(s, "\n", "<br>")
		}
		return markup.ParseHTMLUnder(stem, s, "")
	case strings.ContainsAny(s, `$\`):
		return markup.Formulas(s)
	}
	return nil
}

func isHTML(s, stem string) bool {
	if !strings.ContainsAny(s, "<&") {
		return false
	}
	if !formattingTag().MatchString(s) {
		// Beside a stem in HTML, an option's "&lt;" is HTML too.
		return !strings.Contains(s, "<") && markup.Entities(s) != s && strings.HasPrefix(stem, "<") && isHTML(stem, stem)
	}
	// An editor wraps all that it writes in paragraphs, and escapes the tags that it quotes.
	isWrapped := func(s string) bool {
		return strings.HasPrefix(s, "<p>") && strings.HasSuffix(strings.TrimSpace(s), "</p>")
	}
	return isWrapped(stem) && isWrapped(s) || !isAboutMarkup(stem)
}

var anyTag = lazy.Regexp(`<[^>]*>`)

func isAboutMarkup(stem string) bool {
	return slices.ContainsFunc(fold.Words(anyTag().ReplaceAllString(stem, " ")), func(w string) bool {
		return slices.Contains(strings.Fields("html html5 xhtml xml jsx css dom tag tags etiqueta etiquetas markup markdown marcacao "+
			"javascript jquery react vue angular php browser navegador syntax sintaxe render renders"), w)
	})
}

// parseTexts reads every text of the record.
func (f filler) parseTexts(parse parser) {
	r := f.r
	change := func(v *record.Value) {
		if v.Rich != nil && !r.Exact { // a cell that has formatting of its own
			*v = record.Formatted(markup.WithFormulas(v.Rich), v.At)
		} else if text := parse(v.Text); text != nil {
			*v = record.Formatted(text, v.At)
		}
	}
	for _, v := range [...]*record.Value{&r.Passage, &r.Text, &r.Explanation} {
		change(v)
	}
	key := r.Key.Text
	for i := range r.Options {
		o := &r.Options[i]
		written := o.Text
		change(&o.Value)
		change(&o.Feedback)
		// A key that repeats an option's markup must still find it.
		if written == key && o.Text != written && len(key) > 1 && !r.Marked {
			r.MarkRight(i)
		}
	}
	each := func(t quiz.Text) quiz.Text {
		v := record.Formatted(t, r.At)
		change(&v)
		return v.Content()
	}
	if r.Answer != nil {
		r.Answer = record.MapTexts(r.Answer, each, each)
	}
}
