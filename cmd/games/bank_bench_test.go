//go:build linux

package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"iter"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// A cost is what one run took.
type cost struct {
	wall      time.Duration
	peakBytes int64
}

// measure runs cmd, which must end with the given status.
func measure(tb testing.TB, cmd *exec.Cmd, status int) cost {
	tb.Helper()
	// A child's peak starts at its parent's, so bring ours down first.
	debug.FreeOSMemory()
	must(tb, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
	began := time.Now()
	err := cmd.Run()
	wall := time.Since(began)
	if cmd.ProcessState.ExitCode() != status {
		tb.Fatalf("%v: %v, want status %d", cmd.Args, err, status)
	}
	return cost{wall, int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) << 10} //nolint:unconvert // Maxrss is int32 on some machines
}

// BenchmarkTargetValidate compares validating 100,000 questions with "jq length"
// on the same file. The two take turns, and each time is the best of its runs.
func BenchmarkTargetValidate(b *testing.B) {
	if _, err := exec.LookPath("jq"); err != nil {
		b.Skip("jq is the baseline, and is not installed")
	}
	path := generateBank(b, "json", 100_000, false)
	info, err := os.Stat(path)
	must(b, err)
	var ours, theirs []time.Duration
	var peak int64
	for b.Loop() {
		for range 7 {
			c := measure(b, command(b, "validate", "--strict", "--rules", "milhao", path), 0)
			ours, peak = append(ours, c.wall), max(peak, c.peakBytes)
			theirs = append(theirs, measure(b, exec.Command("jq", "length", path), 0).wall)
		}
	}
	b.ReportMetric(float64(info.Size())/1e6, "file-MB")
	b.ReportMetric(1000*slices.Min(ours).Seconds(), "ms")
	b.ReportMetric(slices.Min(ours).Seconds()/slices.Min(theirs).Seconds(), "x-jq")
	b.ReportMetric(float64(peak)/float64(info.Size()), "peak-x-file")
}

// BenchmarkTargetValidateGrowth compares 100,000 questions with 10,000.
func BenchmarkTargetValidateGrowth(b *testing.B) {
	for _, format := range []string{"json", "csv", "xlsx"} {
		for status, kind := range []string{"sound", "all-wrong"} {
			b.Run(format+"/"+kind, func(b *testing.B) { reportGrowth(b, format, 10_000, status) })
		}
	}
}

// BenchmarkTargetDocumentGrowth compares 20,000 questions with 2,000.
func BenchmarkTargetDocumentGrowth(b *testing.B) {
	for _, format := range []string{"txt", "text2qti", "md", "docx", "yaml", "qti", "gift", "moodle"} {
		b.Run(format, func(b *testing.B) { reportGrowth(b, format, 2_000, 0) })
	}
}

// BenchmarkTargetPictureGrowth compares 1,000 questions with 100, each with a picture of its own.
func BenchmarkTargetPictureGrowth(b *testing.B) {
	for _, format := range bank.Formats() {
		if format.Writable() && format.Readable() {
			b.Run(format.Name, func(b *testing.B) { compareGrowth(b, pictureBank(b, format, 100), pictureBank(b, format, 1_000), 0) })
		}
	}
}

// pictureBank writes n questions, each with a PNG of some 12 kB.
func pictureBank(b *testing.B, format bank.Format, n int) string {
	b.Helper()
	const side = 64
	rng := rand.NewChaCha8([32]byte{})
	questions := make([]quiz.Question, n)
	for i := range questions {
		noise := image.NewGray(image.Rect(0, 0, 3*side, side))
		var data bytes.Buffer
		_, err := rng.Read(noise.Pix)
		must(b, errors.Join(err, png.Encode(&data, noise)))
		questions[i] = quiz.NewChoice("What is this?\n", i%2, "Rain", "Snow")
		questions[i].Stem = append(questions[i].Stem, quiz.Node{Kind: quiz.Image, Picture: quiz.NewPicture("image/png", 3*side, side, data.Bytes())})
	}
	file, err := os.Create(filepath.Join(b.TempDir(), "bank."+format.Endings[0]))
	must(b, err)
	must(b, errors.Join(bank.Write(file, format.Name, questions, bank.WriteOptions{}), file.Close()))
	return file.Name()
}

// reportGrowth validates n questions and ten times as many, which must end with
// the given status.
func reportGrowth(b *testing.B, format string, n, status int) {
	b.Helper()
	compareGrowth(b, generateBank(b, format, n, status == 1), generateBank(b, format, 10*n, status == 1), status)
}

func compareGrowth(b *testing.B, small, large string, status int) {
	b.Helper()
	var few, many []cost
	for b.Loop() {
		for range 3 {
			few = append(few, measure(b, command(b, "validate", small), status))
			many = append(many, measure(b, command(b, "validate", large), status))
		}
	}
	byTime := func(x, y cost) int { return cmp.Compare(x.wall, y.wall) }
	base, grown := slices.MinFunc(few, byTime), slices.MinFunc(many, byTime)
	b.ReportMetric(1000*grown.wall.Seconds(), "ms")
	b.ReportMetric(grown.wall.Seconds()/base.wall.Seconds(), "time-x-tenth")
	b.ReportMetric(float64(grown.peakBytes)/float64(base.peakBytes), "peak-x-tenth")
}

