package table

import (
	"cmp"
	"sync"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// A workbook is an open xlsx file.
type workbook struct {
	Sheets []worksheet

	archive *zipxml.Archive
	locale  locale
	texts   []record.Value
	styles  []cellStyle
	// codes holds the workbook's own number formats, and formats those in use.
	codes        map[int]string
	formats      map[int]numberFormat
	pictures     markup.ArchivePictures
	cellPictures func() map[string]zipxml.Link
}

// A worksheet is a page of cells.
type worksheet struct {
	Name   string
	Hidden bool
	part   string
}

type cellStyle struct {
	format int
	font   font
}

// openWorkbook reads all but the sheets of a workbook. Dates
// and numbers follow lang where the workbook leaves them to its reader.
func openWorkbook(a *zipxml.Archive, lang string) (*workbook, error) {
	w := &workbook{archive: a, locale: locale{portuguese: lang == "pt"}, codes: map[int]string{}, formats: map[int]numberFormat{}}
	w.pictures, w.cellPictures = markup.PicturesIn(a), sync.OnceValue(w.findCellPictures)
	links, err := a.Links(a.Main)
	if err != nil {
		return nil, err
	}
	err = a.Each(a.Main, func(e *zipxml.Element) error {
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
	var fonts []font
	return w.archive.Each(part, func(e *zipxml.Element) error {
		if e.Parent == nil {
			return nil
		}
		switch e.Parent.Name {
		case "numFmts":
			w.codes[e.Int("numFmtId", -1)] = e.Attr("formatCode")
		case "fonts":
			fonts = append(fonts, fontOf(e))
		case "cellXfs":
			style := cellStyle{format: e.Int("numFmtId", 0)}
			if i := e.Int("fontId", 0); 0 <= i && i < len(fonts) {
				style.font = fonts[i]
			}
			w.styles = append(w.styles, style)
		}
		return w.archive.Spend(entryCost)
	}, "numFmt", "font", "xf")
}
