package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
)

// ourPicture matches the name by which [WriteXLSX] shows a picture in a cell's Markdown.
var ourPicture = lazy.Regexp(`picture-[0-9a-f]{32}\.[a-z]+`)

// placePictures gives t the pictures of each of its rows: those that are the values
// of cells, and those that lie over them.
func (p page) placePictures(t *table) {
	named := map[string]drawing{}
	t.pictures = map[int32][]placedPicture{}
	for _, d := range p.Drawings {
		if d.name != "" && ourPicture().FindString(d.name) == d.name {
			named[d.name] = d
			continue
		}
		// One over a blank row belongs to the row above.
		i, found := slices.BinarySearchFunc(p.Rows, d.Row, func(r gridRow, n int) int { return cmp.Compare(r.Number, n) })
		if !found && i > 0 && (d.Row-p.Rows[i-1].Number <= 2 || i < len(p.Rows)) {
			i, found = i-1, true
		}
		if found && i >= t.skip && 0 <= d.Column && d.Column <= len(t.layout.Names)+1 {
			row := p.at(p.Rows[i].Number, 0).Start
			t.pictures[row] = append(t.pictures[row], placedPicture{d.Column, d.load})
		}
	}
	// A picture that is the value of a cell with no text to show goes in the question's.
	for _, row := range p.Rows[min(t.skip, len(p.Rows)):] {
		for _, cell := range row.Cells {
			column, start := int(cell.Column), p.at(row.Number, 0).Start
			if len(quiz.Pictures(cell.Rich)) > 0 && column != t.layout.Of(fields.Text) && (column >= len(t.layout.Names) || !t.showsPictures(column)) {
				t.pictures[start] = append(t.pictures[start], placedPicture{column, func() quiz.Node { return cell.Rich[0] }})
			}
		}
	}
	t.named = func(name string) *quiz.Picture {
		if d, found := named[name]; found {
			return d.load().Picture
		}
		return nil
	}
}

// A placedPicture lies in a column of a row.
type placedPicture struct {
	column int
	load   func() quiz.Node
}

// addPictures puts each picture of a row in the text that it lies over, or else in the question's.
func (t *table) addPictures(cells row) {
	for _, p := range t.pictures[cells[0].At.Start] {
		column := t.layout.Of(fields.Text)
		if p.column < len(t.layout.Names) && t.showsPictures(p.column) {
			column = p.column
		}
		if len(cells[column].Rich) < 2*quiz.MaxParts {
			cells[column] = cells[column].WithLine(p.load())
		}
	}
}

func (t *table) showsPictures(column int) bool {
	role := t.layout.Names[column].Role
	isRightOption := role == fields.Key && len(t.layout.Wrong) > 0
	return isRightOption || slices.Contains([]fields.Role{fields.Passage, fields.Explanation, fields.Option, fields.Wrong}, role) && !slices.Contains(t.layout.Unused, column)
}

// findNamedPictures gives their content to the pictures that the Markdown of r names.
func (t *table) findNamedPictures(r *record.Record) {
	texts := []quiz.Text{r.Passage.Rich, r.Text.Rich, r.Explanation.Rich}
	for _, o := range r.Options {
		texts = append(texts, o.Rich, o.Feedback.Rich)
	}
	if r.Answer != nil {
		collect := func(text quiz.Text) quiz.Text { texts = append(texts, text); return text }
		record.MapTexts(r.Answer, collect, collect)
	}
	for _, p := range quiz.Pictures(texts...) {
		if strings.HasPrefix(p.Address, "picture-") {
			*p = *cmp.Or(t.named(p.Address), p)
		}
	}
}
