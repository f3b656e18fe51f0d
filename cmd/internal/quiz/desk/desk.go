// Package desk is the teacher's desk: the routes behind the page on which she keeps
// banks and classes, starts games and tests, and reads their results. Each route
// only calls what a command calls too. Start at [Serve].
package desk

import (
	"context"
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/shelf"
	"github.com/games/games/cmd/internal/quiz/web"
	"github.com/games/games/quiz"
)

// Config describes a desk.
type Config struct {
	*i18n.Printer
	DataDir string
	// Listen is a loopback address, or empty for any free port.
	Listen string
	// Host plays a game to its end, after passing on the link of its projector.
	// Its error is in the user's language.
	Host func(ctx context.Context, game Game, opened func(link string)) error
}

// A Desk is being served.
type Desk struct {
	Config
	*web.Local
	shelf    shelf.Shelf
	pictures web.Gallery
	decimal  quiz.Decimal

	// games lasts until the desk is closed, and so do those that it hosts.
	games     context.Context
	stopGames context.CancelFunc
	hosting   sync.WaitGroup
	mu        sync.Mutex
	running   []runningGame
}

// Serve opens a desk, as [web.ListenLocal] does. The caller must close it.
func Serve(cfg Config) (*Desk, error) {
	local, err := web.ListenLocal(cfg.Listen)
	if err != nil {
		return nil, err
	}
	d := &Desk{Config: cfg, Local: local, shelf: shelf.Open(cfg.DataDir), decimal: quiz.DecimalOf(string(cfg.Lang()))}
	d.games, d.stopGames = context.WithCancel(context.Background())
	local.ServePage(cfg.Printer, "desk")
	local.Mux.Handle("GET /pictures/{hash}", &d.pictures)
	d.routeBanks()
	d.routeStart()
	d.routePapers()
	d.routeClasses()
	d.routeResults()
	d.routeBackup()
	return d, nil
}

// Close leaves any game that is on to be resumed.
func (d *Desk) Close() {
	d.Local.Close()
	d.stopGames()
	d.hosting.Wait()
}

// maxRequest bounds a request in JSON. It is enough to put back the largest bank.
const maxRequest = 64 << 20

// get adds a route that answers in JSON.
func get[Out any](d *Desk, pattern string, serve func(*http.Request) (Out, error)) {
	d.Mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		out, err := serve(r)
		if err != nil {
			d.refuse(w, err)
			return
		}
		reply(w, http.StatusOK, out)
	})
}

// post adds a route that also takes JSON.
func post[In, Out any](d *Desk, pattern string, serve func(*http.Request, In) (Out, error)) {
	get(d, pattern, func(r *http.Request) (out Out, err error) {
		var in In
		if err := json.UnmarshalRead(http.MaxBytesReader(nil, r.Body, maxRequest), &in, jsontext.AllowInvalidUTF8(true)); err != nil {
			return out, refusal(d.T("teach.refused.bad-request"))
		}
		return serve(r, in)
	})
}

// A file is something for the teacher to save.
type file struct {
	name    string
	content []byte
}

// download adds a route that answers with a file.
func download(d *Desk, pattern string, serve func(*http.Request) (file, error)) {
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

// nothing is the reply of a route that only does something.
type nothing struct{}

func reply[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.MarshalWrite(w, body, jsontext.AllowInvalidUTF8(true)) // a page that has gone will ask again
}

// A refusal says, in the user's language, why a request cannot be met.
type refusal string

func (r refusal) Error() string { return string(r) }

func (d *Desk) refuse(w http.ResponseWriter, err error) {
	status, message := http.StatusBadRequest, err.Error()
	switch tooLarge, isTooLarge := errors.AsType[*http.MaxBytesError](err); {
	case errors.As(err, new(refusal)):
	case isTooLarge:
		status, message = http.StatusRequestEntityTooLarge, d.T("teach.refused.too-large", d.Int64(tooLarge.Limit>>20))
	case errors.Is(err, shelf.ErrStale):
		status, message = http.StatusConflict, d.T("teach.refused.stale")
	case errors.Is(err, shelf.ErrBadEdit):
		message = d.T("teach.refused.too-many-questions", d.Int(shelf.MaxQuestions))
	case errors.Is(err, shelf.ErrUnreadable):
		message = d.T("teach.refused.unreadable")
	case errors.Is(err, fs.ErrNotExist):
		status, message = http.StatusNotFound, d.T("teach.refused.gone")
	default:
		status, message = http.StatusInternalServerError, d.T("teach.refused.failed", message)
	}
	reply(w, status, map[string]string{"message": message})
}
