package markdown

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/games/games/quiz"
)

var formulaKind = ast.NewNodeKind("Formula")

// A Formula is TeX in goldmark's tree.
type Formula struct {
	ast.BaseInline
	Node quiz.Node
}

// Kind implements [ast.Node].
func (*Formula) Kind() ast.NodeKind { return formulaKind }

// Dump implements [ast.Node].
func (f *Formula) Dump(source []byte, level int) { ast.DumpHelper(f, source, level, nil, nil) }

// delimiters are in the order in which to try them.
var delimiters = []struct {
	opening, closing string
	kind             quiz.NodeKind
}{{"$$", "$$", quiz.DisplayFormula}, {"$", "$", quiz.Formula}, {`\(`, `\)`, quiz.Formula}, {`\[`, `\]`, quiz.DisplayFormula}}

type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte(`$\`) }

func (formulaParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	ahead := lookAhead(block)
	for _, d := range delimiters {
		rest, opens := strings.CutPrefix(ahead, d.opening)
		if !opens {
			continue
		}
		end := indexUnescaped(rest, d.closing)
		if end < 0 || !isFormula(d.opening, rest[:end], rest[end+len(d.closing):]) {
			return nil
		}
		block.Advance(len(d.opening) + end + len(d.closing))
		return &Formula{Node: quiz.Node{Kind: d.kind, Value: rest[:end]}}
	}
	return nil
}

// lookAhead returns the rest of a paragraph, or as much as a formula may take.
func lookAhead(block text.Reader) string {
	const longest = 8 << 10
	defer block.SetPosition(block.Position())
	var ahead []byte
	for line, _ := block.PeekLine(); line != nil && len(ahead) < longest; line, _ = block.PeekLine() {
		ahead = append(ahead, line[:min(len(line), longest)]...)
		block.AdvanceLine()
	}
	return string(ahead)
}

// indexUnescaped finds a delimiter that is no part of a TeX command.
func indexUnescaped(s, delimiter string) int {
	for i := 0; i < len(s); i++ {
		if strings.HasPrefix(s[i:], delimiter) {
			return i
		}
		if s[i] == '\\' {
			i++
		}
	}
	return -1
}

// isFormula tells TeX from "$5 or $10", and from brackets that were only escaped.
func isFormula(opening, tex, after string) bool {
	switch trimmed := strings.TrimSpace(tex); opening {
	case "$":
		return trimmed == tex && tex != "" && strings.IndexFunc(after, unicode.IsDigit) != 0
	case `\[`:
		return strings.ContainsAny(tex, `\^_=`)
	default:
		return trimmed != ""
	}
}
