// Package roll keeps a teacher's class lists. A pupil has an identity that outlasts
// any change to her name or number, so her grades stay hers.
package roll

import (
	"cmp"
	"crypto/rand"
	"errors"
	"slices"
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
