package quiz

import (
	"cmp"
	"strconv"
	"strings"
)

// Describe spells a response out for a person: "(B) Mars", "(A) Mars; (C) Venus",
// "1: (B) Lima; 2: (A) Quito" or "80 km/h".
func (it Item) Describe(r Response, decimal Decimal) string {
	form := it.Form()
	var parts []string
	for _, place := range it.Places(r) {
		part := blank
		if place != NoOption {
			part = "(" + Letter(place) + ") " + form.Options[place].String()
		}
		parts = append(parts, part)
	}
	for i, gap := range r.Gaps {
		parts = append(parts, cmp.Or(it.Gap(i).Describe(gap, decimal), blank))
	}
	for i := 0; i < len(parts) && (form.Kind == KindMatching || len(form.Gaps) > 1); i++ {
		parts[i] = strconv.Itoa(i+1) + ": " + parts[i]
	}
	return cmp.Or(strings.Join(parts, "; "), written(r, decimal))
}

// DescribeKey is like [Item.Describe] for the key, with all else that is accepted:
// "Paris / Lutetia" or "3.14 m ± 0.01".
func (it Item) DescribeKey(decimal Decimal) string {
	key := it.Describe(it.Question.Answer.Key(), decimal)
	switch a := it.Question.Answer.(type) {
	case Typed:
		return strings.Join(a.Accepted, " / ")
	case Numeric:
		if a.Tolerance > 0 {
			return key + " ± " + decimal.Format(a.Tolerance)
		}
	}
	return key
}
