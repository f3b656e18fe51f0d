package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/xuri/excelize/v2"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
)

// kindsBank has a question of each kind, of which the last is open.
const kindsBank = `[
{"question": "Which planet is largest?", "options": ["Mars", "Jupiter", "Venus"], "answer": "B"},
{"kind": "multiple", "question": "Which are gas giants?", "options": ["Saturn", "Mars", "Jupiter", "Venus"], "answer": ["A", "C"]},
{"kind": "typed", "question": "What is the capital of Brazil?", "answer": ["Brasília"]},
{"kind": "numeric", "question": "How many metres are 2.5 km?", "answer": {"value": 2500, "unit": "m"}},
{"kind": "matching", "question": "Match each animal to its class.", "prompts": ["Whale", "Eagle", "Bat", "Hen"], "options": ["Mammal", "Bird", "Cartilaginous fish"], "answer": ["A", "B", "A", "B"]},
{"kind": "ordering", "question": "Order these from the Sun outwards.", "options": ["Mercury", "Earth", "Saturn", "Neptune"], "answer": ["A", "B", "C", "D"]},
{"kind": "gaps", "question": "Water is a [[1]] at room temperature, and freezes into [[2]].", "gaps": [{"options": ["solid", "liquid"], "answer": "B"}, {"kind": "typed", "answer": ["ice"]}]},
{"kind": "open", "question": "Why is the sky blue?"}
]`

func bankFile(tb testing.TB, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "test.json")
	must(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestClassPlaysEveryKind(t *testing.T) {
	h := hostClass(t, bankFile(t, kindsBank), "--seed", "1")
	ana := h.join("Ana")
	var options []string
	lettersOf := func(texts ...string) (letters []string) {
		for _, text := range texts {
			letters = append(letters, quiz.Letter(slices.Index(options, text)))
		}
		return letters
	}
	for i, c := range []struct {
		reply  func() quiz.Reply
		credit float64
	}{
		{func() quiz.Reply { return quiz.Reply{Text: "b"} }, 1},
		{func() quiz.Reply { return quiz.Reply{List: []string{"C"}} }, 0.5},
		{func() quiz.Reply { return quiz.Reply{Text: "=Brasilia"} }, 0},
		{func() quiz.Reply { return quiz.Reply{Text: "2,500"} }, 1},
		{func() quiz.Reply { return quiz.Reply{List: lettersOf("Mammal", "Bird", "", "Bird")} }, 0.75},
		{func() quiz.Reply { return quiz.Reply{List: lettersOf("Mercury", "Earth", "Neptune", "Saturn")} }, 0.5},
		{func() quiz.Reply { return quiz.Reply{List: []string{"B", " ICE"}} }, 1},
	} {
		options = h.order(map[bool]string{true: "start", false: "next"}[i == 0], "question").Options
		reply, err := json.Marshal(c.reply())
		must(t, err)
		expectReply(t, ana.Send("POST", "/api/answer", fmt.Sprintf(`{"number":%d,"answer":["Z","Z","Z"]}`, i+1)), "400 bad-answer")
		expectReply(t, ana.Send("POST", "/api/answer", fmt.Sprintf(`{"number":%d,"answer":%s}`, i+1, reply)), phonetest.OK)
		h.await("reveal")
		view := ana.Watch().Until("reveal")
		expectSame(t, view.Text, [2]float64{view.Credit, float64(view.Gained)}, [2]float64{c.credit, 1000 * c.credit})
	}
	h.join("Late")
	h.order("next", "end")
	expectSame(t, "a word of the open question", strings.Contains(h.hangUp(), "1 "), true)

	results := h.results()
	expectSame(t, "the number as it was read", *results.Players[0].Answers[3], "2500")
	expectSame(t, "a latecomer's credits", results.Players[1].Credits, make([]*float64, 7))
	path := filepath.Join(t.TempDir(), "quiz")
	run := func(args ...string) string {
		return finish(t, commandIn(t, h.home, append([]string{"quiz", "results", "last"}, args...)...), "").stdout
	}
	run("-o", path+".csv")
	run("-o", path+".xlsx")
	csv, err := os.ReadFile(path + ".csv")
	must(t, err)
	for output, want := range map[string]string{
		run():       "Ana   4,750      3  67.86  ✓ ~ ✗ ✓ ~ ~ ✓\nLate      0      0      0  . . . . . . .\n",
		string(csv): "Ana,4750,3,B,C,'=Brasilia,2500,",
	} {
		if !strings.Contains(output, want) {
			t.Errorf("%q is not in:\n%s", want, output)
		}
	}
	book, err := excelize.OpenFile(path + ".xlsx")
	must(t, err)
	defer func() { _ = book.Close() }()
	answers, err := book.GetRows("Answers")
	must(t, err)
	expectSame(t, "a partly right answer", answers[2], []string{"Ana", "2", "Which are gas giants?", "(C) Jupiter", "0.5"})
	expectSame(t, "a latecomer's answer", answers[8], []string{"Late", "1", "Which planet is largest?", "not yet joined"})
}
