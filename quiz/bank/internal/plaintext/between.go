package plaintext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/passage"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// The lines between the end of one numbered question and the number of the next may
// go on with the first, or be material for the second. A cue tells where that begins.

var (
	// taskCue sends the reader to something in order to answer.
	taskCue = lazy.Regexp(`^(?i:(?:agora,? |now,? )?(?:leia|releia|observe|veja|analise|examine|considere|use|utilize|com base|de acordo|a partir|read|look|study|consider|refer|based on|lea|lee)\b` +
		`[^.]{0,80}(?:\b(?:e|para|y|and|to|then)|,) (?:respond[ae]|resolv|answer)|para responder|to answer the)`)
	// blockCue heads a block of statements, as in CESPE's exams.
	blockCue = lazy.Regexp(`(?i)\b(?:julgue|judge)\s+(?:\S+\s+){1,3}(?:ite[mn]s?|afirma|assertiva|statement)`)
	// lookCue only says to look at something, as a step of an explanation may too.
	lookCue = lazy.Regexp(`^(?i:(?:observe|analise|considere|examine|look at|study|consider) [^.]{0,40}\b(?:text|trecho|passage|poem|excer|fragmento|` + pictureWord + `|tabela|table|quadro))`)
	// backCue points at what came before it.
	backCue = lazy.Regexp(`(?i)\b(?:acima|above|anterior|precedente|apresentad[oa]|[dn]ess[ae]s?|essa situa\S+o)\b`)
)

// introduces reports whether text announces material for the questions after it.
func introduces(text string) bool {
	return readingCue().MatchString(text) || taskCue().MatchString(text) || lookCue().MatchString(text) || blockCue().MatchString(text)
}

// pointsBack reports whether a cue is for the text before it.
func pointsBack(cue string) bool {
	return backCue().MatchString(cue) || blockCue().MatchString(cue) && mentionsText(cue)
}

// An interval is the lines between two questions.
type interval struct {
	// material is where the next question's material begins, or 0, and last its last line.
	material int
	last     record.Line
	// next is the line after the interval.
	next record.Line
}

// takeBetween takes the material for the next question, if l begins it, and returns
// the last line that it used.
func (p *parser) takeBetween(l record.Line, gap bool) (record.Line, bool) {
	if !p.mayHaveEnded() {
		return l, false
	}
	if l.Start > p.between.next.Start {
		p.between = p.intervalAt(l)
	}
	switch {
	case l.Start == p.between.material:
		last := p.between.last
		p.close()
		p.material = l.Start
		p.keepLoose(record.ValueFrom(p.text[l.Start:last.End()], l.Start))
		return last, true
	case isPictures(l.Text) && len(p.r.Options) == 0 && (p.r.Key.Text != "" || p.lines > 0) && p.numberAt(p.between.next) > 0:
		p.takePicture(l, gap)
		return l, true
	}
	return l, false
}

// mayHaveEnded reports whether a numbered question is open, and has all that it needs.
func (p *parser) mayHaveEnded() bool {
	r := &p.r
	isStatement := p.isTrueOrFalse && r.Text.Text != "" || endsInTruth(r.Text.Text)
	return p.number > 0 && !p.isText2qti && (len(r.Options) > 1 || r.Key.Text != "" || p.lines > 0 || isStatement)
}

// intervalAt looks from l for the next question. There is no material if more of
// this one comes first.
func (p *parser) intervalAt(l record.Line) (in interval) {
	first, previous := 0, p.text[:p.end]
	for ; l.Text != ""; l, previous = p.after(l), l.Text {
		in.next = l
		role, _ := parseLabel(l)
		if number, _ := p.numberOf(l); number > 0 || passage.Named(l.Text, p.last) != nil {
			if in.material > 0 && p.ownsCue(in) {
				break
			}
			return in
		}
		if role != fields.Unknown && !introduces(l.Text) || p.option(l).slot >= 0 || markOf(l) == markup.Revealed || writingLine().MatchString(l.Text) {
			return interval{next: l}
		}
		if in.material == 0 && beginsSentence(l.Text) {
			switch {
			case strings.HasPrefix(l.Text, "Assertiva"): // the second half of an item of CESPE's
				first = 0
			case first == 0 && p.mayEndWith(previous):
				first = l.Start
			}
			in.material = p.materialAt(l, first)
		}
		if in.last.Start < in.material || !isRule(l) && !isPointsOrPageLine(l.Text) && !titleLine().MatchString(l.Text) && !questionsTitle().MatchString(l.Text) {
			in.last = l
		}
	}
	return interval{next: l}
}

// mayEndWith reports whether the open question may end with a line. A statement that
// lacks its full stop was only wrapped, before a name.
func (p *parser) mayEndWith(line string) bool {
	return len(p.r.Options) > 0 || p.r.Key.Set || strings.TrimRight(line, ".)_") != line
}

// ownsCue reports whether the open question is a statement that may only come after the
// cue in an interval, as in a list that quotes each item with its exam's instruction.
func (p *parser) ownsCue(in interval) bool {
	if len(p.r.Options) > 0 || p.r.Key.Set || p.lines > 0 || endsInTruth(p.r.Text.Text) {
		return false
	}
	number, _ := parseNumber(record.LineAt(p.text, int(p.r.At.Start)), 0) // the exam itself has bare numbers
	return number > 0 && beginsSentence(in.last.Text) && !blockCue().MatchString(in.last.Text) && !passageTitle().MatchString(p.text[in.material:in.last.End()])
}

