package table

import (
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// A Row is a row of any table, with the line or the number that it has in its file.
type Row struct {
	Line  int
	Cells []string
	// Width also counts the empty cells at the end. It is 0 in a workbook, which stores none.
	Width int
}

// TextRows returns the rows of a text that are not blank. Its separator is the one
// that most rows have; if none does, each line is one cell.
func TextRows(text string) []Row {
	separators, start := declaredSeparator(text, "\t;,|")
	best, most := byte(0), 0
	for _, separator := range []byte(separators) {
		head, split := headOf(csvRows(text, start, separator)), 0
		for _, cells := range head {
			if len(cells) > 1 {
				split++
			}
		}
		// Commas also come inside cells, as in "1,5", so they must do much better.
		if 2*split >= len(head) && split > most && (most == 0 || 2*split > 3*most) {
			best, most = separator, split
		}
	}
	return collect(csvRows(text, start, best), record.LocatorOf(text))
}

// WorkbookRows returns the rows that are not blank of the first visible sheet that has any.
func WorkbookRows(a *zipxml.Archive, lang string) ([]Row, error) {
	w, err := openWorkbook(a, lang)
	if err != nil {
		return nil, err
	}
	for _, s := range w.Sheets {
		if s.Hidden {
			continue
		}
		cells, err := w.Read(s)
		if err != nil {
			return nil, err
		}
		if len(cells.Rows) > 0 {
			found := collect(page{grid: cells}.rows, sheetNames{s.Name})
			for i := range found {
				found[i].Width = 0
			}
			return found, nil
		}
	}
	return nil, nil
}

func collect(all rows, places record.Locator) (found []Row) {
	for cells := range all {
		r := Row{Width: len(cells)}
		_, r.Line, _ = places.Locate(cells[0].At)
		for _, cell := range record.TrimBlanks(cells) {
			r.Cells = append(r.Cells, cell.Text)
		}
		found = append(found, r)
	}
	return found
}

// declaredSeparator returns the separator that Excel's line "sep=;" names and where the
// rows begin, or else usual and 0.
func declaredSeparator(text, usual string) (separators string, start int) {
	first := record.LineAt(text, 0)
	if declared, ok := strings.CutPrefix(strings.ToLower(strings.Trim(text[:first.Next], "\" \n")), "sep="); ok && declared != "" {
		return declared[:1], first.Next
	}
	return usual, 0
}
