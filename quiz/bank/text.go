package bank

import (
	"cmp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/picture"
	"github.com/games/games/quiz/bank/internal/record"
)

// takeTexts gives d the texts of r. It returns false, and leaves d out, if a
// pupil would miss some part of them.
func (f *file) takeTexts(d *draft, r *record.Record) bool {
	d.ID, d.Title, d.Points, d.KeepOrder = normalise(r.ID), normalise(r.Title), r.Points, r.KeepOrder
	d.Category = markup.Visible(normalise(r.Category.Text))
	whole := true
	take := func(v record.Value, isOption bool) quiz.Text {
		text, missed := f.content(d, v, isOption, "")
		if missed != nil && whole {
			f.drop(d, *missed)
			whole = false
		}
		return text
	}
	d.Passage, d.Stem, d.Explanation = take(r.Passage, false), take(r.Text, false), f.optionalText(d, r.Explanation)
	if r.Answer != nil {
		d.Answer = record.MapTexts(r.Answer,
			func(t quiz.Text) quiz.Text { return take(record.Formatted(t, r.OptionsAt), true) },
			func(t quiz.Text) quiz.Text { return f.optionalText(d, record.Formatted(t, r.OptionsAt)) })
		return whole
	}
	d.options = make([]string, len(r.Options))
	for i, o := range r.Options {
		hasDetails := o.Rich != nil || o.Feedback.Text != "" || o.Credit != 0
		if !hasDetails && isOrdinary(o.Text) {
			d.options[i] = o.Text
			continue
		}
		text := take(o.Value, true)
		d.options[i] = plainForm(text)
		if hasDetails {
			d.details = append(d.details, make([]optionDetails, len(r.Options)-len(d.details))...)
			d.details[i] = optionDetails{rich: text, feedback: f.optionalText(d, o.Feedback), credit: o.Credit}
		}
	}
	return whole
}

// plainForm returns a text as a string that tells its pictures apart.
func plainForm(t quiz.Text) string {
	if t.IsPlain() {
		return t.String()
	}
	parts := []string{t.String()}
	for _, p := range quiz.Pictures(t) {
		parts = append(parts, p.Hash)
	}
	return strings.Join(parts, markup.Picture)
}

// label returns a [plainForm] text as a finding shows it.
func label(text string) string {
	shown, _, _ := strings.Cut(text, markup.Picture)
	return shown
}

// content returns v as a question holds it, with its pictures loaded. If a part
// cannot be shown, standIn takes its place, and missed says why.
func (f *file) content(d *draft, v record.Value, isOption bool, standIn string) (text quiz.Text, missed *record.Fault) {
	if v.Text == "" || v.Rich == nil && isOrdinary(v.Text) {
		return quiz.Plain(v.Text), nil
	}
	plain := normalise(v.Text)
	f.checkTyping(d, v, plain)
	if why := unshowable(plain, v.Rich == nil, isOption); why != "" {
		return quiz.Plain(markup.Visible(plain)), new(why.At(v.At))
	}
	if v.Rich == nil {
		return quiz.Plain(plain), nil
	}
	text = v.Rich.Normalize() // a copy, since one passage may serve many questions
	for n := range text.All() {
		n.Value = norm.NFC.String(record.LineEnds(n.Value))
		if n.Picture != nil && n.Picture.Type == "" {
			n.Picture = f.picture(n.Picture.Address)
		}
		why, isMissed := markup.FaultOf(*n, v.At)
		if n.IsBadFormula() {
			*n, missed = quiz.Node{Value: cmp.Or(standIn, n.Value)}, cmp.Or(missed, new(record.BadTeX.At(v.At, n.Value)))
		}
		if isMissed {
			*n, missed = quiz.Node{Value: standIn}, cmp.Or(missed, &why)
		}
	}
	return text.Normalize(), missed
}

// optionalText returns an explanation or feedback, without which a question can still be played.
func (f *file) optionalText(d *draft, v record.Value) quiz.Text {
	text, missed := f.content(d, v, true, "[...]")
	if missed != nil {
		f.report(d, record.PartOfExplanation.At(cmp.Or(v.At, d.at)))
	}
	if text.String() == "[...]" && missed != nil {
		return nil
	}
	return text
}

// picture loads the picture at an address, once for the file.
func (f *file) picture(address string) *quiz.Picture {
	if f.pictures == nil {
		f.pictures = map[string]*quiz.Picture{}
	}
	if f.pictures[address] == nil {
		p := markup.LoadPicture(f.Folder, address).Picture
		f.pictures[address], f.lossy = p, f.lossy || max(p.Width, p.Height) == picture.MaxSide // it may have been scaled down
	}
	return f.pictures[address]
}

// checkTyping tells, once a file, of text that is garbled and of TeX that stays text.
func (f *file) checkTyping(d *draft, v record.Value, plain string) {
	if sample := record.FindGarbled(plain); sample != "" && !f.garbled && !d.silenced {
		f.garbled = true
		f.report(d, record.Garbled.At(v.At, sample))
	}
	if v.Rich != nil || f.plainTeX || d.silenced || strings.IndexByte(plain, '$') < 0 && strings.IndexByte(plain, '\\') < 0 {
		return
	}
	for _, n := range markup.WithFormulas(quiz.Plain(plain)) {
		if n.Kind == quiz.Formula && !f.plainTeX {
			f.plainTeX = true
			f.report(d, record.PlainTeX.At(v.At, n.Value))
		}
	}
}

// unshowable returns why a text cannot be shown whole, or "".
func unshowable(s string, isPlain, isOption bool) record.Cause {
	switch {
	case strings.ContainsAny(s, markup.Picture+markup.Formula): // a reader's marks, without what they stand for
		return record.Misplaced
	case isPlain && embedsPicture(s, isOption):
		return record.PlainPicture
	}
	return ""
}

// embedsPicture finds Markdown or HTML for a picture in plain text. An option
// may be about that very syntax, so there the address must be a whole one.
func embedsPicture(s string, isOption bool) bool {
	isWhole := func(link string) bool { return strings.HasPrefix(link, "http") || strings.HasPrefix(link, "data:") }
	if isWhole(s) && fields.IsMediaLink(s) {
		return true
	}
	if _, rest, found := strings.Cut(s, "!["); found {
		_, link, _ := strings.Cut(rest, "](")
		link = link[:max(strings.IndexAny(link, " )"), 0)]
		if isWhole(link) || !isOption && fields.IsMediaLink(link) {
			return true
		}
	}
	before, rest, _ := strings.Cut(s, "<img ")
	tag, after, _ := strings.Cut(rest, ">")
	_, link, found := strings.Cut(tag, "src=")
	standsApart := before == "" || strings.TrimSpace(after) == "" || strings.HasSuffix(before, ">")
	return found && (isWhole(strings.TrimLeft(link, `"'`)) || !isOption && standsApart)
}
