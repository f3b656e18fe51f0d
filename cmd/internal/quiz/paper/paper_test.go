package paper_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/paper"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

var english = i18n.New(i18n.English)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func choices(n int) (questions []quiz.Question) {
	for i := range n {
		questions = append(questions, quiz.NewChoice(fmt.Sprint("Q", i+1), i%4, "w", "x", "y", "z"))
	}
	return questions
}

// printed stores a test for a class of three, graded out of 10.
func printed(t *testing.T, plan class.Plan) (dataDir string, book results.Book) {
	t.Helper()
	dataDir = t.TempDir()
	list := &roll.Class{Name: "9A"}
	list.Update([]roll.Pupil{{Name: "Ana Souza"}, {Name: "Bruno Lima"}, {Name: "Carla Dias"}})
	plan.Sitting, plan.Rules.Decimal = class.Sitting{Title: "Test 1", Class: list, Scale: 10}, quiz.DecimalPoint
	id, err := class.Print(dataDir, plan)
	must(t, err)
	book, err = results.Open(dataDir, id, "en")
	must(t, err)
	return dataDir, book
}

func keyLine(v paper.VersionView) (letters string) {
	for _, q := range v.Questions {
		letters += q.Answer.String()
	}
	return letters
}

func TestVersionsDifferAndKeepPassagesTogether(t *testing.T) {
	questions := choices(8)
	for _, i := range []int{1, 2, 6} {
		questions[i].Passage = quiz.Plain("P")
	}
	plan := paper.NewPlan(questions, paper.Options{Versions: paper.MaxVersions}, seeded())
	orders, keys := map[string]bool{}, map[string]bool{}
	for _, v := range paper.Versions(plan) {
		var order string
		for _, q := range v.Questions {
			order += strings.TrimPrefix(q.Shown.Text, "P\n\n")
		}
		if !strings.Contains(order, "Q2Q3Q7") || len(order) != 16 || v.Name == "A" && order != "Q1Q2Q3Q7Q4Q5Q6Q8" {
			t.Errorf("version %s has %s", v.Name, order)
		}
		orders[order], keys[keyLine(v)] = true, true
	}
	if len(orders) < 24 || len(keys) != paper.MaxVersions {
		t.Errorf("%d orders and %d keys", len(orders), len(keys))
	}
	var page strings.Builder
	must(t, paper.WriteTest(&page, english, plan, 1))
	if got := strings.Count(page.String(), `passage">P<`); got != paper.MaxVersions || !strings.Contains(page.String(), "For questions 2 to 4") {
		t.Errorf("the passage is printed %d times", got)
	}
}

func TestNothingOnThePupilsPageDependsOnAKey(t *testing.T) {
	page := func(questions []quiz.Question) string {
		plan := paper.NewPlan(questions, paper.Options{Versions: 1}, seeded())
		var out strings.Builder
		must(t, paper.WriteTest(&out, english, plan, 2))
		return out.String()
	}
	questions := append(quiztest.Kinds(), quiztest.Rich())
	others := slices.Clone(questions)
	for i, q := range others {
		form := q.Answer.Form()
		others[i].Explanation, others[i].Answer = quiz.Plain("Another reason."), map[quiz.Kind]quiz.Answer{
			quiz.KindChoice: quiz.Choice{Options: form.Options, Right: 2}, quiz.KindMultiple: quiz.Multiple{Options: form.Options, Right: []int{1}},
			quiz.KindTyped: quiz.Typed{Accepted: []string{"x"}}, quiz.KindNumeric: quiz.Numeric{Value: 1, Unit: form.Unit}, quiz.KindOpen: q.Answer,
			quiz.KindMatching: quiz.Matching{Prompts: form.Prompts, Options: form.Options, Right: []int{2, 2, 1}},
			quiz.KindOrdering: quiz.Ordering{Options: form.Options, Right: []int{3, 1, 0, 2}},
			quiz.KindGaps:     quiz.Gaps{quiz.Choice{Options: quiz.PlainAll("solid", "liquid", "gas")}, quiz.Numeric{}, quiz.Typed{Accepted: []string{"x"}}},
		}[form.Kind]
	}
	if page(questions) != page(others) {
		t.Error("other keys give another page")
	}
}

func TestPagesKeepTextAsText(t *testing.T) {
	const sly = `</style></title><script>alert("x")</script>`
	q := quiz.NewChoice(sly, 0, sly, "y")
	q.Passage = quiz.Text{{Kind: quiz.CodeBlock, Value: sly}, {Kind: quiz.Image, Value: sly, Picture: quiztest.Rich().Stem[0].Picture}}
	plan := paper.NewPlan([]quiz.Question{q}, paper.Options{Versions: 1}, seeded())
	plan.Title = sly
	var pages strings.Builder
	must(t, paper.WriteTest(&pages, english, plan, 1))
	must(t, paper.WriteKeys(&pages, english, "id", plan))
	if strings.Contains(pages.String(), "<script") || !strings.Contains(pages.String(), "&lt;script&gt;") {
		t.Error(pages.String())
	}
}

