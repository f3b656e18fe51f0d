package quiz

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Record is a question as JSON has it, in a bank, a journal or the editor. A
// gap is a Record too, with only its answer's fields.
type Record struct {
	ID    string `json:"id,omitzero"`
	Title string `json:"title,omitzero"`
	// Kind is empty for a choice.
	Kind     Kind     `json:"kind,omitzero"`
	Passage  Text     `json:"passage,omitzero"`
	Question Text     `json:"question,omitzero"`
	Prompts  []Text   `json:"prompts,omitzero"`
	Options  []Text   `json:"options,omitzero"`
	Gaps     []Record `json:"gaps,omitzero"`
	// Answer is a letter, a list of letters or of accepted answers, or a [Numeric].
	Answer        jsontext.Value `json:"answer,omitzero"`
	Credits       []float64      `json:"credits,omitzero"`
	Feedback      []Text         `json:"feedback,omitzero"`
	CaseSensitive bool           `json:"case_sensitive,omitzero"`
	Lines         int            `json:"lines,omitzero"`
	Points        float64        `json:"points,omitzero"`
	Level         string         `json:"level,omitzero"`
	Category      string         `json:"category,omitzero"`
	Explanation   Text           `json:"explanation,omitzero"`
	Shuffle       *bool          `json:"shuffle,omitzero"`
}

// Record returns the record of a question that is valid.
func (q Question) Record() Record {
	form := q.Answer.Form()
	r := Record{
		ID: q.ID, Title: q.Title, Kind: form.Kind, Passage: q.Passage, Question: q.Stem, Prompts: form.Prompts, Options: form.Options,
		Lines: form.Lines, Points: q.Points, Category: q.Category, Explanation: q.Explanation,
	}
	if q.Level != NoLevel {
		r.Level = q.Level.String()
	}
	if q.KeepOrder {
		r.Shuffle = new(false)
	}
	switch a := q.Answer.(type) {
	case Choice:
		r.Kind, r.Answer, r.Credits, r.Feedback = "", encode(Letter(a.Right)), a.Credits, a.Feedback
	case Multiple, Matching, Ordering:
		r.Answer = encode(Letters(a.Key().Options))
	case Typed:
		r.Answer, r.CaseSensitive = encode(a.Accepted), a.CaseSensitive
	case Numeric:
		r.Answer = encode(a)
	case Gaps:
		for _, gap := range a {
			r.Gaps = append(r.Gaps, Question{Answer: gap}.Record())
		}
	}
	return r
}

func encode[T string | []string | Numeric](key T) jsontext.Value {
	value, _ := json.Marshal(key, jsontext.AllowInvalidUTF8(true)) // the key of a valid question always encodes
	return value
}

// Decode returns the question of a record, or why it is not valid. It is strict:
// package bank reads records as people write them.
func (r Record) Decode() (Question, error) {
	answer, err := r.answer()
	if err != nil {
		return Question{}, ErrKey
	}
	levels := []string{"", Easy.String(), Medium.String(), Hard.String()}
	q := Question{
		ID: r.ID, Title: r.Title, Passage: r.Passage, Stem: r.Question, Explanation: r.Explanation, Answer: answer, Points: r.Points,
		Level: Level(max(slices.Index(levels, r.Level), 0)), Category: r.Category, KeepOrder: r.Shuffle != nil && !*r.Shuffle,
	}
	return q, q.Validate()
}

func (r Record) answer() (Answer, error) {
	var key Reply
	if r.Kind != KindNumeric && r.Answer != nil {
		if err := json.Unmarshal(r.Answer, &key); err != nil {
			return nil, err
		}
	}
	var indexes []int
	for _, letter := range key.List {
		indexes = append(indexes, PlaceOf(letter))
	}
	switch cmp.Or(r.Kind, KindChoice) {
	case KindChoice:
		return Choice{r.Options, PlaceOf(key.Text), r.Credits, r.Feedback}, nil
	case KindMultiple:
		return Multiple{r.Options, slices.Sorted(slices.Values(indexes))}, nil
	case KindMatching:
		return Matching{r.Prompts, r.Options, indexes}, nil
	case KindOrdering:
		return Ordering{r.Options, indexes}, nil
	case KindTyped:
		return Typed{key.List, r.CaseSensitive}, nil
	case KindNumeric:
		var n Numeric
		err := json.Unmarshal(r.Answer, &n)
		return n, err
	case KindGaps:
		return r.gaps()
	case KindOpen:
		return Open{r.Lines}, nil
	}
	return nil, ErrKey
}

func (r Record) gaps() (Answer, error) {
	gaps := make(Gaps, len(r.Gaps))
	for i, record := range r.Gaps {
		var err error
		if gaps[i], err = record.answer(); err != nil {
			return nil, err
		}
	}
	return gaps, nil
}

// MarshalJSONTo writes the question's [Record].
func (q Question) MarshalJSONTo(e *jsontext.Encoder) error { return json.MarshalEncode(e, q.Record()) }

// UnmarshalJSONFrom reads a [Record], and fails unless its question is valid.
func (q *Question) UnmarshalJSONFrom(d *jsontext.Decoder) (err error) {
	var r Record
	if err = json.UnmarshalDecode(d, &r); err == nil {
		*q, err = r.Decode()
	}
	return err
}

// MapTexts returns a copy of r with each of its texts changed, those of its gaps too.
func (r Record) MapTexts(change func(Text) Text) Record {
	all := func(texts []Text) (changed []Text) {
		for _, t := range texts {
			changed = append(changed, change(t))
		}
		return changed
	}
	r.Passage, r.Question, r.Explanation = change(r.Passage), change(r.Question), change(r.Explanation)
	r.Prompts, r.Options, r.Feedback, r.Gaps = all(r.Prompts), all(r.Options), all(r.Feedback), slices.Clone(r.Gaps)
	for i, gap := range r.Gaps {
		r.Gaps[i] = gap.MapTexts(change)
	}
	return r
}
