package layout

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
)

// Begins reports whether text begins with the layout's header.
func Begins(text string) bool {
	l := record.FilledLineAt(text, 0)
	return l.Text == "---" && strings.Join(strings.Fields(record.FilledLineAt(text, l.Next).Text), " ") == "format: games"
}

// A section is a question or a gap in our own layout, cut into its parts.
type section struct {
	at                         record.Span
	passage, stem, explanation block
	items                      []*item
	labels                     map[string][]record.Value
	gaps                       []*section
}

// An item is an option or a prompt.
type item struct {
	mark           string
	text, feedback block
}

func (it *item) isPrompt() bool { return it.mark == "( )" }

// A block is the Markdown of one text.
type block struct {
	source []byte
	at     record.Span
	code   fence
}

func (b *block) add(line string, l record.Line) {
	if len(b.source) == 0 {
		b.at = l.Span()
	}
	b.code.holds(line)
	b.source = append(append(b.source, line...), '\n')
}

// A reader reads our own layout a line at a time.
type reader struct {
	sink record.Sink
	// question is nil before the first, and current is it or its last gap.
	question, current *section
	// open is the text that a plain line continues, or nil.
	open *block
}

// Read reads a text that [Begins] as ours.
func Read(text string, sink record.Sink) {
	r := &reader{sink: sink}
	offset := 0
	for line := range strings.Lines(text) {
		r.take(strings.TrimSuffix(line, "\n"), record.LineAt(text, offset))
		offset += len(line)
		if sink.Full() {
			return
		}
	}
	r.send()
}

func (r *reader) take(line string, l record.Line) {
	s := r.current
	isInCode := s != nil && r.open != nil && r.open.code != "" && (r.open == &s.stem || r.open == &s.explanation)
	switch {
	case isInCode:
		r.open.add(line, l)
	case strings.HasPrefix(line, "## "):
		r.send()
		r.question = &section{at: l.Span(), labels: map[string][]record.Value{}}
		r.current, r.open = r.question, &r.question.stem
	case s == nil:
		if l.Text != "" && l.Text != "---" && !strings.HasPrefix(l.Text, "format:") {
			r.sink.Fault(record.PassedOver.At(l.Span()))
		}
	case strings.HasPrefix(line, "### Gap"):
		r.current, r.open = &section{at: l.Span(), labels: map[string][]record.Value{}}, nil
		r.question.gaps = append(r.question.gaps, r.current)
	case labelLine().MatchString(line):
		r.takeLabel(l)
	case itemLine().MatchString(line):
		m := itemLine().FindStringSubmatch(line)
		s.items = append(s.items, &item{mark: m[1]})
		r.open = &s.items[len(s.items)-1].text
		r.open.add(line[len(m[0]):], l)
	default:
		r.takeText(line, l)
	}
}

func (r *reader) takeLabel(l record.Line) {
	s := r.current
	name, value, _ := strings.Cut(l.Text, ":")
	v := l.Tail(value)
	r.open = nil
	if name == "Explanation" {
		r.open = &r.question.explanation
		r.current = r.question
		r.open.add(v.Text, l)
		return
	}
	if unquoted, err := strconv.Unquote(v.Text); err == nil && v.Text[0] == '"' {
		v.Text = unquoted
	}
	s.labels[name] = append(s.labels[name], v)
}

func (r *reader) takeText(line string, l record.Line) {
	s := r.current
	unquoted := func(line string) string { return strings.TrimPrefix(line[1:], " ") }
	inner, isIndented := strings.CutPrefix(line, "  ")
	switch n := len(s.items); {
	case r.open == &s.stem && strings.HasPrefix(line, ">") && len(s.stem.source) == 0:
		s.passage.add(unquoted(line), l)
	case r.open == &s.stem && l.Text == "" && len(s.stem.source) == 0:
	case r.open == &s.stem, r.open == &s.explanation:
		r.open.add(line, l)
	case r.open != nil && isIndented && strings.HasPrefix(inner, ">") && s.items[n-1].text.code == "":
		r.open = &s.items[n-1].feedback
		r.open.add(unquoted(inner), l)
	case r.open != nil && (isIndented || l.Text == ""):
		r.open.add(inner, l)
	case l.Text != "":
		r.sink.Fault(record.StrayLine.At(l.Span()))
	}
}
