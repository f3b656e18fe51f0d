package solo

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// playLines plays a session to the end of some input, and returns its output.
func playLines(t *testing.T, mode console.Mode, lang i18n.Lang, cfg Config, input string) string {
	t.Helper()
	var out strings.Builder
	con, err := console.Open(console.Config{Mode: mode, In: strings.NewReader(input), Out: &out, Err: &out, View: console.View{Printer: i18n.New(lang)}})
	if err != nil {
		t.Fatal(err)
	}
	defer con.Close()
	cfg.Name, cfg.Random = "Ana", rand.New(rand.NewPCG(1, 1))
	if err := Play(t.Context(), con, cfg); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPracticeTakesEveryKind(t *testing.T) {
	for kind, c := range map[int]struct{ input, want string }{
		0: {"b", `"correct":true,"credit":1,"answer":"B","chosen":"B"`},
		1: {"A Z\n\na", `"correct":false,"credit":0.5,"answer":["A","C"],"chosen":["A"]`},
		2: {"=quit", `"credit":0,"answer":"Brasília","chosen":"quit"`},
		3: {"fast\n9,75m/s", `"correct":true,"credit":1,"answer":"9.8 m/s","chosen":"9.75 m/s"`},
		4: {"-", `"credit":0,"answer":[`},
		5: {"abc\nabcd", `"chosen":["A","B","C","D"]`},
		6: {"B\n-\nIce", `"answer":["B","3","ice"],"chosen":["B","","Ice"]`},
		7: {"Scattering.\nyes", `{"event":"explanation","text":"Air scatters blue light the most."}` + "\n" +
			`{"event":"prompt","id":2,"kind":"mark","choices":["yes","no","quit"]}` + "\n" + `{"event":"verdict","correct":true`},
	} {
		q := quiztest.Kinds()[kind]
		q.KeepOrder = true
		got := playLines(t, console.JSON, i18n.English, Config{Questions: []quiz.Question{q}, Practice: &Practice{}, DataDir: t.TempDir()}, c.input+"\n")
		if !strings.Contains(got, c.want) || !strings.Contains(got, `"kind":"`+string(q.Kind())+`"`) || strings.Contains(got, `"timeout":true`) {
			t.Errorf("%s: want %s in\n%s", q.Kind(), c.want, got)
		}
	}
}

func TestAPlayerMayStopInsteadOfMarkingHerAnswer(t *testing.T) {
	cfg := Config{Questions: quiztest.Kinds()[7:], Practice: &Practice{}, NoHistory: true}
	if got := playLines(t, console.JSON, i18n.English, cfg, "Scattering.\nstop\n"); strings.Contains(got, "refused") || !strings.Contains(got, `"kind":"again"`) {
		t.Error(got)
	}
}

func TestANumberIsReadByTheGamesLanguageAndShownBack(t *testing.T) {
	cfg := Config{Questions: []quiz.Question{{Stem: quiz.Plain("?"), Answer: quiz.Numeric{Value: 2.5}}}, Practice: &Practice{}, NoHistory: true}
	for lang, want := range map[i18n.Lang]string{
		i18n.English: "Wrong. The answer was 2.5\nYour answer: 2500\n", i18n.Portuguese: "Você acertou! 2,5\nSua resposta: 2,5\n",
	} {
		if got := playLines(t, console.Plain, lang, cfg, "2,500\n"); !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}

func TestAGameThatCanBeReplayedStoresNothing(t *testing.T) {
	for _, practice := range []*Practice{nil, {}} {
		for _, noHistory := range []bool{true, false} {
			cfg := Config{Rules: ladderOf(1), Questions: quiztest.Kinds()[:1], Practice: practice, DataDir: t.TempDir(), NoHistory: noHistory}
			got := playLines(t, console.Plain, i18n.English, cfg, "a\n")
			stored, _ := os.ReadDir(cfg.DataDir)
			if (len(stored) == 0) != noHistory || strings.Contains(got, "not saved") != (noHistory && practice != nil) {
				t.Errorf("NoHistory %v: stored %v after\n%s", noHistory, stored, got)
			}
		}
	}
}
