package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// onlyLabels matches an option with no words, though the labels of others may follow it.
var onlyLabels = lazy.Regexp(`^(?:[\s|` + markup.Picture + `]|\(?[a-jA-J][.)])*$`)

// placePictures gives options that are only letters the pictures that stand above them
// or float beside them. If some letter is left without one, the question is left out.
func (p *parser) placePictures() {
	r := &p.r
	n := len(r.Options)
	if n == 0 || slices.ContainsFunc(r.Options, func(o record.Option) bool { return !onlyLabels().MatchString(o.Text) }) {
		return
	}
	lacksPicture := func(o record.Option) bool { return !strings.Contains(o.Text, markup.Picture) }
	last := record.LineAt(p.text, strings.LastIndexByte(p.text[:r.Text.At.End], '\n')+1)
	switch first := slices.IndexFunc(r.Options, lacksPicture); {
	case first < 0, p.eachHasFloat():
	case first == n-1 && n > 1 && last.Text == markup.Picture && last.Start > int(r.Text.At.Start) && r.Options[0].At.Start >= int32(record.LineAt(p.text, p.labels[0].start).Next):
		// Each picture was read as following the letter before its own.
		for i := n - 1; i > 0; i-- {
			r.Options[i].Value = r.Options[i-1].Value
		}
		r.Options[0].Value = last.Whole()
		p.cutStem(last.Start)
	case first == n-1 && n > 2 && !strings.Contains(r.Text.Text, markup.Picture) && p.floatsIn(int(r.At.Start), p.end) == nil: // a letter to spare
	case strings.Contains(p.text[r.At.Start:p.end], markup.Picture) || p.floatsIn(int(r.At.Start), p.end) != nil:
		r.Reject(record.PicturesApart.At(r.At))
	}
}

// eachHasFloat reports whether each option with no text has one picture anchored in its line.
func (p *parser) eachHasFloat() bool {
	for i, o := range p.r.Options {
		if floats := p.floatsBeside(i); o.Text != "" && !isPictures(o.Text) || o.Text == "" && (len(floats) != 1 || strings.TrimSpace(floats[0].text.Plain) != markup.Picture) {
			return false
		}
	}
	return true
}

// floatsBeside returns the floats in the first line of an option.
func (p *parser) floatsBeside(option int) []float {
	start := p.labels[option].start
	return p.floatsIn(start, record.LineAt(p.text, start).End())
}
