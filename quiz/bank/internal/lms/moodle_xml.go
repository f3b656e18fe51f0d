package lms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// SniffMoodleXML claims Moodle's XML.
func SniffMoodleXML(s record.Sample) (record.Confidence, record.Reader) {
	if isXML(s.Head, "quiz") {
		return record.Certain, readMoodleXML
	}
	return record.NoMatch, nil
}

func readMoodleXML(text string, sink record.Sink) {
	b := moodleBank{sink: sink}
	defer b.endPassage()
	reported := map[string]bool{}
	eachElement(text, "question", sink, func(e *zipxml.Element) {
		kind := strings.TrimSpace(e.Attr("type"))
		if kind == "category" {
			b.setCategory(textIn(e.Child("category"), text))
			return
		}
		q := moodleQuestion{Element: e, r: b.begin(e.Tag), source: text, lang: sink.Lang()}
		q.read(kind)
		for _, part := range e.Children {
			if !q.r.Rejected && !reported[part.Name] && !slices.Contains(moodleFields, part.Name) && !textIn(part, text).IsBlank() {
				reported[part.Name] = true
				sink.Fault(record.UnknownField.At(part.Tag, part.Name))
			}
		}
		var tags []record.Value
		for tag := range e.Child("tags").All("tag") {
			tags = append(tags, textIn(tag, text))
		}
		if kind == "description" {
			b.description(tags)
		} else {
			b.question(tags)
		}
	})
}

// moodleFields are the parts of a question with a <text> that are read, or that
// only say "well done". Parts without one are settings.
var moodleFields = strings.Fields("name questiontext generalfeedback answer subquestion selectoption dragbox graderinfo instructions responsetemplate " +
	"correctfeedback partiallycorrectfeedback incorrectfeedback")

// textIn returns the <text> of e. HTML that should have been escaped is kept.
func textIn(e *zipxml.Element, source string) record.Value {
	switch text := e.Child("text"); {
	case e == nil:
		return record.Value{}
	case text == nil:
		return record.Value{At: e.Tag}
	case len(text.Children) > 0:
		return record.ValueAt(source[text.Content.Start:text.Content.End], text.Content)
	default:
		return record.ValueAt(text.Text(), text.Content)
	}
}

// A moodleQuestion is a <question> that is being read into r.
type moodleQuestion struct {
	*zipxml.Element
	r            *record.Record
	source, lang string
}

func (q moodleQuestion) read(kind string) {
	r, stem := q.r, q.Child("questiontext")
	written := textIn(stem, q.source)
	r.Text = written // it may speak of a colour in the answers
	show := func(source string) record.Value { return q.show(stem, record.ValueAt(source, written.At)) }
	switch kind {
	case "cloze", "multianswer":
		written.Text = readCloze(r, written.Text, show)
	case "gapselect", "ddwtos":
		written.Text = q.readChosenWords(written.Text)
	default:
		q.readAnswer(kind)
	}
	r.Text = q.show(stem, written).Then(q.shown(q.Child("instructions"))).Then(q.oldPicture())
	if general := q.shown(q.Child("generalfeedback")); general.Text != "" {
		r.Explanation = general
	}
	r.ID, r.KeepOrder = q.Child("idnumber").Text(), fields.IsNo(q.Child("shuffleanswers").Text()) && mayKeepOrder(r)
	setTitle(r, textIn(q.Child("name"), q.source).Text)
	if grade := q.Child("defaultgrade"); grade != nil {
		r.Points = 0
		setPoints(r, grade.Text())
	}
}