// anyResponse returns what a pupil may give, which is right about half of the time.
func anyResponse(answer quiz.Answer, rng *rand.Rand) (r quiz.Response) {
	form := answer.Form()
	n := len(form.Options)
	switch {
	case rng.IntN(8) == 0, form.Kind == quiz.KindOpen:
	case rng.IntN(2) == 0:
		return answer.Key()
	case form.Kind == quiz.KindGaps:
		r.Gaps = []quiz.Response{{Options: []int{rng.IntN(3)}}, anyResponse(answer.(quiz.Gaps)[1], rng), {Text: "steam"}}
	case form.Kind == quiz.KindNumeric:
		r.Number = new(9.75)
	case form.Kind == quiz.KindTyped:
		r.Text = "Rio"
	case form.Kind == quiz.KindMatching:
		r.Options = []int{rng.IntN(n), quiz.NoOption, rng.IntN(n)}
	default:
		r.Options = rng.Perm(n)[:map[quiz.Kind]int{quiz.KindChoice: 1, quiz.KindMultiple: 2, quiz.KindOrdering: n}[form.Kind]]
	}
	return r
}

func TestTheSameAnswersEarnTheSameGradeInAnyVersion(t *testing.T) {
	const openPoints = 1.5
	rng := seeded()
	dataDir, book := printed(t, paper.NewPlan(append(quiztest.Kinds(), choices(4)...), paper.Options{Versions: 4}, rng))
	plan := book.Saved.Plan
	for range 15 {
		work := quiz.Attempt{Items: plan.Questions}
		for _, item := range plan.Questions {
			entry, err := item.Grade(anyResponse(item.Question.Answer, rng))
			must(t, err)
			if item.Question.Kind() == quiz.KindOpen {
				entry.Credit = openPoints / item.Question.Worth()
			}
			work.Entries = append(work.Entries, entry)
		}
		want, _ := work.Grade(10)
		for v, version := range plan.Versions {
			typed := paper.Paper{Pupil: "2", Version: quiz.Letter(v)}
			for i, item := range plan.Version(v) {
				cell := item.Reply(work.Entries[version[i].Index].Response, quiz.DecimalPoint).String()
				if item.Question.Kind() == quiz.KindOpen {
					cell = fmt.Sprint(openPoints, "p")
				}
				typed.Answers = append(typed.Answers, cell)
			}
			checked, err := paper.Read(english, book, typed)
			must(t, err)
			_, outcomes, err := paper.Store(dataDir, book, checked)
			must(t, err)
			if got := outcomes[0].Grade; got == nil || math.Abs(*got-want) > 1e-9 {
				t.Fatalf("%+v earns %s, not %v", typed, outcomes[0].Describe(english), want)
			}
		}
	}
}

// marked returns the outcomes of a sheet, or its error.
func marked(t *testing.T, plan class.Plan, sheet string) string {
	t.Helper()
	dataDir, book := printed(t, plan)
	papers, err := paper.ReadSheet(english, book, []byte(sheet))
	if err != nil {
		return err.Error()
	}
	_, outcomes, err := paper.Store(dataDir, book, papers...)
	must(t, err)
	var lines []string
	for _, o := range outcomes {
		lines = append(append(lines, o.Describe(english)), o.Warnings...)
	}
	return strings.Join(lines, "\n")
}

// asWritten returns a plan of one version whose options have not moved.
func asWritten(questions []quiz.Question) class.Plan {
	plan := class.Plan{Versions: []class.Version{nil}}
	for i, q := range questions {
		plan.Questions, plan.Versions[0] = append(plan.Questions, quiz.Item{Question: q}), append(plan.Versions[0], class.Placed{Index: i})
	}
	return plan
}

func TestSheetsOfLetters(t *testing.T) {
	const ana = "1 Ana Souza, version A: 7.5"
	for sheet, want := range map[string]string{
		"number,version,answers\n1,A,ABC-\n2,,\n":                               ana,
		"Prova 1\r\n\r\nN\xba;Aluno(a);Vers\xe3o;Respostas\r\n01;;a;a b c \x96": ana,
		"name\tQ1\tQ2\tQ3\tQ4\tnotes\nana\tA\tb\tC\t\tlate":                     ana,
		"nome,respostas\nBruno,'-BCD\n":                                         "2 Bruno Lima, version A: 7.5",
		"number,name,answers\n1,Anna S,ABC-":                                    ana + "\nnumber 1 is Ana Souza, not \"Anna S\".",
		"number,name,answers\n1,Bruno,ABCD":                                     "row 2: number 1 is Ana Souza, not \"Bruno\".",
		"number,version,answers\n1,B,ABCD\n2,A,ABC\n3,A,ABCE\n":                 "row 2: there is no version \"B\", only A.\nrow 3: there are 3 answers for 4 questions. Put - for a blank.\nrow 4: \"E\" does not fit question 4",
		"name,answers\nAna,ABCD\n\n1,ABCD":                                      "row 4: Ana Souza is also in row 2.",
		"number,answers\n9,ABCD":                                                "row 2: ",
		"number,1,2,3,4\n1,A,B,C\n2,A,B,C,D,A":                                  "row 2: it has 4 cells for 5 columns",
		"number,1,2,3\n1,A,B,C":                                                 "row 1: there are 3 answers for 4 questions.",
		"number,version,answers\n1,ABCD":                                        "row 2: it has 2 cells for 3 columns",
		"number,answers,1\n1,,A":                                                "row 2: there are 0 answers for 4 questions.",
		"1,A,ABCD":                                                              "no row names the columns.",
		"number,answers\n1,\n":                                                  "no row has any answers.",
		"%PDF-1.7":                                                              "this is not a CSV or .xlsx file.",
	} {
		if got := marked(t, asWritten(choices(4)), sheet); !strings.HasPrefix(got, want) || strings.HasPrefix(want, ana) && got != want {
			t.Errorf("%q gives\n%s\nnot\n%s", sheet, got, want)
		}
	}
}

