package bank

import (
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/anki"
	"github.com/games/games/quiz/bank/internal/data"
	"github.com/games/games/quiz/bank/internal/lms"
	"github.com/games/games/quiz/bank/internal/plaintext"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/table"
	"github.com/games/games/quiz/bank/internal/word"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// A Format is a kind of file that holds questions.
type Format struct {
	// Name is what a user calls the format, such as "moodle".
	Name string
	// Endings lists what the names of its files end in, without the dot. The first
	// is for writing. Reading goes by content, and an ending only breaks a tie.
	Endings []string

	// sniff judges the start of a text and sniffZip a zip file. Each returns what
	// reads the file, if it is of this format.
	sniff    func(record.Sample) (record.Confidence, record.Reader)
	sniffZip func(*zipxml.Archive) zipxml.Reader
	write    func(io.Writer, []quiz.Question) error
	// fit returns what write keeps of a question and what it loses. It is nil if
	// the format holds everything.
	fit func(quiz.Question) (quiz.Question, []record.Loss)
	// tracksLoss is set if the reader says when a file holds more than its
	// records do. Files of other formats always do: titles, comments, a layout.
	tracksLoss bool
}

// formats is in order of precedence, for a text of which two are equally sure.
var formats = []Format{
	{Name: "moodle", Endings: []string{"xml"}, sniff: lms.SniffMoodleXML, write: lms.WriteMoodleXML, fit: lms.FitMoodleXML},
	{Name: "qti", Endings: []string{"zip", "qti", "imscc"}, sniff: lms.SniffQTI, sniffZip: lms.SniffQTIPackage},
	{Name: "yaml", Endings: []string{"yaml", "yml"}, sniff: data.SniffYAML},
	{Name: "gift", Endings: []string{"gift"}, sniff: lms.SniffGIFT, write: lms.WriteGIFT, fit: lms.FitGIFT},
	{Name: "json", Endings: []string{"json", "jsonl", "py", "js"}, sniff: data.SniffJSON, write: data.WriteJSON, tracksLoss: true},
	{Name: "markdown", Endings: []string{"md", "markdown"}, sniff: plaintext.SniffMarkdown, write: writeMarkdown},
	{Name: "csv", Endings: []string{"csv", "tsv"}, sniff: table.SniffCSV, write: table.WriteCSV, tracksLoss: true},
	{Name: "xlsx", Endings: []string{"xlsx", "xlsm"}, sniffZip: table.SniffWorkbook, write: table.WriteXLSX},
	{Name: "word", Endings: []string{"docx"}, sniffZip: word.Sniff},
	{Name: "opentriviaqa", sniff: plaintext.SniffOpenTriviaQA},
	{Name: "text2qti", sniff: plaintext.SniffText2qti},
	{Name: "text", Endings: []string{"txt", "aiken"}, sniff: plaintext.Sniff},
	{Name: "anki", Endings: []string{"txt"}, write: func(w io.Writer, questions []quiz.Question) error { return anki.Write(w, questions, quiz.DecimalPoint) }},
}

// Formats returns every format that [Read] reads or [Write] writes.
func Formats() []Format { return slices.Clone(formats) }

// Writable reports whether [Write] can write the format.
func (f Format) Writable() bool { return f.write != nil }

// Readable reports whether [Read] can read the format.
func (f Format) Readable() bool { return f.sniff != nil || f.sniffZip != nil }

// Endings returns the endings of all formats, without the dot.
func Endings() (endings []string) {
	for _, f := range formats {
		if f.Readable() {
			endings = append(endings, f.Endings...)
		}
	}
	return endings
}

// MayHoldQuestions reports whether a file in a folder is worth trying, by its
// name: it has the ending of a format, or none, or that of a document which
// cannot be read, so that its owner is told how to save it.
func MayHoldQuestions(name string) bool {
	ending := strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
	return slices.Contains(append(Endings(), "", "doc", "xls", "odt", "ods", "rtf", "pdf"), ending)
}

// Write writes questions in the format with this name, so that they read back
// the same but for their [Losses].
func Write(w io.Writer, format string, questions []quiz.Question) error {
	i := slices.IndexFunc(formats, func(f Format) bool { return f.Name == format && f.Writable() })
	if i < 0 {
		return fmt.Errorf("bank: cannot write %q: %w", format, errors.ErrUnsupported)
	}
	return formats[i].write(w, questions)
}

// readRecords sends the records in a file's content to sink, and returns what
// turns their spans into places.
func readRecords(name, content string, sink record.Sink) record.Locator {
	passages := &plaintext.PassageSink{Sink: sink}
	defer passages.Finish()
	switch {
	case strings.HasPrefix(content, "PK\x03\x04"):
		return readZip(content, passages)
	case strings.HasPrefix(content, "\xd0\xcf\x11\xe0"), strings.HasPrefix(content, "%PDF"), strings.HasPrefix(content, `{\rtf`):
		sink.Fault(record.Office.At(record.Nowhere))
		return record.LocatorOf("")
	}
	return readText(strings.ToLower(path.Ext(name)), content, passages)
}

func readText(ext, content string, sink record.Sink) record.Locator {
	const headSize = 1 << 20
	text, guessed := record.Decode(content)
	text = withoutFence(text)
	s := record.Sample{Head: text[:min(len(text), headSize)], Ext: ext}
	switch format, read := recognise(s); {
	case read != nil:
		if guessed {
			first := max(strings.IndexFunc(text, func(r rune) bool { return r > unicode.MaxASCII }), 0)
			sink.Fault(record.Guessed.At(record.Range(first, first)))
		}
		if !format.tracksLoss {
			sink.Lose()
		}
		read(text, sink)
	case strings.Contains(s.Head, "\x00"):
		sink.Fault(record.Binary.At(record.Nowhere))
	case strings.TrimSpace(text) != "":
		sink.Fault(record.Unrecognised.At(record.Span{}))
	}
	return record.LocatorOf(text)
}

// recognise returns the format that is surest of s and its reader, which is nil
// if no format claims s.
func recognise(s record.Sample) (format Format, read record.Reader) {
	best := record.NoMatch
	for _, f := range formats {
		if f.sniff == nil || best == record.Certain {
			continue
		}
		if confidence, reader := f.sniff(s); confidence > best {
			best, format, read = confidence, f, reader
		}
	}
	return format, read
}

func readZip(content string, sink record.Sink) record.Locator {
	sink.Lose()
	a, err := zipxml.Open(content)
	if err != nil {
		sink.Fault(zipxml.FaultOf(err, record.BadArchive))
		return record.LocatorOf("")
	}
	for _, f := range formats {
		if f.sniffZip == nil {
			continue
		}
		if read := f.sniffZip(a); read != nil {
			return read(a, sink)
		}
	}
	sink.Fault(record.Office.At(record.Nowhere))
	return record.LocatorOf("")
}

// withoutFence blanks the lines of backquotes around text that was copied from
// a Markdown page, leaving everything else in its place.
func withoutFence(text string) string {
	const fence = "```"
	first := record.FilledLineAt(text, 0)
	if !strings.HasPrefix(first.Text, fence) {
		return text
	}
	body, fenced := strings.CutSuffix(strings.TrimRight(text[first.End():], " \t\n"), "\n"+fence)
	if !fenced || strings.Contains(body, "\n"+fence) {
		return text
	}
	return text[:first.Start] + body
}
