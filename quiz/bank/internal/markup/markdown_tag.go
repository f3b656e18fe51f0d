package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

func (r *renderer) token(n *ast.RawHTML) html.Token {
	z := html.NewTokenizer(strings.NewReader(string(n.Segments.Value(r.source))))
	z.Next()
	return z.Token()
}

// pairedTags returns the tags among the children of parent that open and close
// around some text, each with its style. Any other tag is most likely what the
// question is about.
func (r *renderer) pairedTags(parent ast.Node) (paired map[ast.Node]*Style) {
	var open map[string]*ast.RawHTML
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		n, ok := child.(*ast.RawHTML)
		if !ok {
			continue
		}
		if open == nil {
			open, paired = map[string]*ast.RawHTML{}, map[ast.Node]*Style{}
		}
		switch tag := r.token(n); {
		case tag.Type == html.StartTagToken:
			open[tag.Data] = n
		case tag.Type == html.EndTagToken && open[tag.Data] != nil && n.PreviousSibling() != ast.Node(open[tag.Data]):
			e := elementOf(r.token(open[tag.Data]))
			style := Style(e.style()) | scriptStyles[e.script()]
			if tag.Data == "mark" {
				style = Highlight
			}
			if style != 0 && e.isKnownInline() || e.script() != quiz.Words || tag.Data == "span" || tag.Data == "font" {
				paired[n], paired[open[tag.Data]] = &style, &style
			}
			delete(open, tag.Data)
		}
	}
	return paired
}

func (r *renderer) tag(n *ast.RawHTML, style *Style) {
	const longestLabel = len("- [x] ")
	at := n.Segments.At(0).Start
	switch tag := r.token(n); {
	case style != nil && tag.Type == html.StartTagToken:
		r.Open(*style)
	case style != nil:
		r.Close(*style)
	case tag.Type == html.CommentToken && r.Column() > longestLabel:
	case tag.Data == "img" && elementOf(tag).attr("src") != "":
		r.AddNode(LinkedPicture(elementOf(tag).attr("src"), elementOf(tag).attr("alt")))
	case slices.Contains([]string{"audio", "video", "iframe", "embed", "source"}, tag.Data) && elementOf(tag).attr("src") != "":
		r.AddNode(Unsupported(record.NeedsMedia))
	case tag.Data == "br" && r.Column() > longestLabel && !isMentioned(r.source[at+len(n.Segments.Value(r.source)):], r.source[at-1]):
		if next, ok := n.NextSibling().(*ast.Text); !ok || next.Segment.Len() > 0 {
			r.Add("\n")
			r.begin(at)
		}
	case tag.Data == "details" && tag.Type == html.EndTagToken:
		r.folded = ""
	default:
		r.Add(string(n.Segments.Value(r.source)))
	}
}

// isMentioned reports whether a tag stands among words, as in "the <br> tag".
func isMentioned(after []byte, before byte) bool {
	return before == ' ' && len(after) > 1 && (after[0] == '?' || after[0] == ' ' && 'a' <= after[1] && after[1] <= 'z' && after[min(2, len(after)-1)] != ')')
}
