package bank_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/assets"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

func TestDuplicateAcrossFilesPointsAtTheFirst(t *testing.T) {
	b := readAll(t, bank.Options{}, source("a.json", "[\n"+sound+"]"), source("b.csv", header+"R?,w,x,y,z,A\nQ?,z,y,x,w,C"))
	expect(t, b, plain, "R? | *w | x | y | z", "3:1 duplicate-question.same")
	f := b.Findings[0]
	if f.File != "b.csv" || f.Record != 2 || *f.First != (bank.Place{File: "a.json", Line: 2, Column: 14}) || b.LeftOut != 1 {
		t.Errorf("%+v, first at %+v, %d left out", f, f.First, b.LeftOut)
	}
	if want := (bank.Excerpt{Marked: "Q?", After: ",z,y,x,w,C"}); f.Excerpt != want {
		t.Errorf("excerpt = %+v", f.Excerpt)
	}
}

func TestIncidentalFileIsSkippedOnlyIfNoBank(t *testing.T) {
	for _, tt := range []struct{ name, content, want string }{
		{"notes.txt", "Buy milk.", "0:0 skipped.file"},
		{"notes.md", "# Notes\n\nBuy milk.", "0:0 skipped.file"},
		{"package.json", `{"name": "x"}`, "0:0 skipped.file"},
		{"old.doc", "\xd0\xcf\x11\xe0", "0:0 skipped.office"},
		{"keyless.md", "R?\n" + wxyz, "1:1 missing-field.answer"},
		{"keyless.docx", word(t, paras("R?\n"+wxyz)), "1:1 missing-field.answer"},
		{"broken.json", `[{"question": "R?"`, "1:2 syntax.unclosed"},
	} {
		found := source(tt.name, tt.content)
		found.Incidental = true
		expect(t, readAll(t, bank.Options{}, source("a.json", sound), found), plain, tt.want)
	}
}

func TestBuiltInBanksAreSound(t *testing.T) {
	for _, lang := range []string{"en", "pt"} {
		folder := assets.Questions(lang)
		names, err := fs.Glob(folder, "*")
		if err != nil {
			t.Fatal(err)
		}
		var sources []bank.Source
		for _, name := range names {
			sources = append(sources, bank.Source{Name: name, Open: func() (io.ReadCloser, error) { return folder.Open(name) }})
		}
		if b := readAll(t, bank.Options{}, sources...); b.Count(bank.Error)+b.Count(bank.Warning) > 0 {
			t.Errorf("%s: %v", lang, b.Findings)
		}
	}
}

func TestUnreadableSource(t *testing.T) {
	_, err := bank.Read([]bank.Source{{Name: "gone.json", Open: func() (io.ReadCloser, error) { return nil, fs.ErrNotExist }}}, bank.Options{})
	if failed, ok := errors.AsType[*fs.PathError](err); !ok || failed.Path != "gone.json" || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error = %v", err)
	}
}

func TestCheckSize(t *testing.T) {
	rules := quiz.Rules{
		Ladder:    []quiz.Rung{{Level: quiz.Easy}, {Level: quiz.Medium}, {Level: quiz.Hard}},
		Lifelines: map[quiz.Lifeline]int{quiz.Skip: 1},
	}
	for levels, want := range map[string]string{
		"1123": "", "1100": "", "0000": "", "123": "[3 4]", "1112": "[0 1 hard]", "1110": "[0 1 medium][0 1 hard]",
	} {
		var b bank.Bank
		for _, level := range levels {
			b.Questions = append(b.Questions, quiz.Question{Level: quiz.Level(level - '0')})
		}
		b.CheckSize(rules)
		got := ""
		for _, f := range b.Findings {
			got += fmt.Sprint(f.Args)
		}
		if got != want || b.Count(bank.Warning) != len(b.Findings) {
			t.Errorf("levels %s: got %q, want %q", levels, got, want)
		}
	}
}

func TestProgress(t *testing.T) {
	var seen []int
	readAll(t, bank.Options{Progress: func(_ string, n int) { seen = append(seen, n) }}, source("a", strings.Repeat(sound+"\n", 5000)))
	if len(seen) < 3 || seen[0] != 0 || !slices.IsSorted(seen) || seen[len(seen)-1] > 5000 {
		t.Errorf("progress: %v", seen)
	}
}

// endless counts what is read from it, and leaves the buffer as it was.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestEndlessStreamIsCutOff(t *testing.T) {
	var stream endless
	expect(t, readAll(t, bank.Options{}, bank.Source{Open: func() (io.ReadCloser, error) { return io.NopCloser(&stream), nil }}), "0:0 too-large.file")
	if stream.read > 130<<20 {
		t.Errorf("read %d MiB", stream.read>>20)
	}
}

// claiming returns a zip file whose one entry says that it unpacks to size bytes.
func claiming(t *testing.T, size uint64) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	entry, err := w.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", CompressedSize64: 100, UncompressedSize64: size})
	if err == nil {
		_, err = entry.Write(make([]byte, 100))
	}
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + sound + strings.Repeat("]", depth) }
	option := func(size int) string { return header + "Q?,w,x,y," + strings.Repeat("z", size) + ",B" }
	testReadings(t, []reading{
		{"64 deep", nested(62), gives(plain)},
		{"65 deep", nested(63), gives("1:94 too-large.depth")},
		{"brackets only", strings.Repeat("[", 1<<21), gives("1:65 too-large.depth")},
		{"deep xml", "<quiz>" + strings.Repeat("<a>", 100), gives("1:196 too-large.depth")},
		{"64 KiB", option(64 << 10), gives("Q? | w | *x | y | " + strings.Repeat("z", 64<<10))},
		{"past 64 KiB", option(64<<10 + 1), gives("2:10 too-large.text")},
		{"a flood of options", "Q? {=x" + strings.Repeat("~", 200_000) + "}", gives("1:1 too-large.options")},
		{"zip that unpacks huge", claiming(t, 1<<40), gives("0:0 too-large.unpacked")},
	})
}

func TestAPanicWhileParsingReachesTheCaller(t *testing.T) {
	defer func() {
		if got := recover(); got != "too far" {
			t.Errorf("recovered %v", got)
		}
	}()
	progress := func(_ string, records int) {
		if records > 0 {
			panic("too far")
		}
	}
	readAll(t, bank.Options{Progress: progress}, source("a", strings.Repeat(sound+"\n", 5000)), source("b", sound))
}
