package word

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
	"github.com/games/games/quiz/internal/lazy"
)

// A field is a piece of text that Word works out: an instruction, and then
// perhaps the result that it last had.
type field struct {
	instruction string
	// inResult is set once the instruction has ended, and isComputed if the result
	// was worked out here, so that the stored one is not wanted.
	inResult, isComputed bool
}

// inInstruction reports whether the runs at this point are not shown.
func (d *document) inInstruction() bool {
	return slices.ContainsFunc(d.fields, func(f field) bool { return !f.inResult || f.isComputed })
}

func (d *document) run(b *markup.Builder, e *zipxml.Element, inherited format) {
	f := d.styles.ofRun(inherited, e.Child("rPr"))
	if e.Parent != nil && e.Parent.Name == "hyperlink" {
		f.style &^= markup.Underline | markup.Coloured
	}
	if script := d.slightScript(e); f.style&markup.Scripts == 0 {
		f.style |= script
	}
	for _, child := range e.Children {
		switch {
		case child.Name == "fldChar":
			d.fieldMark(b, child)
		case child.Name == "instrText" && len(d.fields) > 0:
			d.fields[len(d.fields)-1].extend(child.Text())
		case !f.hidden && !d.inInstruction():
			d.runPart(b, child, f)
		}
	}
}

var scriptText = lazy.Regexp(`^[-+−]?\d{1,3}[-+−]?$`)

// slightScript returns the script that a run is, though it is moved too little for
// [raised]: a number that touches a level word, as LibreOffice writes the 2 of H₂O in RTF.
func (d *document) slightScript(run *zipxml.Element) markup.Style {
	const least = 2 // half-points
	offset, text := run.Child("rPr").Child("position").Int("val", 0), run.Child("t").Text()
	touches := d.endsLevel
	last, _ := utf8.DecodeLastRuneInString(text)
	d.endsLevel = offset == 0 && (unicode.IsLetter(last) || unicode.IsDigit(last) || last == ')')
	switch {
	case !touches || max(offset, -offset) < least || !scriptText().MatchString(text):
		return 0
	case offset > 0:
		return markup.Superscript
	}
	return markup.Subscript
}

func (f *field) extend(instruction string) {
	const longest = 256 // only its first words matter
	if len(f.instruction) < longest {
		f.instruction += instruction
	}
}

func (d *document) runPart(b *markup.Builder, e *zipxml.Element, f format) {
	b.Set(f.style)
	switch e.Name {
	case "t":
		text := e.Text()
		if f.capitals {
			text = strings.ToUpper(text)
		}
		b.AddInFont(text, f.font)
	case "sym":
		b.AddInFont(symbol(e), e.Attr("font"))
	case "instrText":
		writeComputed(b, e.Text())
	case "tab", "ptab":
		b.Add(d.tab)
	case "br", "cr":
		b.Set(0)
		b.Add("\n")
	case "noBreakHyphen":
		b.Add("-")
	case "ruby": // its small letters only say how the base is read aloud
		d.writeChildren(b, e.Child("rubyBase"), f)
	case "footnoteReference", "endnoteReference":
		d.cite(b, strings.TrimSuffix(e.Name, "Reference")+e.Attr("id"))
	case "AlternateContent":
		if chosen := alternative(e); chosen != nil {
			for _, child := range chosen.Children {
				d.runPart(b, child, f)
			}
		}
	case "drawing", "pict", "object", "txbxContent":
		b.Set(f.style & markup.Highlight) // which may mark a picture as the key
		d.drawing(b, e)
	case "delText", "delInstrText":
	default:
		writeUnknown(b, e)
	}
}

// cite writes the number of a note, and sets the note beside the text.
func (d *document) cite(b *markup.Builder, id string) {
	note := d.notes[id]
	if note == nil {
		return
	}
	delete(d.notes, id) // so that no note can cite itself
	d.noteCount++
	b.Set(0)
	b.AddNote(d.noteCount, d.blocks(note))
}

func (d *document) fieldMark(b *markup.Builder, e *zipxml.Element) {
	kind, last := e.Attr("fldCharType"), len(d.fields)-1
	switch {
	case kind == "begin":
		if !d.inInstruction() {
			writeFormField(b, e.Child("ffData"))
		}
		if len(d.fields) < record.MaxDepth {
			d.fields = append(d.fields, field{})
		}
	case last >= 0:
		f := d.fields[last]
		d.fields = d.fields[:last]
		if !f.inResult && !d.inInstruction() {
			f.isComputed = writeComputed(b, f.instruction)
		}
		if kind == "separate" {
			f.inResult = true
			d.fields = append(d.fields, f)
		}
	}
}

// writeFormField writes a box to tick. A list to choose from has no text that could stand for it.
func writeFormField(b *markup.Builder, e *zipxml.Element) {
	b.Set(0)
	switch box := e.Child("checkBox"); {
	case box != nil && isOn(cmp.Or(box.Child("checked"), box.Child("default"))):
		b.Add("[x] ")
	case box != nil:
		b.Add("[ ] ")
	case e.Child("ddList") != nil:
		b.AddNode(markup.Unsupported(record.UnknownElement, "ddList"))
	}
}

// writeComputed writes a field whose result Word draws and does not store, and
// reports whether the instruction is of that kind.
func writeComputed(b *markup.Builder, instruction string) bool {
	words := append(strings.Fields(instruction), "", "")
	switch strings.ToUpper(words[0]) {
	case "EQ":
		b.AddNode(markup.Unsupported(record.OldEquation))
	case "SYMBOL": // SYMBOL 112 \f "Symbol"
		_, font, _ := strings.Cut(instruction, `\f`)
		font, _, _ = strings.Cut(font, `\`)
		b.AddInFont(characterOf(words[1]), strings.Trim(font, ` "`))
	default:
		return false
	}
	return true
}

// symbol returns the code of a character that was inserted from a font of signs.
func symbol(e *zipxml.Element) string { return characterOf("0x" + e.Attr("char")) }

// characterOf returns the character with a number, or else one that no font knows.
func characterOf(number string) string {
	code, err := strconv.ParseInt(number, 0, 32)
	if err != nil {
		return "\uF000"
	}
	return string(rune(code))
}
