package bank_test

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

var update = flag.Bool("update", false, "rewrite the .want files of testdata/documents")

// Each document is beside the outline of what it must give, in a .want file.
func TestDocuments(t *testing.T) {
	wants, err := filepath.Glob("testdata/documents/*.want")
	if err != nil || len(wants) == 0 {
		t.Fatal("no documents:", err)
	}
	for _, want := range wants {
		name := strings.TrimSuffix(want, ".want")
		t.Run(filepath.Base(name), func(t *testing.T) {
			b := readAll(t, bank.Options{}, onDisk(name))
			got := strings.Join(append(outline(b), "passed over: "+passedOver(b)), "\n\n") + "\n"
			if *update {
				writeFile(t, want, got)
			}
			expected, err := os.ReadFile(want)
			if diff := cmp.Diff(string(expected), got); diff != "" || err != nil {
				t.Errorf("%v (-want +got):\n%s", err, diff)
			}
		})
	}
}

func onDisk(name string) bank.Source {
	return bank.Source{Name: name, Folder: filepath.Dir(name), Open: func() (io.ReadCloser, error) { return os.Open(name) }}
}

func writeFile(t *testing.T, name, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func passedOver(b *bank.Bank) string {
	if i := slices.IndexFunc(b.Findings, func(f bank.Finding) bool { return f.Code == bank.PassedOver }); i >= 0 {
		return b.Findings[i].Args[0]
	}
	return "nothing"
}

// In a document of lines drawn at random, each with a word of its own, every such
// word is in a question, or its line is in the note or in a question with a finding.
func TestNoLineIsDroppedUnseen(t *testing.T) {
	shapes := []string{
		"NUMBER. Which WORD?", "Questão NUMBER\nQual WORD?", "a) WORD\nb) WORD\nAnswer: B", "a) WORD\n*b) WORD\nc) WORD", "- [x] WORD\n- [ ] WORD", "Answer: WORD",
		"NUMBER. Which WORD?\na) WORD\nb) WORD\nAnswer: A", "NUMBER. Explain WORD.\n______________\n______________", "NUMBER. Mark WORD:\n( ) WORD\n( ) WORD\nAnswer: V, F",
		"", "", "Some WORD text goes here in a sentence.", "PART WORD", "and WORD", "Explanation: WORD", "Feedback: WORD", "Hint: WORD", "Source: WORD", "Title: WORD",
		"Category: WORD", "## WORD", "> WORD", "-----", "Points: 2", "Page 1 of 2", "Gabarito\n1-B\nIt is WORD.\n2-A", "Leia o texto WORD:", "I. WORD\nII. WORD", "```\nWORD\nWORD\n```",
		"NUMBER. Add WORD.\n01. WORD\n02. WORD\n04. WORD\nSum: 05", "NUMBER. Match WORD.\n(A) WORD\n(B) WORD\n( B ) WORD\n( A ) WORD", "Answer: a) WORD\nb) WORD",
		"Resposta da questão 1:\n[B]\nIt is WORD.", "Gabarito\nQuestão | Descritor | Gabarito\n1 | D2 | B",
		"TEXTO II", "Releia o texto II e responda WORD.", "Acerca de WORD acima, julgue os itens.", "Julgue os itens.", "c WORD", "a)\nb)",
		"\n| | WORD | II |\n|---|---|---|\n| a) | WORD | x |\n| b) | WORD | |\n", "\n| WORD | II |\n|---|---|\n| A | WORD |\n| B | WORD |\n",
	}
	tokens := regexp.MustCompile(`w\d+x`)
	rapid.Check(t, func(rt *rapid.T) {
		text := "1. First?\n" + keyed + "\n" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(shapes), 1, 14).Draw(rt, "lines"), "\n")
		for n := 2; strings.Contains(text, "WORD") || strings.Contains(text, "NUMBER"); n++ {
			text = strings.Replace(strings.Replace(text, "WORD", fmt.Sprintf("w%dx", n), 1), "NUMBER", strconv.Itoa(n), 1)
		}
		content := text
		switch rapid.SampledFrom([]string{"text", "markdown", "word"}).Draw(rt, "format") {
		case "word":
			content = word(t, paras(text))
		case "markdown":
			content += "\n\n## End"
		}
		b := read(t, content)
		kept, err := json.Marshal(b.Questions)
		if err != nil {
			rt.Fatal(err)
		}
		for i, line := range strings.Split(text, "\n") {
			if token := tokens.FindString(line); !strings.Contains(string(kept), token) && !isTold(b, text, i+1) {
				rt.Fatalf("line %d is lost from\n%s\n\n%q\npassed over: %s", i+1, text, outline(b), passedOver(b))
			}
		}
	})
}

// isTold reports whether a line of text is in the note, or may be part of a question
// that was left out: one whose finding is not parted from it by a numbered question.
func isTold(b *bank.Bank, text string, line int) bool {
	for lines := range strings.SplitSeq(passedOver(b), ", ") {
		from, to, _ := strings.Cut(lines, "-")
		first, _ := strconv.Atoi(from)
		last, _ := strconv.Atoi(to)
		if first <= line && line <= max(first, last) {
			return true
		}
	}
	lines := strings.Split(text, "\n")
	return slices.ContainsFunc(b.Findings, func(f bank.Finding) bool {
		isLeftOut := f.Code.Severity() == bank.Error || f.Code == bank.Unsupported
		between := strings.Join(lines[min(f.Line, line):min(max(f.Line, line), len(lines))], "\n")
		return isLeftOut && f.Line > 0 && !regexp.MustCompile(`(?m)^\d+\. Which.*\na\).*\nb\).*\nAnswer: A\n\d`).MatchString(between)
	})
}

// pandoc is a second opinion on the words, scripts and equations of a Word file.
func TestWordAgreesWithPandoc(t *testing.T) {
	const name = "testdata/documents/science-test.docx"
	out, err := exec.CommandContext(t.Context(), "pandoc", name, "-t", "markdown", "--wrap=none").Output()
	if err != nil {
		t.Skip("pandoc:", err)
	}
	// Scripts are compared by their marks, and formulas by their TeX.
	bare := strings.NewReplacer(" ", "", "\n", "", "\\Delta", "Δ", "\\", "", "\u00a0", "")
	theirs := bare.Replace(string(out))
	for _, q := range readAll(t, bank.Options{}, onDisk(name)).Questions {
		for _, text := range q.Asking() {
			for n := range text.All() {
				ours := map[quiz.NodeKind]string{
					quiz.Words: n.Value, quiz.Formula: "$" + n.Value + "$", quiz.Superscript: "^" + n.Children.String() + "^", quiz.Subscript: "~" + n.Children.String() + "~",
				}[n.Kind]
				if !strings.Contains(theirs, bare.Replace(ours)) && ours != "Verdadeiro" && ours != "Falso" {
					t.Errorf("pandoc does not find %q", ours)
				}
			}
		}
	}
}
