package quiz

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

// Spellings returns what a person may type for the option at a place, in any
// case and beside its letter: "b)" or, of true and false, "f" and "falso". Such a
// pair is lettered A and B, so no initial can be taken for an option's letter.
func (f Form) Spellings(place int) []string {
	letter, options := Letter(place), Strings(f.Options)
	all := []string{letter + ")", "(" + letter + ")", letter + "."}
	if isTrue := truth.IndexOfTrue(options); isTrue == place {
		all = append(all, "t", "v", "true", "verdadeiro", "verdadeira")
	} else if isTrue >= 0 {
		all = append(all, "f", "false", "falso", "falsa")
	} else if !areYesAndNo(options) {
		return all
	}
	word := fold.Key(options[place])
	return append(all, word, word[:1])
}

func areYesAndNo(options []string) bool {
	return len(options) == 2 && slices.Contains([]string{"yesno", "noyes", "simnao", "naosim"}, fold.Key(options[0]+options[1]))
}

// dashes are what a spreadsheet or a person may put for a blank.
var dashes = strings.NewReplacer("->", " ", "–", blank, "—", blank, "−", blank, "_", blank)

func isSeparator(c rune) bool {
	return unicode.IsSpace(c) || strings.ContainsRune(",;/|'.()<>→&+", c)
}

// SplitLetters returns each sign of a line such as "b, a – c" that is no
// separator. Any dash becomes "-".
func SplitLetters(line string) []string {
	return strings.Split(strings.Join(strings.FieldsFunc(dashes.Replace(line), isSeparator), ""), "")
}

var (
	// lastE matches a line whose last part may be joined by the Portuguese "e".
	lastE = lazy.Regexp(`^(.*\S)\s+([eE])\s+([^\s,;]+)$`)
	// numbered matches "1c", "2-A" and "3: falso".
	numbered = lazy.Regexp(`([0-9]+)[º°]?[\s.:=)>→-]*\(?(\pL+)`)
	// dashed matches letters with a dash between each two.
	dashed = lazy.Regexp(`^[^-](-[^-])+$`)
)

// letters reads a line that should name count options, or any number if count is 0.
func (f Form) letters(line string, count int) ([]string, error) {
	line = dashes.Replace(strings.ReplaceAll(line, " and ", " "))
	if count > 1 && numbered().MatchString(line) {
		return f.numberedLetters(line, count)
	}
	all := f.split(line)
	if len(all) == count {
		return all, nil
	}
	if m := lastE().FindStringSubmatch(line); m != nil {
		before, last := f.split(m[1]), f.split(m[3])
		without := slices.Concat(before, last)
		isSetApart := m[2] == "e" && m[3] != strings.ToLower(m[3]) // as in "A e C"
		switch {
		case count > 0, len(f.Options) <= PlaceOf("E"), isSetApart, slices.Contains(without, "E"):
			all = without
		case !slices.IsSorted(all):
			return nil, ErrAmbiguousE
		}
	}
	if dashed().MatchString(strings.Join(all, "")) {
		all = slices.DeleteFunc(all, func(s string) bool { return s == blank })
	}
	return all, nil
}

// split returns the capital letter of each option that a line names, and any other sign as it is.
func (f Form) split(line string) (all []string) {
	letterOf := map[string]string{}
	for place := range f.Options {
		for _, spelling := range f.Spellings(place) {
			letterOf[spelling] = Letter(place)
		}
	}
	for field := range strings.FieldsFuncSeq(strings.ReplaceAll(line, blank, " - "), isSeparator) {
		if letter, ok := letterOf[fold.Key(field)]; ok && !strings.ContainsFunc(field, unicode.IsPunct) {
			all = append(all, letter)
			continue
		}
		for sign := range strings.SplitSeq(field, "") {
			all = append(all, cmp.Or(letterOf[strings.ToLower(sign)], strings.ToUpper(sign)))
		}
	}
	return all
}

// numberedLetters reads "1c 3b" as C, a blank and B.
func (f Form) numberedLetters(line string, count int) ([]string, error) {
	isStray := func(sign string) bool { return sign != blank }
	if slices.ContainsFunc(SplitLetters(strings.ReplaceAll(numbered().ReplaceAllString(line, ""), " e ", " ")), isStray) {
		return nil, ErrBadResponse
	}
	all := make([]string, count)
	for _, m := range numbered().FindAllStringSubmatch(line, -1) {
		number, _ := strconv.Atoi(m[1]) // one that is too large is refused below
		letter := f.split(m[2])
		if number < 1 || number > count || all[number-1] != "" || len(letter) != 1 {
			return nil, ErrBadResponse
		}
		all[number-1] = letter[0]
	}
	return all, nil
}
