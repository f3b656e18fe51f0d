package bank_test

import (
	"errors"
	"fmt"
	"html"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// rawWorkbook returns a workbook whose every sheet has the same content.
func rawWorkbook(tb testing.TB, sheets int, content, texts, styles string) string {
	tb.Helper()
	return zipped(tb, "xl/workbook.xml", "<workbook><sheets>"+strings.Repeat(`<sheet name="S" r:id="1"/>`, sheets)+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", `<Relationships><Relationship Id="1" Type="x/worksheet" Target="/xl/s.xml"/></Relationships>`,
		"xl/s.xml", "<worksheet><sheetData>"+content+"</sheetData></worksheet>", "xl/sharedStrings.xml", "<sst>"+texts+"</sst>", "xl/styles.xml", "<styleSheet>"+styles+"</styleSheet>")
}

// textCells takes texts between commas.
func textCells(texts string) (cells string) {
	for text := range strings.SplitSeq(texts, ",") {
		cells += `<c t="inlineStr"><is><t>` + text + `</t></is></c>`
	}
	return cells
}

var headerRow = "<row>" + textCells("question,a,answer,b") + "</row>"

// numberWorkbook has a number for its second option.
func numberWorkbook(tb testing.TB, code, value string) string {
	tb.Helper()
	return rawWorkbook(tb, 1, headerRow+"<row>"+textCells("Q?,x,A")+`<c s="0"><v>`+html.EscapeString(value)+"</v></c></row>", "",
		`<numFmts><numFmt numFmtId="164" formatCode="`+html.EscapeString(code)+`"/></numFmts><cellXfs><xf numFmtId="164"/></cellXfs>`)
}

var numberFormats = []struct{ code, value, want string }{
	{"General", "0.30000000000000004", "0.3"},
	{"0.00", "1.005", "1.01"},
	{"#,##0.0#", "1234567.5", "1,234,567.5"},
	{`0.0" km"`, "-2", "-2.0 km"},
	{`General" m"`, "2.5", "2.5 m"},
	{"000", "7", "007"},
	{`00000\-000`, "1310100", "01310-100"},
	{"0.0%", "0.255", "25.5%"},
	{"0.00;[Red]0.00", "-3", "-3.00"},
	{`0" AD";0" BC"`, "-44", "44 BC"},
	{`0" m";[Red]0" m"`, "-44", "-44 m"},
	{`[>=1000]0.0," km";0" m"`, "1500", "1.5 km"},
	{`[>=1000]0.0," km";0" m"`, "-15", "-15 m"},
	{`[=1]0" day";[<>1]0" days"`, "2", "2 days"},
	{"h:mm", "12:59:59.9999999999968050", "13:00"},
	{"0.00;(0.00)", "-3", "(3.00)"},
	{`[$R$-416]\ #,##0.00`, "1500.5", "R$ 1,500.50"},
	{`_-"R$"\ * #,##0.00_-;\-"R$"\ * #,##0.00_-;_-"R$"\ * "-"??_-;_-@_-`, "12", "R$ 12.00"},
	{`#,##0," mil"`, "25000", "25 mil"},
	{"0.00E+00", "602000", "6.02E+05"},
	{"# ?/?", "2.5", "2 1/2"},
	{"?/8", "1.25", "10/8"},
	{"@", "12", "12"},
	{"d/m/yy", "8286", "7/9/1922"},
	{`[$-416]d\ "de"\ mmmm\ "de"\ yyyy;@`, "8286", "7 de setembro de 1922"},
	{"mmm-yy", "8286", "Sep-1922"},
	{"dd.mm.yyyy", "1", "01.01.1900"},
	{"h:mm AM/PM", "0.5625", "1:30 PM"},
	{"[h]:mm:ss", "1.5", "36:00:00"},
	{"mm:ss.0", "0.00071875", "01:02.1"},
	{"yyyy-mm-dd", "1822-09-07", "1822-09-07"},
}

func TestNumberFormats(t *testing.T) {
	for _, tt := range numberFormats {
		expect(t, read(t, numberWorkbook(t, tt.code, tt.value)), "Q? | *x | "+tt.want)
	}
}

func TestNothingVanishesFromAWorkbook(t *testing.T) {
	row := func(last string) string { return headerRow + "<row>" + textCells("Q?,x,A") + last + "</row>" }
	far := func(n int, text string) string { return fmt.Sprintf(`<c r="ZZ%d" t="str"><v>%s</v></c>`, n, text) }
	hidden := excelize.NewFile()
	_, err := hidden.NewSheet("Old")
	var out strings.Builder
	if err := errors.Join(err, hidden.SetSheetRow("Sheet1", "A1", &[]string{"Q?", "w", "x", "y", "z", "B"}),
		hidden.SetSheetRow("Old", "A1", &[]string{"R?", "w", "x", "y", "z", "B"}), hidden.SetSheetVisible("Old", false), hidden.Write(&out)); err != nil {
		t.Fatal(err)
	}
	testReadings(t, []reading{
		{"a far column", rawWorkbook(t, 1, "<row>"+textCells("question,a,answer,b")+far(1, "c")+"</row><row>"+textCells("Q?,x,A,y")+far(2, "z")+"</row>", "", ""), gives("Q? | *x | y | z")},
		{"a hidden sheet", out.String(), gives(plain, "0:0 skipped.hidden-sheet")},
		{"too many sheets", rawWorkbook(t, 1024, "", "", ""), gives("0:0 too-large.sheets")},
		{"a lost text", rawWorkbook(t, 1, row(`<c t="s"><v>5</v></c>`), "", ""), gives("0:0 syntax.bad-workbook")},
		{"a formula with no value", rawWorkbook(t, 1, row(`<c><f>1+1</f></c>`), "", ""), gives("2:4 unsupported.cell-error", "0:0 no-questions.unplayable")},
		{"a picture in a cell", rawWorkbook(t, 1, row(`<c t="e" vm="1"><v>#VALUE!</v></c>`), "", ""), gives("2:4 unsupported.media", "0:0 no-questions.unplayable")},
		{"an error exported as CSV", header + "Q?,w,#NAME?,y,z,A\nWhich Excel error?,w,#NAME?,y,z,A", gives("Which Excel error? | *w | #NAME? | y | z", "2:6 unsupported.cell-error")},
	})
}