// generatedRows yields a header and n distinct questions of about 300 bytes of
// JSON each, with accents. If wrong is set, no key names an option.
func generatedRows(n int, wrong bool) iter.Seq[[]string] {
	words := strings.Fields("the planet river largest which capital famous ancient maçã coração written century element ocean")
	rng := rand.New(rand.NewPCG(1, 1))
	pick := func(from ...string) string { return from[rng.IntN(len(from))] }
	text := func(length, serial int) (s string) {
		for range length {
			s += pick(words...) + " "
		}
		return s + strconv.Itoa(serial)
	}
	return func(yield func([]string) bool) {
		more := yield([]string{"question", "A", "B", "C", "D", "answer", "level", "category", "explanation"})
		for i := 0; i < n && more; i++ {
			key := pick("A", "B", "C", "D")
			if wrong {
				key = "E"
			}
			more = yield([]string{text(10, i), text(2, 1), text(2, 2), text(2, 3), text(2, 4), key, pick("easy", "medium", "hard"), pick(words...), text(6, i)})
		}
	}
}

func generateBank(b *testing.B, format string, n int, wrong bool) string {
	b.Helper()
	file, err := os.Create(filepath.Join(b.TempDir(), "bank."+format))
	must(b, err)
	out := bufio.NewWriter(file)
	switch rows := generatedRows(n, wrong); format {
	case "json":
		err = writeRowsAsJSON(out, rows)
	case "csv":
		err = csv.NewWriter(out).WriteAll(slices.Collect(rows))
	case "xlsx":
		err = writeRowsAsWorkbook(out, rows)
	default:
		err = writeRowsAsDocument(out, format, slices.Collect(rows)[1:])
	}
	must(b, errors.Join(err, out.Flush(), file.Close()))
	return file.Name()
}

func writeRowsAsJSON(w io.Writer, rows iter.Seq[[]string]) error {
	type question struct {
		Question    string   `json:"question"`
		Options     []string `json:"options"`
		Answer      string   `json:"answer"`
		Level       string   `json:"level"`
		Category    string   `json:"category"`
		Explanation string   `json:"explanation"`
	}
	var questions []question
	for r := range rows {
		questions = append(questions, question{r[0], r[1:5], r[5], r[6], r[7], r[8]})
	}
	return json.NewEncoder(w).Encode(questions[1:])
}

func writeRowsAsWorkbook(w io.Writer, rows iter.Seq[[]string]) error {
	f := excelize.NewFile()
	sheet, err := f.NewStreamWriter("Sheet1")
	if err != nil {
		return err
	}
	n := 0
	for texts := range rows {
		cells := make([]any, len(texts))
		for i, text := range texts {
			cells[i] = text
		}
		n++
		if err := sheet.SetRow(fmt.Sprint("A", n), cells); err != nil {
			return err
		}
	}
	return errors.Join(sheet.Flush(), f.Write(w), f.Close())
}

func writeRowsAsDocument(w io.Writer, format string, rows [][]string) (err error) {
	const (
		typed  = "{n}. {q}?\na) {A}\nb) {B}\nc) {C}\nd) {D}\nAnswer: {key}\nExplanation: {why}\n\n"
		choice = `<response_label ident="X"><material><mattext texttype="text/html">&lt;p&gt;{X}&lt;/p&gt;</mattext></material></response_label>`
	)
	var opening, each, closing string
	switch format {
	case "txt":
		each = typed
	case "text2qti":
		each = "Points: 1\n{n}. {q}?\n... {why}\na) {A}\n*b) {B}\nc) {C}\nd) {D}\n\n"
	case "md":
		each = "### {n}. {q} `x`?\n\n- A) {A}\n- B) {B}\n- C) {C}\n- D) {D}\n\n**Answer:** {key}\n\n"
	case "yaml":
		each = "- question: {q}\n  options: [{A}, {B}, {C}, {D}]\n  answer: {key}\n  explanation: {why}\n"
	case "gift":
		each = "::{n}::[html]<p>{q} \\\\(x^2\\\\)</p> {~{A} ={B} ~{C} ~{D} ####{why}}\n\n"
	case "moodle":
		opening, closing = "<quiz>", "</quiz>"
		each = `<question type="cloze"><questiontext format="html"><text><![CDATA[<p><b>{q}</b> {1:MC:{A}~={B}} {1:SA:={C}}</p>]]></text></questiontext></question>` + "\n"
	case "qti":
		opening, each, closing = "<questestinterop>", "<item><presentation><mattext>{q}</mattext><response_lid>", "</questestinterop>"
		for _, letter := range "ABCD" {
			each += strings.ReplaceAll(choice, "X", string(letter))
		}
		each += "</response_lid></presentation><respcondition><varequal>{key}</varequal><setvar>100</setvar></respcondition></item>\n"
	case "docx":
		opening, closing = "<w:document>", "</w:document>"
		for line := range strings.Lines(typed) {
			each += "<w:p><w:r><w:t>" + strings.TrimSpace(line) + "</w:t></w:r></w:p>"
		}
		archive := zip.NewWriter(w)
		defer func() { err = errors.Join(err, archive.Close()) }()
		if w, err = archive.Create("word/document.xml"); err != nil {
			return err
		}
	}
	out := bufio.NewWriter(w)
	fmt.Fprint(out, opening)
	for i, r := range rows {
		fmt.Fprint(out, strings.NewReplacer("{n}", strconv.Itoa(i+1), "{q}", r[0], "{A}", r[1], "{B}", r[2], "{C}", r[3], "{D}", r[4], "{key}", r[5], "{why}", r[8]).Replace(each))
	}
	fmt.Fprint(out, closing)
	return out.Flush()
}
