package plaintext

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

const truthWord = `(?i:verdadeir[oa]|fals[oae]|true|certo|errado)`

var (
	truthPattern = lazy.Regexp(`[(\[]\s*([VFCET]|` + truthWord + `)\s*[)\]]`)
	truthAfter   = lazy.Regexp(`(?:\.[ \t]+[-–—]?|\.\n| [–—])\s*(` + truthWord + `)\.?$`)
)

// flush completes the question that is open, and sends it.
func (p *parser) flush() {
	r := &p.r
	if !r.Text.Set {
		return
	}
	if len(r.Options) == 0 && (len(r.Key.Text) == 1 || len(p.listedKey().Text) == 1) && !p.isTrueOrFalse {
		p.splitStem()
	}
	if len(r.Options) == 0 && r.Key.Text == "" {
		takeTruth(r)
	}
	if len(r.Options) == 0 && !r.Key.Set && p.number == 0 && !p.isHeaded && r.Kind == "" && !p.leavesRoom() {
		p.keepLoose(r.Text)
		return
	}
	p.takePoints()
	p.findKey()
	p.checkDataKey()
	p.checkLabels()
	p.placePictures()
	after := p.aftermath()
	p.tidy()
	p.explainParts()
	p.takeFloats()
	p.settleLoose()
	p.previous = after
	r.Number, r.KeepOrder = p.number, p.page.KeepOrder
	p.asked++
	if p.number > 0 {
		p.noteNumber(p.number, r.At)
	}
	p.sink.Record(r)
}

// takeTruth reads the "(V)" that ends or begins a statement, or the word after it.
func takeTruth(r *record.Record) {
	tail := max(len(r.Text.Text)-len(". — Verdadeiro."), 0)
	if m := truthAfter().FindStringSubmatchIndex(r.Text.Text[tail:]); m != nil && !strings.HasSuffix(r.Text.Text[:tail+m[0]], "?") {
		r.Key = record.ValueAt(r.Text.Text[tail+m[2]:tail+m[3]], r.Text.At)
		r.Text.Text = strings.TrimRight(r.Text.Text[:tail+m[2]], " \t\n-–—")
		return
	}
	text := strings.TrimRight(r.Text.Text, ". ")
	const longest = 4 << 10
	if len(text) > longest || !strings.HasSuffix(text, ")") && !strings.HasSuffix(text, "]") && strings.IndexAny(text, "([") != 0 {
		return
	}
	found := truthPattern().FindAllStringSubmatchIndex(text, 2)
	if len(found) != 1 {
		return
	}
	switch m := found[0]; {
	case m[0] == 0 && m[1] < len(text):
		r.Text.Text = r.Text.Text[m[1]:]
	case m[1] == len(text) && m[0] > 0 && len(strings.TrimRight(text[:m[0]], " \t\n.")) < m[0]:
		r.Text.Text = text[:m[0]]
	default:
		return
	}
	r.Key = record.ValueAt(text[found[0][2]:found[0][3]], r.Text.At)
}
