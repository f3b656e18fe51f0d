package lms

import (
	"cmp"
	"math"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// An entry is a question with what must be written before and beside it.
type entry struct {
	quiz.Question
	// category is its path, if that differs from the last question's.
	category string
	// description is its passage, likewise.
	description quiz.Text
	tags        []string
}

// defaultCategory is where a question with no category goes once another has had
// one. The reader, like Moodle, takes "Default for" to name no subject.
const defaultCategory = "$course$/top/Default for this bank"

// entries returns the questions that a format can hold, as fit leaves them.
func entries(questions []quiz.Question, fit func(quiz.Question) (quiz.Question, []record.Loss)) (all []entry) {
	current := defaultCategory
	var passage quiz.Text
	for _, q := range questions {
		q, losses := fit(q)
		if slices.Contains(losses, record.LostQuestion) {
			continue
		}
		e := entry{Question: q}
		path, tags := pathAndTags(q)
		if path != current {
			e.category, current, passage = path, path, nil
		}
		if len(q.Passage) == 0 && len(passage) > 0 {
			tags = append(tags, noPassageTag)
		} else if !reflect.DeepEqual(q.Passage, passage) {
			e.description = q.Passage
		}
		if mustStayAsWritten(q) {
			tags = append(tags, asWrittenTag)
		}
		e.tags, passage = tags, q.Passage
		all = append(all, e)
	}
	return all
}

// pathAndTags returns the path and the tags that give q its category and level back.
func pathAndTags(q quiz.Question) (path string, tags []string) {
	if q.Level != quiz.NoLevel {
		tags = append(tags, q.Level.String())
	}
	if q.Category == "" {
		return defaultCategory, tags
	}
	path = "$course$/top/" + strings.ReplaceAll(q.Category, "/", "//")
	g := moodleGroup(record.Value{Text: path})
	if g.Category.Text == q.Category && !g.Level.Set && !strings.ContainsAny(q.Category, "\n{}") && markup.FitsXML(q.Category) {
		return path, tags
	}
	return defaultCategory, append(tags, categoryTag+url.QueryEscape(q.Category))
}

// mustStayAsWritten reports whether the checks would change q, as they do other
// people's questions: by taking labels or formatting off its options, or by making
// an explanation of its feedback.
func mustStayAsWritten(q quiz.Question) bool {
	options := q.Answer.Form().Options
	choice, _ := q.Answer.(quiz.Choice)
	return record.LookLabelled(options) || choice.Feedback != nil && len(q.Explanation) == 0 ||
		slices.ContainsFunc(options, func(t quiz.Text) bool { return slices.ContainsFunc(t, func(n quiz.Node) bool { return n.Style != 0 }) })
}

// name returns the question's title, or else the one that the reader knows for none:
// the start of its text, as that is first read back.
func (e entry) name() string {
	text, gaps := e.Stem.Map(func(n *quiz.Node) { n.Style &^= quiz.Starred }).String(), 0
	if e.Kind() == quiz.KindGaps {
		text = quiz.GapMark.ReplaceAllStringFunc(text, func(string) string { gaps++; return gapMark(gaps - 1) })
	}
	return cmp.Or(e.Title, titleFor(text))
}

// An option is one of a choice or of a multiple one, as Moodle weighs it.
type option struct {
	text, feedback quiz.Text
	credit         float64
}

// optionsOf shares a penalty among the wrong options of a [quiz.Multiple], so that
// Moodle gives the same credit.
func optionsOf(answer quiz.Answer) []option {
	texts, right := answer.Form().Options, answer.Key().Options
	choice, isChoice := answer.(quiz.Choice)
	options := make([]option, len(texts))
	for i, text := range texts {
		options[i].text = text
		switch {
		case slices.Contains(right, i):
			options[i].credit = 1 / float64(len(right))
		case !isChoice:
			options[i].credit = -1 / float64(len(texts)-len(right))
		case choice.Credits != nil:
			options[i].credit = choice.Credits[i]
		}
		if choice.Feedback != nil {
			options[i].feedback = choice.Feedback[i]
		}
	}
	return options
}

// pairsOf lists the prompts with their matches, and then the options that match none.
func pairsOf(m quiz.Matching) (pairs []pair) {
	for i, prompt := range m.Prompts {
		pairs = append(pairs, pair{prompt, m.Options[m.Right[i]]})
	}
	for i, option := range m.Options {
		if !slices.Contains(m.Right, i) {
			pairs = append(pairs, pair{match: option})
		}
	}
	return pairs
}

// percent has the five places of Moodle's own list of weights.
func percent(credit float64) string { return decimal(math.Round(credit*1e7) / 1e5) }

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func withoutWildcards(accepted string) string { return strings.ReplaceAll(accepted, "*", `\*`) }
