package record

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz"
)

// A Loss is a part of a question that a format cannot hold.
type Loss string

// The losses.
const (
	LostQuestion Loss = "question"
	LostPoints   Loss = "points"
	LostID       Loss = "id"
	LostUnit     Loss = "unit"
	// LostCase is that capitals count in a typed answer.
	LostCase Loss = "case"
	// LostLines is the room to write an open answer in.
	LostLines Loss = "lines"
	// LostFormatting is that of the options to match.
	LostFormatting Loss = "formatting"
)

// LookLabelled reports whether each option begins with its own letter or number, as
// "A. Huxley" and "B. Stoker" do. A writer must then say that these are no labels.
func LookLabelled(options []quiz.Text) bool {
	for i, option := range options {
		text := strings.ToUpper(strings.TrimPrefix(option.String(), "("))
		rest := strings.TrimPrefix(strings.TrimPrefix(text, Letter(i)), strconv.Itoa(i+1))
		if rest == text || strings.IndexAny(rest, ").: ") != 0 {
			return false
		}
	}
	return len(options) > 0
}
