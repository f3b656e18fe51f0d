package plaintext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
)

// A question may cite a text or a picture that stands inside an earlier one. It is
// played alone, so it gets a copy.

const (
	// article is a definite one. A bare "a" is none in English.
	article     = `(?i)(?:^|\s)(?:o|[dn][oa]|(?:sobre|com|segundo|observe|analise) a|ao|à|pel[oa]|[dn]?es[st][ea]|mesm[oa]|the|this|same) `
	pictureNoun = `(?:imagem|image|figur[ae]|gr[aá]fico|graph|chart|picture|photo|foto|mapa?|diagrama?|charge|tirinha)`
)

var (
	thePicture     = lazy.Regexp(article + `(` + pictureNoun + `)\b`)
	theText        = lazy.Regexp(article + `(?:texto?|passage|poema?|trecho|excerpt|story|f[aá]bula|conto|cr[oô]nica)\b`)
	figureLabel    = lazy.Regexp(`\b(?i:` + pictureNoun + `) (?:\d+(?:\.\d+)?|[IVX]+)\b`)
	aheadCue       = lazy.Regexp(`(?i)\b(?:abaixo|a seguir|seguintes?|below|following|figuras? de|figures? of)\b`)
	firstStatement = lazy.Regexp(`\n(?:I ?[-–.)]|\( *\))`)
	// elsewhereCue leaves no doubt that a question needs something outside itself.
	elsewhereCue = lazy.Regexp(`(?i)\b(?:(?:de acordo com|segundo|conforme|ainda sobre) o (?:texto|poema|gr[aá]fico|mapa)|according to the (?:text|passage|poem)|` +
		`quest[aã]o anterior|previous question|figur[ae] \d+)\b`)
)

// A lender holds what earlier questions had inside them.
type lender struct {
	// text is that of the latest question with one of its own.
	text record.Value
	// pictures are those of the latest question with any, which is about shown.
	pictures record.Value
	shown    string
	// figures holds pictures by their folded labels, such as "Figure 1".
	figures map[string]record.Value
}

// bringsText reports whether the open question has a text of its own. Statements to
// judge are none, however long.
func (p *parser) bringsText() bool {
	const longest, longLine = 300, 80
	stem := p.r.Text.Text
	if at := firstStatement().FindStringIndex(stem); at != nil {
		stem = stem[:at[0]]
	}
	i := strings.LastIndexByte(stem, '\n')
	hasBody := i >= longLine || i > strings.IndexByte(stem, '\n')
	return len(stem) >= longest || hasBody && (introduces(stem) || theText().MatchString(stem[i:]))
}

// borrow gives a numbered question what it cites from an earlier one, and keeps its own
// text and pictures for those to come. It warns if what is cited is nowhere.
func (p *parser) borrow() {
	r, from := &p.r, &p.lender
	stem := r.Text.Text
	if p.number == 0 || passage.NamesQuestions(stem) {
		return
	}
	pictures := picturesOf(r.Text)
	hasPictures := pictures.Set || strings.Contains(p.text[r.At.Start:p.end], markup.Picture) || quiz.Pictures(r.Passage.Rich) != nil
	if pictures.Set {
		from.keepPictures(pictures, stem)
	}
	if i := strings.LastIndexByte(stem, '\n'); p.bringsText() {
		from.text = record.Value{}
		if i > 0 && mentionsText(stem) && !firstStatement().MatchString(stem) {
			from.text = r.Text.Without(stem[i:])
		}
		return
	}
	if aheadCue().MatchString(stem) {
		return
	}
	var cited []record.Value
	if !hasPictures {
		cited = from.citedPictures(stem)
	}
	if from.text.Set && theText().MatchString(stem) && !pictures.Set && (!strings.Contains(stem, "\n") && !quotation().MatchString(stem) || p.quotes(from.text)) {
		cited = append(cited, from.text)
	}
	for _, v := range slices.Backward(cited) {
		r.Prepend(v)
		r.Report(record.Borrowed.At(r.At))
	}
	if words := elsewhereCue().FindString(stem); words != "" && r.Passage.IsBlank() && !hasPictures && p.number > p.lastNamed && !strings.ContainsAny(stem, "\n\"“") {
		r.Report(record.CitesNothing.At(r.At, words, strconv.Itoa(p.number)))
	}
}

// picturesOf returns the pictures of a text, without its words.
func picturesOf(v record.Value) record.Value {
	var pictures quiz.Text
	for n := range v.Rich.All() {
		if n.Picture != nil {
			pictures = append(pictures, *n)
		}
	}
	if pictures == nil {
		return record.Value{}
	}
	return record.Formatted(pictures, v.At)
}

// keepPictures keeps those of a question, also by their label if it has just one.
func (l *lender) keepPictures(pictures record.Value, stem string) {
	l.pictures, l.shown = pictures, strings.ToLower(stem)
	labels := figureLabel().FindAllString(stem, quiz.MaxOptions)
	if labels == nil || slices.ContainsFunc(labels, func(s string) bool { return !strings.EqualFold(s, labels[0]) }) {
		return
	}
	if l.figures == nil {
		l.figures = map[string]record.Value{}
	}
	l.figures[fold.Key(labels[0])] = pictures.WithLine(quiz.Plain(labels[0])...)
}

// citedPictures returns those that a question calls by their labels, or the latest if
// it calls them what their own question did, or points back at them.
func (l *lender) citedPictures(stem string) (cited []record.Value) {
	labels := figureLabel().FindAllString(stem, quiz.MaxOptions)
	for _, label := range labels {
		if v, found := l.figures[fold.Key(label)]; found && !slices.ContainsFunc(cited, func(c record.Value) bool { return c.At == v.At }) {
			cited = append(cited, v)
		}
	}
	if m := thePicture().FindStringSubmatch(stem); labels == nil && m != nil && l.pictures.Set && (strings.Contains(l.shown, strings.ToLower(m[1])) || strings.Contains(stem, "anterior") || strings.Contains(stem, "previous")) {
		return []record.Value{l.pictures}
	}
	return cited
}
