package bank_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// keys reads rows of four options and a key, and returns the right options and
// then the findings.
func keys(t *testing.T, answers bank.Answers, rows ...string) string {
	t.Helper()
	content := header
	for i, row := range rows {
		content += fmt.Sprintf("Q%d?,%s\n", i, strings.ReplaceAll(row, " ", ","))
	}
	b := readAll(t, bank.Options{Answers: answers}, source("bank", content))
	var got []string
	for _, q := range b.Questions {
		got = append(got, q.Answer.Form().Options[q.Answer.Key().Options[0]].String())
	}
	for _, f := range b.Findings {
		got = append(got, fmt.Sprintf("%s.%s", f.Code, f.Reason))
	}
	return strings.Join(got, " ")
}

func TestKeysAreSettledFromTheWholeFile(t *testing.T) {
	for _, tt := range []struct {
		name    string
		answers bank.Answers
		rows    []string
		want    string
	}{
		{"a 0 counts from 0", bank.Auto, gives("w x y z 1", "w x y z 0"), "x w"},
		{"a 4 counts from 1", bank.Auto, gives("w x y z 1", "w x y z 4.0"), "w z"},
		{"a short question tells", bank.Auto, gives("w x y z 1", "yes no   2"), "w no"},
		{"neither is told once", bank.Auto, gives("w x y z 1", "w x y z 3"), "ambiguous-answer.readings"},
		{"from0 settles it", bank.From0, gives("w x y z 1", "w x y z 3"), "x z"},
		{"from1 settles it", bank.From1, gives("w x y z 1", "w x y z 3"), "w y"},
		{"both", bank.Auto, gives("w x y z 0", "w x y z 4", "w x y z 4"), "ambiguous-answer.bases"},
		{"both, from1", bank.From1, gives("w x y z 0", "w x y z 4"), "z bad-answer.number"},
		{"out of range", bank.Auto, gives("w x y z 0", "w x y z 7"), "w bad-answer.number"},
		{"numbers as text", bank.Auto, gives("4 3 2 1 1", "15 16 17 18 17"), "1 17"},
		{"0 and 4 as text", bank.Auto, gives("4 3 2 0 0", "4 3 2 1 4"), "0 4"},
		{"text against numbers", bank.Auto, gives("4 3 2 1 4"), "ambiguous-answer.readings"},
		{"text settles it", bank.Text, gives("4 3 2 1 4"), "4"},
		{"text and numbers agree", bank.Auto, gives("1 2 3 4 4", "1 2 3 4 2"), "4 2"},
		{"letters against text", bank.Auto, gives("B A D C A"), "ambiguous-answer.readings"},
		{"letter settles it", bank.Letter, gives("B A D C A"), "B"},
		{"letters, by the other rows", bank.Auto, gives("B A D C A", "w x y z d"), "B z"},
		{"text, by the other rows", bank.Auto, gives("C Go Lua Zig C", "ww xx yy zz XX"), "C xx"},
		{"a slip among texts is no position", bank.Auto, gives("ww xx yy zz xx", "ww xx yy zz yy", "10 20 30 40 3"), "xx yy bad-answer.text"},
		{"one slip does not turn texts into positions", bank.Auto, append(slices.Repeat(gives("4 3 2 1 4"), 9), "5 6 7 1 4"), "1 ambiguous-answer.readings"},
		{"a text among letters", bank.Auto, gives("w x y z A", "w x y z B", "ww xx yy zz yy"), "w x yy"},
		{"exact text beats case", bank.Auto, gives("go Go GO gO GO"), "GO"},
		{"a flag for another file's numbers", bank.From0, gives("w x y z B"), "x"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if got := keys(t, tt.answers, tt.rows...); got != tt.want {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}

func TestLetterAmongTextKeysInOurShape(t *testing.T) {
	content := source("bank", `[{"question": "Q?", "options": ["ww", "xx", "yy", "zz"], "answer": "xx"},
{"question": "R?", "options": ["C", "Go", "Lua", "Zig"], "answer": "C"},
{"question": "S?", "options": ["b", "a - b", "a + b", "a"], "answer": "a - b"}]`)
	const q, s = "Q? | ww | *xx | yy | zz", "S? | b | *a - b | a + b | a"
	expect(t, readAll(t, bank.Options{}, content), q, s, "2:68 ambiguous-answer.readings")
	expect(t, readAll(t, bank.Options{Answers: bank.Text}, content), q, "R? | *C | Go | Lua | Zig", s)
}

func TestNotes(t *testing.T) {
	var allB, longest, fair []string
	for i := range 10 {
		letter := string(rune('A' + i%4))
		options := []string{"w", "x", "y", "z"}
		allB = append(allB, "w x y z B")
		fair = append(fair, "w x y z "+letter)
		options[i%4] = "long"
		longest = append(longest, strings.Join(options, " ")+" "+letter)
	}
	for want, rows := range map[string][]string{"x answer-bias.position": allB, "long longest-answer.length": longest, "w x": fair} {
		if got := keys(t, bank.Auto, rows...); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want it to end in %q", got, want)
		}
	}
}

func TestHashedKeysAreSpreadEvenly(t *testing.T) {
	content := "question,correct,wrong 1,wrong 2,wrong 3\n"
	for i := range 400 {
		content += fmt.Sprintf("Question %d?,x,w,y,z\n", i)
	}
	var places [4]int
	for _, q := range read(t, content).Questions {
		choice := q.Answer.(quiz.Choice)
		places[choice.Right]++
		if choice.Options[choice.Right].String() != "x" {
			t.Fatalf("wrong key: %s", brief(q))
		}
	}
	if min(places[0], places[1], places[2], places[3]) < 70 {
		t.Errorf("keys by position: %v", places)
	}
}
