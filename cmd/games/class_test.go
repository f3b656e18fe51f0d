package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

const formulaName = "=1+1"

// playedClass plays two questions of three, in two teams, and quits.
func playedClass(t *testing.T) *classHost {
	t.Helper()
	h := hostClass(t, doublesBank(t, 3), "--teams", "2", "--count", "2")
	expectSame(t, "the lobby's choices", h.expect("prompt").Choices, []string{"start", "quit", "ranking", "kick", "release", "lock", "unlock", "restore"})
	zoe, ana, odd := h.join("Zoë"), h.join("ana"), h.join(formulaName)
	for _, name := range []string{"Zoë", "ana", formulaName} {
		expectSame(t, "who joined", h.expect("joined").Name, name)
	}
	sees := zoe.Watch()
	ana.Watch()
	odd.Watch()

	h.say("@1 start")
	expectSame(t, "the options", h.expect("question").Options, []string{"20", "21", "22", "23"})
	expectSame(t, "the first choice", h.expect("prompt").Choices[0], "reveal")
	expectReply(t, zoe.Answer(1, "A"), phonetest.OK)
	expectReply(t, ana.Answer(1, "A"), phonetest.OK)
	expectReply(t, odd.Answer(1, "C"), phonetest.OK)
	revealed := h.expect("reveal")
	expectSame(t, "the votes", revealed.Votes, []int{2, 0, 1, 0})
	expectSame(t, "the standings", revealed.Standings, []classStanding{{"Zoë", 1000, 1, 1}, {"ana", 1000, 1, 2}, {formulaName, 0, 3, 1}})
	expectSame(t, "the teams", revealed.Teams, []classStanding{{"", 1000, 1, 2}, {"", 500, 2, 1}})

	h.order("next", "question")
	expectReply(t, ana.Answer(2, "B"), phonetest.OK)
	expectSame(t, "the key", h.order("revelar", "reveal").Answer, "B")
	expectSame(t, "the winner", h.order("next", "end").Standings[0], classStanding{"ana", 2000, 1, 2})
	expectSame(t, "Zoë's misses", sees.Until("end").Missed, []phonetest.View{
		{Number: 2, Text: "What is twice 11?", Options: []string{"21", "22", "23", "24"}, Answer: "B", Explanation: "It is 11 plus 11."},
	})
	h.say("quit")
	expectSame(t, "stderr", h.hangUp(), "")
	return h
}

func TestClassToSpreadsheet(t *testing.T) {
	h := playedClass(t)
	run := func(args ...string) string {
		got := finish(t, commandIn(t, h.home, append([]string{"quiz", "results"}, args...)...), "")
		if got.status != 0 || got.stderr != "" {
			t.Fatalf("%v: %+v", args, got)
		}
		return got.stdout
	}
	id := h.id()
	for output, want := range map[string]string{
		run("--json"):           `"bank":"test.json","players":3,"questions":2}]}`,
		run(id, "--json"):       `"name":"Zoë","score":1000,"right":1,"answers":["A",null],"rank":2,"team":1,"credit":1,"credits":[1,0],"grade":50}`,
		run():                   id,
		run("last"):             "Name  Score  Right  Grade  1 2\n=1+1      0      0      0  C -\nana   2,000      2    100  ✓ ✓\nZoë   1,000      1     50  ✓ -\n",
		run(id, "--lang", "pt"): "67% de acerto: (A) 20\n   Erro mais escolhido (1): (C) 22",
	} {
		if !strings.Contains(output, want) {
			t.Errorf("%q is not in:\n%s", want, output)
		}
	}

	path := filepath.Join(t.TempDir(), "quiz")
	run(id, "-o", path+".csv")
	csv, err := os.ReadFile(path + ".csv")
	must(t, err)
	expectSame(t, "the CSV", strings.Fields(string(bytes.TrimPrefix(csv, []byte("\ufeff")))),
		[]string{
			"name,score,right,1,2,team,team_score,key_1,key_2,credit_1,credit_2,number,grade",
			"'=1+1,0,0,C,,1,500,A,B,0,0,,0", "ana,2000,2,A,B,2,2000,A,B,1,1,,100", "Zoë,1000,1,A,,1,500,A,B,1,0,,50",
		})

	// A file that is in the way is kept, once.
	must(t, os.WriteFile(path+".xlsx", []byte("my questions"), 0o644))
	if got := finish(t, commandIn(t, h.home, "quiz", "results", "último", "-o", path+".xlsx"), ""); !strings.Contains(got.stderr, "quiz.xlsx.bak") {
		t.Errorf("replacing a file: %+v", got)
	}
	run("last", "-o", path+".xlsx")
	kept, err := os.ReadFile(path + ".xlsx.bak")
	must(t, err)
	expectSame(t, "the file that was in the way", string(kept), "my questions")
	book, err := excelize.OpenFile(path + ".xlsx")
	must(t, err)
	defer func() { _ = book.Close() }()
	for sheet, want := range map[string][]string{
		"Pupils":    {formulaName, "0", "0", "0%", "3", "1", "C", "", "0", "500", "0"},
		"Questions": {"1", "What is twice 10?", "(A) 20", "67%", "(C) 22", "2", "0", "1", "0"},
		"Answers":   {formulaName, "1", "What is twice 10?", "(C) 22", "0"},
	} {
		rows, err := book.GetRows(sheet)
		must(t, err)
		expectSame(t, sheet, rows[1], want)
	}
	key, err := book.GetCellValue("Pupils", "H1")
	must(t, err)
	expectSame(t, "the second question's heading", key, "2 (B)")
}

func TestExportedResultsArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no such mode")
	}
	h, dir := playedClass(t), t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "old.xlsx"), []byte("my questions"), 0o644))
	for _, name := range []string{"new.csv", "old.xlsx"} {
		path := filepath.Join(dir, name)
		got := finish(t, commandIn(t, h.home, "quiz", "results", "last", "-o", path), "")
		if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 {
			t.Errorf("%s: %v, %v after %+v", name, info, err, got)
		}
	}
}

func TestArrivalsComeBeforeWhatAWordLeadsTo(t *testing.T) {
	h := openClass(t, t.TempDir(), "quiz", "--audience", "--listen", "127.0.0.1:0", "--name", "Silvio")
	h.expect("prompt")
	h.join("Ana")
	h.say("start")
	h.expect("joined")
	h.expect("manual")
}

func TestNewClassTellsOfAnUnfinishedOne(t *testing.T) {
	h := hostClass(t, doublesBank(t, 1))
	h.join("Ana")
	h.kill()
	for range 2 { // a game that nobody joined does not hide it
		got := finish(t, commandIn(t, h.home, "quiz", "host", "--listen", "127.0.0.1:0"), "start\nquit\n")
		expectSame(t, "a word of --resume in "+got.stdout, strings.Contains(got.stdout, "--resume "+h.id()), true)
	}
}

func TestClassSpeedScoring(t *testing.T) {
	h := hostClass(t, doublesBank(t, 1), "--time", "100s", "--scoring", "speed")
	quick, slow := h.join("quick"), h.join("slow")
	sees := slow.Watch()
	h.order("start", "question")
	left := sees.Until("question").SecondsLeft
	expectReply(t, quick.Answer(1, "A"), phonetest.OK)
	time.Sleep(300 * time.Millisecond) // which is worth a point and a half
	expectReply(t, slow.Answer(1, "A"), phonetest.OK)
	s := h.await("reveal").Standings
	if s[0].Name != "quick" || s[0].Score <= s[1].Score || s[1].Score <= 500 || left < 50 || left > 100 {
		t.Errorf("with %d s left, got %+v", left, s)
	}
	h.kill()
	expectSame(t, "the score on record", h.results().Players[1].Score, s[1].Score)
}

func TestClassShufflesButKeepsKeys(t *testing.T) {
	h := openClass(t, t.TempDir(), "quiz", "host", "--listen", "127.0.0.1:0", "--url", "https://quiz.example/a/", "--seed", "1", "--bank", doublesBank(t, 12))
	expectSame(t, "the link", strings.Split(h.room.Link, "#")[0], "https://quiz.example/a/"+h.room.PIN)
	var order []int
	for word := "start"; len(order) < 12; word = "next" {
		var x int
		q := h.order(word, "question")
		_, err := fmt.Sscanf(q.Text, "What is twice %d?", &x)
		must(t, err)
		expectSame(t, q.Text, q.Options[h.order("reveal", "reveal").Answer[0]-'A'], fmt.Sprint(2*x))
		order = append(order, x)
	}
	h.order("next", "end")
	if slices.IsSorted(order) || len(slices.Compact(slices.Sorted(slices.Values(order)))) != 12 {
		t.Errorf("the order is %v", order)
	}
}
