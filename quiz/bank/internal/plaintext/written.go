package plaintext

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

// modelLabel heads an answer that is only one of many.
const modelLabel = `(?i:(?:sample|model|suggested|possible|example|expected) (?:answer|response)s?|(?:sugestão|exemplo|expectativa|padrão) de resposta|resposta (?:esperada|sugerida|possível|modelo))`

var (
	modelLine   = lazy.Regexp(`^` + modelLabel + `\s*:`)
	writingLine = lazy.Regexp(`^(?i:(?:r|resp|resposta|answer|ans)\s*[.:]+\s*)?(?:_[_ ]{4,}|[.…]{12,})\.?$`)
	openLine    = lazy.Regexp(`^(?i:(?:kind|type|tipo)\s*:\s*|[(\[])(?i:open|essay|aberta|dissertativa|discursiva)[)\]]?$|^\(?(?i:resposta pessoal|answers (?:will|may) vary)[.)]*$`)
	openTag     = lazy.Regexp(`^[(\[](?i:essay|(?:questão )?(?:aberta|dissertativa|discursiva))[)\]][\s.:–—-]*`)
	typedLine   = lazy.Regexp(`^(?i:(?:kind|type|tipo)\s*:\s*(?:typed|short answer|resposta curta))$`)
	essayCue    = lazy.Regexp(`(?i)\b(?:expli(?:que|ca)|descreva|justifique|cite|escreva|defina|disserte|comente|compare|calcule|resolva|` +
		`explain|describe|justify|write|define|discuss|calculate|solve|list|name)\b`)
	ownWords    = lazy.Regexp(`^(?i:(?:resposta )?pessoal|(?:quest\S+ )?(?:dissertativa|discursiva|aberta)|(?:answers? )?(?:will|may) vary|open|essay|own answers?)\.?$`)
	noOneAnswer = lazy.Regexp(`^\(?(?i:(?:respostas? )?pessoa(?:l|is)|resposta livre|answers? (?:will|may) vary|(?:\S+ )?own answers?|` + modelLabel + `|(?:any|qualquer) .*\b(?:e\.g|ex|exemplo|example))(?:$|\s*[.,;:()–-])`)
	// "Pessoal" is also a term of grammar.
	grammarCue  = lazy.Regexp(`(?i)pronom|infinitivo|\bverb[oa]|classifi`)
	sentenceEnd = lazy.Regexp(`[.?!:]\s+|\s*\n\s*`)
	romanLabel  = lazy.Regexp(`^(\*?)\(?([ivx]{1,4}|[IVX]{1,4})(?:\)|\.|\s*[-–])\s+`)
)

// takeKind takes a line that says that the question is open, as a model answer does,
// or has an answer to type. It reports whether l is one.
func (p *parser) takeKind(l record.Line) bool {
	const longest = 31
	switch r := &p.r; {
	case r.Text.Set && !r.Key.Set && strings.Contains(l.Text, ":") && modelLine().MatchString(l.Text):
		_, model, _ := strings.Cut(l.Text, ":")
		r.Key, p.open = l.Tail(model), &r.Key
		if len(r.Options) == 0 {
			r.Kind = quiz.KindOpen
		}
	case !r.Text.Set || len(l.Text) > longest:
		return false
	case openLine().MatchString(l.Text):
		r.Kind = quiz.KindOpen
	case typedLine().MatchString(l.Text):
		r.Kind = quiz.KindTyped
	default:
		return false
	}
	p.use(l.Span())
	return true
}

// takeOpenTag takes "(Essay)" off the start of a question, unless its key is a letter.
func (p *parser) takeOpenTag() {
	r := &p.r
	if tag := openTag().FindString(r.Text.Text); tag != "" && tag != r.Text.Text && len(letterOf(cmp.Or(r.Key.Text, p.listedKey().Text))) != 1 {
		r.Kind, r.Text.Text = quiz.KindOpen, r.Text.Text[len(tag):]
		r.Text.At.Start += int32(len(tag))
	}
}

// takeWritingLine takes a line that is left to write on, and reports whether l is one.
func (p *parser) takeWritingLine(l record.Line) bool {
	r := &p.r
	if last := l.Text[len(l.Text)-1]; last != '_' && last != '.' && last < utf8.RuneSelf || !r.Text.Set || !writingLine().MatchString(l.Text) {
		return false
	}
	if n := len(p.labels); n > 0 {
		p.labels[n-1].hasLines = true
	}
	p.lines, p.lastLine, p.open = p.lines+1, l, nil
	p.isPrompted = p.isPrompted || !strings.ContainsAny(l.Text[:1], "_.") && l.Text[0] < utf8.RuneSelf
	p.use(l.Span())
	return true
}

// leavesRoom reports whether the question's lines are to write on. A single one
// may only be a rule, under a title or between questions.
func (p *parser) leavesRoom() bool {
	asks := p.lines > 0 && (strings.Contains(p.r.Text.Text, "?") || essayCue().MatchString(p.r.Text.Text))
	isQuestion := p.number > 0 || p.isHeaded
	switch {
	case p.lines == 0:
		return false
	case p.isPrompted:
		return true
	case p.lines > 1:
		return asks || isQuestion
	}
	return !p.hasRules && (asks && (isQuestion || p.asked > 0) || isQuestion && p.stats.questions > 0)
}

