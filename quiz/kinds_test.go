package quiz_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

func ofKind(kind quiz.Kind) quiz.Question { return quiztest.Kinds()[slices.Index(quiz.Kinds(), kind)] }

func TestCredit(t *testing.T) {
	const refused = -1
	for kind, lines := range map[quiz.Kind]map[string]float64{
		quiz.KindChoice:   {"B": 1, "b": 1, "A": 0, "D": refused, "AB": refused, "-": refused, ",": refused},
		quiz.KindMultiple: {"A C": 1, "ca": 1, "A": 0.5, "A,B,C": 2.0 / 3, "abcde": 0, "B": 0, "AA": refused, "A F": refused},
		quiz.KindTyped:    {"  brasília ": 1, "BRASI\u0301LIA": 1, "distrito   federal": 1, "Brasília. ": 1, "Brasília...": 0, "Brasilia": 0, "DistritoFederal": 0},
		quiz.KindNumeric:  {"9.8": 1, "9,9": 1, "9.7 m/s": 1, "49/5": 1, "98e-1M/S": 0, "9.8m/S": 1, "9.91": 0, "9.8 km/h": 0, "fast": refused},
		quiz.KindMatching: {"A B A": 1, "abb": 2.0 / 3, "a--": 1.0 / 3, "AB": refused, "ABD": refused},
		quiz.KindOrdering: {"ABCD": 1, "BACD": 0.5, "DCBA": 0, "ABC": refused, "AABC": refused},
		quiz.KindGaps:     {"B; 3; ICE": 1, "liquid;3;-": 2.0 / 3, "a;;ice": 1.0 / 3, "B; 3x; ice": refused, "B; 3": refused, ";;": refused},
		quiz.KindOpen:     {"Light is scattered.": 0},
	} {
		item := quiz.Item{Question: ofKind(kind)}
		for line, want := range lines {
			response, err := item.Read(quiz.Reply{Text: line}, quiz.DecimalPoint)
			entry, _ := item.Grade(response)
			if errors.Is(err, quiz.ErrBadResponse) {
				entry.Credit = refused
			}
			if math.Abs(entry.Credit-want) > 1e-9 || entry.Unmarked != (kind == quiz.KindOpen) {
				t.Errorf("%s %q: got %+v, %v; want %v", kind, line, entry, err, want)
			}
		}
	}
}

func TestAChoiceMayBePartlyRight(t *testing.T) {
	choice := quiz.Choice{Options: quiz.PlainAll("x", "y", "z"), Credits: []float64{1, 0.5, 0}}
	entry, err := quiz.Item{Question: quiz.Question{Answer: choice}}.Grade(quiz.Response{Options: []int{1}})
	if err != nil || entry.Credit != 0.5 || entry.Right() {
		t.Errorf("got %+v, %v", entry, err)
	}
}

func TestTheKeyIsRightHoweverItIsDealtTypedOrStored(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, q := range append(quiztest.Kinds(), quiztest.Rich()) {
		for range 20 {
			dealt := quiz.Deal(q, rng)
			stored, err := json.Marshal(dealt)
			var item quiz.Item
			if err = errors.Join(err, json.Unmarshal(stored, &item)); err != nil || item.Validate() != nil {
				t.Fatal(string(stored), err)
			}
			if diff := cmp.Diff(dealt, item, cmpopts.IgnoreFields(quiz.Picture{}, "Data")); diff != "" {
				t.Fatal(diff)
			}
			reply := item.Reply(q.Answer.Key(), quiz.DecimalComma)
			for _, given := range []quiz.Reply{reply, {Text: reply.String()}} {
				response, err := item.Read(given, quiz.DecimalComma)
				entry, _ := item.Grade(response)
				if err != nil || !response.Equal(q.Answer.Key()) || entry.Right() == (q.Kind() == quiz.KindOpen) {
					t.Fatalf("%s: %q gave %+v, %v", q.Kind(), given, entry, err)
				}
			}
		}
	}
}

func TestOptionsInTheKeysOrderAreAlwaysShuffled(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for kind, want := range map[quiz.Kind]int{quiz.KindOrdering: 24, quiz.KindMatching: 6, quiz.KindMultiple: 1} {
		q, orders := ofKind(kind), map[string]bool{}
		q.KeepOrder = true
		for range 500 {
			orders[quiz.Reply{List: quiz.Deal(q, rng).Shown().Options}.String()] = true
		}
		if len(orders) != want {
			t.Errorf("%s came in %d orders, want %d", kind, len(orders), want)
		}
	}
	statements := quiz.Question{Answer: quiz.Matching{Prompts: quiz.PlainAll("p", "q"), Options: quiz.PlainAll("False", "True"), Right: []int{0, 1}}}
	if got := quiz.Deal(statements, rng).Shown().Options; got[0] != "True" {
		t.Errorf("statements are offered %q", got)
	}
}

