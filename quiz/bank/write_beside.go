package bank

import (
	"io"
	"net/url"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/plaintext"
)

func writeMarkdown(w io.Writer, questions []quiz.Question) error {
	return plaintext.WriteMarkdown(w, questions, (*quiz.Picture).DataURL)
}

// WriteBeside is like [Write], for a file that may have a folder of this name beside
// it. Markdown then links to its pictures instead of holding them, and the caller
// must save the files that are returned, by their names, in that folder.
func WriteBeside(w io.Writer, format, folder string, questions []quiz.Question) (files map[string][]byte, err error) {
	if format != "markdown" {
		return nil, Write(w, format, questions)
	}
	files = map[string][]byte{}
	return files, plaintext.WriteMarkdown(w, questions, func(p *quiz.Picture) string {
		name := markup.PictureName(p)
		files[name] = p.Data
		return url.PathEscape(folder) + "/" + name
	})
}
