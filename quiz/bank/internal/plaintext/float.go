package plaintext

import (
	"cmp"
	"sort"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// A float is a picture, a box of text or a footnote that stands beside the lines
// of a page, and is anchored at an offset in them.
type float struct {
	offset int
	text   markup.Text
	taken  bool
}

func floatsOf(page markup.Page) (floats []float) {
	for offset, text := range page.Floats() {
		floats = append(floats, float{offset: offset, text: text})
	}
	return floats
}

// floatsIn returns the floats that are anchored between two offsets, or nil.
func (p *parser) floatsIn(from, to int) []float {
	const most = 32
	first := sort.Search(len(p.floats), func(i int) bool { return p.floats[i].offset >= from })
	end := sort.Search(len(p.floats), func(i int) bool { return p.floats[i].offset > to })
	if first >= end {
		return nil
	}
	return p.floats[first:min(end, first+most)]
}

// withFloats adds to v the floats between two offsets that wanted accepts.
func (p *parser) withFloats(v record.Value, from, to int, wanted func(float) bool) record.Value {
	floats := p.floatsIn(strings.LastIndexByte(p.page.Plain[:from], '\n')+1, to)
	for i := range floats {
		if f := &floats[i]; !f.taken && wanted(*f) {
			f.taken = true
			v = v.WithLine(f.text.Nodes()...)
		}
	}
	return v
}

// takeFloats puts after the question's text what floats beside it. Beside an option
// with no text, it is that option. Another picture among the options goes to the next
// question if only that one speaks of a picture. A box there is a remark in the margin.
func (p *parser) takeFloats() {
	if len(p.floats) == 0 {
		return
	}
	r := &p.r
	for i, o := range r.Options {
		if floats := p.floatsBeside(i); o.IsBlank() && len(floats) == 1 {
			r.Options[i].Value, floats[0].taken = record.Formatted(floats[0].text.Nodes(), o.At), true
		}
	}
	end := record.LineAt(p.text, min(p.end, len(p.text))).Next
	isForNext := !pictureCue().MatchString(r.Text.Text) && pictureCue().MatchString(record.FilledLineAt(p.text, end).Text)
	from, stemEnd, left := int(r.At.Start), record.LineAt(p.page.Plain, int(r.Text.At.End)).Next, 0
	if p.floatLeft > 0 {
		from = min(from, p.floatLeft)
	}
	r.Text = p.withFloats(r.Text, from, end-1, func(f float) bool {
		isPicture := strings.Contains(f.text.Plain, markup.Picture)
		switch {
		case int(r.At.Start) <= f.offset && f.offset < stemEnd:
			return true
		case f.offset < stemEnd:
			return isPicture
		case isPicture && isForNext:
			left = cmp.Or(left, f.offset)
			return false
		}
		return isPicture || f.text.Nodes()[0].Kind == quiz.Superscript // the number of a footnote
	})
	p.floatLeft = left
}

// passage returns a text between questions as it is shown.
func (p *parser) passage(v record.Value, starred bool) record.Value {
	return p.withFloats(p.shown(v, starred), int(v.At.Start), int(v.At.End), func(float) bool { return true })
}

// reportFloats tells of those that no question took.
func (p *parser) reportFloats() {
	for _, f := range p.floats {
		if !f.taken {
			p.sink.Fault(record.UnshownFloat.At(record.Range(f.offset, f.offset)))
		}
	}
}

// formattingSink gives the records of a table in a document their formatting.
type formattingSink struct {
	record.Sink
	p *parser
}

func (s formattingSink) Record(r *record.Record) {
	starred := markup.AsksAboutEmphasis(r.Text.Text)
	for _, v := range [...]*record.Value{&r.Passage, &r.Text, &r.Explanation} {
		if v.Rich == nil {
			*v = s.p.passage(*v, starred)
		}
	}
	for i := range r.Options {
		r.Options[i].Value = s.p.passage(r.Options[i].Value, starred)
	}
	s.Sink.Record(r)
}
