package table

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// A workbook is an open xlsx file.
type workbook struct {
	Sheets []worksheet

	archive *zipxml.Archive
	locale  locale
	texts   []string
	styles  []cellStyle
	// codes holds the workbook's own number formats, and formats those in use.
	codes   map[int]string
	formats map[int]numberFormat
}

// A worksheet is a page of cells.
type worksheet struct {
	Name   string
	Hidden bool
	part   string
}

type cellStyle struct {
	format int
	font   markup.Style
}

// openWorkbook reads all but the sheets of the workbook whose main part is given. Dates
// and numbers follow lang where the workbook leaves them to its reader.
func openWorkbook(a *zipxml.Archive, main, lang string) (*workbook, error) {
	w := &workbook{archive: a, locale: locale{portuguese: lang == "pt"}, codes: map[int]string{}, formats: map[int]numberFormat{}}
	links, err := a.Links(main)
	if err != nil {
		return nil, err
	}
	err = a.Each(main, func(e *zipxml.Element) error {
		if e.Name == "workbookPr" {
			w.locale.from1904 = w.locale.from1904 || isOn(e.Attr("date1904"))
		} else if link := links[e.Attr("id")]; link.Kind == "worksheet" || link.Kind == "" {
			hidden := cmp.Or(e.Attr("state"), "visible") != "visible"
			w.Sheets = append(w.Sheets, worksheet{Name: cmp.Or(e.Attr("name"), "?"), Hidden: hidden, part: link.Part})
		}
		return a.Spend(entryCost)
	}, "workbookPr", "sheet")
	if part := cmp.Or(zipxml.Linked(links, "styles"), "xl/styles.xml"); err == nil && a.Has(part) {
		err = w.readStyles(part)
	}
	if part := cmp.Or(zipxml.Linked(links, "sharedStrings"), "xl/sharedStrings.xml"); err == nil && a.Has(part) {
		err = a.Each(part, func(e *zipxml.Element) error {
			w.texts = append(w.texts, richText(e))
			return a.Spend(entryCost)
		}, "si")
	}
	return w, err
}

// entryCost is what one entry of a list counts for against the archive's budget.
const entryCost = 8

func isOn(value string) bool { return value == "1" || value == "true" }

func (w *workbook) readStyles(part string) error {
	var fonts []markup.Style
	return w.archive.Each(part, func(e *zipxml.Element) error {
		if e.Parent == nil {
			return nil
		}
		switch e.Parent.Name {
		case "numFmts":
			w.codes[e.Int("numFmtId", -1)] = e.Attr("formatCode")
		case "fonts":
			fonts = append(fonts, fontStyle(e))
		case "cellXfs":
			style := cellStyle{format: e.Int("numFmtId", 0)}
			if font := e.Int("fontId", 0); 0 <= font && font < len(fonts) {
				style.font = fonts[font]
			}
			w.styles = append(w.styles, style)
		}
		return w.archive.Spend(entryCost)
	}, "numFmt", "font", "xf")
}

// fontStyle reads the properties of a font or of a run.
func fontStyle(font *zipxml.Element) (style markup.Style) {
	if font == nil {
		return 0
	}
	for _, e := range font.Children {
		switch value := e.Attr("val"); {
		case value == "0", value == "false", value == "none":
		case e.Name == "b":
			style |= markup.Bold
		case e.Name == "i":
			style |= markup.Italic
		case e.Name == "u":
			style |= markup.Underline
		case e.Name == "strike":
			style |= markup.Strike
		case value == "superscript":
			style |= markup.Superscript
		case value == "subscript":
			style |= markup.Subscript
		}
	}
	return style
}

// richText reads a text that may be made of runs.
func richText(e *zipxml.Element) string {
	if e.Child("r") == nil {
		return unescape(e.Child("t").Text())
	}
	var b markup.Builder
	for _, run := range e.Children {
		text := run
		if run.Name == "r" {
			text = run.Child("t")
		}
		if s := text.Text(); s != "" && text.Name == "t" {
			b.Set(fontStyle(run.Child("rPr")))
			b.Add(unescape(s))
		}
	}
	text := b.Text()
	if text.Has(markup.Bold|markup.Italic) && markup.AsksAboutEmphasis(text.Plain) {
		return text.Starred()
	}
	return text.Nodes().String()
}

// unescape reads "_x000D_", which stands for a character that XML cannot hold.
func unescape(s string) string {
	if !strings.Contains(s, "_x") {
		return s
	}
	const size = len("_x000D_")
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if strings.HasPrefix(s[i:], "_x") && i+size <= len(s) && s[i+size-1] == '_' {
			if code, err := strconv.ParseUint(s[i+2:i+size-1], 16, 16); err == nil {
				b.WriteRune(rune(code))
				i += size - 1
				continue
			}
		}
		b.WriteByte(s[i])
	}
	return b.String()
}
