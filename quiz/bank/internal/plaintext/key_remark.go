package plaintext

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/internal/truth"
)

// A key is an answer and then perhaps a remark, whether it stands on a line, in a list
// or in a cell. The remark goes to the explanation.
//
//	Answer: False – it is a star.
//	Answer: 56 (7 groups of 8)

var (
	commentedKey = lazy.Regexp(`^(?i:letra |alternativa )?\(?([A-Ja-j])(?:\)?\s+[-–—]|[).:])\s+(\S)`)
	reasonedKey  = lazy.Regexp(`^(?i:[\pL ]*(?:letra|letter|alternativa|option|é|is) )?\(?([A-Ja-j])\)?(?: \((.+)\)\.?$|` + record.Because + `(.+))`)
	remarkMark   = lazy.Regexp(`\s+[-–—]\s+|[.,;:!]\s+|\s+\(|—`)
	// remarkOnWords is what cannot be more of a typed answer, as "(III)" and "– went" can.
	remarkOnWords = lazy.Regexp(`^\s*(?:\((?:[^()]* \p{Ll}{4}[^()]*|\pL{4,} [^()]*|(?:not|não) [^()]*)\)\.?|[-–—] (?:(?:not|não|because|pois|porque) .*|[^-–— ]+(?: [^-–— ]+){3,}))$`)
	otherAnswer   = lazy.Regexp(`^\s*\((?i:or|ou|also|accept|allow|aceit|também)`)
	working       = lazy.Regexp(`^[\d(][\d.,() ]*(?:[-+−–x×*·/÷:][\d.,() ]+)+(?:=[-+−–x×*·/÷:\d.,() ]+)*= *(-?\d[^=]*)$`)
	asksForSum    = lazy.Regexp(`(?i)equa[çt]|senten[çc]|express|opera[çt]|igualdade|\bfact\b`)
	truthCue      = lazy.Regexp(`(?i)\b(?:true|verdadeiro|certo|[tvc]) ?(?:or|ou|/) ?(?:fals[eo]|errado|[fe])\b`)
	// keyTag is a field that test banks put on the key's line.
	keyTag = lazy.Regexp(`\s+(PTS|DIF|REF|OBJ|TOP|NAT|STA|LOC|MSC|KEY|BLM|NOT):\s*`)
)

// letterOf returns the letter of a key such as "B - it is larger", or else the key.
func letterOf(key string) string {
	if m := commentedKey().FindStringSubmatch(key); m != nil {
		return m[1]
	}
	return key
}

// takeKeyTags takes "PTS: 1 DIF: Easy" off the key.
func (p *parser) takeKeyTags() {
	r := &p.r
	for _, m := range slices.Backward(keyTag().FindAllStringSubmatchIndex(r.Key.Text, -1)) {
		switch tag, value := r.Key.Text[m[2]:m[3]], r.Key.Text[m[1]:]; {
		case tag == "PTS":
			r.Points = pointsIn(value)
		case tag == "DIF" && fields.ParseLevel(value) != quiz.NoLevel:
			r.Level = record.ValueAt(value, r.Key.At)
		default:
			p.sink.Fault(record.PassedOver.At(record.ValueFrom(r.Key.Text[m[2]:], int(r.Key.At.Start)+m[2]).At))
		}
		r.Key.Text = r.Key.Text[:m[0]]
	}
}

// takeRemark leaves only the answer in a key that is true or false, a number or a few
// words. A model answer stays whole.
func (p *parser) takeRemark() {
	r := &p.r
	hasTruths := len(r.Options) == 2 && truth.IndexOfTrue([]string{r.Options[0].Text, r.Options[1].Text}) >= 0
	if !strings.Contains(r.Key.Text, " ") || !hasTruths && (len(r.Options) > 0 || r.Kind != "" || r.AsksForProse()) {
		return
	}
	answer, remark := p.cutRemark(r.Key.Text, hasTruths)
	remark = strings.TrimLeft(remark, " -–—.,;:!\n")
	if inner, found := strings.CutSuffix(strings.TrimSuffix(remark, "."), ")"); found && strings.LastIndexByte(inner, '(') == 0 {
		remark = inner[1:]
	}
	r.Key.Text, p.remarkKey = answer, record.ValueAt(remark, r.Key.At)
}

// cutRemark parts a key at the first mark that clearly ends its answer. The remark on a
// sum is its working.
func (p *parser) cutRemark(key string, hasTruths bool) (answer, remark string) {
	if m := working().FindStringSubmatch(key); m != nil && !asksForSum().MatchString(p.r.Text.Text) {
		return m[1], key
	}
	if sequence(key) != nil || !hasTruths && (p.leavesRoom() && isModel(key) || noOneAnswer().MatchString(key)) {
		return key, ""
	}
	for _, at := range remarkMark().FindAllStringIndex(key, mostTypedWords) {
		answer, remark = key[:at[0]], key[at[0]:]
		switch {
		case truth.IsWord(answer) && p.isVerdict(answer, key[at[1]:], hasTruths):
			return answer, remark
		case hasTruths, len(answer) <= 1 && key[0] > '9', isModel(answer), ownWords().MatchString(answer):
		case remarkOnWords().MatchString(remark) && !otherAnswer().MatchString(remark) && record.CountBlanks(p.r.Text.Text) < 2:
			return answer, remark
		}
	}
	return key, ""
}

// isVerdict reports whether the word for true or false that begins a key is all of its
// answer. It may be the first of several, and a letter may be an initial or a symbol.
func (p *parser) isVerdict(word, rest string, hasTruths bool) bool {
	next := strings.Trim(remarkMark().Split(rest, 2)[0], "()")
	switch stem, words := p.r.Text.Text, fold.Words(rest); {
	case truth.IsWord(next), sequence(next) != nil, len(words) == 0:
		return false
	case len(word) > 1, hasTruths:
		return true
	case strings.HasPrefix(p.r.Key.Text, word+".") && len(words) < 4, len(words) == 1 && strings.EqualFold(words[0][:1], word):
		return false // "F. Scott Fitzgerald", "V (volt)"
	default:
		return truthCue().MatchString(stem) || !strings.Contains(stem, "?") && !essayCue().MatchString(stem) && !strings.HasSuffix(stem, ":") && record.CountBlanks(stem) == 0
	}
}

// explainByKey takes for the explanation what follows a key's letter, unless that only
// quotes the option. The key stays whole, to be checked against the options.
func explainByKey(r *record.Record) {
	const fewestWords = 3
	if r.Explanation.Set || strings.Count(r.Key.Text, " ") < fewestWords {
		return
	}
	var letter, comment string
	if m := commentedKey().FindStringSubmatchIndex(r.Key.Text); m != nil {
		letter, comment = r.Key.Text[m[2]:m[3]], r.Key.Text[m[4]:]
	} else if m := reasonedKey().FindStringSubmatch(r.Key.Text); m != nil {
		letter, comment = m[1], m[2]+m[3]
	}
	if slot, ok := fields.Slot(letter); ok && slot < len(r.Options) && !strings.Contains(fold.Key(r.Options[slot].Text), fold.Key(comment)) {
		r.Explanation = record.ValueAt(comment, r.Key.At)
	}
}
