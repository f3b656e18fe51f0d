package quiz

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/games/games/quiz/internal/truth"
)

// An Item is a question as it was dealt. A pupil knows its options by their
// places, from 0, or by their letters; a [Response] knows them by the question's
// own indexes. The Item translates.
type Item struct {
	Question Question `json:"question"`
	// Order has the index of the option at each place. It is empty if the options
	// were not shuffled.
	Order []int `json:"order,omitzero"`
	// GapOrders, unless nil, has the same for the options of each gap.
	GapOrders [][]int `json:"gap_orders,omitempty"`
}

// NoOption is the place of an option that was not chosen.
const NoOption = -1

// Deal shuffles a question's options, unless it is [Question.Ordered]. Use it
// even where nothing else is shuffled: some orders would give the key away.
// An [Ordering] may come out solved, since ruling that out would tell of the key too.
func Deal(q Question, rng *rand.Rand) Item {
	it, form := Item{Question: q}, q.Answer.Form()
	switch isTrue := truth.IndexOfTrue(Strings(form.Options)); {
	case q.Ordered():
	case form.Kind == KindMatching && isTrue >= 0:
		it.Order = []int{isTrue, 1 - isTrue}
	case len(form.Options) > 0:
		it.Order = rng.Perm(len(form.Options))
	}
	for _, gap := range form.Gaps {
		order := []int{}
		if !q.KeepOrder && !optionsAreOrdered(gap.Options) {
			order = rng.Perm(len(gap.Options))
		}
		it.GapOrders = append(it.GapOrders, order)
	}
	return it
}

// Validate says why an item that was stored cannot be played, if it cannot.
func (it Item) Validate() error {
	if err := it.Question.Validate(); err != nil {
		return err
	}
	form := it.Question.Answer.Form()
	fits := func(order []int, f Form) bool {
		return len(order) == 0 || len(order) == len(f.Options) && areDistinct(order, len(order))
	}
	if !fits(it.Order, form) || it.GapOrders != nil && !slices.EqualFunc(it.GapOrders, form.Gaps, fits) {
		return ErrOrder
	}
	return nil
}

// Gap returns one gap of a [Gaps] question, from 0, as an item of its own.
func (it Item) Gap(i int) Item {
	gap := Item{Question: Question{Answer: it.Question.Answer.(Gaps)[i]}}
	if it.GapOrders != nil {
		gap.Order = it.GapOrders[i]
	}
	return gap
}

// Form returns the question's form, with each option in its place.
func (it Item) Form() Form {
	form := it.Question.Answer.Form()
	if len(it.Order) > 0 {
		own := form.Options
		form.Options = make([]Text, len(own))
		for place, index := range it.Order {
			form.Options[place] = own[index]
		}
	}
	for i := range form.Gaps {
		form.Gaps[i] = it.Gap(i).Form()
	}
	return form
}

// Choose returns the response that picks the options at some places. For a place
// that there is not, it is a response that [Answer.Grade] refuses.
func (it Item) Choose(places ...int) Response {
	options := slices.Clone(places)
	for i, place := range places {
		if 0 <= place && place < len(it.Order) {
			options[i] = it.Order[place]
		}
	}
	if it.Question.Kind() == KindMultiple {
		slices.Sort(options)
	}
	return Response{Options: options}
}

// Places returns where each option of a response is shown.
func (it Item) Places(r Response) []int {
	places := slices.Clone(r.Options)
	for i := 0; i < len(places) && len(it.Order) > 0; i++ {
		places[i] = slices.Index(it.Order, places[i])
	}
	if it.Question.Kind() == KindMultiple {
		slices.Sort(places)
	}
	return places
}

// Place returns where the option of a response to a [Choice] is shown, or
// [NoOption] if it has none.
func (it Item) Place(r Response) int {
	if len(r.Options) == 0 {
		return NoOption
	}
	return it.Places(r)[0]
}

// KeyPlace returns where the right option of a [Choice] is shown.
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
