package bank_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
	"github.com/games/games/quiz/quiztest"
)

// everything returns a question of each kind, and then some with every other field.
func everything() []quiz.Question {
	texts, rich := quiz.PlainAll, quiztest.Rich()
	bold := quiz.Text{{Style: quiz.Bold, Value: "Mars"}}
	return append(quiztest.Kinds(), rich,
		quiz.Question{Passage: rich.Passage, Stem: quiz.Plain("Which is red?"), ID: "q-7", Title: "Planets: 1", Answer: quiz.Choice{
			Options: []quiz.Text{bold, quiz.Plain("Venus"), rich.Explanation}, Credits: []float64{1, 0.25, 0}, Feedback: texts("Rust.", "", "No:\n[it] is #3."),
		}},
		quiz.Question{Stem: quiz.Plain("Who wrote Dracula?"), Answer: quiz.Choice{Options: texts("A. Huxley", "B. Stoker"), Right: 1}, Level: quiz.Hard, Category: "Books", KeepOrder: true},
		quiz.Question{Stem: quiz.Plain("Cobalt?"), Answer: quiz.Typed{Accepted: []string{"Co", "*Co*", "a->b", "B"}, CaseSensitive: true}},
		quiz.Question{Stem: quiz.Plain("Which one is even?"), Answer: quiz.Multiple{Options: texts("1", "2"), Right: []int{1}}},
		quiz.Question{Stem: quiz.Plain("Seventeen eighths, less?"), Answer: quiz.Numeric{Value: -2.125, Tolerance: 1e-9}},
		quiz.Question{Stem: quiz.Plain("Why?"), Answer: quiz.Open{Lines: 5}},
	)
}

// held returns as much of some questions as a format says that it holds.
func held(format string, questions []quiz.Question) (kept []quiz.Question) {
	losses := bank.Losses(format, questions)
	for i, q := range questions {
		loses := func(what string) bool {
			return slices.ContainsFunc(losses, func(l bank.Loss) bool { return l.What == what && slices.Contains(l.Questions, i+1) })
		}
		switch a := q.Answer.(type) {
		case quiz.Numeric:
			if loses("unit") {
				q.Answer = quiz.Numeric{Value: a.Value, Tolerance: a.Tolerance}
			}
		case quiz.Typed:
			q.Answer = quiz.Typed{Accepted: a.Accepted, CaseSensitive: a.CaseSensitive && !loses("case")}
		case quiz.Open:
			if loses("lines") {
				q.Answer = quiz.Open{}
			}
		}
		if loses("points") {
			q.Points = 0
		}
		if !loses(bank.WholeQuestion) {
			kept = append(kept, q)
		}
	}
	return kept
}

func TestEveryKindSurvivesEveryWriter(t *testing.T) {
	lost := map[string][]bank.Loss{"gift": {
		{What: "unit", Questions: []int{4}}, {What: bank.WholeQuestion, Questions: []int{6, 7}}, {What: "points", Questions: []int{8}},
		{What: "case", Questions: []int{12}}, {What: "lines", Questions: []int{15}},
	}}
	for _, format := range writable() {
		t.Run(format, func(t *testing.T) {
			if diff := cmp.Diff(lost[format], bank.Losses(format, everything())); diff != "" {
				t.Errorf("losses (-want +got):\n%s", diff)
			}
			b := read(t, written(t, format, everything()))
			if diff := cmp.Diff(held(format, everything()), b.Questions); diff != "" || b.Count(bank.Error)+b.Count(bank.Warning) > 0 {
				t.Errorf("(-written +read):\n%s\n%v", diff, b.Findings)
			}
			for _, q := range b.Questions {
				if credit, err := q.Answer.Grade(q.Answer.Key()); credit != quiz.FullCredit && q.Kind() != quiz.KindOpen {
					t.Errorf("%s: its key earns %v (%v)", q.Text(), credit, err)
				}
			}
		})
	}
}

