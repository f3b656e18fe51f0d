package bank_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/games/games/quiz/bank"
)

// An oddFile is small, but asks for a great deal of work.
type oddFile struct {
	name  string
	build func() string
}

// oddFiles returns files that unpack to about size bytes.
func oddFiles(tb testing.TB, size int) []oddFile {
	tb.Helper()
	fill := func(unit string) string { return strings.Repeat(unit, size/len(unit)) }
	shared := "<row>" + textCells("Q?,x,A") + `<c t="s"><v>0</v></c></row>`
	inWorkbook := func(name string, sheets int, parts func() (content, texts, styles string)) oddFile {
		return oddFile{"xlsx/" + name, func() string {
			content, texts, styles := parts()
			return rawWorkbook(tb, sheets, headerRow+content, texts, styles)
		}}
	}
	inWord := func(name, before, unit, after string) oddFile {
		return oddFile{"docx/" + name, func() string { return word(tb, paras("1. Q?\n"+keyed)+before+fill(unit)+after) }}
	}
	lines := func(name, text string) oddFile {
		return oddFile{"docx/" + name, func() string { return word(tb, para(fill(text))+paras("1. Q?\n"+keyed)) }}
	}
	return []oddFile{
		inWorkbook("styles", 1, func() (_, _, _ string) {
			return shared, "<si><t>y</t></si>", "<cellXfs>" + fill("<xf/>") + "</cellXfs>"
		}),
		inWorkbook("one part in many sheets", 600, func() (_, _, _ string) { return fill("<row/>"), "", "" }),
		inWorkbook("empty runs in many cells", 1, func() (_, _, _ string) {
			return fill(shared), "<si><t>y</t>" + strings.Repeat("<r/>", 100_000) + "</si>", ""
		}),
		inWorkbook("a long text in many cells", 1, func() (_, _, _ string) {
			return fill(shared), "<si><t>" + strings.Repeat("é ", 20_000) + "</t></si>", ""
		}),
		inWorkbook("far cells", 1, func() (_, _, _ string) { return fill(`<row><c r="XFD1"><v>1</v></c></row>`), "", "" }),
		inWorkbook("short rows", 1, func() (_, _, _ string) { return fill(`<row><c><v>1</v></c></row>`), "", "" }),
		inWorkbook("one wide row", 1, func() (_, _, _ string) { return "<row>" + fill("<c/>") + "</row>", "", "" }),
		inWorkbook("attributes", 1, func() (_, _, _ string) { return "<row" + fill(` a=""`) + "/>", "", "" }),
		inWorkbook("merges", 1, func() (_, _, _ string) {
			return strings.Repeat(shared, size/1000) + strings.Repeat(`<mergeCell ref="A2:A999999"/>`, size/40), "<si><t>y</t></si>", ""
		}),
		{"xlsx/a wide header", func() string {
			return rawWorkbook(tb, 1, "<row>"+textCells("question,a,answer,b")+`<c r="XFD1" t="str"><v>x</v></c></row>`+fill(`<row><c><v>1</v></c></row>`), "", "")
		}},
		inWord("paragraphs", "", "<w:p/>", ""),
		inWord("items", "", item(1, 1, runX), ""),
		inWord("runs", "<w:p>", "<w:r/>", "</w:p>"),
		inWord("tables", "", wordTable("question|a|b|answer"), ""),
		inWord("scripts", "", "<w:p>"+strings.Repeat(run(`<w:u/><w:vertAlign w:val="subscript"/>`, "a")+run("<w:u/>", "b"), 1000)+"</w:p>", ""),
		lines("bullets", "1. Q\n- a\n- b\n"),
		lines("passages", "Text for questions 1-60. "+strings.Repeat("word ", 200)+"\n1. Q?\n"+keyed),
		lines("instructions", "Text for questions 7-60.\n"),
		lines("one long line", "a) ( ) b) 1-B "),
		lines("long lines", "1. Q ("+strings.Repeat("é ", 2000)+"(V)\n"),
		lines("lines", "1. Q\n- a\n- b\n"+strings.Repeat("x ", 8)+"\n"),
		lines("pieces", "1. Q?\n"+strings.Repeat("Text for questions 1-60 and 3\n", 300)+keyed),
		lines("keys", "Gabarito\n1-B 2-A\n1. Q\n"),
		{"qti/items", func() string { return zipped(tb, "a.xml", qti(fill("<item/>"))) }},
		{"qti/html", func() string {
			return zipped(tb, "a.xml", qti(qtiItem("", `<mattext texttype="text/html"><![CDATA[`+fill(`<u lang>\(<sup>`)+`]]></mattext>`, "")))
		}},
		{"moodle/broken", func() string { return "<quiz>" + strings.Repeat("<question><!--", size/700) }},
		{"moodle/words", func() string {
			return moodle(moodleOf("gapselect", strings.Repeat("[[1]]", 60), strings.Repeat(part("selectoption", "a"), size/2000)))
		}},
		{"gift/gaps", func() string { return "::T::" + strings.Repeat("{=a} {1:SA:=b}\n", size/1000) }},
		{"gift/descriptions", func() string { return "::T::{T}\n\n" + strings.Repeat("[html]<b>a</b>\n\n", size/1000) }},
		{"yaml/aliases", func() string {
			text := "- question: &a0 [x, x]\n"
			for i := range 30 {
				text += fmt.Sprintf("- &a%d [*a%d, *a%[2]d]\n", i+1, i)
			}
			return text
		}},
		{"markdown/quotes", func() string { return "# T\n" + strings.Repeat(">", size/32) + "x" }},
		{"markdown/lists", func() string { return "# T\n" + strings.Repeat("- ", size/64) + "x" }},
		{"markdown/brackets", func() string { return "# T\n" + strings.Repeat("[a](<*b_\n", size/256) }},
	}
}

func checkOddFile(tb testing.TB, content string) {
	tb.Helper()
	if b := read(tb, content); len(content) > 1<<20 || len(b.Questions) == 0 && b.Count(bank.Error) == 0 {
		tb.Errorf("%d bytes give %.300q", len(content), outline(b))
	}
}

func TestOddFilesEnd(t *testing.T) {
	for _, odd := range oddFiles(t, 50_000) {
		t.Run(odd.name, func(t *testing.T) { checkOddFile(t, odd.build()) })
	}
}

func TestSmallFilesThatUnpackHugeAreRefused(t *testing.T) {
	cell := `<row><c t="s"><v>0</v></c></row>`
	testReadings(t, []reading{
		{"one part in many sheets", rawWorkbook(t, 600, "<!--"+strings.Repeat(" ", 1<<20)+"-->", "", ""), gives("0:0 too-large.unpacked")},
		{"one text in many cells", rawWorkbook(t, 1, strings.Repeat(cell, 1000), "<si><t>"+strings.Repeat("x", 30_000)+"</t></si>", ""), gives("0:0 too-large.unpacked")},
		{"attributes", word(t, "<w:p"+strings.Repeat(` a=""`, 20_000)+"/>"), gives("0:0 too-large.parts")},
		{"deep markdown", "# T\n" + strings.Repeat(">", 100) + "x", gives("0:0 too-large.parts")},
	})
}

// BenchmarkOddFiles times each odd file at sizes just under the various limits.
func BenchmarkOddFiles(b *testing.B) {
	for _, mebibytes := range []int{1, 10, 23, 46} {
		for _, odd := range oddFiles(b, mebibytes<<20) {
			b.Run(fmt.Sprint(odd.name, "/", mebibytes), func(b *testing.B) {
				content := odd.build()
				for b.Loop() {
					checkOddFile(b, content)
				}
			})
		}
	}
}
