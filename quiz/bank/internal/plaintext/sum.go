package plaintext

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// In a "somatória" the statements are numbered 01, 02, 04, 08 and so on, and the key
// is the sum of the right ones.

var (
	sumLabel = lazy.Regexp(`^\(?(0?[1248]|16|32|64)(?:\s*[).–-]|\s)[\s|]*`)
	sumLine  = lazy.Regexp(`^(?i:soma(?:t[oó]ri[ao])?|sum|total)\s*[:=]?[\s(\[_]*(\d[\d\s+=]*)?[\s_)\].]*$`)
	sumCue   = lazy.Regexp(`(?i)\bsom(?:e [ao]s|(?:a|at[oó]ri[ao]) d[ao]s) (?:\pL+ ){0,4}(?:corret|verdadeir)[ao]s`)
	sumKey   = lazy.Regexp(`^(?i:soma|sum)?(?:[\d\s+=:(),.]| e | and )+$`)
)

// findSum takes for the options some statements from l on, if they are numbered so.
func (p *parser) findSum(l record.Line) {
	const fewest, mostWrapped = 3, 8
	if !strings.ContainsAny(l.Text[:1], "(01") || p.r.Text.Text == "" || len(p.r.Options) > 0 || p.r.Key.Set {
		return
	}
	statements := run{kind: numbers}
	for wrapped := 0; l.Text != "" && wrapped <= mostWrapped; l = p.after(l) {
		m, n := sumLabel().FindStringSubmatch(l.Text), len(statements.items)
		if m != nil && strings.TrimPrefix(m[1], "0") == strconv.Itoa(1<<n) {
			statements.items = append(statements.items, typedOption{slot: n, start: l.Start, text: l.Tail(l.Text[len(m[0]):])})
			statements.last, wrapped = l, 0
		} else if role, _ := parseLabel(l); n == 0 || role != fields.Unknown || beginsPart(l) || writingLine().MatchString(l.Text) {
			break
		} else {
			wrapped++
		}
	}
	// Any list begins with 1 and 2, so only the question can say that two are to be added up.
	saysSum := len(statements.items) > 1 && sumCue().MatchString(p.r.Text.Text)
	if len(statements.items) < fewest && !saysSum {
		return
	}
	if _, lettered := p.lookPast(statements.last); !lettered && (p.number > 0 || p.isHeaded || saysSum || strings.Contains(strings.ToLower(p.r.Text.Text), "soma")) {
		p.run, p.isSum = statements, true
	}
}

// takeSumLine takes "Soma: 05", or the same left blank, and reports whether l is one.
func (p *parser) takeSumLine(l record.Line) bool {
	if !p.isSum || !sumLine().MatchString(l.Text) {
		return false
	}
	if sum := strings.TrimSpace(sumLine().FindStringSubmatch(l.Text)[1]); sum != "" {
		p.label(fields.Key, record.ValueFrom(sum, l.Start+strings.Index(l.Text, sum)), l)
	}
	p.open = nil
	p.use(l.Span())
	return true
}

// markSum marks the statements that the key adds up.
func markSum(r *record.Record) {
	key, comment, _ := strings.Cut(r.Key.Text, "\n")
	sum := sumOf(key)
	if sum == 0 || bits.Len(sum) > len(r.Options) {
		r.Reject(record.KeyNotSum.At(r.Key.At, key))
		return
	}
	for i := range r.Options {
		r.Options[i].Right = sum>>i&1 == 1
	}
	if comment != "" {
		r.Explanation = record.ValueFrom(comment, int(r.Key.At.End)-len(comment))
	}
	r.Kind, r.Marked, r.Key = quiz.KindMultiple, true, record.Value{}
}

// sumOf reads "05", "01 + 04" or "01 + 04 = 05". It returns 0 unless the key adds up.
func sumOf(key string) (total uint) {
	if !sumKey().MatchString(key) {
		return 0
	}
	for side := range strings.FieldsFuncSeq(key, func(r rune) bool { return r == '=' || r == '(' }) {
		var sum uint
		terms := strings.FieldsFunc(side, func(r rune) bool { return r < '0' || r > '9' })
		for _, term := range terms {
			n, _ := strconv.ParseUint(term, 10, 16) // one that is too large fits no statements
			sum += uint(n)
		}
		if len(terms) > 1 && bits.OnesCount(sum) != len(terms) || total > 0 && sum != total {
			return 0
		}
		total = sum
	}
	return total
}
