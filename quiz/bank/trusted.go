package bank

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/field"
)

// ReadTrusted reads the files at the top of folder with no checks, many times
// faster than [Read]. It is for a bank that is built into a program, and whose
// tests show that Read gives the same: lists of questions in the English JSON
// shape, with only the fields question, options (four), answer (a capital
// letter), level, category and explanation, and with question first.
func ReadTrusted(folder fs.FS) (*Bank, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	texts, count := make([]string, len(entries)), 0
	buffer := make([]byte, 4<<10)
	for i, entry := range entries {
		if texts[i], _, err = sourceIn(folder, entry.Name()).content(buffer); err != nil {
			return nil, err
		}
		count += strings.Count(texts[i], "{")
	}
	b := &Bank{Questions: make([]quiz.Question, 0, count)}
	for i, text := range texts {
		for s := (stringScanner{rest: text}); strings.Contains(s.rest, `"`); {
			if name := s.next(); !b.takeField(name, &s) || s.failed {
				return nil, &fs.PathError{Op: "read", Path: entries[i].Name(), Err: fmt.Errorf("unexpected field %q", name)}
			}
		}
	}
	return b, nil
}

// takeField reads the value of a field into the last question.
func (b *Bank) takeField(name string, s *stringScanner) bool {
	if name == "question" {
		b.Questions = append(b.Questions, quiz.Question{Stem: quiz.Plain(s.next())})
		return true
	}
	if len(b.Questions) == 0 {
		return false
	}
	switch q := &b.Questions[len(b.Questions)-1]; name {
	case "options":
		q.Answer = quiz.Choice{Options: quiz.PlainAll(s.next(), s.next(), s.next(), s.next())}
	case "answer":
		choice, _ := q.Answer.(quiz.Choice)
		choice.Right = quiz.PlaceOf(s.next())
		q.Answer = choice
		return choice.Validate() == nil
	case "level":
		q.Level = field.ParseLevel(s.next())
	case "category":
		q.Category = s.next()
	case "explanation":
		q.Explanation = quiz.Plain(s.next())
	default:
		return false
	}
	return true
}

// A stringScanner yields the strings of a JSON text, and passes over the rest.
type stringScanner struct {
	rest   string
	failed bool
}

func (s *stringScanner) next() string {
	s.rest = s.rest[max(strings.IndexByte(s.rest, '"'), 0):]
	if text, rest, closed := strings.Cut(strings.TrimPrefix(s.rest, `"`), `"`); closed && strings.IndexByte(text, '\\') < 0 {
		s.rest = rest
		return text
	}
	quoted, err := strconv.QuotedPrefix(s.rest)
	s.rest, s.failed = s.rest[len(quoted):], s.failed || err != nil
	text, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it
	return text
}
