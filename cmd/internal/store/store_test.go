package store

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/games/games/quiz"
)

var questions = []quiz.Question{
	quiz.NewChoice("One?", 0, "a", "b", "c", "d"),
	quiz.NewChoice("Two?", 0, "a", "b", "c", "d"),
	quiz.NewChoice("Two?", 1, "a", "b", "c", "d"),
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// dirWith returns a folder that holds one file.
func dirWith(t *testing.T, name, content string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	return dir
}

func content(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	must(t, err)
	return string(data)
}

func wantSeen(t *testing.T, dir string, want ...int) {
	t.Helper()
	var got []int
	must(t, Seen(dir, questions, func(i int) { got = append(got, i) }))
	if !slices.Equal(got, want) {
		t.Errorf("seen %v, want %v", got, want)
	}
}

// The files in testdata are as version 1 wrote them, and must always open.
func TestVersion1Opens(t *testing.T) {
	scores, unread, err := Scores("testdata/v1")
	must(t, err)
	want := Score{"Ana", "milhao", "built-in (pt)", 20000, "R$", quiz.Lost, time.Date(2026, 12, 25, 9, 30, 0, 0, time.UTC), nil}
	if !slices.Equal(scores, []Score{want}) || unread != 0 {
		t.Errorf("read %+v, and %d unread", scores, unread)
	}
	wantSeen(t, "testdata/v1", 2, 0)
}

func TestWhatTheFirstReleaseWroteOpens(t *testing.T) {
	scores, unread, err := Scores("testdata/ffcaef1")
	must(t, err)
	if len(scores) != 2 || unread != 0 || scores[0].Name != "Conceição" || scores[0].Prize != 20 || scores[1].Outcome != quiz.Stopped {
		t.Errorf("read %+v, and %d unread", scores, unread)
	}
	wantSeen(t, "testdata/ffcaef1", 0, 2, 0, 2)
}

func TestADamagedSeenFileIsSetAsideOnce(t *testing.T) {
	for _, junk := range []string{"junk", "games seen vXYZ\n12345678", strings.Repeat("\x00", 64)} {
		dir := dirWith(t, seenName, junk)
		if err := Seen(dir, questions, nil); !errors.Is(err, ErrDamaged) || content(t, dir, seenName+damagedSuffix) != junk {
			t.Errorf("%q: %v", junk, err)
		}
		must(t, AddSeen(dir, questions[1]))
		wantSeen(t, dir, 1)
	}
}

func TestBadScoreRecordsCostOnlyThemselves(t *testing.T) {
	const before = `{"version":1,"name":"first","outcome":"won"}` + "\n" + `{"version":1}` + "\n" + `{"version":2,"name":"newer","outcome":"won"}` + "\n" + `{"version":1,"name":"cut sh`
	dir := dirWith(t, scoresName, before)
	must(t, AddScore(dir, Score{Name: "last", Outcome: quiz.Lost}))
	scores, unread, err := Scores(dir)
	must(t, err)
	if len(scores) != 2 || scores[0].Name != "first" || scores[1].Name != "last" || unread != 3 {
		t.Errorf("read %+v, and %d unread", scores, unread)
	}
	if !strings.HasPrefix(content(t, dir, scoresName), before) {
		t.Error("the earlier records were changed")
	}
}

func TestSeenKnowsAQuestionInAnyOrderOfOptions(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	wantSeen(t, dir)
	must(t, AddSeen(dir, quiz.NewChoice("Two?", 3, "b", "d", "c", "a")))
	must(t, AddSeen(dir, quiz.NewChoice("From another bank?", 0, "a", "b")))
	must(t, AddSeen(dir, questions[0]))
	wantSeen(t, dir, 1, 0)
}

func TestSeenCutShortAnywhere(t *testing.T) {
	whole := content(t, "testdata/v1", seenName)
	for size := range len(whole) {
		dir := dirWith(t, seenName, whole[:size])
		var kept []int
		if size >= len(seenHeader)+seenSize {
			kept = []int{2}
		}
		wantSeen(t, dir, kept...)
		must(t, AddSeen(dir, questions[1]))
		wantSeen(t, dir, append(kept, 1)...)
	}
}

func TestSeenOfANewerVersionIsLeftAlone(t *testing.T) {
	const newer = "games seen v002\nwhatever"
	dir := dirWith(t, seenName, newer)
	for _, err := range []error{Seen(dir, questions, nil), AddSeen(dir, questions[0])} {
		if !errors.Is(err, ErrNewer) {
			t.Errorf("got %v", err)
		}
	}
	if got := content(t, dir, seenName); got != newer {
		t.Errorf("the file became %q", got)
	}
}

func TestCompactionKeepsTheOrderOfLastSightings(t *testing.T) {
	data := []byte(seenHeader)
	for i := range compactEvery - 1 {
		data = binary.LittleEndian.AppendUint64(data, fingerprint(questions[i%3].Identity()))
	}
	dir := dirWith(t, seenName, string(data))
	must(t, AddSeen(dir, questions[1]))
	wantSeen(t, dir, 0, 2, 1)
}

func TestDir(t *testing.T) {
	state := t.TempDir()
	env := map[string]string{"HOME": "user"}
	getenv := func(name string) string { return env[name] }
	for _, step := range [][3]string{
		{"XDG_STATE_HOME", "relative", Dir(getenv)},
		{"XDG_STATE_HOME", state, filepath.Join(state, "games")},
		{"GAMES_HOME", "mine", "mine"},
	} {
		env[step[0]] = step[1]
		if Dir(getenv) != step[2] {
			t.Errorf("with %s=%s: %s", step[0], step[1], Dir(getenv))
		}
	}
}

func TestADamagedCareerIsSetAsideByteForByte(t *testing.T) {
	c := Career{Dir: t.TempDir(), Name: "Ana"}
	const spoilt = "\ufeff" + `{"version":1,"name":"Ana","games":3}` + "\njunk\n"
	must(t, os.WriteFile(c.path(), []byte(spoilt), 0o600))
	if total, err := c.Load(); !errors.Is(err, ErrDamaged) || total.Games != 3 {
		t.Errorf("got %+v, %v", total, err)
	}
	if kept := content(t, c.Dir, careersName+damagedSuffix); kept != spoilt {
		t.Errorf("the copy is %q", kept)
	}
}
