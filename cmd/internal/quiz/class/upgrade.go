package class

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/games/games/quiz"
)

// Version 1 of the journal had no checks. It held each question in the header
// and again in its ask, with the options already shuffled, and answers as letters.

type v1Header struct {
	Header    header       `json:",embed"`
	Questions []v1Question `json:"questions"`
}

type v1Record struct {
	Record   record      `json:",embed"`
	Answer   string      `json:"answer"`
	Question *v1Question `json:"question"`
}

type v1Question struct {
	Text        string   `json:"text"`
	Options     []string `json:"options"`
	Answer      string   `json:"answer"`
	Explanation string   `json:"explanation"`
}

func (v v1Question) item() quiz.Item {
	q := quiz.NewChoice(v.Text, quiz.PlaceOf(v.Answer), v.Options...)
	q.Explanation = quiz.Plain(v.Explanation)
	return quiz.Item{Question: q}
}

// upgrade reads a journal of version 1.
func upgrade(data []byte) (contents, error) {
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	var h v1Header
	if json.Unmarshal(first, &h) != nil || !h.Header.isValid(1) {
		return contents{}, errUnreadable
	}
	h.Header.Planned, h.Header.Pass = 0, newPass()
	plan := h.Header.plan()
	for _, q := range h.Questions {
		plan.Questions = append(plan.Questions, q.item())
	}
	if slices.ContainsFunc(plan.Questions, func(it quiz.Item) bool { return it.Validate() != nil }) {
		return contents{}, errUnreadable
	}
	c, err := newContents(plan)
	u := upgrader{isShow: plan.isShow(), released: map[string]bool{}}
	for line := range bytes.Lines(rest) {
		var old v1Record
		isWhole := json.Unmarshal(line, &old) == nil
		if isWhole && u.add(old) {
			continue
		}
		// A last line that a kill cut short is no damage.
		if isWhole || bytes.HasSuffix(line, []byte("\n")) && len(bytes.TrimSpace(line)) > 0 {
			c.damage.Lost++
		}
	}
	if err == nil {
		err = c.add(u.records)
	}
	return c, err
}

// An upgrader turns records of version 1 into today's.
type upgrader struct {
	isShow  bool
	records []record
	// asked counts the questions so far, and open says if the last still is.
	asked       int
	open, ended bool
	released    map[string]bool
}

// add refuses a record whose number does not follow from those before it, since
// believing a damaged number would cost every answer after it.
func (u *upgrader) add(old v1Record) (ok bool) {
	r := old.Record
	switch r.Do {
	case doAsk:
		if r.Number != u.asked+1 || old.Question == nil {
			return false
		}
		if u.isShow {
			u.records = append(u.records, record{Do: doQuestion, Number: r.Number, Item: new(old.Question.item())})
		}
		u.asked, u.open = r.Number, true
	case doAnswer:
		if r.Number != u.asked && (r.Number != u.asked+1 || u.open) {
			return false
		}
		u.asked, u.open = r.Number, true
		r.Response = quiz.Response{Options: []int{quiz.PlaceOf(old.Answer)}}
	case doReveal, doEnd:
		u.open, u.ended = false, r.Do == doEnd
	case doKick:
		delete(u.released, r.Name)
	case doRelease, doJoin:
		u.addArrival(r)
		return true
	}
	u.records = append(u.records, r)
	return true
}

// addArrival takes a join or a release. In version 1 a release never lapsed, so it is
// given again just before the join that uses it. After the end, neither changes a result.
func (u *upgrader) addArrival(r record) {
	if u.ended {
		return
	}
	if r.Do == doJoin && u.released[r.Name] {
		u.records = append(u.records, record{Do: doRelease, Name: r.Name})
	}
	u.records, u.released[r.Name] = append(u.records, r), r.Do == doRelease
}
