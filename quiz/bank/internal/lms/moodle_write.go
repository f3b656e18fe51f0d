package lms

import (
	"bufio"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
)

// WriteMoodleXML writes in Moodle's XML as much of the questions as [FitMoodleXML] leaves.
func WriteMoodleXML(w io.Writer, questions []quiz.Question) error {
	out := &moodleWriter{Writer: bufio.NewWriter(w)} // it keeps the first error for Flush
	fmt.Fprint(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n")
	for _, e := range entries(questions, FitMoodleXML) {
		if e.category != "" {
			fmt.Fprintf(out, "  <question type=\"category\">\n    <category><text>%s</text></category>\n  </question>\n", out.escape(e.category))
		}
		if len(e.description) > 0 {
			out.begin("description", titleFor(e.description.String()))
			out.line(out.text("questiontext", "", e.description))
			out.end([]string{asWrittenTag})
		}
		out.question(e)
	}
	fmt.Fprint(out, "</quiz>\n")
	return cmp.Or(out.unfit, out.Flush())
}

type moodleWriter struct {
	*bufio.Writer
	// unfit is set by a character that XML cannot hold.
	unfit error
}

var moodleTypes = map[quiz.Kind]string{
	quiz.KindChoice: "multichoice", quiz.KindMultiple: "multichoice", quiz.KindTyped: "shortanswer", quiz.KindNumeric: "numerical",
	quiz.KindMatching: "matching", quiz.KindOrdering: "ordering", quiz.KindGaps: "cloze", quiz.KindOpen: "essay",
}

func (w *moodleWriter) line(s string) { fmt.Fprintf(w, "    %s\n", s) }

func (w *moodleWriter) setting(name, value string) {
	w.line("<" + name + ">" + w.escape(value) + "</" + name + ">")
}

func (w *moodleWriter) begin(kind, name string) {
	fmt.Fprintf(w, "  <question type=%q>\n    <name><text>%s</text></name>\n", kind, w.escape(name))
}

func (w *moodleWriter) end(tags []string) {
	if len(tags) > 0 {
		w.line("<tags><tag><text>" + strings.Join(tags, "</text></tag><tag><text>") + "</text></tag></tags>")
	}
	fmt.Fprint(w, "  </question>\n")
}

func (w *moodleWriter) question(e entry) {
	w.begin(moodleTypes[e.Kind()], e.name())
	gaps, hasGaps := e.Answer.(quiz.Gaps)
	if hasGaps {
		w.line(`<questiontext format="html">` + w.html(func(address func(*quiz.Picture) string) string { return writeCloze(e.Stem, gaps, address) }) + "</questiontext>")
	} else {
		w.line(w.text("questiontext", "", e.Stem))
	}
	if len(e.Explanation) > 0 {
		w.line(w.text("generalfeedback", "", e.Explanation))
	}
	if e.Points != 0 || hasGaps {
		w.setting("defaultgrade", decimal(e.Worth()))
	}
	if e.ID != "" {
		w.setting("idnumber", e.ID)
	}
	hasOptions := e.Kind() == quiz.KindChoice || e.Kind() == quiz.KindMultiple
	if hasOptions {
		w.setting("single", strconv.FormatBool(e.Kind() == quiz.KindChoice))
		w.setting("shuffleanswers", strconv.FormatBool(!e.Ordered()))
		w.setting("answernumbering", "ABCD")
	}
	if hasOptions && e.Ordered() && !e.KeepOrder {
		e.tags = append(e.tags, impliedOrderTag)
	} else if !hasOptions && e.KeepOrder {
		e.tags = append(e.tags, noShuffleTag)
	}
	w.answer(e.Answer)
	w.end(e.tags)
}

func (w *moodleWriter) answer(answer quiz.Answer) {
	fraction := func(value string) string { return ` fraction="` + value + `"` }
	switch a := answer.(type) {
	case quiz.Choice, quiz.Multiple:
		for _, o := range optionsOf(a) {
			var feedback string
			if len(o.feedback) > 0 {
				feedback = w.text("feedback", "", o.feedback)
			}
			w.line(w.text("answer", fraction(percent(o.credit)), o.text, feedback))
		}
	case quiz.Typed:
		w.setting("usecase", map[bool]string{false: "0", true: "1"}[a.CaseSensitive])
		for _, accepted := range a.Accepted {
			w.line(`<answer fraction="100" format="plain_text"><text>` + w.escape(withoutWildcards(accepted)) + "</text></answer>")
		}
	case quiz.Numeric:
		w.line(w.text("answer", fraction("100"), quiz.Plain(decimal(a.Value)), "<tolerance>"+decimal(a.Tolerance)+"</tolerance>"))
		if a.Unit != "" { // it may be typed, and need not be
			w.line("<units><unit><multiplier>1</multiplier><unit_name>" + w.escape(a.Unit) + "</unit_name></unit></units>")
			w.line("<unitgradingtype>0</unitgradingtype><showunits>0</showunits><unitsleft>0</unitsleft>")
		}
	case quiz.Matching:
		w.setting("shuffleanswers", "true")
		for _, p := range pairsOf(a) {
			w.line(w.text("subquestion", "", p.prompt, w.text("answer", "", p.match)))
		}
	case quiz.Ordering:
		w.line("<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><gradingtype>ABSOLUTE_POSITION</gradingtype>")
		for place, i := range a.Right {
			w.line(w.text("answer", fraction(strconv.Itoa(place+1)), a.Options[i]))
		}
	case quiz.Open:
		if a.Lines > 0 {
			w.setting("responsefieldlines", strconv.Itoa(a.Lines))
		}
	}
}

// text returns an element that holds t, and then some other elements. Plain text
// with control characters is HTML too, which can write them as numbers.
func (w *moodleWriter) text(name, attributes string, t quiz.Text, more ...string) string {
	var textFormat, content string
	if t.IsPlain() && markup.FitsXML(t.String()) {
		textFormat, content = "plain_text", "<text>"+w.escape(t.String())+"</text>"
	} else {
		textFormat, content = "html", w.html(func(address func(*quiz.Picture) string) string { return markup.WriteHTML(t, address) })
	}
	return fmt.Sprintf("<%s%s format=%q>%s%s</%[1]s>", name, attributes, textFormat, content, strings.Join(more, ""))
}

// html returns the <text> that write makes, and a <file> for each of its pictures.
func (w *moodleWriter) html(write func(address func(*quiz.Picture) string) string) string {
	var names []string
	var files strings.Builder
	const standIn = "\uFDD0" // "@@" would be escaped
	source := write(func(p *quiz.Picture) string {
		name := markup.PictureName(p)
		if !slices.Contains(names, name) {
			names = append(names, name)
			fmt.Fprintf(&files, `<file name=%q path="/" encoding="base64">%s</file>`, name, base64.StdEncoding.EncodeToString(p.Data))
		}
		return standIn + name
	})
	if strings.Contains(source, "&#0;") {
		w.unfit = errors.New("XML cannot hold the character U+0000")
	}
	return "<text>" + w.escape(strings.ReplaceAll(source, `src="`+standIn, `src="`+pluginFile+"/")) + "</text>" + files.String()
}

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (w *moodleWriter) escape(s string) string {
	if !markup.FitsXML(s) {
		w.unfit = fmt.Errorf("XML cannot hold the control character in %.40q", s)
	}
	return xmlEscapes.Replace(s)
}
