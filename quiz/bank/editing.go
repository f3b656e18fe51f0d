package bank

import (
	"slices"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/picture"
)

// A Draft is a record as an editor shows it, whether it can be played or not.
type Draft struct {
	// Question holds as much as was read. If it was left out it may be invalid: it
	// lacks the pictures that did not load, and without a sound key its answer is a
	// [quiz.Choice], perhaps with no options, whose Right is [quiz.NoOption].
	Question quiz.Question
	// Findings holds the indexes in [Bank.Findings] of those about it.
	Findings []int
	LeftOut  bool
}

// NewPicture checks the content of a picture's file, and prepares it as [Read]
// does those of a bank.
func NewPicture(data []byte) (*quiz.Picture, error) { return picture.Prepare(data, picture.Edits{}) }

// fillInAnswer gives a question that was left out the best answer that it can have.
func (d *draft) fillInAnswer() {
	if d.Answer != nil {
		return
	}
	d.options = trimBlanks(d.options[:min(len(d.options), quiz.MaxOptions)])
	order := make([]int, len(d.options))
	for i := range order {
		order[i] = i
	}
	isKeyed := len(d.right) > 0 && slices.Max(d.right) < len(order) && !d.badKey
	if !isKeyed {
		d.Answer = quiz.Choice{Options: d.optionTexts(order), Right: quiz.NoOption}
		return
	}
	if d.kind == "" && len(d.right) > 1 {
		d.kind = quiz.KindMultiple
	}
	d.setAnswer(order)
}

// keepDrafts ties the records of f to its findings, which begin at an index.
func (m *merger) keepDrafts(f *file, first int) {
	found := map[int][]int{}
	for i := first; i < len(m.findings); i++ {
		found[m.findings[i].Record] = append(found[m.findings[i].Record], i)
	}
	for _, d := range f.all {
		isRepeat := slices.ContainsFunc(found[d.record], func(i int) bool { return m.findings[i].Code == DuplicateQuestion })
		if !isRepeat {
			m.all, m.drafts = append(m.all, d), append(m.drafts, Draft{Findings: found[d.record]})
		}
	}
	f.all = nil
}
