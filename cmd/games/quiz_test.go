package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/games/games/assets"
)

// A quizEvent has the fields of all the quiz's events.
type quizEvent struct {
	Kind      string         `json:"kind"`
	Choices   []string       `json:"choices"`
	Number    int            `json:"number"`
	Level     string         `json:"level"`
	Text      string         `json:"text"`
	Options   []string       `json:"options"`
	Lifelines map[string]int `json:"lifelines"`
	Removed   []string       `json:"removed"`
	Wrong     []string       `json:"wrong"`
	Answers   []string       `json:"answers"`
	Votes     []int          `json:"votes"`
	Correct   bool           `json:"correct"`
	Answer    string         `json:"answer"`
	Timeout   bool           `json:"timeout"`
	Reason    string         `json:"reason"`
	Outcome   string         `json:"outcome"`
	Prize     int64          `json:"prize"`
	Right     int            `json:"right"`
	Asked     int            `json:"asked"`
	Player    string         `json:"player"`
	Name      string         `json:"name"`
	Missed    []string       `json:"missed"`
	Due       int            `json:"due_tomorrow"`
	Players   []quizEvent    `json:"players"`
}

// A builtIn is a record of a built-in bank.
type builtIn struct {
	Question    string   `json:"question"`
	Options     []string `json:"options"`
	Answer      string   `json:"answer"`
	Level       string   `json:"level"`
	Category    string   `json:"category"`
	Explanation string   `json:"explanation"`
}

func (q builtIn) right() string { return q.Options[q.Answer[0]-'A'] }

// answerBook reads a built-in bank without the program's help, by question.
func answerBook(tb testing.TB, lang string) map[string]builtIn {
	tb.Helper()
	files, err := fs.Glob(assets.Questions(lang), "*.json")
	must(tb, err)
	book := map[string]builtIn{}
	for _, file := range files {
		data, err := fs.ReadFile(assets.Questions(lang), file)
		must(tb, err)
		var questions []builtIn
		must(tb, json.Unmarshal(data, &questions))
		for _, q := range questions {
			book[q.Question] = q
		}
	}
	return book
}

// A contestant plays the English bank, and knows its answers.
type contestant struct {
	*conversation[quizEvent]
	book     map[string]builtIn
	question quizEvent
	choices  []string
}

func quizIn(tb testing.TB, home string, args ...string) *exec.Cmd {
	tb.Helper()
	cmd := command(tb, append([]string{"quiz", "--name", "Ana"}, args...)...)
	cmd.Env = environment(home)
	return cmd
}

func newContestant(tb testing.TB, cmd *exec.Cmd) *contestant {
	tb.Helper()
	c := &contestant{conversation: converse[quizEvent](tb, cmd), book: answerBook(tb, "en")}
	c.next("manual")
	c.listen()
	return c
}

func (c *contestant) listen() {
	c.tb.Helper()
	c.question, c.choices = c.next("question"), c.next("prompt").Choices
}

// letter returns the letter so many places after the right one.
func (c *contestant) letter(off int) string {
	right := slices.Index(c.question.Options, c.book[c.question.Text].right())
	return string(rune('A' + (right+off)%4))
}

// climb answers rightly, and hears the next question unless it is the last.
func (c *contestant) climb(last bool) {
	c.tb.Helper()
	c.say(c.letter(0))
	if verdict := c.next("verdict"); !verdict.Correct {
		c.tb.Fatalf("%+v got %+v", c.question, verdict)
	}
	if !last {
		c.listen()
	}
}

func (c *contestant) use(word string) quizEvent {
	c.tb.Helper()
	c.say(word)
	advice := c.next("lifeline")
	c.listen()
	return advice
}

// refused expects the same question again, with nothing spent.
func (c *contestant) refused(word, reason string) {
	c.tb.Helper()
	before := c.question
	if slices.Contains(c.choices, word) {
		c.tb.Errorf("%q is offered: %v", word, c.choices)
	}
	c.say(word)
	got := c.next("refused").Reason
	c.listen()
	if got != reason || !slices.Equal(before.Options, c.question.Options) || !maps.Equal(before.Lifelines, c.question.Lifelines) {
		c.tb.Errorf("%q: reason %s, want %s; %+v became %+v", word, got, reason, before, c.question)
	}
}

func (c *contestant) ends(outcome string, prize int64) {
	c.tb.Helper()
	if end := c.next("end"); end.Outcome != outcome || end.Prize != prize {
		c.tb.Errorf("%s with %d, want %s with %d", end.Outcome, end.Prize, outcome, prize)
	}
}

