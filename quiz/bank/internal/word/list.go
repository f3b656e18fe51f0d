package word

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

const levels = 9

// lists holds a document's automatic lists by their ids.
type lists map[int]*list

type list struct {
	levels [levels]level
	// counts holds the items so far at each level. Lists made from one
	// definition share it, and so continue each other.
	counts *[levels]int
}

type level struct {
	// label is a pattern such as "%1)".
	label, format string
	start         int
	// restarts is set until the list has begun this level again, as it asks to.
	restarts bool
}

func readLists(a *zipxml.Archive, part string) (lists, error) {
	const listCost = 512
	// A definition may only name a list style, which another one defines.
	definitions, all := lists{}, lists{}
	styleOf, byStyle := map[int]string{}, map[string]*list{}
	return all, a.Each(part, func(e *zipxml.Element) error {
		l := list{counts: new([levels]int)}
		if e.Name == "abstractNum" {
			id := e.Int("abstractNumId", -1)
			definitions[id], styleOf[id] = &l, e.Child("numStyleLink").Attr("val")
			if name := e.Child("styleLink").Attr("val"); name != "" {
				byStyle[name] = &l
			}
		} else if id := e.Child("abstractNumId").Int("val", -1); definitions[id] != nil {
			l, all[e.Int("numId", -1)] = *cmp.Or(byStyle[styleOf[id]], definitions[id]), &l
		}
		l.define(e)
		return a.Spend(listCost)
	}, "abstractNum", "num")
}

func (l *list) define(e *zipxml.Element) {
	const longestLabel = 64
	for own := range e.All("lvl") {
		if i, label := own.Int("ilvl", 0), own.Child("lvlText").Attr("val"); 0 <= i && i < levels && len(label) <= longestLabel {
			l.levels[i] = level{label: label, format: own.Find("numFmt").Attr("val"), start: own.Child("start").Int("val", 1)}
		}
	}
	for start := range e.All("startOverride") {
		if i := start.Parent.Int("ilvl", 0); 0 <= i && i < levels {
			l.levels[i].start, l.levels[i].restarts = start.Int("val", 1), true
		}
	}
}

// next counts an item, and returns its label and a space, or "" outside a list.
func (all lists) next(id, depth int) string {
	l := all[id]
	if l == nil || id == 0 || depth < 0 || depth >= levels {
		return ""
	}
	own := &l.levels[depth]
	if own.restarts {
		l.counts[depth], own.restarts = 0, false
	}
	l.counts[depth]++
	clear(l.counts[depth+1:])
	switch {
	case own.format == "none", strings.TrimSpace(own.label) == "": // Pandoc indents with a blank bullet
		return ""
	case own.format == "bullet":
		return "• "
	}
	label := own.label
	for i, outer := range l.levels[:depth+1] {
		label = strings.Replace(label, "%"+strconv.Itoa(i+1), markup.Numeral(outer.start+max(l.counts[i], 1)-1, numerals(outer.format)), 1)
	}
	if strings.Trim(label, "0123456789") == "" {
		return label + "\t" // as Word shows it; a space would make the number part of the text
	}
	return label + " "
}

func numerals(format string) string {
	switch format {
	case "lowerLetter":
		return "a"
	case "upperLetter":
		return "A"
	case "lowerRoman":
		return "i"
	case "upperRoman":
		return "I"
	}
	return "1"
}
