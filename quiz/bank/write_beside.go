package bank

import (
	"io"
	"net/url"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/anki"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/plaintext"
)

func writeMarkdown(w io.Writer, questions []quiz.Question) error {
	return plaintext.WriteMarkdown(w, questions, (*quiz.Picture).DataURL)
}

// WriteIn is like [Write], but Anki's cards, which only people read, get the decimal
// mark of a language.
func WriteIn(w io.Writer, format, lang string, questions []quiz.Question) error {
	if format == "anki" {
		return anki.Write(w, questions, quiz.DecimalOf(lang))
	}
	return Write(w, format, questions)
}

// WriteBeside is like [WriteIn], for a file that may have a folder of this name beside
// it. Markdown then links to its pictures instead of holding them, and the caller
// must save the files that are returned, by their names, in that folder.
func WriteBeside(w io.Writer, format, lang, folder string, questions []quiz.Question) (files map[string][]byte, err error) {
	if format != "markdown" {
		return nil, WriteIn(w, format, lang, questions)
	}
	files = map[string][]byte{}
	return files, plaintext.WriteMarkdown(w, questions, func(p *quiz.Picture) string {
		name := markup.PictureName(p)
		files[name] = p.Data
		return url.PathEscape(folder) + "/" + name
	})
}
