package quiz_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/quiz"
)

func TestRepliesAsPeopleWriteThem(t *testing.T) {
	const refused, ambiguous = "refused", "ambiguous"
	words := func(s string) []quiz.Text { return quiz.PlainAll(strings.Fields(s)...) }
	three, pqr := words("x y z"), words("p q r")
	for _, c := range []struct {
		answer quiz.Answer
		lines  map[string]string
	}{
		{quiz.Choice{Options: three}, map[string]string{"b)": "B", "(c)": "C", "A.": "A", "v": refused, "2": refused, "b?": refused, "a e b": refused}},
		{quiz.Choice{Options: words("u v w x y z")}, map[string]string{"f": "F"}},
		{quiz.Choice{Options: words("True False")}, map[string]string{"v": "A", "T": "A", "f": "B", "Falso": "B", "b": "B", "c": refused, "e": refused}},
		{quiz.Choice{Options: words("Errado Certo")}, map[string]string{"c": "B", "E": "A", "certo": "B", "a": "A"}},
		{quiz.Choice{Options: words("Não Sim")}, map[string]string{"s": "B", "não": "A", "v": refused}},
		{quiz.Choice{Options: words("Cat Dog")}, map[string]string{"c": refused}},
		{quiz.Multiple{Options: three}, map[string]string{"a e c": "A C", "a and c": "A C", "a), b) e c)": "A B C", "a-c": "A C", "a e": refused, "1a": refused}},
		{quiz.Multiple{Options: words("u v w x y z")}, map[string]string{
			"a e c": ambiguous, "A E C": ambiguous, "A e C": "A C", "a e e": "A E", "a, e, c": "A C E", "a c e": "A C E", "A E F": "A E F",
		}},
		{quiz.Matching{Prompts: pqr, Options: words("Verdadeiro Falso")}, map[string]string{
			"VFV": "A B A", "v f t": "A B A", "V – F – V": "A B A", "v-f": "A - B", "falso, falso e verdadeiro": "B B A", "1V 2F 3F": "A B B", "v f": refused,
		}},
		{quiz.Matching{Prompts: pqr, Options: words("Certo Errado")}, map[string]string{"c e c": "A B A", "c, e e c": "A B A"}},
		{quiz.Matching{Prompts: pqr, Options: words("v w x y z")}, map[string]string{
			"1c 2a 3b": "C A B", "1-C, 2-A, 3-B": "C A B", "3b 1c": "C - B", "1 e 2 a e 3 b": "E A B", "1c2a3b": "C A B", "a e c": "A E C",
			"1c 1a 3b": refused, "1c 2a 4b": refused, "1c a b": refused, "1ca 3b": refused, "c1 a2 b3": refused, "3 1 2": refused,
		}},
		{quiz.Ordering{Options: three}, map[string]string{"c > a > b": "C A B", "c->a->b": "C A B", "c-a-b": "C A B", "1º c, 2º a, 3º b": "C A B", "1c 2a": refused}},
		{quiz.Gaps{quiz.Choice{Options: three}, quiz.Choice{Options: words("True False")}}, map[string]string{"1c 2f": "C B", "c e v": "C A", "y; falso": "B B"}},
	} {
		item := quiz.Item{Question: quiz.Question{Answer: c.answer}}
		for line, want := range c.lines {
			response, err := item.Read(quiz.Reply{Text: line}, quiz.DecimalComma)
			got := item.Reply(response, quiz.DecimalComma).String()
			if errors.Is(err, quiz.ErrAmbiguousE) {
				got = ambiguous
			} else if errors.Is(err, quiz.ErrBadResponse) {
				got = refused
			}
			if got != want {
				t.Errorf("%s %q: got %q, want %q", item.Question.Kind(), line, got, want)
			}
		}
	}
}

func TestAUnitWhereThereIsNoneIsNamed(t *testing.T) {
	item := quiz.Item{Question: quiz.Question{Answer: quiz.Numeric{Value: 1500}}}
	if _, err := item.Read(quiz.Reply{Text: "1500 m"}, quiz.DecimalPoint); !errors.Is(err, quiz.ErrNoUnit) {
		t.Error(err)
	}
}

func TestWrongByAccents(t *testing.T) {
	city := quiz.Typed{Accepted: []string{"São Paulo"}}
	given := quiz.Response{Gaps: []quiz.Response{{Text: "sao paulo"}, {Text: "são paulo"}, {Text: "sao-paulo"}, {}}}
	if got := quiz.WrongByAccents(quiz.Gaps{city, city, city, city}, given); !slices.Equal(got, []string{"sao paulo"}) {
		t.Errorf("got %q", got)
	}
}
