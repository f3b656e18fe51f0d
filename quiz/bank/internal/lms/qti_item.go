package lms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// A qtiItem is an <item> that is being read into r.
type qtiItem struct {
	*zipxml.Element
	r            *record.Record
	source, lang string
	files        *qtiPackage
}

func (q qtiItem) metadata(name string) string {
	for e := range q.All("qtimetadatafield") {
		if strings.TrimSpace(e.Child("fieldlabel").Text()) == name {
			return strings.TrimSpace(e.Child("fieldentry").Text())
		}
	}
	return ""
}

// responses returns the parts of the item that take an answer.
func (q qtiItem) responses() []*zipxml.Element {
	return slices.Collect(q.Child("presentation").All("response_lid", "response_str", "response_num", "response_grp", "response_xy"))
}

// kind returns Canvas's name for the item's kind. Other programs' items show it
// only by their parts.
func (q qtiItem) kind() string {
	if kind := q.metadata("question_type"); kind != "" {
		return strings.TrimSuffix(kind, "_question")
	}
	responses := q.responses()
	if len(responses) == 0 {
		return "text_only"
	}
	switch first := responses[0]; {
	case first.Name == "response_lid" && len(responses) > 1:
		return "matching"
	case first.Name == "response_lid" && strings.EqualFold(first.Attr("rcardinality"), "ordered"):
		return "ordering"
	case first.Name == "response_lid":
		return "multiple_choice"
	case len(responses) > 1, first.Name == "response_grp", first.Name == "response_xy":
		return first.Name
	case first.Name == "response_num", slices.Contains([]string{"Decimal", "Integer"}, first.Find("render_fib").Attr("fibtype")):
		return "numerical"
	case strings.Contains(q.metadata("cc_profile"), "essay"):
		return "essay"
	default:
		return "short_answer"
	}
}

func (q qtiItem) read() {
	r := q.r
	r.Text = q.material(q.Child("presentation"), "response_lid")
	setTitle(r, q.Attr("title"))
	if r.Title == "Question" || r.Title == "Pergunta" { // what Canvas calls them all
		r.Title = ""
	}
	setPoints(r, q.metadata("points_possible"))
	feedback := map[string]record.Value{}
	for e := range q.All("itemfeedback") {
		feedback[e.Attr("ident")] = q.material(e)
	}
	r.Explanation = feedback["general_fb"]
	if r.Explanation.Text == "" {
		r.Explanation = feedback["correct_fb"]
	}
	q.readAnswer(feedback)
}

// passage returns the text of an item that is no question, after those before it.
// One that names its questions goes to the sink instead.
func (q qtiItem) passage(before record.Value, sink record.Sink) record.Value {
	text := q.material(q.Child("presentation"))
	switch {
	case text.Text == "":
		sink.Fault(record.UnshownText.At(q.Tag))
		return before
	case passage.NamesQuestions(text.Text), len(text.Text) > record.MaxTextSize:
		q.r.Text = text
		sink.Record(q.r)
		return before
	case before.Text == "":
		return text
	case !canExtend(before):
		sink.Fault(record.UnshownText.At(before.At))
		return text
	default:
		return before.Then(text)
	}
}

// material returns all that e shows, but for its options and the parts named in except.
func (q qtiItem) material(e *zipxml.Element, except ...string) record.Value {
	var text quiz.Text
	at := q.Tag
	var visit func(*zipxml.Element)
	visit = func(parent *zipxml.Element) {
		for _, part := range parent.Children {
			switch name := part.Name; {
			case name == "response_label", name == "altmaterial", slices.Contains(except, name):
			case strings.HasPrefix(name, "mat") && name != "material" && name != "mat_extension":
				if len(text) == 0 {
					at = part.Content
				}
				text = append(append(text, q.shown(part)...), quiz.Node{Value: "\n"})
			default:
				visit(part)
			}
		}
	}
	if e != nil {
		visit(e)
	}
	for n := range text.All() {
		if n.Picture != nil {
			*n = q.files.picture(*n)
		}
	}
	return record.Formatted(text, at)
}

// shown returns what one piece of material shows.
func (q qtiItem) shown(part *zipxml.Element) quiz.Text {
	text, address := strings.TrimSpace(part.Text()), part.Attr("uri")
	switch isText := strings.HasSuffix(part.Name, "text"); {
	case isText && len(part.Children) > 0:
		return markup.ParseHTMLUnder(q.r.Text.Text, q.source[part.Content.Start:part.Content.End], q.lang)
	case isText && strings.Contains(part.Attr("texttype"), "html"), part.Name == "mat_formattedtext":
		return markup.ParseHTMLUnder(q.r.Text.Text, text, q.lang)
	case isText:
		return markup.Formulas(text)
	case text == "" && address == "" && len(part.Children) == 0:
		return nil
	case part.Name == "matimage":
		return quiz.Text{markup.LinkedPicture(cmp.Or(address, "data:;base64,"+text), part.Attr("label"))}
	case part.Name == "mataudio", part.Name == "matvideo":
		return quiz.Text{markup.Unsupported(record.NeedsMedia)}
	default:
		return quiz.Text{markup.Unsupported(record.UnknownElement, part.Name)}
	}
}
