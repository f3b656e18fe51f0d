package sheet_test

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/games/games/quiz/sheet"
)

func TestWorkbookOpensInAnotherReader(t *testing.T) {
	var out bytes.Buffer
	err := sheet.WriteXLSX(&out,
		sheet.Sheet{Name: "a/b", Header: []string{"name", "score"}, Widths: []int{30, 8}, Rows: [][]sheet.Cell{
			{sheet.Text("=1+1"), sheet.Number(2.5), sheet.Percent(0.25)},
			{sheet.Text("007 <&> _x0041_\nb"), sheet.Number(math.NaN()), sheet.Text("1/2")},
		}},
		sheet.Sheet{Name: "A B"})
	if err != nil {
		t.Fatal(err)
	}
	f, err := excelize.OpenReader(&out)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := f.GetRows("a b")
	want := [][]string{{"name", "score"}, {"=1+1", "2.5", "25%"}, {"007 <&> _x0041_\nb", "", "1/2"}}
	if diff := cmp.Diff(want, rows) + cmp.Diff([]string{"a b", "A B 2"}, f.GetSheetList()); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if width, _ := f.GetColWidth("a b", "A"); width != 30 {
		t.Errorf("width = %v", width)
	}
}

func TestNoCellRunsOnAnySeparator(t *testing.T) {
	row := []string{"-5", "Sum;=1+2;x", "＝1+2", "a\t+b", "a\n=1+3", "a,@b", `a; "=b`, "'=c", "a;'-b", "it's", "-19"}
	for _, separator := range ",;" {
		var out strings.Builder
		if err := sheet.WriteCSV(&out, separator, [][]string{row}); err != nil {
			t.Fatal(err)
		}
		for _, split := range ",;\t" {
			r := csv.NewReader(strings.NewReader(strings.TrimPrefix(out.String(), "\uFEFF")))
			r.Comma, r.LazyQuotes, r.FieldsPerRecord = split, true, -1
			lines, err := r.ReadAll()
			if err != nil {
				t.Fatal(err)
			}
			for i, cell := range slices.Concat(lines...) {
				if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@＝") == 0 && cell != "-19" {
					t.Errorf("written with %q and split on %q, %q runs", separator, split, cell)
				}
				if split == separator && sheet.Unguard(cell, separator) != row[i] {
					t.Errorf("%q came back as %q", row[i], sheet.Unguard(cell, separator))
				}
			}
		}
	}
}

func TestCellName(t *testing.T) {
	for column, want := range map[int]string{1: "A7", 26: "Z7", 27: "AA7", 16384: "XFD7"} {
		if got := sheet.CellName(column, 7); got != want {
			t.Errorf("column %d: %s", column, got)
		}
	}
}
