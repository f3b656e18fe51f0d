package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
)

// Loose text stands between questions. It may be a title, a passage, a picture
// or a question without options, and the next question tells which.

const pictureWord = `imag|figur|gr[aá][fp]|pictur|photo|foto|mapa?\b|diagram|charge|tirinha`

var (
	readingCue = lazy.Regexp(`^(?i:(?:leia|read|lea|lee|considere|consider|analise)\b.{0,40}\b(?:texto|text|trecho|passage|poema?|excer|fragmento|story|di[aá]log|article|f[aá]bula|conto\b|cr[oô]nica|not[ií]cia)|(?:texto?|(?:reading )?passage|case study|scenario|estudo de caso|caso cl[ií]nico)(?: [IVX\d]+)?\s*(?:$|[\n:–-]))`)
	testCue    = lazy.Regexp(`(?i)quiz|quest|p[er]{2}gunta|prova\b|\btest|\bexam|simulado|exerc|respo[ns]|answer|alternativ|\bitens\b|instru`)
	// pluralCue says that a text is for all the questions after it.
	pluralCue = lazy.Regexp(`(?im)^(?:reading )?passage [IVX\d]+\b|\b(?:answer|respond\pL*|resolv\pL*|for|para|nas) (?:\pL+ ){0,3}(?:questions|questões|p[er]{2}guntas)`)
	// directionCue tells how to answer the questions after it.
	directionCue = lazy.Regexp(`^(?:Parte? \w+ ?[-–—:] )?(?:(?:Write|Escreva) (?:[TVC]|[Tt]rue|the|each|[oa]s|cada)|Complete|Choose|Circle|Fill|Put|Rewrite|Mark|Decide|` +
		`Escolha|Marque|Assinale|Preencha|Coloque|Classifique|Reescreva)\b[^\n?]*$`)
	wordBank   = lazy.Regexp(`(?im)^(?:word (?:bank|box)|banco de palavras) *:`)
	quotation  = lazy.Regexp(`["“]([^"“”]{4,})["”]`)
	pictureCue = lazy.Regexp(`(?i)\b(?:` + pictureWord + `)`)

	passageTitle = lazy.Regexp(`(?m)^(?i:texto?) ([IVX]+|\d+) *(?:$|[:–-])`)
	citation     = lazy.Regexp(`\b(?i:texto?s?) ((?:(?:[IVX]+|\d+)\b(?:, | e | and | y )?)+)`)
)

// A reach tells which questions a passage serves, besides those that speak of it. The
// next heading or passage ends any reach.
type reach uint8

const (
	noOthers reach = iota
	// untilOwnText is for all up to one that brings a text of its own.
	untilOwnText
	// wholeSection is for a passage that says so, as with "answer the questions".
	wholeSection
)

func (p *parser) keepLoose(text record.Value) {
	const mostKept = 64
	text = p.withoutHeader(text)
	if !strings.Contains(text.Text, "?") {
		p.heading = p.heading.Levelled(text) // its line is in use once a question has the level
	}
	if len(p.loose) == mostKept {
		p.release(1)
	}
	p.loose = append(p.loose, text)
}

// withoutHeader keeps apart a test's header or a part's title that runs on into a passage,
// as it does where there are no blank lines, and returns the rest.
func (p *parser) withoutHeader(text record.Value) record.Value {
	start, end := int(text.At.Start), int(text.At.End)
	for l := range record.FilledLines(p.text[:end], start) {
		rest := record.ValueFrom(p.text[l.Start:end], l.Start)
		switch {
		case l.Start == start && announces(l.Text), pointsBack(l.Text):
			return text
		case l.Start > start && (p.opensPart(rest) || p.last == 0 && l.End() < end && announces(l.Text)):
			p.keepLoose(record.ValueFrom(strings.TrimSpace(p.text[start:l.Start]), start))
			return rest
		}
	}
	return text
}

// announces reports whether text begins a passage, wherever it stands.
func announces(text string) bool {
	return readingCue().MatchString(text) || wordBank().MatchString(text[:min(len(text), len("banco de palavras :"))]) || (lookCue().MatchString(text) || strings.Contains(text, " = ")) && pluralCue().MatchString(text)
}