func scoresIn(tb testing.TB, home string, flags ...string) []quizEvent {
	tb.Helper()
	cmd := command(tb, append([]string{"scores", "--json"}, flags...)...)
	cmd.Env = environment(home)
	var result struct {
		Scores []quizEvent `json:"scores"`
	}
	must(tb, json.Unmarshal([]byte(finish(tb, cmd, "").stdout), &result))
	return result.Scores
}

func TestThirtyWinsWithoutARepeat(t *testing.T) {
	t.Parallel()
	home, seen := t.TempDir(), map[string]bool{}
	for range 30 {
		c := newContestant(t, quizIn(t, home))
		for rung, level := range []string{"easy", "easy", "easy", "medium", "medium", "medium", "hard", "hard", "hard"} {
			q := c.question
			if seen[q.Text] || q.Number != rung+1 || q.Level != level || c.book[q.Text].Level != level {
				t.Fatalf("rung %d: %+v, seen before: %v", rung+1, q, seen[q.Text])
			}
			seen[q.Text] = true
			c.climb(rung == 8)
		}
		c.ends("won", 1_000_000)
		c.hangUp()
	}
	if n := len(scoresIn(t, home)); n != 30 {
		t.Errorf("%d scores", n)
	}
}

func TestClassicLifelinesMissAndPlayAgain(t *testing.T) {
	t.Parallel()
	c := newContestant(t, quizIn(t, t.TempDir(), "--seed", "1"))
	c.refused("", "unknown-choice")
	c.refused("cards", "unknown-choice")
	if wrong := c.use("AJUDA").Wrong; len(wrong) == 0 || slices.Contains(wrong, c.letter(0)) || len(c.question.Removed) > 0 {
		t.Errorf("help named %v on %+v", wrong, c.question)
	}
	c.refused("help", "once-per-question")
	for _, word := range []string{"pula", " Pular ", "skip"} {
		before := c.question.Text
		c.use(word)
		if c.question.Text == before || c.question.Number != 1 {
			t.Errorf("%q led to %+v", word, c.question)
		}
	}
	c.refused("skip", "used-up")
	c.climb(false)

	c.say(c.letter(1))
	if verdict := c.next("verdict"); verdict.Correct || verdict.Answer != c.letter(0) {
		t.Errorf("a miss got %+v, with %s right", verdict, c.letter(0))
	}
	c.ends("lost", 0)
	c.next("prompt")
	c.say("sim")
	c.listen()
	if c.question.Number != 1 || !maps.Equal(c.question.Lifelines, map[string]int{"skip": 3, "help": 2}) {
		t.Errorf("the second game began with %+v", c.question)
	}
	c.climb(false)
	must(t, c.stdin.Close())
	c.ends("stopped", 1000)
	c.hangUp()
}

func TestMilhaoToTheLastQuestion(t *testing.T) {
	t.Parallel()
	c := newContestant(t, quizIn(t, t.TempDir(), "--rules", "milhao", "--seed", "1"))
	students, audience, cards := c.use("universitarios"), c.use("placas"), c.use("cartas")
	if len(students.Answers) != 3 || len(audience.Votes) != 4 || !slices.Equal(cards.Wrong, c.question.Removed) {
		t.Errorf("got %+v, %+v, %+v", students, audience, cards)
	}
	for range 15 {
		c.climb(false)
	}
	c.refused("skip", "last-question")
	c.say("sair")
	c.ends("stopped", 500_000)
	c.hangUp()
}

func TestMillionaireSafetyNetAndRemovedOptions(t *testing.T) {
	t.Parallel()
	c := newContestant(t, quizIn(t, t.TempDir(), "--rules", "millionaire", "--seed", "1"))
	for range 7 {
		c.climb(false)
	}
	c.refused(c.use("metade").Wrong[1], "removed")
	if friend := c.use("telefone").Answers; len(friend) != 1 || slices.Contains(c.question.Removed, friend[0]) {
		t.Errorf("the friend said %v, with %v removed", friend, c.question.Removed)
	}
	c.climb(false)
	c.say(c.letter(2))
	c.next("verdict")
	c.ends("lost", 1000)
	c.hangUp()
}

func TestAPlainGame(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	got := finish(t, quizIn(t, home, "--lang", "pt", "--bank", doublesBank(t, 12), "--no-shuffle", "--name", "João"), "ajuda\r\nparar\r\nnão\r\n")
	if got.status != 0 || got.stderr != "" || !strings.Contains(got.stdout, "Ajuda: ") || !strings.Contains(got.stdout, "João, você parou") {
		t.Errorf("got %+v", got)
	}
	if scores := scoresIn(t, home); len(scores) != 1 || scores[0].Name != "João" {
		t.Errorf("scores %+v", scores)
	}
}

