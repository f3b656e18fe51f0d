package class

import (
	"slices"
	"testing"

	"github.com/games/games/quiz"
)

func TestAVerdictGoesByTheKeyThatGivesMost(t *testing.T) {
	own := quiz.Ordering{Options: quiz.PlainAll("x", "y", "z"), Right: []int{0, 1, 2}}
	given := quiz.Response{Options: []int{1, 0, 2}}
	q := MarkedQuestion{Keys: []quiz.Answer{own, quiz.Rekey(own, given)}}
	item := quiz.Item{Question: quiz.Question{Answer: own}}
	if v := q.Verdict(item, quiz.Entry{Response: given}, quiz.DecimalPoint); !slices.Equal(v.Parts, []bool{true, true, true}) {
		t.Errorf("an accepted order: %+v", v)
	}
	if v := q.Verdict(item, quiz.Entry{}, quiz.DecimalPoint); !slices.Equal(v.Answer.List, []string{"A", "B", "C"}) {
		t.Errorf("a blank: %+v", v)
	}
}
