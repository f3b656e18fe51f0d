// Package record holds what the readers of all formats share: a question as its
// file has it, before any check; its place; and what can be wrong with it.
package record

// A Sample is what a format is recognised by.
type Sample struct {
	// Head is the start of the text.
	Head string
	// Ext is the file's extension in lower case, which only ever breaks a tie.
	Ext string
}

// Confidence is how sure a format is that a text is its own.
type Confidence uint8

// The degrees of confidence. The format that is surest reads the text.
const (
	NoMatch Confidence = iota
	// Broken is for a text that cannot be read, but is near enough to say why.
	Broken
	Unlikely
	Possible
	Likely
	Certain
)

// A Reader reads a whole text.
type Reader func(text string, sink Sink)

// A Sink receives what a format reads.
type Sink interface {
	// Record takes one record, which is reused after the call.
	Record(r *Record)
	// Fault takes a fault that belongs to no record.
	Fault(f Fault)
	// Full reports whether reading should stop.
	Full() bool
	// Lose notes that the file holds something that no record does.
	Lose()
	// Lang returns the language for whatever a file leaves to its reader.
	Lang() string
}

// Relocated returns a sink for a text that was made from the file's own. It
// passes everything on, with each span turned into a span of the file.
func Relocated(sink Sink, source func(Span) Span) Sink { return relocated{sink, source} }

type relocated struct {
	Sink
	source func(Span) Span
}

func (s relocated) move(spans ...*Span) {
	for _, at := range spans {
		if *at != Nowhere {
			*at = s.source(*at)
		}
	}
}

func (s relocated) Fault(f Fault) {
	s.move(&f.At)
	s.Sink.Fault(f)
}

func (s relocated) Record(r *Record) {
	s.move(&r.At, &r.OptionsAt, &r.Passage.At, &r.Text.At, &r.Key.At, &r.Level.At, &r.Category.At, &r.Explanation.At)
	for i := range r.Options {
		s.move(&r.Options[i].At, &r.Options[i].Feedback.At)
	}
	for i := range r.Faults {
		s.move(&r.Faults[i].At)
	}
	s.Sink.Record(r)
}
