package plaintext

import (
	"regexp"
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// markTyped finds the options that are marked as right, and takes the marks off.
func (p *parser) markTyped(r *record.Record, labels []typedOption) {
	// A sign before every option is a bullet, not a mark, unless it is in a box.
	if slices.ContainsFunc(labels, func(o typedOption) bool { return o.bullet != labels[0].bullet || len(o.bullet) > 2 && isTick(o.bullet) }) {
		for i, label := range labels {
			isEmphasis := strings.HasPrefix(label.bullet, "*") && strings.HasSuffix(label.text.Text, "*") && strings.Count(label.text.Text, "*") == len(label.bullet) && !strings.HasSuffix(label.text.Text, " *")
			r.Options[i].Right = isTick(label.bullet) && !isEmphasis
			if isEmphasis {
				r.Options[i].Text = strings.TrimRight(r.Options[i].Text, "*")
			}
		}
	}
	markBoxes(r.Options)
	for i := range r.Options {
		takeMark(&r.Options[i])
	}
	r.Marked = slices.ContainsFunc(r.Options, isRight)
	if !r.Marked && !r.Key.Set {
		p.markWeakly(r)
	}
	if r.Marked {
		// Where the others say "(Errada)", the right one would stand out.
		cutAll(r.Options, wrongPattern())
	}
}

var (
	wrongAside   = lazy.Regexp(`(?i)\s+[-–—]\s*(?:resposta\s+)?(?:errad[ao]|incorret[ao]|incorrect|wrong)[.;]?$`)
	verdictAside = lazy.Regexp(`(?i)\s+[-–—]\s*(?:resposta\s+)?` + verdict + `[.;]?$`)
	verdictWord  = lazy.Regexp(`(?i)\b` + verdict + `\b`)
)

// dropVerdicts takes "– ERRADA" off the options, if all but the right one end so.
// Options such as "I – certa, II – errada" are about their verdicts, and keep them.
func dropVerdicts(r *record.Record) {
	right := givenOption(r)
	for i, o := range r.Options {
		if right < 0 || wrongAside().MatchString(o.Text) == (i == right) || len(verdictWord().FindAllString(o.Text, 2)) > 1 {
			return
		}
	}
	cutAll(r.Options, verdictAside())
}

func cutAll(options []record.Option, mark *regexp.Regexp) {
	for i := range options {
		cut(&options[i], mark)
	}
}

// markBoxes reads "( )" and "(X)", if every option begins with such a box.
func markBoxes(options []record.Option) {
	if slices.ContainsFunc(options, func(o record.Option) bool { return !boxPattern().MatchString(o.Text) }) {
		return
	}
	for i := range options {
		o := &options[i]
		o.Right = strings.ContainsAny(cut(o, boxPattern()), "xX") || o.Right
	}
}

// takeMark takes off o a mark such as "(Correta)".
func takeMark(o *record.Option) {
	const longestMark = 40
	m := rightPattern().FindString(o.Text[max(len(o.Text)-longestMark, 0):])
	if m != "" && m != o.Text {
		o.Text, o.Right = strings.TrimSuffix(o.Text, m), true
	}
	o.Right = cut(o, rightBefore()) != "" || o.Right
}

// cut removes a mark from the text of o, unless it is all of it, and returns it.
func cut(o *record.Option, mark *regexp.Regexp) (found string) {
	at := mark.FindStringIndex(o.Text)
	if at == nil || at[1]-at[0] == len(o.Text) {
		return ""
	}
	found, o.Text = o.Text[at[0]:at[1]], o.Text[:at[0]]+o.Text[at[1]:]
	return found
}

// markWeakly is the last resort, since its marks may belong to the text:
// "char *", "sin (x)", "II - correta".
func (p *parser) markWeakly(r *record.Record) {
	hasVerdicts := false
	for i := range r.Options {
		o := &r.Options[i]
		if p.page.Slice(int(o.At.Start), int(o.At.End)).Has(markup.Code) {
			continue
		}
		// Stars on both sides of a word are emphasis.
		if text := strings.Trim(o.Text, "*"); len(text) == len(o.Text)-1 && text != "" && (!strings.Contains(text, "*") || strings.HasSuffix(text, " ")) {
			o.Text, o.Right = text, true
		}
		aside := cut(o, rightAside())
		o.Right, hasVerdicts = o.Right || aside != "", hasVerdicts || verdictWord().MatchString(aside)
		r.Marked = r.Marked || o.Right
	}
	if hasVerdicts {
		cutAll(r.Options, wrongAside())
	}
}

func isRight(o record.Option) bool { return o.Right }

func isTick(bullet string) bool { return strings.ContainsAny(bullet, "*+xX✓✔✅☑☒●◉") }
