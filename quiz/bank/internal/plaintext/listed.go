package plaintext

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/truth"
)

// A listing is what a list of keys says of one number.
type listing struct {
	key, comment record.Value
	points       float64
	// parts holds the answers to the question's lettered parts, if it has no key as a whole.
	parts []partAnswer
	// versions holds the headings of two columns, if a table gives it a key for each
	// version of the test.
	versions []string
	// isConflicting is set if the number has two different keys.
	isConflicting bool
	// questions and statements count what has the number: those with options,
	// and those without, which may be only numbered instructions.
	questions, statements int
}

// A partAnswer is a row such as "1(a) | friction".
type partAnswer struct {
	label string
	*listing
}

// listings holds a list of keys by the numbers of the questions.
type listings map[int]*listing

func (all listings) add(number int, l *listing) {
	if strings.Trim(l.key.Text, "-–—") == "" { // an essay's cell
		return
	}
	if earlier := all[number]; earlier != nil {
		l.isConflicting = l.isConflicting || earlier.isConflicting || !strings.EqualFold(letterOf(earlier.key.Text), letterOf(l.key.Text))
	}
	all[number] = l
}

func (all listings) addPart(number int, label string, part *listing) {
	l := cmp.Or(all[number], &listing{})
	if l.key.Text == "" {
		l.parts, l.points = append(l.parts, partAnswer{label, part}), l.points+part.points
		all[number] = l
	}
}

// areTruths reports whether the list has keys, and all are for true or false.
func (all listings) areTruths() bool {
	for _, l := range all {
		word := remarkMark().Split(l.key.Text, 2)[0] // a letter with a remark is likelier an option's
		if !truth.IsWord(l.key.Text) && (len(word) < 2 || !truth.IsWord(word)) && !isAnnulled(l.key.Text) {
			return false
		}
	}
	return len(all) > 0
}

func isAnnulled(key string) bool {
	return strings.EqualFold(key, "anulada") || strings.EqualFold(key, "nula")
}

// countNumbers reads a part on trial, to learn which of its numbers repeat.
func (p *parser) countNumbers(from, to int) {
	trial := &parser{page: p.page, sink: discard{}, isTrial: true, isText2qti: p.isText2qti, keys: p.keys, paired: p.paired, isTrueOrFalse: p.isTrueOrFalse, isCounting: true}
	trial.readPart(from, to)
}

// listedKey returns the open question's key in a list of them.
func (p *parser) listedKey() record.Value {
	if l := p.keys[p.number]; l != nil && p.number > 0 {
		return l.key
	}
	return record.Value{}
}

// takeListed gives the open question its key from the list, if the list leaves
// no doubt about which question it means.
func (p *parser) takeListed() {
	r, l := &p.r, p.keys[p.number]
	if l == nil || p.number == 0 {
		return
	}
	isStatement := len(r.Options) == 0
	switch isDoubtful := l.isConflicting || l.questions > 1 || isStatement && l.statements > 1; {
	case p.isCounting && isStatement:
		l.statements++
	case p.isCounting:
		l.questions++
	case isStatement && l.questions > 0:
	case l.versions != nil && r.Key.Text == "":
		r.Reject(record.KeyVersions.At(l.key.At, strconv.Itoa(p.number), l.versions[0], l.versions[1]))
		p.stats.keyed++
	case isDoubtful && r.Key.Text == "":
		r.Reject(record.KeyListed.At(r.At, strconv.Itoa(p.number)))
		p.stats.keyed++
	case isDoubtful, l.versions != nil:
	case len(letterOf(r.Key.Text)) == 1 && len(letterOf(l.key.Text)) == 1 && !strings.EqualFold(letterOf(r.Key.Text), letterOf(l.key.Text)):
		r.Reject(record.KeyConflict.At(l.key.At, l.key.Text, strings.ToUpper(letterOf(r.Key.Text))))
	default:
		if strings.EqualFold(r.Key.Text, l.key.Text) {
			p.use(l.key.At)
		}
		if r.Key.Text == "" {
			r.Key = l.key
		}
		if !r.Explanation.Set {
			r.Explanation = l.comment
		}
		if len(l.parts) > 1 && r.Key.Text == "" {
			r.Kind = quiz.KindOpen
		}
		r.Points = cmp.Or(l.points, r.Points)
	}
}

// explainParts ends the model answer of an open question with the listed answers to its parts.
func (p *parser) explainParts() {
	r, l := &p.r, p.keys[p.number]
	if _, isOpen := r.Answer.(quiz.Open); !isOpen || l == nil || l.questions+l.statements > 1 {
		return
	}
	for _, part := range l.parts {
		line := append(quiz.Plain(part.label+" "), p.shown(part.key, false).Content()...)
		r.Explanation = r.Explanation.Then(record.Formatted(line, part.key.At))
		if part.comment.Text != "" {
			r.Explanation = r.Explanation.Then(p.shown(part.comment, false))
		}
	}
}

// numberOf reads the number before a question. CESPE's items have no mark after
// theirs, so only their list of keys tells that it is one.
func (p *parser) numberOf(l record.Line) (number int, rest record.Value) {
	number, rest = parseNumber(l, p.last+1)
	if number > 0 || !p.isTrueOrFalse {
		return number, rest
	}
	mark, text := cutMark(l)
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	if n, err := strconv.Atoi(mark); err == nil && n > p.last && p.keys[n] != nil && unicode.IsUpper(first) {
		return n, l.Tail(text)
	}
	return 0, rest
}
