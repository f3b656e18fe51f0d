package word

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/plaintext"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// Sniff claims a Word document.
func Sniff(a *zipxml.Archive) zipxml.Reader {
	if strings.HasPrefix(a.Main, "word/") {
		return read
	}
	return nil
}

// read reads a document. The lines of its places are its paragraphs.
func read(a *zipxml.Archive, sink record.Sink) record.Locator {
	page, err := layOut(a)
	switch {
	case err != nil:
		sink.Fault(zipxml.FaultOf(err, record.BadArchive))
	case !plaintext.ReadPage(page, sink):
		sink.Fault(record.NoTyped.At(record.Nowhere))
	}
	return record.LocatorOf(page.Plain)
}
