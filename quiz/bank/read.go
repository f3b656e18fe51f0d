package bank

import (
	"path"
	"strings"
	"unicode"

	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// readRecords sends the records in a file's content to sink, and returns what
// turns their spans into places.
func readRecords(name, content string, sink record.Sink) record.Locator {
	passages := &passage.Sink{Sink: sink}
	defer passages.Finish()
	switch {
	case isZip(content):
		return readZip(content, passages)
	case isOtherDocument(content):
		sink.Fault(record.Office.At(record.Nowhere))
		return record.LocatorOf("")
	}
	return readText(strings.ToLower(path.Ext(name)), content, passages)
}

func isZip(content string) bool { return strings.HasPrefix(content, "PK\x03\x04") }

// isOtherDocument recognises PDF, RTF, and the files of Office before 2007.
func isOtherDocument(content string) bool {
	return strings.HasPrefix(content, "%PDF") || strings.HasPrefix(content, `{\rtf`) || strings.HasPrefix(content, "\xd0\xcf\x11\xe0")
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
