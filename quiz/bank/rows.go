package bank

import (
	"errors"
	"fmt"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/table"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// A Row is a row of a table: its Line in the file, from 1, and its Cells as a
// spreadsheet shows them, trimmed, less the empty ones at the end.
type Row = table.Row

// ErrNotTable is wrapped by the errors of [ReadRows].
var ErrNotTable = errors.New("bank: not text or an xlsx workbook")

// ReadRows reads a table that is no bank, such as a class list, as banks are read. It
// returns the rows that are not blank of CSV with any separator, of text with one
// column, or of the first visible sheet that has any. Lang is as in [Options].
func ReadRows(data []byte, lang string) ([]Row, error) {
	if len(data) > record.MaxFileSize {
		return nil, fmt.Errorf("%w: too large", ErrNotTable)
	}
	content := string(data)
	if !isZip(content) {
		text, _ := record.Decode(content)
		if strings.Contains(text, "\x00") || isOtherDocument(content) {
			return nil, ErrNotTable
		}
		return table.TextRows(text), nil
	}
	a, err := zipxml.Open(content)
	if err != nil || table.SniffWorkbook(a) == nil {
		return nil, errors.Join(ErrNotTable, err)
	}
	rows, err := table.WorkbookRows(a, lang)
	if err != nil {
		return nil, errors.Join(ErrNotTable, err)
	}
	return rows, nil
}
