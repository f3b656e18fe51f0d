// Package roll keeps a teacher's class lists. A pupil has an identity that outlasts
// any change to her name or number, so her grades stay hers.
package roll

import (
	"cmp"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
)

// The limits of a class.
const (
	MaxPupils = 2000
	MaxScale  = 1000
	maxName   = 120
)

// The reasons for which [Class.Find] finds nobody.
var (
	ErrNotListed = errors.New("roll: nobody in the class is called so")
	ErrAmbiguous = errors.New("roll: several in the class are called so")
)

// A Class is a list of pupils, in the order of their numbers.
type Class struct {
	Name string `json:"name"`
	// Scale is the top grade, or zero for the usual one of the language.
	Scale  float64 `json:"scale,omitzero"`
	Pupils []Pupil `json:"pupils"`
	// Former has those who were dropped. Their numbers are not given out again,
	// and one who comes back is the same pupil.
	Former []Pupil `json:"former,omitempty"`
}

// A Pupil is one line of a list.
type Pupil struct {
	ID     string `json:"id,omitzero"`
	Number int    `json:"number,omitzero"`
	Name   string `json:"name"`
}

// DefaultScale returns the top grade of "pt", or else that of English.
func DefaultScale(lang string) float64 {
	if lang == "pt" {
		return 10
	}
	return 100
}

// Changes says whom an update added and dropped.
type Changes struct {
	Added   []Pupil `json:"added"`
	Dropped []Pupil `json:"dropped"`
}

// Update makes the class hold the pupils of a list. One with no ID is the pupil
// who has her name, if any has. One with no number keeps hers, or takes an unused one.
func (c *Class) Update(list []Pupil) (changes Changes) {
	list = slices.Clone(list)
	known := slices.Concat(c.Pupils, c.Former)
	// Of two namesakes, each is first looked for under her own number.
	for _, isSame := range []func(a, b Pupil) bool{
		func(a, b Pupil) bool { return a.ID == b.ID },
		func(a, b Pupil) bool { return a.ID == "" && a.Number == b.Number && sameName(a.Name, b.Name) },
		func(a, b Pupil) bool { return a.ID == "" && sameName(a.Name, b.Name) },
	} {
		for i, p := range list {
			if k := slices.IndexFunc(known, func(old Pupil) bool { return isSame(p, old) }); k >= 0 {
				list[i].ID = known[k].ID
				if p.Number == 0 && !slices.ContainsFunc(list, func(other Pupil) bool { return other.Number == known[k].Number }) {
					list[i].Number = known[k].Number
				}
				known = slices.Delete(known, k, k+1)
			}
		}
	}
	last := slices.MaxFunc(slices.Concat(list, known, []Pupil{{}}), byNumber).Number
	for i := range list {
		if list[i].Number == 0 {
			last++
			list[i].Number = last
		}
		list[i].ID = cmp.Or(list[i].ID, strings.ToLower(rand.Text()[:10]))
	}
	slices.SortStableFunc(list, byNumber)
	changes = Changes{Added: without(list, c.Pupils), Dropped: without(c.Pupils, list)}
	c.Pupils, c.Former = list, known
	return changes
}

func sameName(a, b string) bool { return quiz.NameKey(a) == quiz.NameKey(b) }
func byNumber(a, b Pupil) int   { return cmp.Compare(a.Number, b.Number) }

func without(all, some []Pupil) []Pupil {
	return slices.DeleteFunc(slices.Clone(all), func(p Pupil) bool {
		return slices.ContainsFunc(some, func(other Pupil) bool { return other.ID == p.ID })
	})
}

// Find returns the pupil with a number, or the only one whom some of a name fits:
// "Ana", "ana sou" or "Ana Souza", for Ana Beatriz de Souza.
func (c *Class) Find(typed string) (Pupil, error) {
	key := quiz.NameKey(typed)
	number, _ := strconv.Atoi(key) // nobody has the number zero
	words, short := strings.Fields(strings.ReplaceAll(key, ".", " ")), c.ShortNames()
	for _, fits := range []func(Pupil) bool{
		func(p Pupil) bool { return p.Number == number },
		func(p Pupil) bool { return quiz.NameKey(p.Name) == key },
		func(p Pupil) bool { return quiz.NameKey(short[p.ID]) == key && strings.ContainsAny(key, "()") },
		func(p Pupil) bool {
			return hasWords(p.Name, words, func(word, given string) bool { return word == given })
		},
		func(p Pupil) bool { return hasWords(p.Name, words, strings.HasPrefix) },
	} {
		switch found := slices.DeleteFunc(slices.Clone(c.Pupils), func(p Pupil) bool { return !fits(p) }); {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1:
			return Pupil{}, ErrAmbiguous
		}
	}
	return Pupil{}, ErrNotListed
}

// hasWords reports whether a name has some words in their order. A letter or two
// alone is not enough, or anybody could try out the whole class.
func hasWords(name string, given []string, matches func(word, given string) bool) bool {
	if len(strings.Join(given, "")) < 3 && !slices.Equal(given, strings.Fields(quiz.NameKey(name))[:1]) {
		return false
	}
	for word := range strings.FieldsSeq(quiz.NameKey(name)) {
		if len(given) > 0 && matches(word, given[0]) {
			given = given[1:]
		}
	}
	return len(given) == 0
}

// ShortNames returns, by ID, what others may see of each pupil's name: her first
// name, then if need be the initial of her last, and then her number.
func (c *Class) ShortNames() map[string]string {
	names := map[string]string{}
	forms := []func(p Pupil, words []string) string{
		func(_ Pupil, words []string) string { return words[0] },
		func(_ Pupil, words []string) string {
			if len(words) == 1 {
				return words[0]
			}
			return words[0] + " " + string([]rune(words[len(words)-1])[0]) + "."
		},
		func(p Pupil, words []string) string { return words[0] + " (" + strconv.Itoa(p.Number) + ")" },
	}
	left := c.Pupils
	for _, form := range forms {
		holders := map[string]int{}
		for _, p := range left {
			words := strings.Fields(p.Name)
			words[0] = string([]rune(words[0])[:min(len([]rune(words[0])), maxFirstName)])
			names[p.ID] = form(p, words)
			holders[quiz.NameKey(names[p.ID])]++
		}
		left = slices.DeleteFunc(slices.Clone(left), func(p Pupil) bool { return holders[quiz.NameKey(names[p.ID])] == 1 })
	}
	return names
}

// maxFirstName leaves a short name within the length of a player's.
const maxFirstName = 40
