package lms

import (
	"cmp"
	"net/url"
	"path"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// shown returns what a part shows. With no format of its own, it has that of the question.
func (q moodleQuestion) shown(part *zipxml.Element) record.Value {
	return q.show(part, textIn(part, q.source))
}

func (q moodleQuestion) show(part *zipxml.Element, source record.Value) record.Value {
	return q.showAs(cmp.Or(part.Attr("format"), q.Child("questiontext").Attr("format")), part, source)
}

// shownAsWords is for the parts that Moodle's editor gives a plain box, where "a<b" is no tag.
func (q moodleQuestion) shownAsWords(part *zipxml.Element) record.Value {
	return q.showAs(part.Attr("format"), part, textIn(part, q.source))
}

func (q moodleQuestion) showAs(textFormat string, part *zipxml.Element, source record.Value) record.Value {
	if !source.Set {
		return source
	}
	text := moodleText(q.r.Text.Text, source.Text, textFormat, q.lang)
	for _, p := range quiz.Pictures(text) {
		if name, isAttached := strings.CutPrefix(p.Address, pluginFile); isAttached {
			p.Address = cmp.Or(attachment(part, name), attachment(q.Element, name), path.Base(name))
		}
	}
	return record.Formatted(text, source.At)
}

// pluginFile begins the address of a file that is attached to a text.
const pluginFile = "@@PLUGINFILE@@"

// attachment returns as a "data:" address the <file> in e that has an address, or "".
func attachment(e *zipxml.Element, address string) string {
	address, _, _ = strings.Cut(address, "?")
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	for file := range e.All("file") {
		if path.Join("/", file.Attr("path"), file.Attr("name")) == path.Clean(address) {
			return "data:;base64," + file.Text()
		}
	}
	return ""
}

// oldPicture returns the one picture that Moodle 1.9 kept apart from the text.
func (q moodleQuestion) oldPicture() record.Value {
	address := strings.TrimSpace(q.Child("image").Text())
	if data := strings.TrimSpace(q.Child("image_base64").Text()); data != "" {
		address = "data:;base64," + data
	}
	if address == "" {
		return record.Value{}
	}
	return record.Formatted(quiz.Text{markup.LinkedPicture(address, "")}, q.Tag)
}