func TestTheMostOptionsSurviveEveryWriter(t *testing.T) {
	many := strings.Split("aa bb cc dd ee ff gg hh ii jj kk ll mm nn oo pp qq rr ss tt uu vv ww xx yy zz", " ")
	want := []quiz.Question{quiz.NewChoice("Q?", 18, many...), {Stem: quiz.Plain("R?"), Answer: quiz.Typed{Accepted: append(many, "more", "still")}}}
	for _, format := range writable() {
		if diff := cmp.Diff(want, read(t, written(t, format, want)).Questions); diff != "" {
			t.Errorf("%s (-written +read):\n%s", format, diff)
		}
	}
}

func TestJSONIsPlainWheneverThatLosesNothing(t *testing.T) {
	bold := quiz.NewChoice("", 0, "*x*", "y")
	bold.Stem = quiz.Text{{Style: quiz.Bold, Value: "Q?"}}
	const want = `[
  {
    "question": "**Q?**\u202e",
    "options": ["x", "y"],
    "answer": "A"
  },
  {
    "format": "markdown",
    "question": "**Q?**",
    "options": ["\\*x\\*", "y"],
    "answer": "A"
  }
]
`
	if diff := cmp.Diff(want, written(t, "json", []quiz.Question{quiz.NewChoice("**Q?**\u202e", 0, "x", "y"), bold})); diff != "" {
		t.Error(diff)
	}
}

var giftParser = flag.String("gift-pegjs", "", "the `folder` of npm's gift-pegjs, to check our GIFT with")

func TestAnotherParserReadsOurGIFT(t *testing.T) {
	if *giftParser == "" {
		t.Skip("it needs -gift-pegjs")
	}
	const script = `const read = require(process.argv[1]).parse(require("fs").readFileSync(0, "utf8"));
		const text = (t) => (t?.text ?? "").replace(/<img .*?>/g, "[img]");
		const answer = (c) => (c.isCorrect ? "=" : "~") + (c.weight ?? "") + text(c.text) + (c.feedback ? "#" + text(c.feedback) : "");
		const answers = (q) => q.matchPairs?.map((p) => text(p.subquestion) + ">" + p.subanswer) ?? (q.choices?.map?.(answer) ?? Object.values(q.choices ?? {}));
		console.log(JSON.stringify(read.map((q) => [q.type, ...answers(q)].join(" "))));`
	folder, err := filepath.Abs(*giftParser)
	if err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", "-e", script, folder)
	node.Stdin, node.Stderr = strings.NewReader(written(t, "gift", everything())), os.Stderr
	output, err := node.Output()
	var got []string
	if err == nil {
		err = json.Unmarshal(output, &got)
	}
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"MC ~Mars =Jupiter ~Venus", "MC ~50Saturn ~-33.33333Mars ~50Jupiter ~-33.33333Venus ~-33.33333Earth", "Short =Brasília =Distrito Federal",
		"Numerical range 9.8 0.1", "Matching Whale>Mammal Eagle>Bird Bat>Mammal >Fish", "Essay",
		"Description", `MC =\(\frac{1}{2}\) ~\(\sqrt{2}\) ~\(x^2\)`, "MC =<b>Mars</b>#Rust. ~25Venus ~Half runs out. [img]#No:\n[it] is #3.",
		"Category", "MC ~A. Huxley =B. Stoker", "Category", `Short =Co =\*Co\* =a-&gt;b =B`, "MC ~-1001 ~1002", "Numerical range -2.125 1e-9", "Essay",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFormattedFeedbackInAGapSurvives(t *testing.T) {
	gap := quiz.Choice{Options: quiz.PlainAll("x", "y"), Feedback: []quiz.Text{{{Style: quiz.Bold, Value: "Yes"}}, nil}}
	want := []quiz.Question{{Stem: quiz.Plain("It is [[1]]."), Answer: quiz.Gaps{gap}}}
	for _, format := range []string{"json", "csv", "xlsx", "markdown", "moodle"} {
		if got := read(t, written(t, format, want)).Questions; !cmp.Equal(got, want) {
			t.Errorf("%s: %s", format, cmp.Diff(want, got))
		}
	}
}
