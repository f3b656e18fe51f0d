package web

import (
	"fmt"
	"net/http"

	"github.com/go-json-experiment/json"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
)

// ServeScreen serves a game's page, with the pictures of its questions. The page
// draws the console's frames and answers its prompts, and has no rule of its own.
func ServeScreen(page *console.Page, p *i18n.Printer, pictures *Gallery) (*Local, error) {
	l, err := ListenLocal("")
	if err != nil {
		return nil, err
	}
	closing := make(chan struct{})
	l.server.RegisterOnShutdown(func() { close(closing) })
	l.ServePage(p, "screen")
	l.Mux.HandleFunc("GET /frames", func(w http.ResponseWriter, r *http.Request) { streamFrames(w, r, page, closing) })
	l.Mux.HandleFunc("POST /enter", func(w http.ResponseWriter, r *http.Request) { enter(w, r, page) })
	l.Mux.Handle("GET /pictures/{hash}", pictures)
	return l, nil
}

// streamFrames sends each frame as a server-sent event, up to the last.
func streamFrames(w http.ResponseWriter, r *http.Request, page *console.Page, closing <-chan struct{}) {
	w.Header().Set("Content-Type", "text/event-stream")
	for isLast := false; ; {
		frame, changed := page.Frame()
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", frame)
		if http.NewResponseController(w).Flush() != nil || changed == nil || isLast {
			return
		}
		select {
		case <-changed:
		case <-closing:
			isLast = true
		case <-r.Context().Done():
			return
		}
	}
}

func enter(w http.ResponseWriter, r *http.Request, page *console.Page) {
	var body struct {
		Prompt int    `json:"prompt"`
		Line   string `json:"line"`
	}
	if err := json.UnmarshalRead(http.MaxBytesReader(w, r.Body, 4*quiz.MaxWritten), &body); err != nil {
		http.Error(w, "Bad Request", http.StatusBadRequest)
		return
	}
	page.Enter(body.Prompt, body.Line)
	w.WriteHeader(http.StatusNoContent)
}