// opensPart reports whether text is a passage right under a title such as "Part A".
func (p *parser) opensPart(text record.Value) bool {
	const longestRemark = 200
	above := p.lineAbove(record.Line{Start: int(text.At.Start)})
	first, _, _ := strings.Cut(text.Text, "\n")
	return partTitle().MatchString(above) && !directionCue().MatchString(first) && (mayBePassage(text.Text) || len(text.Text) > longestRemark)
}

// release gives up the first n loose texts: the titles silently, and the rest as
// questions without options.
func (p *parser) release(n int) {
	const mostWords = 6
	for _, text := range p.loose[:n] {
		_, isHeading := p.page.Headings[int(text.At.Start)]
		isSection := !strings.Contains(text.Text, "\n") && (partTitle().MatchString(text.Text) || capitalsLine().MatchString(text.Text))
		isShort := (isSection || strings.Count(text.Text, " ") < mostWords) && !strings.HasSuffix(text.Text, ".")
		isTitle := (p.asked == 0 || isShort || isHeading) && !strings.Contains(text.Text, "?") || isGreeting(text.Text)
		if !isTitle || passage.Named(text.Text, p.last) != nil {
			p.sendText(p.passage(text, false))
		} else if !isHeading && mayBePassage(text.Text) {
			p.sink.Fault(record.UnshownText.At(text.At))
		}
	}
	p.loose = p.loose[n:]
}

// mayBePassage reports whether the text before a file's first question is sentences
// about something other than the test itself.
func mayBePassage(text string) bool {
	const fewestWords = 6
	return strings.HasSuffix(strings.TrimRight(text, `"”`), ".") && strings.Count(text, " ") >= fewestWords-1 && !isGreeting(text) && !testCue().MatchString(text)
}

func (p *parser) sendText(text record.Value) {
	p.sink.Record(&record.Record{At: text.At, OptionsAt: text.At, Text: text})
}

// looseFrom takes the loose texts from an index on, as one.
func (p *parser) looseFrom(first int) record.Value {
	at := record.Span{Start: p.loose[first].At.Start, End: p.loose[len(p.loose)-1].At.End}
	p.loose = p.loose[:first]
	return record.ValueAt(p.text[at.Start:at.End], at)
}

// firstProse returns where the loose texts end in paragraphs rather than titles.
func (p *parser) firstProse() int {
	first := len(p.loose)
	for first > 0 && isProse(p.loose[first-1].Text) {
		first--
	}
	return first
}

func isProse(text string) bool {
	const fewestWords = 3
	if last := text[strings.LastIndexByte(text, '\n')+1:]; nameField().MatchString(last) || rulesLine().MatchString(last) {
		return false // it is the test's header
	}
	return strings.Contains(text, markup.Picture) || !isGreeting(text) && strings.Count(text, " ") >= fewestWords-1 && (strings.ContainsAny(text, ".!\n") || strings.HasSuffix(text, ")"))
}

func mentionsText(s string) bool { return slices.ContainsFunc(fold.Words(s), passage.IsNoun) }

// settleLoose gives the open question the loose text before it, or an earlier
// passage, if it needs one.
func (p *parser) settleLoose() {
	if p.number == 1 { // another part has begun
		p.reach, p.directions = noOthers, record.Value{}
	}
	if p.reach == untilOwnText && (p.number == 0 || p.bringsText()) && !p.quotes(p.lastPassage) {
		p.reach = noOthers
	}
	// A long question has a text of its own.
	const longest = 300
	needsText := len(p.r.Text.Text) < longest && (len(p.loose) > 0 || p.lastPassage.Set || p.previous.Text != "") && (mentionsText(p.r.Text.Text) || len(p.loose) == 0 && p.quotes(p.lastPassage))
	p.takeDirections()
	p.checkAftermath(needsText)
	cited := p.citedPassages()
	switch {
	case len(p.loose) > 0:
		p.takeLoose(needsText, cited != nil)
	case p.reach != noOthers && p.lastPassage.Set && (len(p.r.Options) == 0 || needsText || !blockCue().MatchString(p.lastPassage.Text)), needsText && cited == nil:
		p.r.Prepend(p.lastPassage)
	}
	for _, text := range slices.Backward(cited) {
		if !strings.Contains(p.r.Passage.Text, text.Text) {
			p.r.Prepend(text)
		}
	}
	p.borrow()
}

