package paper

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// ReadSheet checks the papers in a CSV or xlsx file, a row for each. A row with no
// answers is of a pupil who was absent. The error names every row at fault, in the
// user's language.
func ReadSheet(p *i18n.Printer, book results.Book, data []byte) (papers []Checked, err error) {
	r, err := newReader(p, book)
	if err != nil {
		return nil, err
	}
	h, rows, err := r.rows(data)
	if err != nil {
		return nil, err
	}
	var faults []error
	lines := map[string]int{}
	for _, row := range rows {
		paper, isFilled := h.paper(row)
		if !isFilled && !isLetters(paper.Version) {
			continue
		}
		c, err := r.readRow(h, row, paper)
		if line, seen := lines[pupilKey(c.mark.Pupil)]; seen && err == nil {
			err = errors.New(p.T("paper.twice", console.Clean(c.mark.Pupil.Name), strconv.Itoa(line)))
		}
		if err != nil {
			faults = append(faults, r.atRow(row, err.Error()))
			continue
		}
		papers, lines[pupilKey(c.mark.Pupil)] = append(papers, c), row.Line
	}
	if faults == nil && papers == nil {
		return nil, errors.New(p.T("paper.no-papers"))
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	return papers, nil
}

func (r reader) atRow(row bank.Row, message string) error {
	return errors.New(r.T("paper.at-row", strconv.Itoa(row.Line), message))
}

// rows returns the header of a sheet, and the rows under it.
func (r reader) rows(data []byte) (header, []bank.Row, error) {
	// A workbook's numbers must come with the sign that they are then read by.
	lang := ""
	if r.book.Decimal == quiz.DecimalComma {
		lang = "pt"
	}
	rows, err := bank.ReadRows(data, lang)
	if err != nil {
		return header{}, nil, errors.New(r.T("paper.not-sheet"))
	}
	for i, row := range rows {
		h, repeated := parseHeader(row)
		if !h.has(numberColumn) && !h.has(nameColumn) || !h.has(lettersColumn) && len(h.questions) == 0 {
			continue
		}
		if problem := r.checkHeader(h, repeated); problem != "" {
			return h, nil, r.atRow(row, problem)
		}
		return h, slices.DeleteFunc(rows[i+1:], func(other bank.Row) bool { return slices.Equal(other.Cells, row.Cells) }), nil
	}
	return header{}, nil, errors.New(r.T("paper.no-header"))
}

func (r reader) checkHeader(h header, repeated string) (problem string) {
	n := len(r.versions[0])
	for number := range h.questions {
		if number > n {
			return r.T("paper.count", r.Int(len(h.questions)), r.Int(n))
		}
	}
	switch {
	case repeated != "":
		return r.T("paper.column-twice", quoted(repeated))
	case !h.has(lettersColumn) && len(h.questions) < n:
		return r.T("paper.count", r.Int(len(h.questions)), r.Int(n))
	}
	return ""
}

func (r reader) readRow(h header, row bank.Row, paper Paper) (Checked, error) {
	// In CSV, cells that are missing or to spare may have shifted the others.
	if last := h.last(); len(row.Cells) > len(h.Cells) || 0 < row.Width && row.Width <= last {
		return Checked{}, errors.New(r.T("paper.row-width", r.Int(max(len(row.Cells), row.Width)), r.Int(len(h.Cells))))
	}
	if len(h.questions) > 0 {
		paper.hasColumn = func(index int) bool { _, found := h.questions[index+1]; return found }
		paper.Answers = make([]string, len(r.versions[0]))
		for number, column := range h.questions {
			paper.Answers[number-1] = cellAt(row, column)
		}
	}
	name := h.cell(row, nameColumn)
	if r.book.Roll == nil {
		paper.Pupil = cmp.Or(name, paper.Pupil)
	}
	c, err := r.read(paper)
	if err != nil || r.book.Roll == nil || name == "" || name == paper.Pupil || quiz.NameKey(name) == quiz.NameKey(c.mark.Pupil.Name) {
		return c, err
	}
	// The number has decided, so the name is a check on it.
	mismatch := r.T("paper.other-name", quoted(paper.Pupil), console.Clean(c.mark.Pupil.Name), quoted(name))
	named, err := r.book.Roll.Find(name)
	switch {
	case err == nil && named.ID != c.mark.Pupil.ID:
		return c, errors.New(mismatch)
	case errors.Is(err, roll.ErrNotListed):
		c.warnings = append(c.warnings, mismatch)
	}
	return c, nil
}

// isLetters reports whether a version's cell has answers instead, as if a cell before them were missing.
func isLetters(cell string) bool {
	return len(cell) > 1 && strings.Trim(strings.ToUpper(cell), "ABCDE-") == ""
}
