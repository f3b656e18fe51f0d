package shelf

import (
	"reflect"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/markdown"
)

var (
	// leadingSign begins a lone line such as "> 5", "- 2" or "1990.", which is no quotation or list.
	leadingSign = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*([0-9]*)([-+>#.)]|\* )`) })
	// product is a star between numbers: 2*3*4 has no italics.
	product = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([0-9)])\*([0-9(])`) })
	// writingLine is a blank to fill in, which is no rule across the page, and no emphasis.
	writingLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_{3,}`) })
)

// parse reads what a teacher typed, who does not know that it is Markdown.
func parse(source string) quiz.Text {
	first, _ := utf8.DecodeRuneInString(source)
	if source == "" || unicode.IsLetter(first) && !strings.ContainsAny(source, "\n\\*_`~$<&[") {
		return quiz.Plain(strings.TrimSpace(source))
	}
	if !strings.Contains(source, "\n") {
		source = leadingSign().ReplaceAllString(source, `$1\$2`)
	}
	// These stand for a product's star, and a line to write on, while the parser is at work.
	const times, underscore = "\uE000", "\uE001"
	source = writingLine().ReplaceAllStringFunc(source, func(line string) string { return strings.Repeat(underscore, len(line)) })
	// Matches cannot overlap, so one pass would miss the second star of 2*3*4.
	for range 2 {
		source = product().ReplaceAllString(source, "${1}"+times+"$2")
	}
	t := markdown.Parse(source)
	for n := range t.All() {
		n.Value = strings.ReplaceAll(strings.ReplaceAll(n.Value, times, "*"), underscore, "_")
	}
	return t
}

// withFewEscapes takes the backslashes off each sign that [parse] reads alike without them.
func withFewEscapes(source string) string {
	for _, sign := range "_*$<&|~`>#=+-.)\\" {
		bare := strings.ReplaceAll(source, `\`+string(sign), string(sign))
		if bare != source && reflect.DeepEqual(parse(bare), parse(source)) {
			source = bare
		}
	}
	return source
}
