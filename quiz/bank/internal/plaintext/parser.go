package plaintext

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// A parser reads questions as people type them, Moodle's Aiken included:
//
//  1. Which planet is largest?
//     a) Mars
//     b) Jupiter
//     Answer: B
type parser struct {
	page markup.Page
	// original is the page's text before any header was blanked out.
	original string
	// isTrial is set for a reading that only gathers stats.
	isTrial bool
	// used holds the spans that have been accounted for.
	used      []record.Span
	numbering numbering
	sink      record.Sink
	// keyStyle is the style that marks a key where nothing else does, or 0.
	keyStyle   markup.Style
	isText2qti bool
	stats      stats

	// text is the page up to the next list of keys or table of questions.
	text string
	// keys is the list for this part. isTrueOrFalse is set if all of them are for true
	// or false, and isCounting during the trial that looks for repeated numbers.
	keys                      listings
	isTrueOrFalse, isCounting bool
	// keysLead is set if each such list comes before its part.
	keysLead bool
	// keysAbove is set if each key comes before its question, and above is then
	// the key that waits for one.
	keysAbove bool
	above     record.Value
	// heading holds the level and category that apply from here on.
	heading fields.Group
	// loose holds the texts between questions that no question has taken yet.
	loose []record.Value
	// lastPassage is the latest that named no questions, and reach tells which it serves.
	// lastBody is the latest that did more than point at an earlier one, and titled holds
	// those like "Text II" by their numerals.
	lastPassage, lastBody record.Value
	reach                 reach
	titled                map[string]record.Value
	lender                lender
	// directions is the instruction for the questions of this section. isAnnounced is set
	// if a line such as "Questions" follows the loose texts.
	directions  record.Value
	isAnnounced bool
	// sections counts those with letters.
	sections int
	// material is where the latest loose text that a cue announced begins.
	material int
	// lastNamed is the last question that a passage named.
	lastNamed int
	previous  aftermath
	// asked counts the records so far; last is the number that the latest had.
	asked, last int
	// gathered and searched are how far runs of each kind, and passages, have been looked for.
	gathered [bareLetters + 1]int
	searched int
	// nextTitle and nextPoints wait for their question. pointsLead is set if the file
	// gives points before each question, and hasRules if it draws a line after each.
	nextTitle, nextPoints record.Value
	pointsLead, hasRules  bool
	// testPoints and partPoints are what each question is worth, in the whole test and
	// in this part of it. hasParts is set once a part has begun.
	testPoints, partPoints float64
	hasParts               bool
	// paired holds the matchings that are keyed in pairs, by the offset of their first item.
	paired map[int]pairedBlock
	floats []float
	// floatLeft is the offset of a picture that the last question left for this one, or 0.
	floatLeft int

	question
}

// A question is the one being read.
type question struct {
	r      record.Record
	number int
	// end is where its last line so far ends.
	end int
	// labels holds the options as their first lines had them.
	labels []typedOption
	run    run
	// statement is the number of the last numbered line within the question.
	statement int
	// open is the text that a wrapped line continues, after the question's own.
	open *record.Value
	// isHeaded is set if the question is a heading; isJoined if its text runs
	// on over blank lines, as that of a numbered one does.
	isHeaded, isJoined bool
	// isInline is set if its options share lines.
	isInline bool
	// isSum is set if its options are numbered 01, 02, 04, for a key that adds them up.
	isSum bool
	// afterText holds parts of its text that came after its options.
	afterText []record.Value
	// lines counts those left to write on, of which lastLine is the last. isPrompted
	// is set if one begins with "Answer:" or the like.
	lines      int
	lastLine   record.Line
	isPrompted bool
	// remarkKey is what follows "Answer:" if that is a model answer, or only explains an
	// option which is marked.
	remarkKey record.Value
	// settings holds where its title and points were given, if before it.
	settings []record.Span
	// pointsAt is where its points are, if that is inside its text.
	pointsAt record.Span
	// ranOn is set once an option has been said to run on.
	ranOn bool
	// dataRows counts the lines of its text that begin with bare letters, and are no options.
	dataRows int
	// between is what follows the question, once it may have ended.
	between interval
	// hasCueInExplanation is set if a line that may announce material was left in its explanation.
	hasCueInExplanation bool
}

// after returns the first line after l that is not blank.
func (p *parser) after(l record.Line) record.Line { return record.FilledLineAt(p.text, l.Next) }

// numberAt returns the number of the question that l seems to begin, or 0.
func (p *parser) numberAt(l record.Line) int {
	number, _ := parseNumber(l, p.last+1)
	return number
}

