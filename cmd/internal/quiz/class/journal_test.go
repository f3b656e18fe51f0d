package class

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// playedJournal returns the journal of a game with every kind, pictures that two
// questions share, and every sort of record that a class game has.
func playedJournal(t *testing.T) []byte {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	questions := slices.Concat(quiztest.Kinds()[:7], []quiz.Question{quiztest.Rich(), quiztest.Rich()})
	f := newFixture(t, Plan{PIN: testPIN, Rules: quiz.RoomRules{Teams: 2}, Questions: Deal(questions, 9, true, random)})
	ana, beto, caio := f.join("Ana"), f.join("Bto"), f.join("Caio")
	must(t, errors.Join(f.Rename(beto.token, "Beto"), f.Release("Caio"), f.Lock(true), f.HideRanking(true), f.ChooseURL("http://one")))
	for i, item := range f.Plan.Questions {
		must(t, f.Next())
		for _, p := range []*pupil{ana, beto, caio}[:1+i%3] {
			must(t, f.Answer(p.token, i+1, item.Reply(item.Question.Answer.Key(), quiz.DecimalPoint)))
		}
	}
	must(t, errors.Join(f.Next(), f.Kick("Caio"), f.Kick("Ana"), f.Restore("Ana")))
	data, err := os.ReadFile(journalPath(f.dataDir, f.ID))
	must(t, err)
	return data
}

func TestQuestionsAndPicturesAreStoredOnce(t *testing.T) {
	data := playedJournal(t)
	expect(t, bytes.Count(data, []byte("Which planet is largest?")), 1)
	expect(t, bytes.Count(data, []byte(`"do":"picture"`)), 2)
	c, err := decode(data)
	must(t, err)
	want := quiz.Pictures(quiztest.Rich().Texts()...)
	for i, got := range quiz.Pictures(c.plan.Questions[8].Question.Texts()...) {
		expect(t, bytes.Equal(got.Data, want[i].Data), true)
	}
}

// The journal comes back byte for byte, so no answer is lost or changed.
func TestEveryOneByteChangeIsToldOfAndRepaired(t *testing.T) {
	data, random := playedJournal(t), rand.New(rand.NewPCG(19, 1))
	check := func(at int, value byte) {
		t.Helper()
		if data[at] == value {
			return
		}
		damaged := slices.Clone(data)
		damaged[at] = value
		if c, err := decode(damaged); err != nil || c.damage != (Damage{Repaired: 1}) || !bytes.Equal(c.data, data) {
			t.Fatalf("byte %d, %q to %q: %v, %+v", at, data[at], value, err, c.damage)
		}
	}
	for range 1000 {
		at := random.IntN(len(data))
		check(at, data[at]+byte(1+random.IntN(255)))
	}
	// The bytes that frame a line, at the first and last lines and one between.
	first, middle := bytes.IndexByte(data, '\n'), bytes.Index(data, []byte(`{"do":"ask"`))
	for _, end := range []int{first, middle - 1, len(data) - 1} {
		for at := end - suffixSize - 2; at < min(end+3, len(data)); at++ {
			for _, value := range []byte("\n\r \x00\"}A1") {
				check(at, value)
			}
		}
	}
}

// lose makes the first line that has a text unrepairable.
func lose(data []byte, text string) []byte {
	return bytes.Replace(data, []byte(text), make([]byte, len(text)), 1)
}

func TestALostLineCostsOnlyItself(t *testing.T) {
	f := newFixture(t, choices(3, quiz.RoomRules{}))
	ana, beto := f.join("Ana"), f.join("Beto")
	for number := 1; number <= 2; number++ {
		must(t, errors.Join(f.Next(), ana.answer(number, "A"), beto.answer(number, "B")))
	}
	f.expectPhase(quiz.PhaseReveal)
	data, err := os.ReadFile(journalPath(f.dataDir, f.ID))
	must(t, err)
	for lost, want := range map[string]string{
		`"version":2`:             "Ana 1000 [A A] Beto 1000 [B B] {Repaired:0 Lost:1}",
		`"join","name":"Beto"`:    "Ana 1000 [A A] Beto 1000 [B B] {Repaired:0 Lost:1}",
		`"ask","number":2`:        "Ana 1000 [A A] Beto 1000 [B B] {Repaired:0 Lost:1}",
		`"reveal"`:                "Ana 1000 [A A] Beto 1000 [B B] {Repaired:0 Lost:1}",
		`"name":"Ana","number":1`: "Ana 0 [- A] Beto 1000 [B B] {Repaired:0 Lost:1}",
		"Which, 1?":               "Ana 0 [A] Beto 1000 [B] {Repaired:0 Lost:5}",
	} {
		expect(t, summary(t, homeWith(t, lose(data, lost)), "game"), want)
	}

	// Resuming mends the file, keeps it as it was found, and passes over a lost question.
	damaged := lose(data, "Which, 3?")
	dataDir := homeWith(t, damaged)
	c, err := Resume(dataDir, "game")
	must(t, err)
	expect(t, c.Damage, Damage{Lost: 1})
	must(t, c.Next())
	expect(t, c.Board().Phase, quiz.PhaseEnd)
	must(t, c.Close())
	expect(t, summary(t, dataDir, "game"), "Ana 1000 [A A] Beto 1000 [B B]")
	kept, err := os.ReadFile(journalPath(dataDir, "game") + ".damaged")
	must(t, err)
	expect(t, bytes.Equal(kept, damaged), true)
}

