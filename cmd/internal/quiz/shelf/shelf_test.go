package shelf

import (
	"errors"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAQuestionComesBackAsItWent(t *testing.T) {
	questions := append(quiztest.Kinds(), quiztest.Rich(),
		quiz.NewChoice("Is 2*3*4 more than a_b_c, or than R$ 5 and R$ 6?", 0, "> 5", "- 2", "1990.", "# 1", "<b>", "*", `a\b`, "[x](y)", "&amp;"),
		quiz.NewChoice("First line\nsecond line\n\n1. not a list", 0, "_", "``"),
	)
	s, b := Open(t.TempDir()), Bank{Name: "All"}
	for _, q := range questions {
		d, err := s.NewDraft(q)
		must(t, err)
		b.Drafts = append(b.Drafts, d)
	}
	id, err := s.Create(b)
	must(t, err)
	b, err = s.Load(id)
	must(t, err)
	if diff := cmp.Diff(questions, s.Questions(b, nil)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIsTypedIsNotTakenForMarkdown(t *testing.T) {
	for _, typed := range []string{"> 5", "- 2", "+3", "1990.", "1) the first", "# 7", "2*3*4", "(1+2)*(3+4)*5", "snake_case_name", "R$ 5 or R$ 6", "R$ 2*3*4", "a < b > c", "___", "(___) and (___)"} {
		if got := parse(typed); !got.IsPlain() || got.String() != typed {
			t.Errorf("%q became %#v", typed, got)
		}
	}
}

func TestADraftHasOnlyTheEscapesThatItNeeds(t *testing.T) {
	for words, want := range map[string]string{
		"a) Why?\n______\nb) How?":      "**Say:** a) Why?\n______\nb) How?",
		"R$ 5 < R$ 6, a_b & *this* one": `**Say:** R$ 5 < R$ 6, a_b & \*this\* one`,
	} {
		s, q := Open(t.TempDir()), quiz.NewChoice("", 0, "a", "b")
		q.Stem = quiz.Text{{Style: quiz.Bold, Value: "Say:"}, {Value: " " + words}}
		d, err := s.NewDraft(q)
		must(t, err)
		if back, _ := s.Read(d); d.Record.Question.String() != want || !cmp.Equal(back, q) {
			t.Errorf("%q is edited as %q, and read as %#v", words, d.Record.Question, back.Stem)
		}
	}
}

func TestADraftSaysWhatItLacks(t *testing.T) {
	for want, q := range map[string]quiz.Question{
		"no-text":      quiz.NewChoice("", 0, "a", "b"),
		"empty-option": quiz.NewChoice("Which?", 0, "a", ""),
		"few-options":  quiz.NewChoice("Which?", 0, "a"),
		"same-options": quiz.NewChoice("Which?", 0, "a", "a"),
		"key.choice":   quiz.NewChoice("Which?", quiz.NoOption, "a", "b"),
		"picture":      quiz.NewChoice("![a map](../../map.png)", 0, "a", "b"),
		"formula":      quiz.NewChoice(`\(\frac{1}{\)`, 0, "a", "b"),
	} {
		if _, problem := Open(t.TempDir()).Read(Draft{Record: q.Record()}); problem == nil || problem.Code != want {
			t.Errorf("got %v, want %s", problem, want)
		}
	}
}

func TestABankThatCannotBeReadIsLeftAlone(t *testing.T) {
	s := Open(t.TempDir())
	id, err := s.Create(Bank{Name: "Rivers"})
	must(t, err)
	for _, content := range []string{`{"version": 1, "na`, `{"version": 2, "revision": 1}`} {
		must(t, os.WriteFile(s.path(id), []byte(content), 0o600))
		_, err = s.Change(id, Edit{Revision: 1})
		after, _ := os.ReadFile(s.path(id))
		if _, unreadable := s.List(); !errors.Is(err, ErrUnreadable) || len(unreadable) != 1 || string(after) != content {
			t.Errorf("%s: %v, %v, %s", content, err, unreadable, after)
		}
	}
}
