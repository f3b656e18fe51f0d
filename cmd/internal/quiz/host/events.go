package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

type roomEvent struct {
	ID   string `json:"id"`
	URL  string `json:"url"`
	PIN  string `json:"pin"`
	Link string `json:"link"`
}

func (roomEvent) EventName() string { return "room" }

func (e roomEvent) Text(v console.View) string { return v.T("class.room", e.URL, e.PIN, e.Link) }

type joinedEvent struct {
	Name string `json:"name"`
	// TookOver is set if the name had been released.
	TookOver bool `json:"took_over,omitzero"`
}

func (joinedEvent) EventName() string { return "joined" }

func (e joinedEvent) Text(v console.View) string {
	return v.T(either(e.TookOver, "class.took-over", "class.joined"), console.Clean(e.Name))
}

type renamedEvent struct {
	Name string `json:"name"`
	Was  string `json:"was"`
}

func (renamedEvent) EventName() string { return "renamed" }

func (e renamedEvent) Text(v console.View) string {
	return v.T("class.renamed", console.Clean(e.Was), console.Clean(e.Name))
}

// typedEvent has the commonest typed answers, which are shown only when the host asks.
type typedEvent struct {
	Answers []quiz.TypedAnswer `json:"answers"`
}

func (typedEvent) EventName() string { return "answers" }

func (e typedEvent) Text(v console.View) string {
	items := make([]string, len(e.Answers))
	for i, a := range e.Answers {
		items[i] = either(a.Right, v.RightMark(), v.WrongMark()) + " " + console.Cut(console.Clean(a.Text), 30) + " (" + v.Int(a.Count) + ")"
	}
	return v.T("class.typed", cmp.Or(strings.Join(items, "  "), "-"))
}

type questionEvent struct {
	Number int        `json:"number"`
	Shown  quiz.Shown `json:",embed"`

	stage *stage
}

func newQuestionEvent(s *stage) questionEvent {
	return questionEvent{s.Number, s.Poll.Shown, s}
}

func (questionEvent) EventName() string { return "question" }

func (e questionEvent) Text(v console.View) string {
	lines := slices.Concat([]string{"", e.stage.title(v)}, e.stage.stem(v), e.stage.options(v))
	if limit := e.stage.plan.Rules.Time; limit > 0 {
		lines = append(lines, v.T("class.time", limit.String()))
	}
	return strings.Join(lines, "\n")
}

// standings are whole for programs, even while they are hidden from the class.
type standings struct {
	Players []quiz.Standing `json:"standings"`
	Teams   []quiz.Standing `json:"teams,omitempty"`
}

func newStandings(s *stage) standings { return standings{s.Players, s.Teams} }

type revealEvent struct {
	Number    int        `json:"number"`
	Answer    quiz.Reply `json:"answer"`
	Votes     []int      `json:"votes"`
	Answered  int        `json:"answered"`
	Right     int        `json:"right"`
	Partly    int        `json:"partly"`
	Standings standings  `json:",embed"`

	stage *stage
}

func newRevealEvent(s *stage) revealEvent {
	p := s.Poll
	return revealEvent{
		Number: s.Number, Answer: p.Item.Reply(p.Item.Question.Answer.Key(), s.plan.Rules.Decimal),
		Votes: p.Votes, Answered: p.Answered, Right: p.Right, Partly: p.Partly, Standings: newStandings(s), stage: s,
	}
}

func (revealEvent) EventName() string { return "reveal" }

func (e revealEvent) Text(v console.View) string {
	var counts []string
	for _, row := range e.stage.tallies(v) {
		counts = append(counts, row.label+" "+v.Int(row.count))
	}
	lines := []string{e.stage.key(v), v.T(either(len(e.Votes) > 0, "class.votes", "class.answers"), strings.Join(counts, ", "))}
	return strings.Join(slices.Concat(lines, e.stage.explanation(v), e.stage.leaders(v)), "\n")
}

type endEvent struct {
	Standings standings `json:",embed"`

	stage *stage
}

func newEndEvent(s *stage) endEvent { return endEvent{newStandings(s), s} }

func (endEvent) EventName() string { return "end" }

func (e endEvent) Text(v console.View) string {
	s := e.stage
	return strings.Join(slices.Concat([]string{"", s.title(v)}, s.leaders(v), s.mostMissed(v), s.export(v)), "\n")
}

// audienceEvent closes a show, whose own last event is already called "end".
type audienceEvent struct {
	Standings standings `json:",embed"`

	stage *stage
}

func (audienceEvent) EventName() string { return "audience" }

func (e audienceEvent) Text(v console.View) string {
	if e.stage.Hidden || len(e.stage.scorers()) == 0 {
		return ""
	}
	return v.T("class.audience", e.stage.bestPlayers(v))
}

type testEvent struct {
	Questions int     `json:"questions"`
	Seconds   float64 `json:"seconds,omitzero"`
}

func (testEvent) EventName() string          { return "test" }
func (testEvent) Text(v console.View) string { return v.T("paced.begun") }

type submittedEvent struct {
	Name string `json:"name"`
}

func (submittedEvent) EventName() string { return "submitted" }

func (e submittedEvent) Text(v console.View) string {
	return v.T("paced.submitted", console.Clean(e.Name))
}

type testEndEvent struct {
	Revealed bool `json:"revealed"`

	stage *stage
}

func (testEndEvent) EventName() string { return "end" }

func (e testEndEvent) Text(v console.View) string {
	return strings.Join(slices.Concat([]string{"", e.stage.testStatus(v)}, e.stage.export(v)), "\n")
}
