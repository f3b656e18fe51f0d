package markup

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/lazy"
	"github.com/games/games/quiz/markdown"
)

// StrictMarkdown is [markdown.Parse] within the limit on a text, which the "data:"
// addresses of its pictures do not count against.
func StrictMarkdown(source string) quiz.Text {
	const opening, standIn = "](data:", "data:\uFDD0"
	var addresses []string
	var short strings.Builder
	for rest, found := source, true; found; {
		var before string
		before, rest, found = strings.Cut(rest, opening)
		short.WriteString(before)
		if end := strings.IndexAny(rest, ") \n"); end >= 0 {
			short.WriteString("](" + standIn + strconv.Itoa(len(addresses)) + "\uFDD0")
			addresses, rest = append(addresses, "data:"+rest[:end]), rest[end:]
		} else if found {
			short.WriteString(opening + rest)
			break
		}
	}
	// Escapes make the source of a text longer than the text.
	if short.Len() > 4*record.MaxTextSize {
		return quiz.Text{Unsupported(record.TextTooLarge, strconv.Itoa(record.MaxTextSize>>10))}
	}
	restore := func(s string) string {
		return standInAddress().ReplaceAllStringFunc(s, func(found string) string {
			if i, err := strconv.Atoi(strings.Trim(strings.TrimPrefix(found, "data:"), "\uFDD0")); err == nil && i < len(addresses) {
				return addresses[i]
			}
			return found
		})
	}
	t := markdown.Parse(short.String())
	for n := range t.All() {
		if len(addresses) > 0 && n.Picture != nil {
			n.Picture.Address = restore(n.Picture.Address)
		} else if len(addresses) > 0 {
			n.Value = restore(n.Value)
		}
	}
	return t
}

var standInAddress = lazy.Regexp("data:\uFDD0[0-9]+\uFDD0")