// materialAt returns where the material that l announces begins, or 0. That is first,
// the first sentence after the question, if l points back.
func (p *parser) materialAt(l record.Line, first int) int {
	sentence := l.Text
	if next := p.after(l); !beginsSentence(next.Text) && p.numberAt(next) == 0 {
		sentence += "\n" + next.Text
	}
	if !introduces(sentence) {
		return 0
	}
	isSure, explanation := blockCue().MatchString(sentence) || taskCue().MatchString(sentence), p.r.Explanation
	switch {
	case first > 0 && !explanation.Set && pointsBack(sentence):
		return first
	case isSure:
	case p.numberAt(p.after(l)) > 0 && !strings.ContainsAny(l.Text, `:"“`): // nothing follows, so it is advice
		return 0
	case explanation.Set && explanation.Text == "" && l.Start == first:
		return 0
	case lookCue().MatchString(sentence) && (explanation.Set || p.r.Key.Set && first < l.Start) && !strings.HasSuffix(strings.TrimRight(p.text[:l.Start], " \t"), "\n\n"):
		p.hasCueInExplanation = true
		return 0
	}
	return l.Start
}

func beginsSentence(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `"“`))
	return unicode.IsUpper(first)
}

func isPictures(text string) bool { return text != "" && strings.Trim(text, markup.Picture+" ") == "" }

// takePicture takes a picture that comes after a question's first option or its key. It
// may be part of an option, or be for that question, its explanation or the next question.
func (p *parser) takePicture(l record.Line, gap bool) {
	next, n := p.after(l), len(p.r.Options)
	role, _ := parseLabel(next)
	isAwaited := awaitsPicture(p.r.Text.Text) && p.afterText == nil
	isAnnounced := pictureCue().MatchString(next.Text)
	following := 0
	if l.Start < p.between.next.Start {
		following = p.numberAt(p.between.next)
		isAnnounced = isAnnounced || following > 0 && awaitsPicture(p.stemAt(p.between.next))
	}
	adjoins := !p.r.Key.Set && !gap && p.lines == 0
	isClaimed := following > 0 && isAnnounced && backCue().MatchString(p.stemAt(p.between.next))
	switch {
	case n > 0 && p.open == &p.r.Options[n-1].Value && !p.isRemarkOnAll(l):
		p.open.Extend(p.text, l)
	case p.open == &p.r.Explanation && !gap && !isClaimed:
		if said := p.open.Text; p.numberAt(next) > 0 && strings.HasSuffix(said, ".") && !pictureCue().MatchString(said) {
			p.r.Report(record.PictureBetween.At(l.Span(), strconv.Itoa(p.number)))
		}
		p.open.Extend(p.text, l)
	case p.isHeaded && !isAwaited && (following == 0 || !isAnnounced):
		p.explain(l)
	case isAwaited, next.Text == "", role == fields.Key && !p.r.Key.Set, adjoins && !isAnnounced && following == 0:
		if following > 0 && isAnnounced {
			p.r.Report(record.PictureBetween.At(l.Span(), strconv.Itoa(p.number)))
		}
		p.afterText, p.open = append(p.afterText, l.Whole()), nil
	default:
		if adjoins && !isAnnounced {
			p.sink.Fault(record.PictureBetween.At(l.Span(), strconv.Itoa(following)))
		}
		p.begin(l, 0, l.Whole())
		p.isJoined = true
	}
}

// awaitsPicture reports whether a question speaks of a picture, and has none.
func awaitsPicture(stem string) bool {
	return pictureCue().MatchString(stem) && !strings.Contains(stem, markup.Picture)
}

// stemAt returns the first few lines of the question that l begins, up to its options.
func (p *parser) stemAt(l record.Line) string {
	const mostLines = 4
	start := l.Start
	for range mostLines - 1 {
		next := p.after(l)
		if next.Text == "" || beginsPart(next) {
			break
		}
		l = next
	}
	return p.text[start:l.End()]
}

// An aftermath is what was read as the explanation of the question before.
type aftermath struct {
	record.Value
	// isDoubtful is set if it has no label, and hasCue if a line of it says to look at something.
	isDoubtful, hasCue bool
}

// aftermath returns that of the open question, whose texts must still be the page's own.
func (p *parser) aftermath() aftermath {
	r := &p.r
	if p.number == 0 || r.Explanation.Text == "" || r.Explanation.At.Start < r.At.Start || int(r.Explanation.At.End) > len(p.text) {
		return aftermath{} // it may be from a list of keys
	}
	before := p.text[:r.Explanation.At.Start]
	above := strings.TrimRight(before, " \t\n")
	role, _ := parseLabel(record.LineAt(above, strings.LastIndexByte(above, '\n')+1))
	return aftermath{r.Explanation, role == fields.Key && strings.Contains(before[len(above):], "\n"), p.hasCueInExplanation}
}

// checkAftermath warns if the explanation of the question before may have the text or
// the picture that this one speaks of.
func (p *parser) checkAftermath(needsText bool) {
	before := p.previous
	hasText := (p.lastPassage.Set || p.number <= p.lastNamed) && !strings.Contains(before.Text, "\n")
	isWanted := needsText && !hasText || strings.Contains(before.Text, markup.Picture) && awaitsPicture(p.r.Text.Text)
	if p.number > 0 && len(p.loose) == 0 && isWanted && (before.isDoubtful || before.hasCue) {
		p.r.Report(record.TextBetween.At(before.At, strconv.Itoa(p.number)))
	}
}
