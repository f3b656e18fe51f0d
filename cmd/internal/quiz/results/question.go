package results

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
)

type question struct {
	Number int        `json:"number"`
	Shown  quiz.Shown `json:",embed"`
	Answer quiz.Reply `json:"answer"`
	Votes  []int      `json:"votes"`
	Points float64    `json:"points"`
	// Credit is the mean of those who were in the game for it.
	Credit float64 `json:"credit"`
	// Interrupted is set if the host stopped while it was open.
	Interrupted bool `json:"interrupted,omitzero"`

	poll    quiz.Poll
	players int
}

// shareRight is of all who were in the game for it: no answer is not a right one.
func (q question) shareRight() float64 { return float64(q.poll.Right) / float64(max(q.players, 1)) }

func (b Book) key(q question) string { return q.poll.Item.DescribeKey(b.decimal) }

// commonestMistakes returns the answers short of right that were given most, and
// how often. Spellings of one typed answer count together.
func (b Book) commonestMistakes(q question) (described string, times int) {
	const mostShown = 5
	counts, spellings := map[string]int{}, map[string]string{}
	typed, isTyped := q.poll.Item.Question.Answer.(quiz.Typed)
	for _, p := range b.Players {
		if entry := p.entries[q.Number-1]; !entry.Right() && !entry.Response.IsZero() {
			text := q.poll.Item.Describe(entry.Response, b.decimal)
			same := text
			if isTyped {
				same = typed.Comparable(text)
			}
			counts[same]++
			spellings[same], times = cmp.Or(spellings[same], text), max(times, counts[same])
		}
	}
	var most []string
	for _, same := range slices.Sorted(maps.Keys(counts)) {
		if counts[same] == times && len(most) < mostShown {
			most = append(most, spellings[same])
		}
	}
	if q.Shown.Kind == quiz.KindChoice {
		return strings.Join(most, "; "), times
	}
	return strings.Join(most, " | "), times // each may have semicolons of its own
}

// fullText adds the prompts, by whose numbers a matching's answers go.
func (q question) fullText() string {
	text := q.Shown.Text
	for i, prompt := range q.Shown.Prompts {
		text += "\n" + strconv.Itoa(i+1) + ": " + prompt
	}
	return text
}
