package bank_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// fuzz mutates the fixtures of a format. Run it with -fuzzminimizetime 0: nearly
// every early input finds new coverage, and Go would stop to shrink each for up
// to a minute.
func fuzz(f *testing.F, seeds ...[]reading) {
	f.Helper()
	for _, r := range slices.Concat(seeds...) {
		f.Add(r.content)
	}
	f.Fuzz(checkAnyContent)
}

// checkAnyContent holds for every file: its questions are playable and read back
// the same, and its findings are few and in order.
func checkAnyContent(t *testing.T, content string) {
	t.Helper()
	for _, q := range readAll(t, bank.Options{FourOptions: true}, source("bank", content)).Questions {
		checkPlayable(t, q)
		if len(q.Answer.Form().Options) != 4 {
			t.Errorf("not four options: %+v", q)
		}
	}
	b := read(t, content)
	if edited := readAll(t, bank.Options{Drafts: true}, source("bank", content)); !slices.Equal(outline(edited), outline(b)) {
		t.Errorf("asking for drafts turns %q into %q", outline(b), outline(edited))
	}
	for _, q := range b.Questions {
		checkPlayable(t, q)
	}
	if len(b.Questions) == 0 && b.Count(bank.Error) == 0 {
		t.Error("neither a question nor an error")
	}
	if len(b.Findings) > 4*len(content)+1 {
		t.Errorf("%d findings in %d bytes", len(b.Findings), len(content))
	}
	for i, finding := range b.Findings {
		if i > 0 && finding.Sheet == "" && finding.Line != 0 && finding.Line < b.Findings[i-1].Line {
			t.Errorf("out of order: %q", outline(b))
		}
	}
	// One writer for each input keeps fuzzing quick.
	name := writable()[len(content)%len(writable())]
	if len(b.Questions) == 0 || slices.ContainsFunc(b.Questions, func(q quiz.Question) bool { return !fits(name, q) }) {
		return
	}
	if again := read(t, written(t, name, b.Questions)).Questions; !cmp.Equal(b.Questions, again, asPlayed) {
		t.Errorf("%s (-written +read):\n%s", name, cmp.Diff(b.Questions, again, asPlayed))
	}
}

func checkPlayable(t *testing.T, q quiz.Question) {
	t.Helper()
	if len(q.Stem) == 0 || q.Validate() != nil || !utf8.ValidString(brief(q)) || strings.ContainsAny(brief(q), "\uFDD0\uFDD1") {
		t.Errorf("not playable: %+v", q)
	}
}

// TestSplicedLines mixes the lines of the fixtures, which reaches more of the
// states of a reader of lines than changing bytes does.
func TestSplicedLines(t *testing.T) {
	var files [][]string
	for _, r := range slices.Concat(typedTexts, typedForms, examLayouts, passages, truths, markdownTexts, yamlTexts, lmsTexts) {
		files = append(files, strings.Split(r.content, "\n"))
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		lines := slices.Clone(files[rng.IntN(len(files))])
		for range 1 + rng.IntN(4) {
			other, at := files[rng.IntN(len(files))], rng.IntN(len(lines))
			from := rng.IntN(len(other))
			lines = slices.Replace(lines, at, at+rng.IntN(2), other[from:min(from+1+rng.IntN(3), len(other))]...)
		}
		content := strings.Join(lines, []string{"\n", "\n", "\n", "\n\n", " "}[rng.IntN(5)])
		if rng.IntN(4) == 0 {
			content = "# Title\n" + content
		}
		checkAnyContent(t, content)
		if t.Failed() {
			t.Fatalf("in %q", content)
		}
	}
}

func FuzzOwnJSON(f *testing.F)   { fuzz(f, ownShapes, ownFaults, ownKinds) }
func FuzzOtherJSON(f *testing.F) { fuzz(f, adHoc, otherKinds) }
func FuzzCSV(f *testing.F)       { fuzz(f, tables) }
func FuzzTyped(f *testing.F) {
	fuzz(f, typedTexts, typedForms, examLayouts, passages, truths, typedKinds, suspects)
}
func FuzzMoodle(f *testing.F)   { fuzz(f, moodleTexts, lmsTexts, moodleKinds) }
func FuzzMarkdown(f *testing.F) { fuzz(f, markdownTexts) }
func FuzzYAML(f *testing.F)     { fuzz(f, yamlTexts) }
func FuzzQTI(f *testing.F)      { fuzz(f, qtiTexts, canvasKinds) }

func FuzzWord(f *testing.F) {
	for _, r := range wordBodies {
		f.Add(r.content, wordLists)
	}
	f.Fuzz(func(t *testing.T, body, lists string) { checkAnyContent(t, wordWith(t, body, lists)) })
}

func FuzzNumberFormat(f *testing.F) {
	for _, tt := range numberFormats {
		f.Add(tt.code, tt.value)
	}
	f.Fuzz(func(t *testing.T, code, value string) { read(t, numberWorkbook(t, code, value)) })
}

// FuzzWorkbook mutates a sheet inside the archive, since a mutated archive would
// only ever fail its checksum.
func FuzzWorkbook(f *testing.F) {
	const sheetPath = "xl/worksheets/sheet1.xml"
	whole := workbook(f, kahoot([]cell{1, "Q?", "w", "x", "y", "z", 20, 2}))
	archive, err := zip.NewReader(strings.NewReader(whole), int64(len(whole)))
	if err != nil {
		f.Fatal(err)
	}
	seed, err := fs.ReadFile(archive, sheetPath)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Add(bytes.ReplaceAll(seed, []byte("<v>1</v>"), []byte("<v>-1</v>")))
	f.Add(bytes.ReplaceAll(seed, []byte(`"H4"`), []byte(`"XFD1048576"`)))
	f.Fuzz(func(t *testing.T, sheetXML []byte) {
		var out strings.Builder
		w := zip.NewWriter(&out)
		entry, err := w.CreateHeader(&zip.FileHeader{Name: sheetPath})
		if err == nil {
			_, err = entry.Write(sheetXML)
		}
		for _, file := range archive.File {
			if file.Name != sheetPath {
				err = errors.Join(err, w.Copy(file))
			}
		}
		if err := errors.Join(err, w.Close()); err != nil {
			t.Fatal(err)
		}
		checkAnyContent(t, out.String())
	})
}
