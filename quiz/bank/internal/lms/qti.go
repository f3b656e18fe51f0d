package lms

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/plaintext"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

const qtiRoot = "questestinterop"

// SniffQTI claims QTI 1.2.
func SniffQTI(s record.Sample) (record.Confidence, record.Reader) {
	if isXML(s.Head, qtiRoot) {
		return record.Certain, func(text string, sink record.Sink) { readQTI(text, false, sink) }
	}
	return record.NoMatch, nil
}

// SniffQTIPackage claims any zip file that is not an office document.
func SniffQTIPackage(a *zipxml.Archive) zipxml.Reader {
	if a.Main == "" && !a.Has("mimetype") {
		return readQTIPackage
	}
	return nil
}

// readQTIPackage reads the QTI files in a zip file. Their lines are counted as
// if they were one.
func readQTIPackage(a *zipxml.Archive, sink record.Sink) record.Locator {
	var all strings.Builder
	for _, name := range a.Names {
		if !strings.HasSuffix(name, ".xml") && !strings.HasSuffix(name, ".qti") || strings.HasPrefix(name, "__macosx/") {
			continue
		}
		text, err := a.Text(name)
		if err == nil && !isXML(text, qtiRoot) {
			continue
		}
		if err == nil {
			err = a.Spend(len(text))
		}
		// Canvas keeps a quiz's settings in a file beside it.
		var settings string
		if beside := path.Join(path.Dir(name), "assessment_meta.xml"); err == nil && a.Has(beside) {
			settings, err = a.Text(beside)
		}
		if err != nil {
			sink.Fault(zipxml.FaultOf(err, record.BadArchive))
			return record.LocatorOf(all.String())
		}
		shift := int32(all.Len())
		all.WriteString(text + "\n")
		readQTI(text, strings.Contains(settings, "<shuffle_answers>false"), record.Relocated(sink, func(at record.Span) record.Span {
			return record.Span{Start: at.Start + shift, End: at.End + shift}
		}))
	}
	if all.Len() == 0 {
		sink.Fault(record.Binary.At(record.Nowhere))
	}
	return record.LocatorOf(all.String())
}

func readQTI(text string, keepOrder bool, sink record.Sink) {
	var r record.Record
	eachElement(text, "item", sink, func(e *zipxml.Element) {
		r.Reset(e.Tag)
		r.KeepOrder, r.Number = keepOrder, plaintext.TitleNumber(e.Attr("title"))
		item := qtiItem{Element: e, source: text, display: displayOf(e.Find("mattext").Text(), sink.Lang())}
		item.read(&r)
		sink.Record(&r)
	})
}

type qtiItem struct {
	*zipxml.Element
	source  string
	display markup.Options
}

func (q qtiItem) read(r *record.Record) {
	presentation := q.Child("presentation")
	r.Text = q.material(presentation)
	lists := slices.Collect(presentation.All("response_lid"))
	kind := q.metadata("question_type")
	if len(lists) != 1 || !slices.Contains([]string{"", "multiple_choice_question", "true_false_question", "multiple_answers_question"}, kind) {
		r.Reject(record.OtherKind.At(q.Tag, cmp.Or(strings.TrimSuffix(kind, "_question"), q.metadata("cc_profile"), "open")))
		return
	}
	r.KeepOrder = r.KeepOrder || strings.EqualFold(lists[0].Find("render_choice").Attr("shuffle"), "no")
	feedback := map[string]record.Value{}
	for e := range q.All("itemfeedback") {
		feedback[e.Attr("ident")] = q.material(e)
	}
	r.Explanation = feedback["general_fb"]
	if !r.Explanation.Set {
		r.Explanation = feedback["correct_fb"]
	}
	scores, best := q.scores()
	var weights []float64
	for label := range lists[0].All("response_label") {
		id := label.Attr("ident")
		r.Add(record.Option{Value: q.material(label), Feedback: feedback[id+"_fb"]})
		weights = append(weights, 100*scores[id]/best)
	}
	markWeights(r, weights, strings.EqualFold(lists[0].Attr("rcardinality"), "multiple"))
}

func (q qtiItem) metadata(name string) string {
	for e := range q.All("qtimetadatafield") {
		if strings.TrimSpace(e.Child("fieldlabel").Text()) == name {
			return strings.TrimSpace(e.Child("fieldentry").Text())
		}
	}
	return ""
}

// material returns all that e shows, but for the options inside it.
func (q qtiItem) material(e *zipxml.Element) record.Value {
	var texts []string
	at := q.Tag
	for part := range e.All("mattext", "matemtext", "mat_formattedtext", "matimage", "mataudio", "matvideo", "response_label") {
		switch text := part.Text(); {
		case part.Name == "response_label":
			continue
		case !strings.HasSuffix(part.Name, "text"):
			texts = append(texts, markup.Picture)
		case len(part.Children) > 0:
			texts = append(texts, markup.HTML(q.source[part.Content.Start:part.Content.End], q.display))
		case strings.Contains(part.Attr("texttype"), "html"), part.Name == "mat_formattedtext":
			texts = append(texts, markup.HTML(text, q.display))
		default:
			texts = append(texts, strings.TrimSpace(text))
		}
		if len(texts) == 1 {
			at = part.Content
		}
	}
	return record.ValueAt(strings.Join(texts, "\n"), at)
}

// scores returns what choosing each option earns, and the most that any does.
func (q qtiItem) scores() (scores map[string]float64, best float64) {
	scores, best = map[string]float64{}, math.SmallestNonzeroFloat64
	for condition := range q.All("respcondition") {
		change := condition.Child("setvar")
		score, err := strconv.ParseFloat(strings.TrimSpace(change.Text()), 64)
		if err != nil && strings.Contains(change.Text(), "max") {
			score = 100 // Blackboard's "SCORE.max"
		}
		if score <= 0 || strings.EqualFold(change.Attr("action"), "subtract") {
			continue
		}
		for test := range condition.All("varequal", "not") {
			if id := strings.TrimSpace(test.Text()); test.Name == "varequal" {
				scores[id], best = max(scores[id], score), max(best, score)
			}
		}
	}
	return scores, best
}
