package fields

import (
	"encoding/base64"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
)

// decodeOpenTDB undoes the encoding of an Open Trivia DB record, which the file
// never declares: base64, URL encoding, or else HTML entities. What comes out
// is plain text, so "<marquee>" stays.
func decodeOpenTDB(r *record.Record) {
	texts := []*string{&r.Text.Text, &r.Key.Text, &r.Level.Text, &r.Category.Text}
	for i := range r.Options {
		texts = append(texts, &r.Options[i].Text)
	}
	// A question has spaces, unless an encoding hides them.
	if !strings.Contains(r.Text.Text, " ") && (decodeAll(texts, fromBase64) || looksURLEncoded(r.Text.Text) && decodeAll(texts, url.QueryUnescape)) {
		return
	}
	for _, text := range texts {
		*text = markup.Entities(*text)
	}
}

// decodeAll changes all of texts, or none.
func decodeAll(texts []*string, decode func(string) (string, error)) bool {
	decoded := make([]string, len(texts))
	for i, text := range texts {
		s, err := decode(*text)
		if err != nil || !utf8.ValidString(s) {
			return false
		}
		decoded[i] = s
	}
	for i, text := range texts {
		*text = decoded[i]
	}
	return true
}

func fromBase64(s string) (string, error) {
	b, err := base64.StdEncoding.Strict().DecodeString(s)
	return string(b), err
}

// looksURLEncoded tells "What+is+2%2B2%3F" from "2+2+2=?".
func looksURLEncoded(s string) bool {
	return !strings.ContainsAny(s, "?=") && (strings.Contains(s, "%") || strings.Contains(s, "+") && s != strings.ToUpper(s))
}
