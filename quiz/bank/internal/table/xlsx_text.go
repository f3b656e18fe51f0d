package table

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
	"github.com/games/games/quiz/internal/lazy"
)

// A font is that of a cell, or of a run of its text.
type font struct {
	style markup.Style
	name  string
}

// fontOf reads the properties of a font or of a run.
func fontOf(properties *zipxml.Element) (f font) {
	if properties == nil {
		return f
	}
	for _, e := range properties.Children {
		switch value := e.Attr("val"); {
		case value == "0", value == "false", value == "none":
		case e.Name == "name", e.Name == "rFont":
			f.name = value
		case e.Name == "b":
			f.style |= markup.Bold
		case e.Name == "i":
			f.style |= markup.Italic
		case e.Name == "u":
			f.style |= markup.Underline
		case e.Name == "strike":
			f.style |= markup.Strike
		case value == "superscript":
			f.style |= markup.Superscript
		case value == "subscript":
			f.style |= markup.Subscript
		}
	}
	return f
}

// hasSigns reports whether the font shows signs in place of letters, as Symbol does.
func (f font) hasSigns() bool {
	shown, _ := markup.InFont("a", f.name)
	return shown != "a"
}

func (f font) write(b *markup.Builder, text string) {
	b.Set(f.style)
	b.AddInFont(text, f.name)
}

// richText reads a text that may be made of runs.
func richText(e *zipxml.Element) record.Value {
	if e.Child("r") == nil {
		return record.Value{Text: unescape(e.Child("t").Text())}
	}
	var b markup.Builder
	for _, run := range e.Children {
		text := run
		if run.Name == "r" {
			text = run.Child("t")
		}
		if s := text.Text(); s != "" && text.Name == "t" {
			fontOf(run.Child("rPr")).write(&b, unescape(s))
		}
	}
	return record.Formatted(b.Text().Nodes(), record.Span{})
}

var escaped = lazy.Regexp(`_x[[:xdigit:]]{4}_`)

// unescape reads "_x000D_", which stands for a character that XML cannot hold.
func unescape(s string) string {
	if !strings.Contains(s, "_x") {
		return s
	}
	return escaped().ReplaceAllStringFunc(s, func(found string) string {
		code, _ := strconv.ParseUint(strings.Trim(found, "_x"), 16, 16) // four digits always fit
		return string(rune(code))
	})
}
