package table

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
	"github.com/games/games/quiz/sheet"
)

// A span in a workbook starts with a sheet and a row, and ends with a column.
const (
	rowBits   = 21
	maxSheets = 1<<(31-rowBits) - 1
)

// sheetNames locates the cells of a workbook.
type sheetNames []string

func (s sheetNames) Locate(at record.Span) (sheet string, line, column int) {
	return s[at.Start>>rowBits], int(at.Start & (1<<rowBits - 1)), int(at.End) + 1
}

func (sheetNames) Excerpt(record.Span) (before, marked, after string) { return "", "", "" }

// SniffWorkbook claims an Excel workbook.
func SniffWorkbook(a *zipxml.Archive) zipxml.Reader {
	if strings.HasPrefix(a.Main, "xl/") && strings.HasSuffix(a.Main, ".xml") {
		return readWorkbook
	}
	return nil
}

// readWorkbook reads every visible sheet that has a table of questions.
func readWorkbook(a *zipxml.Archive, sink record.Sink) record.Locator {
	w, err := openWorkbook(a, sink.Lang())
	if err != nil {
		sink.Fault(zipxml.FaultOf(err, record.BadWorkbook))
		return sheetNames{}
	}
	if len(w.Sheets) > maxSheets {
		sink.Fault(record.TooManySheets.At(record.Nowhere, strconv.Itoa(maxSheets)))
		return sheetNames{}
	}
	var names sheetNames
	var others []page
	found := false
	for i, s := range w.Sheets {
		names = append(names, s.Name)
		cells, err := w.Read(s)
		p := page{grid: cells, index: i, name: s.Name}
		if err == nil {
			err = a.Spend(p.area())
		}
		if err != nil {
			sink.Fault(zipxml.FaultOf(err, record.BadWorkbook))
			return names
		}
		switch t := p.detect(withOptions, ofStatements, ofTypedAnswers, headless); {
		case t != nil && s.Hidden:
			sink.Fault(record.HiddenSheet.At(record.Nowhere, s.Name))
		case t != nil:
			p.read(t, sink)
			found = true
		case !s.Hidden && len(cells.Rows) > 0:
			others = append(others, p)
		}
	}
	explainOthers(others, found, sink)
	return names
}

// explainOthers accounts for the sheets with no table. One of instructions may
// resemble a faulty table, so they are taken for such only if no other was found.
func explainOthers(others []page, found bool, sink record.Sink) {
	explained := found
	for _, p := range others {
		if found {
			sink.Fault(record.SkippedSheet.At(record.Nowhere, p.name))
		} else if t := p.detect(incomplete); t != nil {
			p.read(t, sink)
			explained = true
		}
	}
	if !explained && len(others) > 0 {
		sink.Fault(record.NoTable.At(record.Nowhere))
	}
}

// A page is one sheet of a workbook.
type page struct {
	*grid
	index int
	name  string
}

func (p page) at(row, column int) record.Span { return record.Range(p.index<<rowBits|row, column) }

// area counts the cells of the rows if each were as wide as the widest, as it is
// when it is read under a header.
func (p page) area() int {
	widest := 0
	for _, row := range p.Rows {
		widest = max(widest, int(row.Cells[len(row.Cells)-1].Column)+1)
	}
	return int(min(int64(widest)*int64(len(p.Rows)), record.MaxFileSize+1))
}

func (p page) detect(detectors ...detector) *table { return firstTable(headOf(p.rows), detectors...) }

func (p page) rows(yield func([]record.Value) bool) {
	var cells []record.Value
	for _, row := range p.Rows {
		cells = cells[:0]
		for _, cell := range row.Cells {
			for len(cells) < int(cell.Column) {
				cells = append(cells, record.ValueAt("", p.at(row.Number, len(cells))))
			}
			// A guarded CSV file may have been opened and saved as a workbook.
			if !cell.IsText && strings.HasPrefix(cell.Text, "'") {
				cell.Text = sheet.Unguard(cell.Text, ',')
			}
			cells = append(cells, record.Value{Text: cell.Text, Rich: cell.Rich, At: p.at(row.Number, len(cells)), Set: true})
		}
		if !yield(cells) {
			return
		}
	}
}

func (p page) read(t *table, sink record.Sink) {
	t.level, _ = fields.ParseGroup(p.name)
	t.rowFaults = map[int32]record.Fault{}
	for _, row := range p.Rows {
		for _, cell := range row.Cells {
			if at := p.at(row.Number, int(cell.Column)); cell.IsError && t.uses(int(cell.Column)) {
				t.rejectRow(record.CellError.At(at, cell.Text))
			}
		}
	}
	p.placePictures(t)
	t.read(p.rows, sink)
}

// rejectRow leaves out the row of a fault, unless an earlier one has.
func (t *table) rejectRow(f record.Fault) {
	if _, taken := t.rowFaults[f.At.Start]; !taken {
		t.rowFaults[f.At.Start] = f
	}
}