func (q moodleQuestion) readAnswer(kind string) {
	r, answers := q.r, q.answers()
	switch kind {
	case "description":
	case "multichoice":
		setOptions(r, answers, fields.IsNo(q.Child("single").Text()))
	case "multichoiceset", "oumultiresponse":
		setOptions(r, answers, true)
	case "truefalse":
		q.readStatement(answers)
	case "shortanswer":
		useCase := strings.TrimSpace(q.Child("usecase").Text())
		r.Answer = shortAnswer(r, answers, useCase != "" && !fields.IsNo(useCase))
		explainBy(r, answers)
	case "numerical":
		n := numericAnswer(r, answers)
		n.Unit = q.unit()
		r.Answer = n
		explainBy(r, answers)
	case "matching", "match", "ddmatch":
		var pairs []pair
		for part := range q.All("subquestion") {
			pairs = append(pairs, pair{q.shown(part).Content(), q.shownAsWords(part.Child("answer")).Content()})
		}
		r.Answer = matchingOf(pairs)
	case "ordering":
		r.Answer = orderingOf(answers)
	case "essay":
		lines, _ := strconv.Atoi(strings.TrimSpace(q.Child("responsefieldlines").Text())) // missing, there are none
		r.Answer, r.Explanation = quiz.Open{Lines: lines}, q.shown(q.Child("graderinfo"))
	default:
		r.Reject(record.OtherKind.At(q.Tag, kind))
	}
}

func (q moodleQuestion) answers() (answers []scoredAnswer) {
	for e := range q.All("answer", "subquestion") {
		if e.Name == "subquestion" { // which has an <answer> of its own
			continue
		}
		a := scoredAnswer{source: cmp.Or(textIn(e, q.source).Text, strings.TrimSpace(e.Text())), Value: q.shown(e), feedback: q.shown(e.Child("feedback"))}
		a.credit, _ = parsePercent(e.Attr("fraction")) // no number, no credit
		if tolerance := e.Child("tolerance"); tolerance != nil {
			a.source += ":" + tolerance.Text()
		}
		answers = append(answers, a)
	}
	return answers
}

func (q moodleQuestion) readStatement(answers []scoredAnswer) {
	right := slices.IndexFunc(answers, scoredAnswer.isFull)
	if right < 0 || !slices.Contains([]string{"true", "false"}, strings.ToLower(answers[right].Text)) {
		setOptions(q.r, answers, false)
		return
	}
	var ifWrong record.Value
	if len(answers) == 2 {
		ifWrong = answers[1-right].feedback
	}
	setStatement(q.r, strings.EqualFold(answers[right].Text, "true"), answers[right].feedback, ifWrong, q.lang)
}

// unit returns the unit that a numerical question's answers are in.
func (q moodleQuestion) unit() (name string) {
	for unit := range q.Child("units").All("unit") {
		written := strings.TrimSpace(unit.Child("unit_name").Text())
		if multiplier, _ := record.ParseDecimal(unit.Child("multiplier").Text()); multiplier == 1 && name == "" {
			name = written
		} else {
			q.r.Report(record.AnswerDropped.At(unit.Tag, written))
		}
	}
	return name
}

// readChosenWords reads gaps whose marks number the right choices, in a list that
// is parted into groups. It returns source with marks that number the gaps.
func (q moodleQuestion) readChosenWords(source string) string {
	choices := slices.Collect(q.All("selectoption", "dragbox"))
	group := func(e *zipxml.Element) string { return strings.TrimSpace(e.Child("group").Text()) }
	var gaps quiz.Gaps
	source = quiz.GapMark.ReplaceAllStringFunc(source, func(mark string) string {
		number, err := strconv.Atoi(strings.Trim(mark, "[]"))
		if err != nil || number < 1 || number > len(choices) {
			q.r.Reject(record.KeyNotNumber.At(q.Tag, mark, "1", strconv.Itoa(len(choices))))
		}
		if q.r.Rejected || len(gaps) > quiz.MaxParts {
			return mark
		}
		right := choices[number-1]
		rightText, seen := q.shownAsWords(right).Text, map[string]bool{"": true}
		var answers []scoredAnswer
		for _, choice := range choices {
			if a := (scoredAnswer{Value: q.shownAsWords(choice)}); group(choice) == group(right) && !seen[a.Text] {
				if a.Text == rightText {
					a.credit = 1
				}
				answers, seen[a.Text] = append(answers, a), true
			}
		}
		gaps = append(gaps, choiceGap(q.r, answers))
		return gapMark(len(gaps) - 1)
	})
	q.r.Answer = gaps
	return source
}