// quotes reports whether the open question quotes words of a text.
func (p *parser) quotes(text record.Value) bool {
	m := quotation().FindStringSubmatch(p.r.Text.Text)
	return m != nil && strings.Contains(text.Text, m[1])
}

// takeDirections gives the open question its section's instruction, such as "Choose the
// opposite of each word". One before any section is about the test as a whole.
func (p *parser) takeDirections() {
	if n := len(p.loose); n > 0 {
		p.directions = record.Value{}
		isInSection := p.number > 0 && (p.asked > 0 || p.sections > 0 || p.hasParts)
		if last := p.loose[n-1]; isInSection && directionCue().MatchString(last.Text) && !introduces(last.Text) && passage.Named(last.Text, p.last) == nil {
			p.directions = p.passage(p.looseFrom(n-1), false)
			p.r.Report(record.SharedText.At(last.At))
		}
	}
	if p.directions.Set {
		p.r.Prepend(p.directions)
	}
}

// citedPassages returns the earlier passages that the open question, or a line just
// before it, calls by their titles, as in "Compare texts I and II".
func (p *parser) citedPassages() (cited []record.Value) {
	if len(p.titled) == 0 || passageTitle().MatchString(p.r.Text.Text) {
		return nil
	}
	text, own := p.r.Text.Text, map[string]bool{}
	for _, v := range p.loose {
		if !strings.Contains(v.Text, "\n") && !passageTitle().MatchString(v.Text) {
			text += "\n" + v.Text
		}
		for _, m := range passageTitle().FindAllStringSubmatch(v.Text, -1) {
			own[m[1]] = true
		}
	}
	for _, m := range citation().FindAllStringSubmatch(text, quiz.MaxOptions) {
		for numeral := range strings.FieldsSeq(strings.ReplaceAll(m[1], ",", " ")) {
			if v, found := p.titled[numeral]; found && !own[numeral] {
				cited = append(cited, v)
			}
		}
	}
	return cited
}

// takeLoose gives the open question as much of the loose text as is meant for it.
func (p *parser) takeLoose(needsText, citesTitle bool) {
	isAnnounced := p.isAnnounced
	p.lastPassage, p.isAnnounced = record.Value{}, false
	first := slices.IndexFunc(p.loose, func(v record.Value) bool {
		return p.isMaterial(v) || announces(v.Text) || blockCue().MatchString(v.Text) || p.number > 0 && p.opensPart(v)
	})
	last := p.loose[len(p.loose)-1].Text
	isForAll := first >= 0 && pluralCue().MatchString(p.text[p.loose[first].At.Start:p.loose[len(p.loose)-1].At.End]) || isAnnounced && (first >= 0 || mayBePassage(last))
	switch prose := p.firstProse(); {
	case slices.ContainsFunc(p.loose, func(v record.Value) bool { return passage.Named(v.Text, p.last) != nil }):
	case !isForAll && (strings.HasSuffix(last, markup.Picture) && !passageTitle().MatchString(last) && !blockCue().MatchString(last) || strings.HasPrefix(last, markup.Picture) && p.asked > 0):
		p.r.Prepend(p.passage(p.looseFrom(len(p.loose)-1), false))
	case first == len(p.loose)-1 && blockCue().MatchString(last) && passage.IsInstruction(last):
		p.loose = p.loose[:first] // it says no more than "Julgue os itens"
	case first >= 0 && (isProse(last) || wordBank().MatchString(last) || p.isMaterial(p.loose[first])) || prose < len(p.loose) && (needsText || isForAll || premise().MatchString(p.loose[prose].Text) && p.number == 0):
		if first < 0 || prose < first && blockCue().MatchString(last) && pointsBack(last) {
			first = prose
		}
		text := p.passage(p.looseFrom(first), markup.AsksAboutEmphasis(p.r.Text.Text))
		p.keepPassage(text, citesTitle, isForAll)
		p.r.Prepend(p.lastPassage)
		if p.reach == noOthers {
			p.r.Report(record.LoosePassage.At(text.At))
		} else if isForAll || p.reach == untilOwnText {
			p.r.Report(record.SharedText.At(text.At))
		}
	}
	p.release(len(p.loose))
}

