package markup

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/games/games/quiz/internal/tex"
	"github.com/games/games/quiz/markdown"
)

// The keys of a parser's context that say when single dollars make a formula: always,
// or in a whole file, where they must stand apart from words and prices.
var dollarsKey, documentKey = parser.NewContextKey(), parser.NewContextKey()

// formulaParser takes a formula in TeX before Markdown can read its signs.
type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte{'\\', '$'} }

func (formulaParser) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	const longest = 2 << 10
	line, _ := block.PeekLine()
	if len(line) > 1 && (line[1] == '$' || line[1] == '[') { // a display may have several lines
		_, at := block.Position()
		line = block.Source()[at.Start:]
	}
	ahead := string(line[:min(len(line), longest)])
	dollars := context.Get(dollarsKey) != nil || context.Get(documentKey) != nil && dollarsStandApart(block.PrecendingCharacter(), ahead)
	formula, n := cutFormula(ahead, dollars, true)
	if n == 0 {
		return nil
	}
	block.Advance(n)
	return &markdown.Formula{Node: formula}
}

// dollarsStandApart reports whether s begins with valid TeX between single dollars
// that belong to no price or name, as those of "R$5 ou R$ 6" and "$HOME/$USER" do.
func dollarsStandApart(before rune, s string) bool {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	source, after, _ := strings.Cut(s[1:], "$")
	isPrice := strings.IndexFunc(source, unicode.IsDigit) == 0 && (strings.HasSuffix(source, " R") || strings.HasSuffix(source, " US")) &&
		strings.IndexFunc(strings.TrimSpace(after), unicode.IsDigit) == 0
	return !inWord(before) && strings.IndexFunc(after, inWord) != 0 && !isPrice && tex.Check(source) == nil
}
