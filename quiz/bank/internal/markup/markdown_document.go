package markup

import (
	"bytes"
	"sort"
	"strings"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/games/games/quiz/bank/internal/record"
)

// Document lays out a Markdown file as a page. The function turns a span of the
// page into one of the source.
func Document(source string) (Page, func(record.Span) record.Span) {
	r := &renderer{source: []byte(source)}
	settings := frontMatter(source)
	copy(r.source, bytes.Repeat([]byte("\n"), len(settings)))
	context := parser.NewContext()
	context.Set(documentKey, true)
	document := documentParser().Parse(text.NewReader(r.source), parser.WithContext(context))
	r.findFootnotes(document)
	r.blocks(document)
	page := r.Page()
	page.KeepOrder = strings.Contains(strings.NewReplacer(" ", "", "_", "").Replace(strings.ToLower(settings)), "shuffleanswers:false")
	return page, func(at record.Span) record.Span { return locate(at, page.Plain, source, r.origins) }
}

// frontMatter returns the settings between two rules that source begins with.
func frontMatter(source string) string {
	rest, found := strings.CutPrefix(strings.TrimLeft(source, "\n"), "---\n")
	settings, _, closed := strings.Cut(rest, "\n---")
	name, _, isSetting := strings.Cut(settings, ":")
	if !found || !closed || !isSetting || strings.ContainsAny(name, " \n*") || strings.Contains(settings, "\n\n") {
		return ""
	}
	return source[:len(source)-len(rest)+len(settings)+len("\n---")]
}

// An origin is where a line of a page came from.
type origin struct {
	page, source int32
	// end is where a block of code ends in the source, and 0 for any other line.
	end int32
}

// locate finds a span's text in its line of the source, or else gives the line.
func locate(at record.Span, page, source string, origins []origin) record.Span {
	const reach = 400
	i := sort.Search(len(origins), func(i int) bool { return origins[i].page > at.Start })
	if i == 0 {
		return record.Span{}
	}
	start := int(origins[i-1].source)
	if end := int(origins[i-1].end); end > start {
		return record.Range(start, end)
	}
	line, _, _ := strings.Cut(source[start:min(start+reach, len(source))], "\n")
	marked, _, _ := strings.Cut(page[at.Start:min(at.End, at.Start+reach)], "\n")
	skipped := min(int(at.Start-origins[i-1].page), len(line))
	if found := strings.Index(line[skipped:], marked); found >= 0 && marked != "" {
		return record.Range(start+skipped+found, start+skipped+found+len(marked))
	}
	return record.Range(start, start+len(strings.ToValidUTF8(line, "")))
}
