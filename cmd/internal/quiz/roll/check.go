package roll

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
)

// A ListError says why a list cannot be taken.
type ListError struct {
	// Code names a message, and Value is its argument. Line is zero for the whole list.
	Code, Value string
	Line        int
}

func (e *ListError) Error() string { return "roll: " + e.Code + " at line " + strconv.Itoa(e.Line) }

// Check says why some pupils make no class, if they do not. Its Line counts them from 1.
func Check(pupils []Pupil) *ListError {
	switch {
	case len(pupils) == 0:
		return &ListError{Code: "empty"}
	case len(pupils) > MaxPupils:
		return &ListError{Code: "too-many", Value: strconv.Itoa(MaxPupils)}
	}
	numbers, unnumbered := map[int]bool{}, map[string]bool{}
	for i, p := range pupils {
		key := quiz.NameKey(p.Name)
		switch {
		case key == "" || len([]rune(p.Name)) > maxName || strings.ContainsFunc(p.Name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }):
			return &ListError{"bad-name", p.Name, i + 1}
		case p.Number < 0:
			return &ListError{"bad-number", strconv.Itoa(p.Number), i + 1}
		case p.Number > 0 && numbers[p.Number]:
			return &ListError{"number-twice", strconv.Itoa(p.Number), i + 1}
		case p.Number == 0 && unnumbered[key]:
			return &ListError{"name-twice", p.Name, i + 1}
		}
		numbers[p.Number] = true
		if p.Number == 0 {
			unnumbered[key] = true
		}
	}
	return nil
}
