package solo

import (
	"slices"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// A manualEvent is the event that greets the player and tells the rules.
type manualEvent struct {
	Rules string `json:"text"`
	name  string
}

// newManual writes from the rules, so it is as true of a user's own. Rules with
// no ladder mean practice.
func newManual(v console.View, r quiz.Rules, timeLimit time.Duration) manualEvent {
	sentences := []string{v.T("quiz.manual.practice")}
	if len(r.Ladder) > 0 {
		sentences = ladderManual(v, r)
	}
	if timeLimit > 0 {
		sentences = append(sentences, v.T("quiz.manual.time", timeLimit.String()))
	}
	text := strings.Join(sentences, " ")
	var lifelines []string
	for _, l := range lifelinesIn(r.Lifelines) {
		lifelines = append(lifelines, countedLifeline(v, l, r.Lifelines[l])+" ("+v.T("quiz.lifeline."+string(l))+")")
	}
	if len(lifelines) > 0 {
		text += "\n" + v.T("quiz.lifelines", strings.Join(lifelines, ", ")) + "."
	}
	return manualEvent{Rules: text}
}

func (manualEvent) EventName() string { return "manual" }

func (m manualEvent) Text(v console.View) string { return m.hello(v) + " " + m.Rules }

func (m manualEvent) faint(v console.View) string {
	return m.hello(v) + " " + v.Paint(console.Faint, m.Rules)
}

func (m manualEvent) hello(v console.View) string {
	return v.Paint(console.Strong, v.T("quiz.hello", console.Clean(m.name)))
}

func ladderManual(v console.View, r quiz.Rules) []string {
	sentences := []string{v.N("quiz.manual.goal", len(r.Ladder), topPrize(v, r))}
	switch r.Miss {
	case quiz.MissPaysNothing:
		sentences = append(sentences, v.T("quiz.manual.miss-nothing"))
	case quiz.MissPaysHalf:
		sentences = append(sentences, v.T("quiz.manual.miss-half"))
	case quiz.MissPaysSafetyNet:
		var nets []string
		for _, rung := range r.Ladder {
			if rung.SafetyNet {
				nets = append(nets, money(v, r, rung.Prize))
			}
		}
		sentences = append(sentences, v.T("quiz.manual.miss-net", v.Or(nets...)))
	}
	if r.NothingOnLastMiss {
		sentences = append(sentences, v.T("quiz.manual.last-nothing"))
	}
	if r.NoLifelinesOnLast {
		sentences = append(sentences, v.T("quiz.refused.last-question"))
	}
	return sentences
}

// welcome returns the scene on which the name is asked. Questions is the size
// of a practice, or zero for one of the player's misses.
func (m manualEvent) welcome(v console.View, r quiz.Rules, questions int) console.Scene {
	page := welcomePage{Title: v.N("quiz.welcome.practice", questions), Rules: m.Rules}
	if len(r.Ladder) > 0 {
		page.Title, page.Prize = v.T("quiz.welcome.ladder", topPrize(v, r)), topPrize(v, r)
	} else if questions == 0 {
		page.Title = v.T("quiz.welcome.missed")
	}
	return console.Scene{Menu: console.MenuBar, Page: func() console.PageState { return page }, Draw: func(l console.Layout) console.Frame {
		f, rules := console.Frame{Header: l.Paint(console.Strong, page.Title)}, console.Wrap(m.Rules, l.Width)
		if len(r.Ladder) == 0 {
			f.Body = slices.Concat(margin(l.View), rules)
		} else {
			f.Body = firstFit(l.View, slices.Concat(gap, bigNumber(l.View, r.Ladder[len(r.Ladder)-1].Prize), gap, rules), rules)
		}
		return f
	}}
}
