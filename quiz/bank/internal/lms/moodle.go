package lms

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
)

// The tags that carry what Moodle has no field for. A level is a tag too.
const (
	noShuffleTag = "no-shuffle"
	// categoryTag comes before a category that a path cannot hold.
	categoryTag = "category:"
	// impliedOrderTag says that shuffling is off only because the text asks for it.
	impliedOrderTag = "order-from-text"
	// noPassageTag marks the first question that the last description is not for.
	noPassageTag = "no-passage"
	// asWrittenTag says that nothing is to be tidied or inferred.
	asWrittenTag = "as-written"
)

// moodleText returns what Moodle shows for a part of a question, in one of its text formats.
func moodleText(question, source, textFormat, lang string) quiz.Text {
	if strings.HasPrefix(textFormat, "plain") {
		return quiz.Plain(source)
	}
	source = markup.Translated(source, lang)
	switch {
	case textFormat == "markdown" && !strings.Contains(source, "multilang"):
		return markup.LenientMarkdown(source)
	case textFormat == "html":
		return markup.ParseHTMLUnder(question, source, lang)
	case !markup.HasTags(source):
		return markup.Formulas(markup.Entities(source))
	case strings.Contains(source, "<p") || strings.Contains(source, "<li") || strings.Contains(source, "<t") || strings.Contains(source, "<math"):
		return markup.ParseHTMLUnder(question, source, lang)
	default:
		return markup.ParseHTMLUnder(question, strings.ReplaceAll(source, "\n", "<br>"), lang)
	}
}

// A moodleBank passes on the questions of a GIFT or XML file, each with the
// category and the description that it comes under.
type moodleBank struct {
	sink   record.Sink
	record record.Record
	group  fields.Group
	// served counts the questions that have had the group's passage.
	served int
	// isSure is set if the passage is known to be for those questions.
	isSure bool
}

func (b *moodleBank) setCategory(path record.Value) {
	b.endPassage()
	b.group = moodleGroup(path)
}

// begin returns an empty record.
func (b *moodleBank) begin(at record.Span) *record.Record {
	b.record.Reset(at)
	b.record.Level, b.record.Category = b.group.Level, b.group.Category
	return &b.record
}

// setTitle keeps a question's name, unless it only repeats the start of the text.
func setTitle(r *record.Record, name string) {
	name = strings.TrimSpace(name)
	if name != titleFor(r.Text.Text) {
		r.Title, r.Number = name, passage.TitleNumber(name)
	}
	if strings.HasPrefix(strings.Join(strings.Fields(r.Text.Text), " "), strings.TrimSuffix(name, "...")) {
		r.Number = 0
	}
}

func (b *moodleBank) question(tags []record.Value) {
	r := &b.record
	for _, tag := range tags {
		if tag.Text == noPassageTag {
			b.endPassage()
		}
		applyTag(r, tag)
	}
	r.Passage = b.group.Passage
	b.served++
	markup.StarEmphasis(r)
	b.sink.Record(r)
}

// description takes the record's text as the passage of the questions that it
// names, or else of those that follow it in its category.
func (b *moodleBank) description(tags []record.Value) {
	r := &b.record
	for _, tag := range tags {
		applyTag(r, tag)
	}
	if b.served > 0 || !canExtend(b.group.Passage) {
		b.endPassage()
	}
	switch {
	case !r.Exact && passage.NamesQuestions(r.Text.Text), len(r.Text.Text) > record.MaxTextSize:
		b.sink.Record(r)
	case b.group.Passage.Text == "":
		b.group.Passage, b.served, b.isSure = r.Text, 0, r.Exact
	default:
		b.group.Passage = b.group.Passage.Then(r.Text)
	}
}

// canExtend reports whether another text may be joined to a passage. Each joining copies it.
func canExtend(passage record.Value) bool {
	const mostParagraphs = 20
	return strings.Count(passage.Text, "\n\n") < mostParagraphs && len(passage.Text) < record.MaxTextSize/4
}

func (b *moodleBank) endPassage() {
	switch passage := b.group.Passage; {
	case passage.Text == "":
	case b.served == 0:
		b.sink.Fault(record.UnshownText.At(passage.At))
	case !b.isSure:
		b.sink.Fault(record.Description.At(passage.At, strconv.Itoa(b.served)))
	}
	b.group.Passage = record.Value{}
}

// moodleGroup reads a path such as "$course$/top/Science/Easy".
func moodleGroup(path record.Value) (g fields.Group) {
	for name := range strings.SplitSeq(strings.ReplaceAll(path.Text, "//", "\x00"), "/") {
		name = strings.TrimSpace(strings.ReplaceAll(name, "\x00", "/"))
		if name != "top" && !strings.HasPrefix(name, "$") && !strings.HasPrefix(name, "Default for ") && !strings.HasPrefix(name, "Padrão para ") {
			g = g.Named(record.ValueAt(name, path.At))
		}
	}
	return g
}

func applyTag(r *record.Record, tag record.Value) {
	switch escaped, isCategory := strings.CutPrefix(tag.Text, categoryTag); {
	case isCategory:
		if name, err := url.QueryUnescape(escaped); err == nil {
			r.Category = record.ValueAt(name, tag.At)
		}
	case tag.Text == noShuffleTag:
		r.KeepOrder = true
	case tag.Text == impliedOrderTag:
		r.KeepOrder = false
	case tag.Text == asWrittenTag:
		r.Exact, r.KeepLabels = true, true
	case fields.ParseLevel(tag.Text) != quiz.NoLevel:
		r.Level = tag
	}
}

// titleFor returns the start of a text, for Moodle's list of questions.
func titleFor(text string) string {
	const longest = 60
	name := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || !markup.FitsXML(string(r)) }), " "))
	if len(name) > longest {
		return strings.TrimLeftFunc(string(name[:longest]), unicode.IsSpace) + "..."
	}
	return cmp.Or(strings.TrimSpace(string(name)), "?")
}
