package lms

import (
	"errors"
	"regexp"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

func isXML(text, root string) bool {
	return strings.HasPrefix(record.FilledLineAt(text, 0).Text, "<") &&
		(strings.Contains(text, "<"+root+">") || strings.Contains(text, "<"+root+" ") || strings.Contains(text, "<"+root+"\n") || strings.Contains(text, "<"+root+"/"))
}

// eachElement visits elements until sink is full. Where the XML is broken, it
// says so and goes on from the next one.
func eachElement(text, name string, sink record.Sink, visit func(*zipxml.Element)) {
	// Each fault may be found only at the end of the text, so they cost a pass each.
	const mostBytesRead = 1 << 28
	opening := regexp.MustCompile("<" + name + `[\s>]`)
	for from, read := 0, 0; read < mostBytesRead; {
		err := zipxml.Each(text, from, func(e *zipxml.Element) bool { visit(e); return !sink.Full() }, name)
		stop, isBroken := errors.AsType[*zipxml.Error](err)
		if !isBroken {
			return
		}
		sink.Fault(stop.Fault)
		next := opening.FindStringIndex(text[min(stop.Resume, len(text)):])
		if next == nil || sink.Full() {
			return
		}
		read += max(int(stop.At.End)-from, 0) + 1<<12
		from = stop.Resume + next[0]
	}
}
