package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

// A school is a teacher's stored data, with the class 9A on a scale of 10.
type school struct {
	t    *testing.T
	home string
}

func newSchool(t *testing.T) school {
	t.Helper()
	s := school{t, t.TempDir()}
	s.list("ESCOLA ESTADUAL;\n;\nNº;NOME DO ALUNO\n1;ANA LIMA\n2;BETO DIAS\n3;CAIO REIS\n", "--scale", "10")
	return s
}

func (s school) run(args ...string) string {
	s.t.Helper()
	got := finish(s.t, commandIn(s.t, s.home, append([]string{"quiz"}, args...)...), "")
	if got.stderr != "" {
		s.t.Fatalf("%q: %+v", args, got)
	}
	return got.stdout
}

func (s school) list(content string, flags ...string) string {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), "list.csv")
	must(s.t, os.WriteFile(path, []byte(content), 0o600))
	return s.run(append([]string{"class", "add", "9A", path}, flags...)...)
}

// play hosts four questions, whose keys are ABCD, for pupils and their letters.
func (s school) play(title string, papers map[string]string) {
	s.t.Helper()
	h := openClass(s.t, s.home, "quiz", "host", "--listen", "127.0.0.1:0", "--no-shuffle", "--bank", doublesBank(s.t, 4), "--class", "9a", "--title", title)
	phones := map[string]*phonetest.Phone{}
	for name := range papers {
		phones[name] = h.join(name)
	}
	for i, word := range []string{"start", "next", "next", "next"} {
		h.order(word, "question")
		for name, phone := range phones {
			expectReply(s.t, phone.Answer(i+1, papers[name][i:i+1]), phonetest.OK)
		}
		h.await("reveal")
	}
	h.say("next")
	h.hangUp()
}

// term returns a line for each pupil: her number, her name, her grades and their mean.
func (s school) term(flags ...string) (lines []string) {
	s.t.Helper()
	var term struct {
		Pupils []struct {
			Number int
			Name   string
			Grades []*float64
			Mean   *float64
		}
	}
	must(s.t, json.Unmarshal([]byte(s.run(append([]string{"results", "--class", "9A", "--json"}, flags...)...)), &term, looseNames))
	for _, p := range term.Pupils {
		line := fmt.Sprint(p.Number, " ", strings.ToLower(p.Name))
		for _, grade := range append(p.Grades, p.Mean) {
			if grade == nil {
				line += " -"
			} else {
				line += fmt.Sprintf(" %.3g", *grade)
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestMarksChangeGradesAndCanBeUndone(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.play("Prova 1", map[string]string{"ana": "ABCD", "beto": "ABDA"})
	for _, step := range []struct{ flags, ana, beto, caio string }{
		{"--annul 4", "10 10", "6.67 6.67", "- -"},
		{"--restore 4 --key 3=D", "7.5 7.5", "7.5 7.5", "- -"},
		{"--key 3=c,d", "10 10", "7.5 7.5", "- -"},
		{"--key 3= --points 2:4=0.5", "10 10", "6.25 6.25", "- -"},
		{"--points 2:4= --move 2=3", "10 10", "- -", "5 5"},
		{"--move 1=caio", "5 5", "- -", "10 10"},
		{"--exclude", "-", "-", "-"},
		{"--include --annul 1 --annul 2 --annul 3 --annul 4", "- -", "- -", "- -"},
	} {
		if said := s.run(append([]string{"mark", "last"}, strings.Fields(step.flags)...)...); !strings.Contains(said, "Prova 1, 9A") {
			t.Errorf("%s said: %s", step.flags, said)
		}
		expectSame(t, step.flags, s.term(), []string{"1 ana lima " + step.ana, "2 beto dias " + step.beto, "3 caio reis " + step.caio})
	}
	before := s.run("results", "last", "--json")
	for _, bad := range []string{"--annul 5", "--key 1=E", "--key 1", "--move 2=1", "--move 1=9", "--points 1:1=2"} {
		got := finish(t, commandIn(t, s.home, append([]string{"quiz", "mark", "last", "--restore", "1"}, strings.Fields(bad)...)...), "")
		if got.stderr == "" || s.run("results", "last", "--json") != before {
			t.Errorf("%s was not refused whole: %+v", bad, got)
		}
	}
}

func TestATermJoinsSittingsAndOutlastsChangesToTheList(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.play("Prova 1", map[string]string{"ana": "ABCD", "beto": "AAAA"})
	s.play("", map[string]string{"ana": "DDDA"})
	s.play("Prova 2", map[string]string{"ana": "ABAA", "caio": "ABCA"})
	s.play("prova 1", map[string]string{"beto": "ABCA"})
	expectSame(t, "the term", s.term(), []string{"1 ana lima 10 5 7.5", "2 beto dias 7.5 - 7.5", "3 caio reis - 7.5 7.5"})

	if said := s.list("Abel Melo\nCaio Reis\nAna Lima\n"); !strings.Contains(said, "Added: 4 Abel Melo") || !strings.Contains(said, "kept: 2 Beto Dias") {
		t.Errorf("the update said: %s", said)
	}
	expectSame(t, "after the update", s.term(), []string{"1 ana lima 10 5 7.5", "2 beto dias 7.5 - 7.5", "3 caio reis - 7.5 7.5", "4 abel melo - - -"})
	expectSame(t, "an earlier term", s.term("--to", "2001-01-01"), []string{"1 ana lima -", "3 caio reis -", "4 abel melo -"})
}

func TestAMakeUpIsGradedAsTheTestWas(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.play("Prova 1", map[string]string{"ana": "ABDA"})
	s.run("mark", "last", "--annul", "4", "--key", "3=D", "--points", "1:1=0")
	s.play("Prova 1", map[string]string{"beto": "ABDA"})
	s.play("Prova 2", map[string]string{"beto": "ABDA"})
	expectSame(t, "the term", s.term(), []string{"1 ana lima 6.67 - 6.67", "2 beto dias 10 5 7.5", "3 caio reis - - -"})
}

func TestAReleasedGameIsMarkedAndLeftAsItWas(t *testing.T) {
	t.Parallel()
	s := school{t, homeWithReleased(t, "finished")}
	before := s.run("results", "finished", "--json")
	s.run("mark", "finished", "--annul", "1")
	if annulled := s.run("results", "finished", "--json"); !strings.Contains(strings.ReplaceAll(annulled, " ", ""), `"annulled":true`) {
		t.Errorf("nothing is annulled:\n%s", annulled)
	}
	s.run("mark", "finished", "--restore", "1")
	expectSame(t, "the results", s.run("results", "finished", "--json"), before)
	got, err := os.ReadFile(filepath.Join(s.home, "classes", "finished.jsonl"))
	must(t, err)
	want, err := os.ReadFile(filepath.Join(releasedClasses, "finished.jsonl"))
	must(t, err)
	expectSame(t, "the journal", got, want)
}
