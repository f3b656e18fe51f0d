package solo

import (
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// This file has what a browser draws each scene from. All in it is worded and
// decided already.

type welcomePage struct {
	Title string `json:"title"`
	Prize string `json:"prize,omitzero"`
	Rules string `json:"rules"`
}

func (welcomePage) SceneName() string { return "welcome" }

type stagePage struct {
	Number  int    `json:"number"`
	Heading string `json:"heading"`
	// Greeting is there for the first question.
	Greeting string       `json:"greeting,omitzero"`
	Content  quiz.Content `json:"content"`
	Decimal  quiz.Decimal `json:"decimal"`
	Removed  []string     `json:"removed"`
	// Chosen is the letter that awaits its confirmation or its verdict.
	Chosen    string         `json:"chosen,omitzero"`
	Ladder    []rungPage     `json:"ladder"`
	Stakes    []string       `json:"stakes"`
	Lifelines []lifelinePage `json:"lifelines"`
	Advice    []advicePage   `json:"advice"`
	Verdict   *verdictPage   `json:"verdict,omitzero"`
	// Model is what an open answer should say, while its writer marks it.
	Model    *quiz.Text `json:"model,omitzero"`
	Asides   []string   `json:"asides"`
	Roster   *Roster    `json:"roster,omitzero"`
	Waiting  string     `json:"waiting,omitzero"`
	Deadline time.Time  `json:"deadline,omitzero"`
}

func (stagePage) SceneName() string { return "stage" }

type rungPage struct {
	Prize string `json:"prize"`
	Safe  bool   `json:"safe,omitzero"`
	Won   bool   `json:"won,omitzero"`
	Here  bool   `json:"here,omitzero"`
}

type lifelinePage struct {
	Word  quiz.Lifeline `json:"word"`
	Name  string        `json:"name"`
	About string        `json:"about"`
	Uses  int           `json:"uses"`
}

type advicePage struct {
	Name quiz.Lifeline `json:"name"`
	// Sentence is empty until all of the advice is told.
	Sentence string `json:"sentence"`
	Votes    []int  `json:"votes"`
	// Voters says how many real people the Votes are of.
	Voters string `json:"voters,omitzero"`
	// Panels are the advisers or the cards.
	Panels []panelPage `json:"panels"`
}

type panelPage struct {
	Face    string `json:"face"`
	Caption string `json:"caption,omitzero"`
	Picked  bool   `json:"picked,omitzero"`
}

type verdictPage struct {
	Headline string       `json:"headline"`
	Chosen   quiz.Reply   `json:"chosen,omitzero"`
	Verdict  quiz.Verdict `json:",embed"`
}

func (s *stage) page(v console.View) console.PageState {
	q, question := s.question, s.question.item.Question
	p := stagePage{
		Number: q.Number, Heading: q.heading(v), Content: q.item.Content(), Decimal: q.decimal, Removed: q.Removed,
		Chosen: quiz.Letter(s.chosen), Ladder: ladder{q.rules, s.marker}.page(v), Waiting: s.waiting, Deadline: s.deadline, Asides: []string{s.aside},
	}
	if s.manual != nil {
		p.Greeting = s.manual.hello(v)
	}
	if s.caption != nil {
		wide := v
		wide.Width = 200 // a page wraps it
		p.Asides, p.Roster = append(p.Asides, s.caption(wide)), s.roster()
	}
	if !q.isPractice() {
		p.Stakes = q.stakes(v)
	}
	for _, l := range lifelinesIn(q.Lifelines) {
		p.Lifelines = append(p.Lifelines, lifelinePage{l, lifelineChoice(l).Spoken(v), v.T("quiz.lifeline." + string(l)), q.Lifelines[l]})
	}
	for _, advice := range s.advice() {
		p.Advice = append(p.Advice, advice.page(v))
	}
	switch e := s.verdict; {
	case s.model != nil:
		p.Model = &question.Explanation
	case e != nil:
		p.Verdict = &verdictPage{e.headline(v, e.key), e.Chosen, e.whole}
		if e.kind == quiz.KindChoice {
			p.Verdict.Headline = e.briefHeadline(v)
		}
	}
	return p
}

func (l ladder) page(v console.View) (rungs []rungPage) {
	for i, rung := range l.rules.Ladder {
		rungs = append(rungs, rungPage{money(v, l.rules, rung.Prize), rung.SafetyNet, i < l.at, i == l.at})
	}
	return rungs
}

func (e Advice) page(v console.View) advicePage {
	p := advicePage{Name: e.Name}
	if e.untold == 0 || e.Name == quiz.Phone {
		p.Sentence = e.sentence(v)
	}
	if e.Voters > 0 {
		p.Voters = v.N("class.advice.voters", e.Voters)
	}
	for option := range e.Votes {
		p.Votes = append(p.Votes, e.voteSoFar(option))
	}
	switch e.Name {
	case quiz.Students:
		for i, answer := range e.told() {
			p.Panels = append(p.Panels, panelPage{Face: answer, Caption: e.adviser(i, v.T("quiz.advice.student", v.Int(i+1)))})
		}
	case quiz.Cards:
		for place := range cardNames {
			card := panelPage{Picked: place == e.picked}
			if card.Picked || e.untold == 0 {
				card.Face = e.cardAt(place) + "♠"
			}
			p.Panels = append(p.Panels, card)
		}
	}
	return p
}

type endPage struct {
	Outcome  quiz.Outcome `json:"outcome"`
	Prize    string       `json:"prize"`
	Headline string       `json:"headline"`
	Ladder   []rungPage   `json:"ladder"`
}

func (endPage) SceneName() string { return "end" }

type standingsPage struct {
	Title string `json:"title"`
	// Rows each have a rank, a name, a prize and the number of right answers.
	Rows [][]string `json:"rows"`
}

func (standingsPage) SceneName() string { return "standings" }

type practicePage struct {
	Score  string      `json:"score"`
	Lines  []string    `json:"lines"`
	Missed []missPage  `json:"missed"`
	Shares []sharePage `json:"shares"`
	// Progress has a row for all the questions, and then one for each category.
	Progress []progressPage `json:"progress"`
}

func (practicePage) SceneName() string { return "practice-end" }

type missPage struct {
	Kind quiz.Kind `json:"kind"`
	Stem quiz.Text `json:"stem"`
	Key  string    `json:"key"`
}

type sharePage struct {
	Label string `json:"label"`
	Part  int    `json:"part"`
	Whole int    `json:"whole"`
}

type progressPage struct {
	Label   string `json:"label"`
	Figures string `json:"figures"`
	Progress
}

func (e practiceEnd) page(v console.View) console.PageState {
	p := practicePage{Score: e.score(v), Lines: e.outlook(v), Missed: e.misses}
	for _, s := range e.weakestFirst() {
		p.Shares = append(p.Shares, sharePage{categoryLabel(v, s.category), s.right, s.asked})
	}
	p.Progress = []progressPage{{v.T("quiz.progress.all"), e.figures(v), e.Progress}}
	for _, c := range e.byCategory {
		p.Progress = append(p.Progress, progressPage{categoryLabel(v, c.category), c.figures(v), c.Progress})
	}
	return p
}
