package lms

import (
	"net/url"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// fullCredit is the weight of a right answer, allowing for rounding.
const fullCredit = 99.9

// The tags that carry what Moodle has no field for. A level is a tag too.
const (
	noShuffleTag = "no-shuffle"
	// categoryTag comes before a category that a path cannot hold.
	categoryTag = "category:"
	// impliedOrderTag says that shuffling is off only because the text asks for it.
	impliedOrderTag = "order-from-text"
)

// displayOf returns how to show the texts of a question with this stem.
func displayOf(stem, lang string) markup.Options {
	return markup.Options{Lang: lang, Emphasis: strings.ContainsAny(stem, "<*_") && markup.AsksAboutEmphasis(markup.HTML(stem, markup.Options{}))}
}

// moodleText returns the plain text of a value in one of Moodle's text formats.
func moodleText(source, textFormat string, o markup.Options) string {
	if strings.HasPrefix(textFormat, "plain") {
		return source
	}
	source = markup.Translated(source, o.Lang)
	switch {
	case textFormat == "markdown" && !strings.Contains(source, "multilang"):
		return markup.Markdown(source, o)
	case textFormat == "html":
		return markup.HTML(source, o)
	case !markup.HasTags(source):
		return markup.WithoutTeX(markup.Entities(source))
	case strings.Contains(source, "<p") || strings.Contains(source, "<li") || strings.Contains(source, "<t") || strings.Contains(source, "<math"):
		return markup.HTML(source, o)
	default:
		return markup.HTML(strings.ReplaceAll(source, "\n", "<br>"), o)
	}
}

// markWeights marks the options with full credit. If there is none, or if
// several may be ticked, it marks all that earn any.
func markWeights(r *record.Record, weights []float64, several bool) {
	several = several || !slices.ContainsFunc(weights, func(w float64) bool { return w >= fullCredit })
	for i, w := range weights[:len(r.Options)] {
		r.Options[i].Right = w >= fullCredit || w > 0 && several
	}
	r.Marked = true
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
	case fields.ParseLevel(tag.Text) != quiz.NoLevel:
		r.Level = tag
	}
}

// pathAndTags returns the path and the tags that give q its category and level back.
func pathAndTags(q quiz.Question) (path string, tags []string) {
	const top = "$course$/top"
	if q.Level != quiz.NoLevel {
		tags = append(tags, q.Level.String())
	}
	if q.Category == "" {
		return top, tags
	}
	path = top + "/" + strings.ReplaceAll(q.Category, "/", "//")
	g := moodleGroup(record.Value{Text: path})
	if g.Category.Text == q.Category && !g.Level.Set && !strings.ContainsAny(q.Category, "\n{}") && fitsXML(q.Category) {
		return path, tags
	}
	return top, append(tags, categoryTag+url.QueryEscape(q.Category))
}

// title returns the start of a question, for Moodle's list of them.
func title(q quiz.Question) string {
	const longest = 60
	name := []rune(strings.Join(strings.FieldsFunc(q.Text(), func(r rune) bool { return r <= ' ' || !fitsXML(string(r)) }), " "))
	if len(name) > longest {
		return string(name[:longest]) + "..."
	}
	return string(name)
}
