package quiz

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// An Item is a question as it was dealt. A pupil knows its options by their
// places, from 0, or by their letters; a [Response] knows them by the question's
// own indexes. The Item translates.
type Item struct {
	Question Question
	// Order has the index of the option at each place. It is nil if the options
	// were not shuffled.
	Order []int
}

// NoOption is the place of an option that was not chosen.
const NoOption = -1

// Deal shuffles a question's options, unless it is [Question.Ordered].
func Deal(q Question, rng *rand.Rand) Item {
	if q.Ordered() {
		return Item{Question: q}
	}
	return Item{Question: q, Order: rng.Perm(len(q.Answer.Form().Options))}
}

// Form returns the question's form, with each option in its place.
func (it Item) Form() Form {
	form := it.Question.Answer.Form()
	if it.Order != nil {
		own := form.Options
		form.Options = make([]Text, len(own))
		for place, index := range it.Order {
			form.Options[place] = own[index]
		}
	}
	return form
}

// Shown is a question in plain text, as people and programs are shown it. It
// does not hold the key.
type Shown struct {
	Text    string   `json:"text"`
	Options []string `json:"options"`
}

// Shown returns the item in plain text.
func (it Item) Shown() Shown {
	return Shown{Text: it.Question.Text(), Options: Strings(it.Form().Options)}
}

// Choose returns the response that picks the option at a place. If there is no
// such place, it is a response that [Answer.Grade] refuses.
func (it Item) Choose(place int) Response {
	if 0 <= place && place < len(it.Order) {
		place = it.Order[place]
	}
	return Response{Options: []int{place}}
}

// Place returns where the option of a response is shown, or [NoOption] if it has none.
func (it Item) Place(r Response) int {
	switch {
	case len(r.Options) == 0:
		return NoOption
	case it.Order == nil:
		return r.Options[0]
	default:
		return slices.Index(it.Order, r.Options[0])
	}
}

// KeyPlace returns where the right option is shown.
func (it Item) KeyPlace() int { return it.Place(it.Question.Answer.Key()) }

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Letter returns the letter of a place, which is empty for [NoOption].
func Letter(place int) string {
	if place == NoOption {
		return ""
	}
	return letters[place : place+1]
}

// Letters returns the letter of each place.
func Letters(places []int) []string {
	all := make([]string, len(places))
	for i, place := range places {
		all[i] = Letter(place)
	}
	return all
}

// PlaceOf returns the place that a letter of either case names, or else [NoOption].
func PlaceOf(letter string) int {
	if len(letter) != 1 {
		return NoOption
	}
	return strings.Index(letters, strings.ToUpper(letter))
}