func TestSheetsOfOtherKinds(t *testing.T) {
	ask := func(a quiz.Answer) quiz.Question { return quiz.Question{Stem: quiz.Plain("Q?"), Answer: a} }
	statements := quiz.Matching{Prompts: quiz.PlainAll("a", "b"), Options: quiz.PlainAll("Verdadeiro", "Falso"), Right: []int{1, 0}}
	plan := asWritten([]quiz.Question{choices(1)[0], ask(quiz.Typed{Accepted: []string{"2p"}}), ask(statements), ask(quiz.Numeric{Value: 0.5}), ask(quiz.Open{})})
	const ana = "1 Ana Souza, version A: "
	for sheet, want := range map[string]string{
		"n;1;2;3;4;5\n1;A;2p;fv;1/2;1p":      ana + "10",
		"n;1;2;3;4;5\n1;0,5 p;=1p;B-;0,5;-":  ana + "4",
		"n;answers;2;3;4;5\n1;A;2p;BA;7;0p":  ana + "6",
		"n;answers;2;3;4\n1;A;2p;BA;0.5":     ana + "no grade until",
		"n;1;2;3;4;5\n1;A;2p;BA;0.5;1":       ana + "no grade until an open answer is marked\nquestion 5 is open",
		"n;answers\n1;A----":                 ana + "2",
		"n;answers\n1;A":                     "row 2: question 2 is not answered by one letter.",
		"n;answers;2;4\n1;A;2p;1":            "row 2: question 3 is not answered by one letter.",
		"n;answers\n1;AB---":                 "row 2: question 2 is not answered by one letter.",
		"n;1;2;3;4;5\n1;A;2p;BA;half;1p":     `row 2: "half" does not fit question 4, which takes a number.`,
		"n;1;2;3;4;5\n1;A;2p;BAB;0.5;1p":     `row 2: "BAB" does not fit question 3, which takes 2 letters from A to B.`,
		"n;1;2;3;4;5\n1;A;2p;BA;0.5;1.5 pts": `row 2: `,
	} {
		if got := marked(t, plan, sheet); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives\n%s\nnot\n%s", sheet, got, want)
		}
	}
}

func TestAPaperOfAnotherVersionGetsAWarning(t *testing.T) {
	plan := paper.NewPlan(choices(10), paper.Options{Versions: 4}, seeded())
	key := keyLine(paper.Versions(plan)[2])
	got := marked(t, plan, "number,version,answers\n1,C,"+key+"\n2,Version B,"+key)
	if !strings.HasPrefix(got, "1 Ana Souza, version C: 10\n2 Bruno Lima, version B: ") || !strings.Contains(got, "\nUnder version C this paper has 10 of 10 right") {
		t.Error(got)
	}
}

func TestATemplateIsReadOnceFilledIn(t *testing.T) {
	_, book := printed(t, asWritten(choices(2)))
	for _, p := range []*i18n.Printer{english, i18n.New(i18n.Portuguese)} {
		var workbook, text bytes.Buffer
		must(t, paper.WriteTemplate(&workbook, p, book, true))
		must(t, paper.WriteTemplate(&text, p, book, false))
		f, err := excelize.OpenReader(&workbook)
		must(t, err)
		must(t, f.SetSheetRow(f.GetSheetName(0), "D3", &[]string{"A", "B"}))
		filled, err := f.WriteToBuffer()
		must(t, err)
		csv := strings.NewReplacer("Lima,A,,", "Lima,A,A,B", "Lima;A;;", "Lima;A;A;B").Replace(text.String())
		for i, data := range [][]byte{filled.Bytes(), []byte(csv)} {
			if papers, err := paper.ReadSheet(p, book, data); len(papers) != 1 || err != nil {
				t.Errorf("%s, sheet %s: %d papers, %v", p.Lang(), strconv.Itoa(i), len(papers), err)
			}
		}
	}
}
