package roll

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
)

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
		found := slices.DeleteFunc(slices.Clone(c.Pupils), func(p Pupil) bool { return !fits(p) })
		switch {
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
