package plaintext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

var (
	// innerKey and innerNumber are a key and a question that were left on another's line.
	innerKey    = lazy.Regexp(`\s((?i:answer|resposta|gabarito)\s*:\s*\(?[A-Ja-j]\)?)(?:$|[\s.])`)
	innerNumber = lazy.Regexp(`[.?!\t] *\s((?:(?i:` + questionWord + `) )?(\d{1,4})[.)]) +\p{Lu}`)
	// unmarkedLabel is a line, and then one that begins with a lone letter.
	unmarkedLabel = lazy.Regexp(`(?m)^(.*)\n([b-jB-J])(?:[ \t,;}]|\p{Lu}\p{Ll})`)
)

// checkLabels warns of a label inside a text, which may have been meant to begin a
// line.
func (p *parser) checkLabels() {
	r := &p.r
	last := r.Text
	if n := len(r.Options); n > 0 {
		last = r.Options[n-1].Value
		// Where an option before it has labels too, they are what it is about.
		i := indexLabel(last.Text, byte('a'+n))
		if i >= 0 && !slices.ContainsFunc(r.Options[:n-1], func(o record.Option) bool { return columnLabel().MatchString(o.Text) || indexLabel(o.Text, 'b') >= 0 }) {
			r.Report(record.LabelInText.At(last.At, strings.Fields(last.Text[i:])[0]))
			return
		}
	}
	if _, line, _ := strings.Cut(last.Text, "\n"); len(r.Options) > 0 && boxItem().MatchString(line) {
		r.Report(record.LabelInText.At(last.At, strings.TrimSpace(boxItem().FindString(line))))
		return
	}
	if m := unmarkedLabel().FindStringSubmatch(last.Text); m != nil && len(r.Options) > 0 && p.isDueLetter(m[2][0]) && (len(m[1]) < wrapWidth || !strings.EqualFold(m[2], "e")) {
		r.Report(record.UnmarkedLabel.At(last.At, m[2]))
		return
	}
	if !strings.ContainsAny(last.Text, ":.)") {
		return
	}
	if m := innerKey().FindStringSubmatch(last.Text); m != nil {
		r.Report(record.LabelInText.At(last.At, m[1]))
	} else if m := innerNumber().FindStringSubmatch(last.Text); m != nil && p.number > 0 && len(r.Options) > 0 && m[2] == strconv.Itoa(p.number+1) {
		r.Report(record.LabelInText.At(last.At, m[1]))
	}
}

// checkRunOn warns if one of the lines from l to end, which are about to continue an
// option, looks like a paragraph of its own rather than a line that was wrapped.
func (p *parser) checkRunOn(l, end record.Line, gap bool) {
	n := len(p.r.Options)
	if n == 0 || p.open != &p.r.Options[n-1].Value || p.isOnlyLetter(n-1) {
		return
	}
	isLast := p.option(p.after(end)).slot != n
	for hasEnded := gap || p.page.HasStyles; !p.ranOn && l.Text != "" && l.Start <= end.Start; l, hasEnded = p.after(l), false {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(l.Text, "(["))
		isIndented := p.text[l.Start-1] != '\n'
		above := p.lineAbove(l)
		hasLoneLetter := len(above) < wrapWidth && unmarkedLabel().MatchString("\n"+l.Text) // checkLabels judges that
		if (hasEnded || isLast && !p.isFull(above) && !hasLoneLetter) && !isIndented && unicode.IsUpper(first) {
			p.ranOn = true
			p.r.Report(record.RunsOn.At(l.Span(), record.Letter(n-1)))
		}
	}
}

// A numbering follows the numbers of the questions in one part of a test.
type numbering struct {
	seen map[int]bool
	last int
	// jumps holds a fault for each number that came too soon, by the one that was due.
	jumps map[int]record.Fault
}

// noteNumber takes the number of a question. One that repeats begins another part.
func (p *parser) noteNumber(number int, at record.Span) {
	n := &p.numbering
	if n.seen == nil || n.seen[number] || number == 1 {
		p.reportGaps()
	}
	if n.last > 0 && number > n.last+1 {
		n.jumps[n.last+1] = record.NumberGap.At(at, strconv.Itoa(number), strconv.Itoa(n.last))
	}
	n.seen[number], n.last = true, number
}

// reportGaps warns of the numbers that never came, and begins another part.
func (p *parser) reportGaps() {
	for due, fault := range p.numbering.jumps {
		if !p.numbering.seen[due] {
			p.sink.Fault(fault)
		}
	}
	p.numbering = numbering{seen: map[int]bool{}, jumps: map[int]record.Fault{}}
}
