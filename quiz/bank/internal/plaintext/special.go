package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// takeSpecial takes the lines that the layout, or what they say, sets apart from
// a question's own. It returns the last line that it used, and false for any other.
func (p *parser) takeSpecial(l record.Line, gap bool) (record.Line, bool) {
	if mark := markOf(l); mark != "" {
		p.takeMarked(mark, l, gap)
		return l, true
	}
	if last, taken := p.takePaired(l); taken {
		return last, true
	}
	if p.isText2qti {
		if last, taken := p.takeText2qti(l); taken {
			return last, true
		}
	}
	switch inOptions := len(p.r.Options) > 0; {
	case p.takeSumLine(l), p.takeNextAnswer(l), p.takeFilled(l), p.takeWritingLine(l), p.takeKind(l), p.takePartPoints(l):
	case p.isFarewell(l):
		p.close()
	case p.isAside(l):
		p.takeAside(l)
	case inOptions && strings.HasPrefix(l.Text, "... ") && !gap && !p.r.Key.Set:
		p.remark(l.Tail(l.Text[len("..."):]))
	case inOptions && !gap && !p.r.Key.Set && verdictLine().MatchString(l.Text):
		p.remark(l.Tail(strings.TrimLeft(l.Text, "-*•◦")))
	case inOptions && strings.Trim(l.Text, markup.Picture+" ") == "":
		p.takePicture(l, gap)
	default:
		last, taken := p.takePassage(l)
		if !taken {
			p.findRun(l)
			p.findSum(l)
		}
		return last, taken
	}
	return l, true
}

var farewell = lazy.Regexp(`^(?i:(?:(?:bo[am] (?:prova|sorte|teste|trabalho|avaliação)|bons estudos|good luck)(?: a todos| e)?[\s\pP\pS]*)+)$`)

// isFarewell reports whether l wishes the class luck, and is no phrase to be asked about.
func (p *parser) isFarewell(l record.Line) bool {
	if !strings.ContainsAny(l.Text[:1], "BG") || !farewell().MatchString(l.Text) || p.r.Text.Text == "" {
		return false
	}
	next := p.after(l)
	number := p.numberAt(next)
	return (next.Text == "" || number > 0 || isRule(next) && !writingLine().MatchString(next.Text)) && !strings.HasSuffix(p.text[:p.end], ":")
}

// isAside reports whether l gives points, a title, a hint or a page's number,
// which are no part of any text.
func (p *parser) isAside(l record.Line) bool {
	switch {
	case isPointsOrPageLine(l.Text):
		return true
	case len(p.r.Options) > 0 && asideLine().MatchString(strings.TrimLeftFunc(l.Text, isOrnament)):
		return parseOption(p.after(l), 0).slot != 0 // or it is a question
	case titleLine().MatchString(l.Text) && (len(p.r.Options) > 0 || p.number == 0):
		next := p.after(l)
		number := p.numberAt(next)
		role, _ := parseLabel(next)
		return number > 0 || role == fields.Text || pointsLine().MatchString(next.Text)
	}
	return false
}

// takeMarked takes a line of code, of feedback, or from under a fold.
func (p *parser) takeMarked(mark string, l record.Line, gap bool) {
	r := &p.r
	switch {
	case mark == markup.Clue:
	case mark == markup.Revealed:
		p.takeRevealed(unmarked(l))
	case mark == markup.Feedback && len(r.Options) > 0 && p.labels[len(p.labels)-1].remark == nil:
		p.remark(l.Whole())
	case !r.Text.Set:
		p.begin(l, 0, l.Whole())
		p.isJoined = true
	case len(r.Options) == 0 && !r.Key.Set:
		r.Text.Extend(p.text, l)
		p.isJoined = true
	case p.open != nil && (!gap || !p.isRemarkOnAll(l)):
		p.open.Extend(p.text, l)
	default:
		p.explain(l)
	}
}

// takeRevealed takes the key, and then everything as the explanation.
func (p *parser) takeRevealed(l record.Line) {
	const longestKey = 40
	r := &p.r
	switch role, value := parseLabel(l); {
	case l.Text == "" || !r.Text.Set || isRule(l):
	case role == fields.Key && (value.Text == "" || r.Key.Text == "" && !r.Explanation.Set):
		p.use(l.Span())
		p.open = nil
		if value.Text != "" {
			r.Key = value
		}
	case role == fields.Explanation && !r.Explanation.Set:
		r.Explanation, p.open = value, &r.Explanation
	case r.Key.Text == "" && !r.Explanation.Set && (len(l.Text) <= longestKey && !strings.HasSuffix(l.Text, ".") || parseOption(l, 0).slot >= 0 || commentedKey().MatchString(l.Text)):
		r.Key = l.Whole()
	default:
		p.explain(l)
	}
}

// isRemarkOnAll reports whether code or a picture at l, under the last option, is no
// part of it: the option has text of its own, and no other has such a block.
func (p *parser) isRemarkOnAll(l record.Line) bool {
	options := p.r.Options
	n := len(options)
	if n < 2 || p.open != &options[n-1].Value || p.isOnlyLetter(n-1) || p.option(p.after(l)).slot == n {
		return false
	}
	return !slices.ContainsFunc(options, func(o record.Option) bool { return strings.ContainsAny(o.Text, markup.Verbatim+markup.Picture) })
}

// isOnlyLetter reports whether an option has no text yet, or only its own letter.
func (p *parser) isOnlyLetter(i int) bool {
	text := strings.Trim(p.r.Options[i].Text, "().: ")
	return text == "" || strings.EqualFold(text, record.Letter(i))
}

func (p *parser) explain(l record.Line) {
	p.open = &p.r.Explanation
	p.open.Set = true
	p.open.Extend(p.text, l)
}
