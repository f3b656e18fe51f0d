package bank

import (
	"path"
	"slices"
	"strings"

	"github.com/games/games/quiz"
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
	write    writer
	// fit returns what write keeps of a question and what it loses. It is nil if
	// the format holds everything.
	fit func(quiz.Question) (quiz.Question, []record.Loss)
	// tracksLoss is set if the reader says when a file holds more than its
	// records do. Files of other formats always do: titles, comments, a layout.
	tracksLoss bool
}

// formats is in order of precedence, for a text of which two are equally sure.
var formats = []Format{
	{Name: "moodle", Endings: []string{"xml"}, sniff: lms.SniffMoodleXML, write: withoutOptions(lms.WriteMoodleXML), fit: lms.FitMoodleXML},
	{Name: "qti", Endings: []string{"zip", "qti", "imscc"}, sniff: lms.SniffQTI, sniffZip: lms.SniffQTIPackage},
	{Name: "yaml", Endings: []string{"yaml", "yml"}, sniff: data.SniffYAML},
	{Name: "gift", Endings: []string{"gift"}, sniff: lms.SniffGIFT, write: withoutOptions(lms.WriteGIFT), fit: lms.FitGIFT},
	{Name: "json", Endings: []string{"json", "jsonl", "py", "js"}, sniff: data.SniffJSON, write: withoutOptions(data.WriteJSON), tracksLoss: true},
	{Name: "markdown", Endings: []string{"md", "markdown"}, sniff: plaintext.SniffMarkdown, write: writeMarkdown},
	{Name: "csv", Endings: []string{"csv", "tsv"}, sniff: table.SniffCSV, write: withoutOptions(table.WriteCSV), tracksLoss: true},
	{Name: "xlsx", Endings: []string{"xlsx", "xlsm"}, sniffZip: table.SniffWorkbook, write: withoutOptions(table.WriteXLSX)},
	{Name: "word", Endings: []string{"docx"}, sniffZip: word.Sniff},
	{Name: "opentriviaqa", sniff: plaintext.SniffOpenTriviaQA},
	{Name: "text2qti", sniff: plaintext.SniffText2qti},
	{Name: "text", Endings: []string{"txt", "aiken"}, sniff: plaintext.Sniff},
	{Name: "anki", Endings: []string{"txt"}, write: writeAnki},
}

// Formats returns every format that [Read] reads or [Write] writes.
func Formats() []Format { return slices.Clone(formats) }

// formatNamed returns the zero Format for a name that none has.
func formatNamed(name string) Format {
	if i := slices.IndexFunc(formats, func(f Format) bool { return f.Name == name }); i >= 0 {
		return formats[i]
	}
	return Format{}
}

// Writable reports whether [Write] can write the format.
func (f Format) Writable() bool { return f.write != nil }

// Readable reports whether [Read] can read the format.
func (f Format) Readable() bool { return f.sniff != nil || f.sniffZip != nil }

// Endings returns the endings of the formats that can be read, without the dot.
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