func (p *parser) isMaterial(v record.Value) bool {
	return p.material > 0 && int(v.At.Start) == p.material
}

// keepPassage makes text the one for the questions that follow. A single sentence such
// as "Read the poem again" brings back the passage before it, unless it cites another.
func (p *parser) keepPassage(text record.Value, citesTitle, isForAll bool) {
	p.lastPassage, p.reach, p.lender.text = text, noOthers, record.Value{}
	if isForAll || blockCue().MatchString(text.Text) {
		p.reach = wholeSection
	} else if p.number > 0 {
		p.reach = untilOwnText
	}
	switch onlyPoints := introduces(text.Text) && mentionsText(text.Text) && !strings.ContainsAny(strings.TrimRight(text.Text, ".:"), ".:\n\"“"); {
	case !onlyPoints:
		p.lastBody = text
	case p.lastBody.Set && !citesTitle:
		p.lastPassage = p.lastBody.Then(text)
	case isForAll && !citesTitle: // "Read the texts and answer the questions" heads a whole test
		p.reach = noOthers
	}
	if p.titled == nil {
		p.titled = map[string]record.Value{}
	}
	for _, m := range passageTitle().FindAllStringSubmatch(text.Text, -1) {
		p.titled[m[1]] = text
	}
}

// takePassage takes a text that names the questions it is for, up to the first
// of them. It returns the last line that it used, and false if l begins none.
func (p *parser) takePassage(l record.Line) (record.Line, bool) {
	const ahead = 2 << 10
	named := passage.Named(l.Text, p.last)
	if named == nil || l.Start < p.searched || named[0] <= p.number && (len(p.r.Options) == 0 || named[0] > 1) {
		return l, false
	}
	if p.numberAt(l) > 0 {
		return l, false
	}
	last, found := p.passageEnd(l, named[0])
	if !found {
		return l, false
	}
	p.close()
	text, words := l.Whole(), fold.Words(l.Text)
	if prose := p.firstProse(); prose < len(p.loose) && (slices.Contains(words, "acima") || slices.Contains(words, "above") || last == l && (mentionsText(l.Text) || p.isMaterial(p.loose[prose]))) {
		text = p.looseFrom(prose)
	}
	text.Extend(p.text, last)
	following := p.page.Slice(last.End(), min(last.End()+ahead, len(p.text)))
	text = p.passage(text, p.page.Slice(int(text.At.Start), last.End()).Has(markup.Bold|markup.Italic|markup.Highlight) && markup.AsksAboutEmphasis(following.Plain))
	p.release(len(p.loose))
	p.sendText(text)
	p.directions, p.lender.text, p.isAnnounced = record.Value{}, record.Value{}, false
	p.lastPassage, p.lastBody, p.previous, p.lastNamed = record.Value{}, record.Value{}, aftermath{}, named[len(named)-1]
	return last, true
}

// passageEnd finds the line before the next question. A passage may have numbered
// lines of its own, so that is the last one with the number that is due, before
// any option or key.
func (p *parser) passageEnd(l record.Line, first int) (last record.Line, found bool) {
	const mostLines = 400
	previous := l
	for range mostLines {
		l = p.after(l)
		if !found {
			p.searched = previous.Start
		}
		role, _ := parseLabel(l)
		number, _ := parseNumber(l, first)
		named := passage.Named(l.Text, p.last)
		switch {
		case l.Text == "", role == fields.Key, found && (parseOption(l, 0).slot == 0 || truthPattern().MatchString(l.Text) || named != nil):
			return last, found
		case number > 0 && (number == first || number == p.last+1) && (!found || !p.opensRun(l)):
			last, found = previous, true
		case named != nil && named[0] != first:
			return previous, true
		}
		if !isRule(l) {
			previous = l
		}
	}
	return last, found
}

// opensRun reports whether l is the first of some numbered lines.
func (p *parser) opensRun(l record.Line) bool {
	_, ok := parseItem(p.after(l), numbers, 1)
	return ok
}