func TestRunningOutOfTimeIsAMiss(t *testing.T) {
	t.Parallel()
	c := newContestant(t, quizIn(t, t.TempDir(), "--time", "50ms"))
	if verdict := c.next("verdict"); verdict.Correct || !verdict.Timeout || verdict.Answer != c.letter(0) {
		t.Errorf("got %+v", verdict)
	}
	c.ends("lost", 0)
	c.hangUp()
}

func TestPracticeOfOneCategory(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	c := newContestant(t, quizIn(t, home, "--practice", "--category", "Music"))
	c.say(c.letter(1))
	c.next("verdict")
	c.listen()
	music := slices.DeleteFunc(slices.Collect(maps.Values(c.book)), func(q builtIn) bool { return q.Category != "music" })
	for i := range music {
		c.climb(i == len(music)-1)
	}
	if end := c.next("end"); end.Right != len(music) || end.Asked != len(music)+1 {
		t.Errorf("%d questions and one miss gave %+v", len(music), end)
	}
	c.hangUp()
	if scores := scoresIn(t, home); len(scores) != 0 {
		t.Errorf("practice was recorded: %+v", scores)
	}
}

func TestSeedRepeatsAGameAndLeavesMemoryAlone(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	play := func(seed string) string { return finish(t, quizIn(t, home, "--seed", seed), "help\nskip\n").stdout }
	first := play("7")
	if _, err := os.Stat(filepath.Join(home, "seen.bin")); err == nil {
		t.Error("a seeded game was remembered")
	}
	finish(t, quizIn(t, home, "--practice"), strings.Repeat("A\n", 300))
	if play("7") != first || play("8") == first {
		t.Error("the game does not follow the seed alone")
	}
}

func TestTwentyGamesThatEndAtOnce(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	var players []*contestant
	for i := range 20 {
		players = append(players, newContestant(t, quizIn(t, home, "--name", fmt.Sprint("P", i))))
	}
	for _, c := range players {
		c.say("quit")
	}
	for _, c := range players {
		c.hangUp()
	}
	if n := len(scoresIn(t, home)); n != 20 {
		t.Errorf("%d scores", n)
	}
}

func TestBadStorageWarnsOnceAndPlaysOn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	file, newer, readOnly := filepath.Join(dir, "seen.bin"), dir, filepath.Join(dir, "read-only")
	must(t, os.WriteFile(file, []byte("games seen v002\n"), 0o600))
	must(t, os.Mkdir(readOnly, 0o500))
	homes := map[string]string{file: "cannot be saved", newer: "newer games"}
	if os.Geteuid() > 0 { // root may write anywhere
		homes[readOnly] = "cannot be saved"
	}
	for home, warning := range homes {
		c := newContestant(t, quizIn(t, home))
		c.climb(false)
		c.say("stop")
		c.ends("stopped", 1000)
		if stderr := c.hangUp(); strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, warning) {
			t.Errorf("%s: stderr is %q", home, stderr)
		}
	}
	if n := len(scoresIn(t, newer)); n != 1 {
		t.Errorf("%d scores beside a newer file", n)
	}
}

func TestBuiltInBanksAreFitToLast(t *testing.T) {
	for _, lang := range []string{"en", "pt"} {
		book := answerBook(t, lang)
		levels, categories, longest := map[string]int{}, map[string]bool{}, 0
		for _, q := range book {
			levels[q.Level]++
			categories[q.Category] = true
			if q.Explanation == "" || strings.Contains(q.Explanation, "\n") {
				t.Errorf("%q has no one-line explanation", q.Question)
			}
			lengths := make([]int, len(q.Options))
			for i, option := range q.Options {
				lengths[i] = len([]rune(option))
			}
			if n := len([]rune(q.right())); n == slices.Max(lengths) && n > slices.Min(lengths) {
				longest++
			}
		}
		if min(levels["easy"], levels["medium"], levels["hard"]) < 400 || len(categories) < 10 || longest*100 > 30*len(book) {
			t.Errorf("%s: levels %v, %d categories, the longest option right in %d", lang, levels, len(categories), longest)
		}
		if got := finish(t, command(t, "validate", "--strict", "--lang", lang), ""); got.status != 0 {
			t.Errorf("%s: %+v", lang, got)
		}
	}
}
