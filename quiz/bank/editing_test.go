package bank_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
	"github.com/games/games/quiz/quiztest"
)

func TestDraftsHoldWhatWasLeftOut(t *testing.T) {
	const text = "## T\n\n1. Q?\n" + keyed + "2. No key?\n" + xy + "3. Lost ![](gone.png)?\n" + keyed + "4. Q?\n" + keyed + "5. Past?\n" + xy + "Answer: E\n" +
		"6. Why?\n7. Torn?\n*a) x\nb) y\nAnswer: B\n8. Twice?\n" + keyed
	b := readAll(t, bank.Options{Drafts: true}, source("a.md", text), source("b.txt", "Twice?\n"+xy+"Answer: A"))
	var got []string
	for _, d := range b.Drafts {
		c, _ := d.Question.Answer.(quiz.Choice)
		line := fmt.Sprint(d.Question.Text(), " ", quiz.Strings(c.Options), " ", c.Right, " ", d.LeftOut)
		for _, i := range d.Findings {
			line += " " + string(b.Findings[i].Code)
		}
		got = append(got, line)
	}
	want := []string{
		"Q? [x y] 1 false", "No key? [x y] -1 true missing-field", "Lost ? [x y] 1 true picture", "Past? [x y] -1 true bad-answer", "Why? [] -1 true unsupported",
		"Torn? [x y] -1 true bad-answer", "Twice? [x y] 1 true", "Twice? [x y] 0 true conflicting-answers",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestNewPicture(t *testing.T) {
	want := quiztest.Rich().Stem[0].Picture
	if got, err := bank.NewPicture(want.Data); err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := bank.NewPicture([]byte("%PDF")); err == nil {
		t.Error("a PDF was taken for a picture")
	}
}
