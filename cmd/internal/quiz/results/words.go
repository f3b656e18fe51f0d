package results

import (
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/quiz"
)

// Label returns the sign by which people know an option: its letter or, where
// statements are judged true or false, its initial. A reply may have either.
func Label(form quiz.Form, place int) string {
	if isTrueOrFalse(form) && place != quiz.NoOption {
		return initial(form.Options[place])
	}
	return quiz.Letter(place)
}

func initial(option quiz.Text) string { return strings.ToUpper((option.String() + " ")[:1]) }

func isTrueOrFalse(form quiz.Form) bool {
	if form.Kind != quiz.KindMatching || len(form.Options) != 2 {
		return false
	}
	first, second := initial(form.Options[0]), initial(form.Options[1])
	// "Vertebrado" and "Fungo" have such initials too, but are not answered by them.
	return slices.Contains([]string{"VF", "FV", "TF", "FT", "CE", "EC"}, first+second) && slices.Contains(form.Spellings(0), strings.ToLower(first))
}

// labelled writes a reply on one line, with each option as its [Label].
func (q Question) labelled(r quiz.Reply) string {
	form := q.Item.Form()
	if r.List == nil || form.Kind != quiz.KindMatching {
		return r.String()
	}
	var labels []string
	for _, letter := range r.List {
		labels = append(labels, Label(form, quiz.PlaceOf(letter)))
	}
	return quiz.Reply{List: labels}.String()
}

// describe spells a response out. For true and false, their initials say it all.
func (q Question) describe(r quiz.Response, decimal quiz.Decimal) string {
	if q.Shown.Kind == quiz.KindMatching && isTrueOrFalse(q.Item.Form()) {
		return q.labelled(q.Item.Reply(r, decimal))
	}
	return q.Item.Describe(r, decimal)
}

// Key spells out all that is right in a question.
func (b Book) Key(p *i18n.Printer, q Question) string {
	keys := []string{q.Item.DescribeKey(b.Decimal)}
	if q.Shown.Kind == quiz.KindMatching {
		keys[0] = q.describe(q.Item.Question.Answer.Key(), b.Decimal)
	}
	for _, other := range q.others {
		keys = append(keys, q.describe(other.Key(), b.Decimal))
	}
	return plain.Text(p, strings.Join(keys, " / "))
}

// shortKey has all the right replies, each as write gives it.
func (q Question) shortKey(write func(quiz.Reply) string) string {
	keys := []string{write(q.Answer)}
	for _, other := range q.Accepted {
		keys = append(keys, write(other))
	}
	return strings.Join(keys, " / ")
}

// commonestMistakes returns the answers short of right that were given most, and how often.
func (q Question) commonestMistakes(p *i18n.Printer) (described string, times int) {
	const mostShown = 5
	var most []string
	for _, given := range q.Given {
		if given.Credit < quiz.FullCredit && given.Count >= times && len(most) < mostShown && q.Shown.Kind != quiz.KindOpen {
			most, times = append(most, plain.Text(p, given.Text)), given.Count
		}
	}
	if q.Shown.Kind == quiz.KindChoice {
		return strings.Join(most, "; "), times
	}
	return strings.Join(most, " | "), times // each may have semicolons of its own
}

// fullText adds the prompts, by whose numbers a matching's answers go.
func (q Question) fullText(p *i18n.Printer) string {
	lines := []string{plain.Question(p, q.Shown)}
	for i, prompt := range q.Shown.Prompts {
		lines = append(lines, strconv.Itoa(i+1)+": "+plain.Text(p, prompt))
	}
	return strings.Join(lines, "\n")
}
