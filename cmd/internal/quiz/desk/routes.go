package desk

import (
	"mime"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/cmd/internal/quiz/web"
)

// maxRequest bounds a request in JSON. It is enough to put back the largest bank.
const maxRequest = 64 << 20

// handle adds a route that answers in JSON.
func handle[Out any](d *Desk, pattern string, serve func(*http.Request) (Out, error)) {
	d.Mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		out, err := serve(r)
		if err != nil {
			d.refuse(w, err)
			return
		}
		web.Reply(w, http.StatusOK, out)
	})
}

// handleJSON adds a route that also takes JSON.
func handleJSON[In, Out any](d *Desk, pattern string, serve func(*http.Request, In) (Out, error)) {
	handle(d, pattern, func(r *http.Request) (out Out, err error) {
		var in In
		if err := json.UnmarshalRead(http.MaxBytesReader(nil, r.Body, maxRequest), &in, jsontext.AllowInvalidUTF8(true)); err != nil {
			return out, errBadRequest
		}
		return serve(r, in)
	})
}

// A file is something for the teacher to save.
type file struct {
	name    string
	content []byte
}

// handleDownload adds a route that answers with a file.
func handleDownload(d *Desk, pattern string, serve func(*http.Request) (file, error)) {
	d.Mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		f, err := serve(r)
		if err != nil {
			d.refuse(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": f.name}))
		_, _ = w.Write(f.content) // a page that has gone will ask again
	})
}

// fileName leaves out what some system allows in no name.
func fileName(name, ending string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, name) + "." + ending
}

// The small bodies that several routes share.
type (
	emptyBody struct{}
	nameBody  struct {
		Name string `json:"name"`
	}
	idBody struct {
		ID string `json:"id"`
	}
	messageBody struct {
		Message string `json:"message"`
	}
)
