package word

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// A format is how a run of text is shown.
type format struct {
	style            markup.Style
	font             string
	hidden, capitals bool
}

// A paragraphStyle is what a paragraph and its named style say about its text.
type paragraphStyle struct {
	runs        format
	list, level int
	isHeading   bool
}

// styles holds a document's named styles by their ids, and the default for
// paragraphs under "".
type styles map[string]*zipxml.Element

func readStyles(a *zipxml.Archive, part string) (styles, error) {
	const mostSettings = 64 // each is looked at for every run in the style
	all := styles{}
	return all, a.Each(part, func(e *zipxml.Element) error {
		for _, holder := range [...]*zipxml.Element{e, e.Child("rPr"), e.Child("pPr")} {
			if holder != nil {
				holder.Children = holder.Children[:min(len(holder.Children), mostSettings)]
			}
		}
		all[e.Attr("styleId")] = e
		if e.Attr("type") == "paragraph" && e.Attr("default") == "1" {
			all[""] = e
		}
		return a.Spend(lineCost + 4*int(e.Content.End-e.Tag.Start))
	}, "style")
}

// chain returns a style after those that it is based on.
func (all styles) chain(id string) (chain []*zipxml.Element) {
	const longest = 12
	for s := all[id]; s != nil && len(chain) < longest; s = all[id] {
		chain = append(chain, s)
		id = s.Child("basedOn").Attr("val")
		if id == "" {
			break
		}
	}
	slices.Reverse(chain)
	return chain
}

func nameOf(style *zipxml.Element) string { return strings.ToLower(style.Child("name").Attr("val")) }

func (all styles) ofParagraph(paragraph *zipxml.Element) (s paragraphStyle) {
	setList := func(properties *zipxml.Element) {
		list := properties.Child("numPr")
		s.list, s.level = list.Child("numId").Int("val", s.list), list.Child("ilvl").Int("val", s.level)
	}
	properties := paragraph.Child("pPr")
	for _, named := range all.chain(properties.Child("pStyle").Attr("val")) {
		setList(named.Child("pPr"))
		s.runs = s.runs.with(named.Child("rPr"))
		s.isHeading = strings.HasPrefix(nameOf(named), "heading") || nameOf(named) == "title"
	}
	setList(properties)
	if s.isHeading {
		s.runs.style = 0 // it says that this is a heading, and nothing about its words
	}
	return s
}

func (all styles) ofRun(inherited format, properties *zipxml.Element) format {
	if id := properties.Child("rStyle").Attr("val"); id != "" && nameOf(all[id]) != "hyperlink" {
		for _, named := range all.chain(id) {
			inherited = inherited.with(named.Child("rPr"))
		}
	}
	return inherited.with(properties)
}

func isOn(toggle *zipxml.Element) bool {
	return toggle != nil && !slices.Contains([]string{"0", "false", "off", "none", "nil"}, toggle.Attr("val"))
}

// with returns f as the properties of a run change it.
func (f format) with(properties *zipxml.Element) format {
	if properties == nil {
		return f
	}
	for _, e := range properties.Children {
		switch e.Name {
		case "vanish":
			f.hidden = isOn(e)
		case "caps":
			f.capitals = isOn(e)
		case "rFonts":
			f.font = cmp.Or(e.Attr("ascii"), e.Attr("asciiTheme"), f.font)
		default:
			affected, set := styleOf(e)
			f.style = f.style&^affected | set
		}
	}
	return f
}

// styleOf returns the styles that a property decides, and those of them that it sets.
func styleOf(e *zipxml.Element) (affected, set markup.Style) {
	on := isOn(e)
	switch e.Name {
	case "b":
		affected = markup.Bold
	case "i":
		affected = markup.Italic
	case "u":
		affected = markup.Underline
	case "strike":
		affected = markup.Strike
	case "dstrike":
		affected, on = markup.Strike, on || isOn(e.Parent.Child("strike"))
	case "highlight":
		affected, on = markup.Highlight, on && e.Attr("val") != "white"
	case "shd":
		if markup.IsColour(e.Attr("fill")) {
			return markup.Highlight, markup.Highlight
		}
	case "color":
		affected, on = markup.Coloured, markup.IsColour(e.Attr("val"))
	case "vertAlign":
		if script := map[string]markup.Style{"superscript": markup.Superscript, "subscript": markup.Subscript}[e.Attr("val")]; script != 0 || e.Parent.Child("position") == nil {
			return markup.Scripts, script
		}
	case "position":
		return raised(e)
	}
	if on {
		return affected, affected
	}
	return affected, 0
}

// raised reads text that is moved up or down as a script. A slight move is only
// how a converter from PDF lines things up.
func raised(position *zipxml.Element) (affected, set markup.Style) {
	const least = 4 // half-points
	switch offset := position.Int("val", 0); {
	case offset >= least:
		return markup.Scripts, markup.Superscript
	case offset <= -least:
		return markup.Scripts, markup.Subscript
	}
	return 0, 0
}
