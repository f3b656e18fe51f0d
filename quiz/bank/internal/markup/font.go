package markup

import (
	"strings"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/record"
)

// symbolFont holds what the Symbol font shows for the codes from 0x20 and from
// 0xA0. U+FFFD stands for a piece of a tall bracket, which means nothing alone.
var symbolFont = [2][]rune{
	[]rune(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"),
	[]rune(" ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√·¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD⟩∫"),
}

var wingdings = map[rune]string{
	0xFC: "✓", 0xFB: "✗", 0xFE: "[x]", 0xFD: "[x]", 0x78: "[x]", 0xA8: "[ ]", 0x6F: "[ ]", 0x70: "[ ]", 0x71: "[ ]", 0x72: "[ ]", 0xA1: "○", 0x6C: "●",
	0x9F: "•", 0xA7: "▪", 0xE0: "→", 0xE8: "→", 0xF0: "⇨", 0xDF: "←", 0xE7: "←", 0xE1: "↑", 0xE2: "↓", 0xF3: "⇔", 0xD8: "➢", 0x4A: "☺", 0x4C: "☹", 0x20: " ",
}

// InFont returns what text looks like in a font. The fonts Symbol and Wingdings
// show signs in place of letters, which Office also stores from U+F000 on. It
// returns false if some sign has no known character.
func InFont(text, font string) (shown string, known bool) {
	font = strings.ToLower(font)
	hasSigns := font == "symbol" || strings.HasPrefix(font, "wingdings") || font == "webdings"
	if !hasSigns && !strings.ContainsFunc(text, func(r rune) bool { return r>>8 == 0xF0 }) {
		return text, true
	}
	var b strings.Builder
	for _, r := range text {
		code := r & 0xFF
		half, index := code>>7, int(code&0x7F)-' '
		switch {
		case r>>8 != 0xF0 && (!hasSigns || r > 0xFF || r < ' '):
			b.WriteRune(r)
		case font == "symbol" && 0 <= index && index < len(symbolFont[half]) && symbolFont[half][index] != utf8.RuneError:
			b.WriteRune(symbolFont[half][index])
		case font == "wingdings" && wingdings[code] != "":
			b.WriteString(wingdings[code])
		default:
			return "", false
		}
	}
	return b.String(), true
}

// AddInFont appends text as it looks in a font.
func (b *Builder) AddInFont(text, font string) {
	if shown, known := InFont(text, font); known {
		b.Add(shown)
	} else {
		b.AddNode(Unsupported(record.UnknownSign, font))
	}
}