func TestAJournalSavedByAnEditorIsNotDamaged(t *testing.T) {
	data := playedJournal(t)
	c, err := decode(append([]byte("\ufeff"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...))
	must(t, err)
	expect(t, c.damage, Damage{})
	expect(t, bytes.Equal(c.data, data), true)
}

// sample is a journal that every later release must read.
func sample(tb testing.TB, version int) []byte {
	tb.Helper()
	data, err := os.ReadFile(fmt.Sprintf("testdata/v%d.jsonl", version))
	if err != nil {
		tb.Fatal(err)
	}
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

func TestVersion2Opens(t *testing.T) {
	expect(t, summary(t, homeWith(t, sample(t, 2)), "game"), summary(t, homeWith(t, playedJournal(t)), "game"))
}

func TestDamageToVersion1(t *testing.T) {
	const whole, lost = "Ana 1850 [B A] Beto 750 [A A]", " {Repaired:0 Lost:1}"
	for _, c := range [][3]string{
		{"", "", whole},
		{`"ask","number":1`, `"ask","number":2`, whole + lost},
		{`"ask","number":2`, "\x00", whole + lost},
		{`"name":"Ana","number":1`, `"name":"Ana","number":2`, "Ana 900 [- A] Beto 750 [A A]" + lost},
		{`"join","name":"Ana"`, "\x00", "Beto 750 [A A] Ana 1850 [B A]" + lost},
		{`{"do":"reveal"}`, "\x00", whole + lost},
	} {
		expect(t, summary(t, homeWith(t, bytes.Replace(sample(t, 1), []byte(c[0]), []byte(c[1]), 1)), "game"), c[2])
	}
}

func TestUnreadableJournalsAreLeftAlone(t *testing.T) {
	newer, err := appendLine(nil, header{Version: journalVersion + 1, PIN: testPIN})
	must(t, err)
	for _, data := range [][]byte{nil, newer, lose(sample(t, 1), "{"), bytes.Replace(sample(t, 1), []byte(`"answer":"B"`), []byte(`"answer":"J"`), 1)} {
		dataDir := homeWith(t, data)
		_, err = Resume(dataDir, "game")
		expect(t, errors.As(err, new(*UnreadableError)), true)
		left, err := os.ReadFile(journalPath(dataDir, "game"))
		must(t, err)
		expect(t, bytes.Equal(left, data), true)
	}
}

func TestResumingAfterALineCutShort(t *testing.T) {
	upgraded, err := decode(sample(t, 1))
	must(t, err)
	for _, whole := range [][]byte{sample(t, 1), upgraded.data} {
		lastLine := bytes.LastIndexByte(whole[:len(whole)-1], '\n') + 1
		for size, beto := range map[int]string{lastLine: "0 [A -]", lastLine + 1: "0 [A -]", len(whole) - 2: "0 [A -]", len(whole) - 1: "750 [A A]"} {
			dataDir := homeWith(t, whole[:size])
			c, err := Resume(dataDir, "game")
			must(t, err)
			expect(t, c.Damage, Damage{})
			must(t, errors.Join(c.Next(), c.Close()))
			expect(t, summary(t, dataDir, "game"), "Ana 1850 [B A] Beto "+beto)
		}
	}
}

func TestJournalsArePrivateAndDistinct(t *testing.T) {
	f := newFixture(t, choices(1, quiz.RoomRules{}))
	token := f.join("Ana").token
	twin, err := Create(f.dataDir, f.Plan)
	must(t, err)
	expect(t, twin.ID, f.ID+"-2")
	must(t, twin.Close())
	expect(t, len(IDs(f.dataDir)), 1)

	data, err := os.ReadFile(journalPath(f.dataDir, f.ID))
	must(t, err)
	expect(t, bytes.Contains(data, []byte(token)), false)
	for _, path := range []string{Folder(f.dataDir), journalPath(f.dataDir, f.ID)} {
		info, err := os.Stat(path)
		must(t, err)
		expect(t, info.Mode().Perm()&0o077 == 0 || runtime.GOOS == "windows", true)
	}
}

// FuzzJournal gives each line a right check, or no change would get past it.
func FuzzJournal(f *testing.F) {
	f.Add(sample(f, 1))
	f.Add(sample(f, 2))
	f.Fuzz(func(t *testing.T, data []byte) {
		var checked []byte
		for line := range bytes.Lines(data) {
			if body, _, ok := bytes.Cut(line, []byte(checkStart)); ok {
				line = slices.Concat(body, checkSuffix(body), []byte("\n"))
			}
			checked = append(checked, line...)
		}
		checkedLines(data)
		c, err := decode(checked)
		if err != nil {
			return
		}
		g, _ := replay(c.plan, c.records)
		g.End()
		byQuestion, byPlayer := 0, 0
		for _, poll := range g.Polls() {
			byQuestion += poll.Right
		}
		for _, p := range g.Players() {
			byPlayer += p.Right
			_, err := g.View(p.Name)
			must(t, err)
		}
		expect(t, byQuestion, byPlayer)
	})
}
