package quiz

import "slices"

// Shown is a question in plain text, as people and programs are shown it. It
// does not hold the key.
type Shown struct {
	Kind    Kind     `json:"kind"`
	Text    string   `json:"text"`
	Options []string `json:"options"`
	// Pictures counts those that a pupil sees before answering.
	Pictures int        `json:"pictures"`
	Prompts  []string   `json:"prompts,omitempty"`
	Unit     string     `json:"unit,omitzero"`
	Gaps     []ShownGap `json:"gaps,omitempty"`
}

// A ShownGap is one gap of a [Shown] question.
type ShownGap struct {
	Kind    Kind     `json:"kind"`
	Options []string `json:"options,omitempty"`
	Unit    string   `json:"unit,omitzero"`
}

// Shown returns the item in plain text.
func (it Item) Shown() Shown {
	q, form := it.Question, it.Form()
	s := Shown{
		Kind: form.Kind, Text: q.Text(), Options: Strings(form.Options), Pictures: len(Pictures(q.Asking()...)),
		Prompts: Strings(form.Prompts), Unit: form.Unit,
	}
	for _, gap := range form.Gaps {
		s.Gaps = append(s.Gaps, ShownGap{gap.Kind, Strings(gap.Options), gap.Unit})
	}
	return s
}

// Content is a question with its formatting, as a page draws it. It does not
// hold the key.
type Content struct {
	Passage Text `json:"passage,omitzero"`
	Stem    Text `json:"stem"`
	Form    Form `json:"form"`
}

// Content returns what a page draws of the item.
func (it Item) Content() Content { return Content{it.Question.Passage, it.Question.Stem, it.Form()} }

// A SheetLine is a question as one player sees it.
type SheetLine struct {
	Number int `json:"number"`
	Shown  `json:",embed"`
	// Content is nil if Shown has all of the question.
	Content *Content `json:"content,omitzero"`
	Removed []string `json:"removed,omitempty"`
	Chosen  Reply    `json:"chosen,omitzero"`
	// Absent is set if the player was not in the game for the question.
	Absent bool `json:"absent,omitzero"`
	// Verdict is nil until the reveal.
	*Verdict `json:",embed"`
}

// SheetLine returns the item under a number, with no answer yet.
func (it Item) SheetLine(number int) SheetLine {
	line := SheetLine{Number: number, Shown: it.Shown()}
	isFormatted := func(t Text) bool { return !t.IsPlain() }
	if len(it.Question.Passage) > 0 || slices.ContainsFunc(it.Question.Asking(), isFormatted) {
		line.Content = new(it.Content())
	}
	return line
}
