package quiz

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Reply is an answer in a pupil's own terms, as it is typed, sent by a phone or
// reported to a program: the letters that she was shown, and the words that she
// wrote. An [Item] turns it into a [Response], and back.
//
// In JSON it is a string, a list of strings, or null for none.
type Reply struct {
	Text string
	// List, unless nil, stands in place of Text: it has the letters of a multiple,
	// a matching or an ordering, or the reply to each gap. A blank is "".
	List []string
}

// blank stands on a line for a prompt or a gap that was not answered.
const blank = "-"

// String returns the reply on one line, as [Item.Read] takes it.
func (r Reply) String() string {
	if r.List == nil {
		return r.Text
	}
	parts, separator := make([]string, len(r.List)), " "
	for i, part := range r.List {
		parts[i] = cmp.Or(part, blank)
		if part != "" && PlaceOf(part) == NoOption {
			separator = "; "
		}
	}
	return strings.Join(parts, separator)
}

// IsZero reports whether nothing was given.
func (r Reply) IsZero() bool { return r.Text == "" && r.List == nil }

// MarshalJSONTo implements [json.MarshalerTo].
func (r Reply) MarshalJSONTo(e *jsontext.Encoder) error {
	switch {
	case r.IsZero():
		return e.WriteToken(jsontext.Null)
	case r.List != nil:
		return json.MarshalEncode(e, r.List)
	default:
		return e.WriteToken(jsontext.String(r.Text))
	}
}

// UnmarshalJSONFrom implements [json.UnmarshalerFrom].
func (r *Reply) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	*r = Reply{}
	if d.PeekKind() == '[' {
		return json.UnmarshalDecode(d, &r.List)
	}
	return json.UnmarshalDecode(d, &r.Text)
}

// Read returns the response that a reply stands for, or [ErrBadResponse]. A blank
// reply is the zero Response. A list may be one line too, as people write it:
// "A C", "ac", "a and c", "c > a > b", "1-C, 2-A" or "VFV" for letters, with "-"
// for a blank, and "is; are" for gaps.
func (it Item) Read(r Reply, decimal Decimal) (Response, error) {
	r.Text = strings.TrimSpace(r.Text)
	if all := r.Text + strings.Join(r.List, ""); len(all) > MaxWritten || !utf8.ValidString(all) {
		return Response{}, ErrBadResponse
	} else if strings.TrimSpace(all) == "" {
		return Response{}, nil
	}
	response, err := it.read(r, decimal)
	if err != nil {
		return Response{}, err
	}
	if _, err := it.Grade(response); err != nil {
		return Response{}, err
	}
	return response, nil
}

func (it Item) read(r Reply, decimal Decimal) (Response, error) {
	form := it.Form()
	switch {
	case form.Kind == KindGaps:
		return it.readGaps(r, decimal)
	case r.List != nil && (form.Kind == KindChoice || len(form.Options) == 0):
		return Response{}, ErrBadResponse
	case len(form.Options) > 0:
		return it.readOptions(r, form)
	case form.Kind != KindNumeric:
		return Response{Text: r.Text}, nil
	}
	q, ok := decimal.Parse(r.Text)
	if !ok {
		return Response{}, ErrBadResponse
	}
	return Response{Number: &q.Value, Text: q.Unit}, nil
}

func (it Item) readOptions(r Reply, form Form) (_ Response, err error) {
	given := r.List
	if given == nil {
		count := map[Kind]int{KindChoice: 1, KindMatching: len(form.Prompts), KindOrdering: len(form.Options)}[form.Kind]
		if given, err = form.letters(r.Text, count); len(given) == 0 {
			return Response{}, cmp.Or(err, ErrBadResponse)
		}
	}
	places := make([]int, len(given))
	for i, letter := range given {
		places[i] = PlaceOf(letter)
		mayBeBlank := form.Kind == KindMatching && (letter == "" || letter == blank)
		if places[i] == NoOption && !mayBeBlank {
			return Response{}, ErrBadResponse
		}
	}
	return it.Choose(places...), nil
}

func (it Item) readGaps(r Reply, decimal Decimal) (response Response, _ error) {
	gaps, parts := it.Form().Gaps, r.List
	switch areChoices := !slices.ContainsFunc(gaps, func(f Form) bool { return f.Kind != KindChoice }); {
	case parts != nil:
	case len(gaps) == 1:
		parts = []string{r.Text}
	case areChoices && !strings.Contains(r.Text, ";"):
		parts, _ = Form{}.letters(r.Text, len(gaps)) // none is refused below
	default:
		parts = strings.Split(r.Text, ";")
	}
	if len(parts) != len(gaps) {
		return Response{}, ErrBadResponse
	}
	for i, part := range parts {
		part = strings.TrimSpace(part)
		// An option may be given by its words, where they are not a letter's.
		options := Strings(gaps[i].Options)
		if place := PlaceOf(part); place == NoOption || place >= len(options) {
			part = cmp.Or(Letter(slices.IndexFunc(options, func(s string) bool { return strings.EqualFold(s, part) })), part)
		}
		if part == blank && r.List == nil {
			part = ""
		}
		gap, err := it.Gap(i).Read(Reply{Text: part}, decimal)
		if err != nil {
			return Response{}, err
		}
		response.Gaps = append(response.Gaps, gap)
	}
	return response, nil
}

// Reply returns a response in the terms of the pupil who was dealt the item. A
// number is the value that was read.
func (it Item) Reply(r Response, decimal Decimal) Reply {
	switch kind := it.Question.Kind(); {
	case r.IsZero():
		return Reply{}
	case kind == KindChoice:
		return Reply{Text: Letter(it.Place(r))}
	case kind == KindGaps:
		var parts []string
		for i, gap := range r.Gaps {
			parts = append(parts, it.Gap(i).Reply(gap, decimal).Text)
		}
		return Reply{List: parts}
	case len(r.Options) > 0:
		return Reply{List: Letters(it.Places(r))}
	default:
		return Reply{Text: written(r, decimal)}
	}
}

func written(r Response, decimal Decimal) string {
	if r.Number == nil {
		return r.Text
	}
	return strings.TrimSpace(decimal.Format(*r.Number) + " " + r.Text)
}