// take reads l, which follows a blank line if gap is set, and returns the last
// line that it used.
func (p *parser) take(l record.Line, gap bool) record.Line {
	if last, taken := p.takeBetween(l, gap); taken {
		return last
	}
	if last, taken := p.takeSpecial(l, gap); taken {
		return last
	}
	if last, found := p.rulesEnd(l); found {
		p.close()
		return last
	}
	o := p.option(l)
	switch {
	case p.takeSection(l, gap):
	case p.isKey(o, l, gap):
		p.r.Key, p.open = l.Whole(), nil
	case p.isExplained(o, l, gap):
		p.open.Extend(p.text, l)
	case p.isOption(o, l, gap):
		p.reopenStem(o)
		if o.slot == 0 && p.run.kind == noRun && strings.ContainsAny(o.text.Text, ").") {
			if last, taken := p.takeColumns(l); taken {
				return last
			}
		}
		p.addOptions(p.optionsOf(o, l), l)
	default:
		return p.takeText(l, gap)
	}
	return l
}

// takeText takes a line that is no option.
func (p *parser) takeText(l record.Line, gap bool) record.Line {
	isQuestion, isHeading := p.page.Headings[l.Start]
	inStem := p.r.Text.Set && len(p.r.Options) == 0 && !p.r.Key.Set
	switch role, value := parseLabel(l); {
	case isRule(l) && (!inStem || p.number > 0 && p.option(p.after(l)).slot < 0):
		p.open = nil
	case isRule(l) && p.number == 0:
		p.close()
	case len(p.r.Options) == 0 && p.r.Text.Text != "" && announcesOptions(l):
		p.use(l.Span())
	case role == fields.Text && p.number > 0 && len(p.r.Options) == 0 && p.r.Text.Text == "":
		p.r.Text = value // under a heading such as "Question 8"
	case role == fields.Text && (!inStem || gap && p.number == 0):
		p.begin(l, 0, value)
	case role != fields.Unknown && role != fields.Text:
		p.label(role, value, l)
	case isHeading:
		p.takeHeading(l, isQuestion)
	case len(p.r.Options) > 0 || p.r.Key.Set:
		return p.afterOptions(l, gap)
	default:
		p.beforeOptions(l, gap)
	}
	return l
}

// takeHeading takes the start of a question, or a title.
func (p *parser) takeHeading(l record.Line, isQuestion bool) {
	number, rest := parseNumber(l, p.last+1)
	next := p.after(l)
	switch {
	case number == 0 && p.number > 0 && p.r.Text.Text == "":
		p.r.Text = rest
	case number > 0 && fields.ParseLevel(rest.Text) != quiz.NoLevel && p.option(next).slot < 0:
		p.begin(l, number, l.Tail(""))
		p.r.Level, p.isHeaded, p.isJoined = record.ValueAt(strings.Trim(rest.Text, "()[]"), rest.At), isQuestion, true
	case number > 0 && isTitle(l, rest) && p.option(next).slot < 0 && next.Text != "" && !isQuestion && markOf(next) == "":
		p.begin(l, number, l.Tail(""))
		p.r.Title, p.isJoined = rest.Text, true
	case number > 0 || isQuestion || strings.HasSuffix(l.Text, "?") || parseOption(next, 0).slot == 0:
		p.begin(l, number, rest)
		p.isHeaded, p.isJoined = isQuestion, true
	case instruction().MatchString(l.Text) || strings.HasSuffix(l.Text, ":") && strings.Count(l.Text, " ") > 1 || markOf(next) == markup.Verbatim:
		p.begin(l, 0, rest)
		p.isJoined = true
	default:
		p.begin(l, 0, rest)
		p.close()
	}
}

// isTitle reports whether a heading is like "Question 1 - Rivers", whose last
// words only name the question.
func isTitle(heading record.Line, rest record.Value) bool {
	const mostWords = 4
	label := strings.TrimSpace(strings.TrimSuffix(heading.Text, rest.Text))
	return rest.Text != "" && strings.ContainsFunc(label, unicode.IsLetter) && strings.TrimRight(label, "-–—") != label &&
		len(strings.Fields(rest.Text)) <= mostWords && !strings.ContainsAny(rest.Text, ".?:"+markup.Picture+markup.Formula) &&
		!instruction().MatchString(rest.Text+" ") && !essayCue().MatchString(rest.Text)
}

// close sends the question that is open.
func (p *parser) close() {
	p.flush()
	p.r.Reset(record.Span{})
	p.question = question{r: p.r, labels: p.labels[:0]}
}

func (p *parser) begin(l record.Line, number int, text record.Value) {
	p.close()
	p.r.Reset(l.Span())
	p.r.Hint, p.r.Text, p.r.Level, p.r.Category = record.ByLetter, text, p.heading.Level, p.heading.Category
	if number > 0 || p.nextTitle.Set && p.option(p.after(l)).slot == 0 {
		p.r.Title, p.r.Points = p.nextTitle.Text, pointsIn(p.nextPoints.Text)
		p.settings = []record.Span{p.nextTitle.At, p.nextPoints.At}
		p.nextTitle, p.nextPoints = record.Value{}, record.Value{}
	}
	p.number, p.r.Points = number, cmp.Or(p.r.Points, p.partPoints, p.testPoints)
	if number > 0 {
		p.last = number
	}
}