func TestKeysInWords(t *testing.T) {
	var got []string
	for _, q := range quiztest.Kinds() {
		got = append(got, quiz.Item{Question: q}.DescribeKey(quiz.DecimalComma))
	}
	want := []string{
		"(B) Jupiter", "(A) Saturn; (C) Jupiter", "Brasília / Distrito Federal", "9,8 m/s ± 0,1", "1: (A) Mammal; 2: (B) Bird; 3: (A) Mammal",
		"(A) Mercury; (B) Earth; (C) Saturn; (D) Neptune", "1: (B) liquid; 2: 3; 3: ice", "",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestInvalidRecordsAreRefused(t *testing.T) {
	for _, record := range []string{
		`{"options": ["x"], "answer": "A"}`, `{"options": ["x", "y"], "answer": "C"}`, `{"options": ["x", "y"], "answer": "A", "credits": [1]}`,
		`{"kind": "multiple", "options": ["x", "y"]}`, `{"kind": "ordering", "options": ["x", "y"], "answer": ["A", "A"]}`,
		`{"kind": "matching", "prompts": ["p"], "options": ["x", "y"], "answer": ["?"]}`, `{"kind": "typed", "answer": [" "]}`,
		`{"kind": "numeric"}`, `{"kind": "numeric", "answer": {"value": 1, "tolerance": -1}}`, `{"kind": "riddle"}`, `{"kind": "open", "points": -1}`,
		`{"kind": "gaps", "question": "[[2]]", "gaps": [{"kind": "typed", "answer": ["x"]}]}`, `{"kind": "gaps", "question": "[[1]]", "gaps": [{"kind": "open"}]}`,
	} {
		if err := json.Unmarshal([]byte(record), new(quiz.Question)); !errors.As(err, new(quiz.InvalidError)) {
			t.Errorf("%s: %v", record, err)
		}
	}
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	type q = quiz.Quantity
	for typed, want := range map[string]q{
		"3,14": {Value: 3.14}, "3.14": {Value: 3.14}, ",5": {Value: 0.5}, "0,500": {Value: 0.5}, "−7": {Value: -7}, "12.": {Value: 12},
		"1.234,5": {Value: 1234.5}, "1,234.5": {Value: 1234.5}, "1.000.000": {Value: 1e6}, "1 000 000": {Value: 1e6}, "1234,567": {Value: 1234.567},
		"1/2": {Value: 0.5}, "2 1/2": {Value: 2.5}, "-2½": {Value: -2.5}, "1e3": {Value: 1000}, "6,022x10^23": {Value: 6.022e23}, "6.022e23": {Value: 6.022e23},
		"3 × 10⁸ m/s²": {Value: 3e8, Unit: "m/s²"}, "10⁻³": {Value: 0.001}, "80km/h": {Value: 80, Unit: "km/h"}, "R$ 5,50": {Value: 5.5, Unit: "R$"},
		"2,500": {Value: 2.5, Ambiguous: true}, "2.500": {Value: 2500, Ambiguous: true},
	} {
		if got, ok := quiz.DecimalComma.Parse(typed); !ok || got != want {
			t.Errorf("%q: got %+v, %v", typed, got, ok)
		}
	}
	if got, _ := quiz.DecimalPoint.Parse("2,500"); got.Value != 2500 {
		t.Errorf("in English, 2,500 is %v", got.Value)
	}
	for _, typed := range []string{"", "x", "1/0", "1,2,3", "1.2.3", "1 2", "2+2", "2^3", "2³", "1e999", "1/2/3", "NaN"} {
		if got, ok := quiz.DecimalComma.Parse(typed); ok {
			t.Errorf("%q was read as %+v", typed, got)
		}
	}
}

func TestARootNeedsNoBracketsInATypedFraction(t *testing.T) {
	sine := quiz.Typed{Accepted: []string{"(√3)/2"}}
	for typed, want := range map[string]float64{"√3/2": 1, "(√3) / 2": 1, "√(3/2)": 0} {
		if got, err := sine.Grade(quiz.Response{Text: typed}); got != want || err != nil {
			t.Errorf("%q earns %v, %v", typed, got, err)
		}
	}
}
