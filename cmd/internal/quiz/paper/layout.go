package paper

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/quiz"
)

// A printedVersion is a version as its page has it.
type printedVersion struct {
	Name      string
	Questions []printedQuestion
}

// A printedQuestion is an item at its place on the page.
type printedQuestion struct {
	quiz.Item
	Form   quiz.Form
	Number string
	// InResults is its number in the sitting's results.
	InResults int
	// SharesUntil is set for the first of some questions with one passage, to the number of the last.
	SharesUntil string
	// OwnPassage is set if no other question has its passage.
	OwnPassage bool
}

func layOut(plan class.Plan, v int) printedVersion {
	version, items := printedVersion{Name: quiz.Letter(v)}, plan.Version(v)
	for i, item := range items {
		q := printedQuestion{Item: item, Form: item.Form(), Number: strconv.Itoa(i + 1), InResults: plan.Versions[v][i].Index + 1}
		if i == 0 || !class.SharePassage(items[i-1], item) {
			last := i
			for last+1 < len(items) && class.SharePassage(item, items[last+1]) {
				last++
			}
			q.OwnPassage = last == i && len(item.Question.Passage) > 0
			if last > i {
				q.SharesUntil = strconv.Itoa(last + 1)
			}
		}
		version.Questions = append(version.Questions, q)
	}
	return version
}

// InGrid returns the questions that are answered by letters.
func (v printedVersion) InGrid() []printedQuestion {
	return slices.DeleteFunc(slices.Clone(v.Questions), func(q printedQuestion) bool { return len(q.Form.Options) == 0 })
}

// GridWidth returns how many letters the widest row of the grid has room for. A longer row wraps.
func (v printedVersion) GridWidth() (widest int) {
	const most = 6
	for _, q := range v.Questions {
		widest = max(widest, len(q.Form.Options), q.Boxes())
	}
	return min(widest, most)
}

// Boxes returns how many letters a pupil writes, or 0 if she marks them instead.
func (q printedQuestion) Boxes() int {
	if q.Form.Kind == quiz.KindOrdering {
		return len(q.Form.Options)
	}
	return len(q.Form.Prompts)
}

// Lines returns how many an open answer is given.
func (q printedQuestion) Lines() int {
	const usual, fewest = 6, 3 // one line of a file may be a long one that wraps
	return max(cmp.Or(q.Form.Lines, usual), fewest)
}

// Label returns the sign by which an option is marked.
func (q printedQuestion) Label(place int) string { return results.Label(q.Form, place) }

// OptionStyle returns the class that lays the options out: all but long ones go side by side.
func (q printedQuestion) OptionStyle() string {
	const short = 14
	options := q.Form.Options
	has := func(kinds ...quiz.NodeKind) bool {
		return slices.ContainsFunc(slices.Concat(options...), func(n quiz.Node) bool { return slices.Contains(kinds, n.Kind) })
	}
	switch {
	case has(quiz.Image):
		return "pictures"
	case has(quiz.CodeBlock):
		return "code"
	case has(quiz.List, quiz.Table), slices.ContainsFunc(options, func(t quiz.Text) bool { return len([]rune(t.String())) > short }):
		return "long"
	default:
		return "short"
	}
}

// Key returns the letters of the key, as they are typed to mark a paper.
func (q printedQuestion) Key() string {
	var labels []string
	for _, place := range q.Places(q.Question.Answer.Key()) {
		labels = append(labels, q.Label(place))
	}
	return strings.Join(labels, " ")
}

// RightOptions returns those that the key of a choice names.
func (q printedQuestion) RightOptions() (options []quiz.Text) {
	if q.Form.Kind == quiz.KindChoice || q.Form.Kind == quiz.KindMultiple {
		for _, place := range q.Places(q.Question.Answer.Key()) {
			options = append(options, q.Form.Options[place])
		}
	}
	return options
}
