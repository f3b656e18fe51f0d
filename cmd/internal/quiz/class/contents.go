package class

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/games/games/quiz"
)

// contents is what a journal holds.
type contents struct {
	plan    Plan
	records []record
	// data is the journal as it should be: of this version, and without damage.
	data   []byte
	damage Damage
}

// newContents returns the journal of a game that has not begun.
func newContents(plan Plan) (c contents, err error) {
	c.plan = plan
	if c.data, err = appendLine(nil, newHeader(plan)); err != nil {
		return c, err
	}
	headerLine, pictures := slices.Clone(c.data), map[string][]byte{}
	for i, item := range plan.Questions {
		if err := c.add(questionRecords(i+1, item, pictures)); err != nil {
			return c, err
		}
	}
	c.data = append(c.data, headerLine...)
	return c, nil
}

func (c *contents) add(records []record) (err error) {
	for _, r := range records {
		if c.data, err = appendLine(c.data, r); err != nil {
			return err
		}
	}
	c.records = append(c.records, records...)
	return nil
}

func decode(data []byte) (c contents, err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !bytes.Contains(data, []byte(checkStart)) {
		return upgrade(data)
	}
	var h header
	var lines [][]byte
	lines, c.damage = checkedLines(data)
	for _, line := range lines {
		c.data = append(append(c.data, line...), '\n')
		var r record
		if json.Unmarshal(line, &r) == nil && r.Do != "" {
			c.records = append(c.records, r)
		} else if json.Unmarshal(line, &h) != nil {
			c.damage.Lost++
		}
	}
	if !h.isValid(journalVersion) || h.Planned < 0 || h.Planned > len(data) {
		return contents{}, errUnreadable
	}
	c.plan = h.plan()
	c.linkQuestions()
	if !c.plan.hasAllPrintedQuestions() {
		return contents{}, errUnreadable
	}
	return c, nil
}

// linkQuestions gives each question its pictures' bytes, and the plan its questions.
func (c *contents) linkQuestions() {
	pictures := map[string][]byte{}
	for _, r := range c.records {
		switch {
		case r.Do == doPicture:
			pictures[r.Hash] = r.Data
		case r.Do == doQuestion && r.Item != nil && r.Item.Validate() == nil:
			for _, p := range quiz.Pictures(r.Item.Question.Texts()...) {
				p.Data = pictures[p.Hash]
			}
			if 1 <= r.Number && r.Number <= len(c.plan.Questions) {
				c.plan.Questions[r.Number-1] = *r.Item
			}
		}
	}
}