const mostTypedWords = 4

// isModel reports whether a key is too long to type, for a question with lines to write on.
func isModel(key string) bool { return len(strings.Fields(key)) > mostTypedWords }

// findWritten settles a question that a pupil answers in writing, and reports
// whether this is one. The shared checks tell a number from words.
func (p *parser) findWritten() bool {
	const mostLines = 100
	r := &p.r
	if len(r.Options) > 0 {
		// Lettered parts, each with its own lines, are parts of one open question.
		hasParts := !slices.ContainsFunc(p.labels, func(o typedOption) bool { return !o.hasLines || o.bullet != "" }) && len(r.Key.Text) != 1
		if !hasParts && r.Kind != quiz.KindOpen && !p.answersItems() {
			r.Kind = ""
			p.hasRules = p.hasRules || p.lines == 1 && p.labels[len(p.labels)-1].hasLines && !p.isPrompted && !essayCue().MatchString(r.Text.Text)
			return false
		}
		end := r.Options[len(r.Options)-1].At.End
		r.Text.Extend(p.text, record.Line{Start: int(end)})
		r.Options, p.labels, r.Kind = r.Options[:0], p.labels[:0], quiz.KindOpen
	}
	hasRoom := p.leavesRoom()
	switch {
	case r.Kind == quiz.KindTyped:
		return true
	case noOneAnswer().MatchString(r.Key.Text) && (!strings.EqualFold(strings.TrimSuffix(r.Key.Text, "."), "pessoal") || !grammarCue().MatchString(r.Text.Text)):
	case r.Kind == quiz.KindOpen, ownWords().MatchString(r.Key.Text) && (hasRoom || !strings.EqualFold(r.Key.Text, "open") && essayCue().MatchString(r.Text.Text)):
	case truth.IsWord(r.Key.Text):
		return false
	case (hasRoom || r.Key.Text != "") && p.hasUnreadOptions(hasRoom):
		r.Reject(record.NoOptions.At(r.At))
		return true
	case !hasRoom || r.Key.Text != "" && !isModel(r.Key.Text):
		return r.Key.Text != ""
	}
	r.Answer = quiz.Open{Lines: min(p.lines, mostLines)}
	p.remarkKey, r.Key = r.Key, record.Value{}
	if p.remarkKey.Text == "" {
		p.takeStyledModel()
	}
	return true
}

// takeStyledModel takes for the model answer the end of an open question, if it is in
// the colour that marks this file's keys. Of other sentences that stand out like a
// key it only warns, since they may be what the question is about.
func (p *parser) takeStyledModel() {
	const colours, mostSentences = markup.Coloured | markup.Highlight, 200
	r := &p.r
	text, start := r.Text.Text, int(r.Text.At.Start)
	if p.isTrial || !p.page.HasStyles || !strings.HasPrefix(p.page.Plain[start:], text) {
		return
	}
	style := cmp.Or(p.keyStyle, colours)
	for _, at := range sentenceEnd().FindAllStringIndex(text, mostSentences) {
		l := record.LineAt(p.page.Plain[:start+len(text)], start+at[1])
		if !p.page.Slice(l.Start, l.End()).Is(style) || !strings.ContainsFunc(l.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			continue
		}
		stem := strings.TrimRight(text[:at[1]], "_ \t\n")
		switch model := record.ValueFrom(text[at[1]:], l.Start); {
		case p.page.Slice(start, start+len(stem)).Is(style):
		case p.keyStyle&colours != 0 && p.page.Slice(l.Start, start+len(text)).Is(style) && !strings.HasSuffix(text, "?"):
			r.Text, p.remarkKey = record.ValueFrom(stem, start), model
			p.stats.keyedByStyle++
		default:
			r.Report(record.StyledAnswer.At(l.Span()))
		}
		return
	}
}

// hasUnreadOptions reports whether the question's text has what may have been
// meant as options: a list, or a line that is its key.
func (p *parser) hasUnreadOptions(hasRoom bool) bool {
	stem, items := p.r.Text.Text, 0
	for l := range record.FilledLines(stem, record.LineAt(stem, 0).Next) {
		isListed := bulletItem().MatchString(l.Text) || numberItem().MatchString(l.Text) || romanLabel().MatchString(l.Text)
		if boxItem().MatchString(l.Text) || parseOption(l, 0).slot >= 0 || isListed && !hasRoom {
			items++
		}
		if strings.EqualFold(strings.TrimRight(l.Text, ".;"), strings.TrimRight(p.r.Key.Text, ".;")) {
			return true
		}
	}
	return items > 1 || parseOption(record.LineAt(stem, 0), 0).slot == 0 && p.number == 0 || !hasRoom && indexLabel(stem, 'a') >= 0 && indexLabel(stem, 'b') >= 0
}
