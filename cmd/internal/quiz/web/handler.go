package web

import (
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
)

const (
	maxRequest = 4096
	cookieName = "games_token"
	// heartbeat lets a phone tell a quiet stream from a dead one.
	heartbeat = 10 * time.Second
)

// A handler is everything that the network can reach.
type handler struct {
	class    *class.Class
	lang     i18n.Lang
	printers map[i18n.Lang]*i18n.Printer
	pages    map[i18n.Lang]staticFile
	timeout  time.Duration
}

func newHandler(c *class.Class, lang i18n.Lang, timeout time.Duration) http.Handler {
	h := &handler{class: c, lang: lang, timeout: timeout}
	h.printers = map[i18n.Lang]*i18n.Printer{i18n.English: i18n.New(i18n.English), i18n.Portuguese: i18n.New(i18n.Portuguese)}
	h.pages = map[i18n.Lang]staticFile{}
	for lang, printer := range h.printers {
		h.pages[lang] = phonePage(printer)
	}
	mux := http.NewServeMux()
	for pattern, route := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /{$}":                     h.page,
		"GET /{pin}":                   h.page,
		"GET /static/{hash}/{file...}": serveStatic,
		"POST /api/join":               h.join,
		"GET /api/events":              h.events,
		"POST /api/answer":             h.answer,
		"/":                            func(http.ResponseWriter, *http.Request) error { return errNotFound },
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			if err := route(w, r); err != nil {
				h.refuse(w, r, err)
			}
		})
	}
	return mux
}

func (h *handler) language(r *http.Request) i18n.Lang {
	return i18n.Match(r.Header.Get("Accept-Language"), h.lang)
}

// page is the same for every PIN, so asking for it is no way to guess one.
func (h *handler) page(w http.ResponseWriter, r *http.Request) error {
	if strings.Trim(r.PathValue("pin"), "0123456789") != "" {
		return errNotFound
	}
	h.pages[h.language(r)].send(w, r)
	return nil
}

func (h *handler) join(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		PIN  string `json:"pin"`
		Name string `json:"name"`
	}
	body, err := readBody[request](r)
	if err != nil {
		return err
	}
	from, _, _ := net.SplitHostPort(r.RemoteAddr)
	token, err := h.class.Join(from, body.PIN, body.Name)
	if err != nil {
		return err
	}
	const day = 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{Name: cookieName, Value: token, Path: "/", MaxAge: day, HttpOnly: true, SameSite: http.SameSiteStrictMode})
	reply(w, http.StatusOK, map[string]string{"token": token})
	return nil
}

func (h *handler) answer(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		Number int    `json:"number"`
		Answer string `json:"answer"`
	}
	token := tokenOf(r)
	if token == "" {
		return class.ErrNoToken
	}
	body, err := readBody[request](r)
	if errors.Is(err, errMalformed) {
		body = request{} // a bad answer, unless the token is bad too
	} else if err != nil {
		return err
	}
	if err := h.class.Answer(token, body.Number, strings.ToUpper(body.Answer)); err != nil {
		return err
	}
	reply(w, http.StatusOK, struct{}{})
	return nil
}

func (h *handler) events(w http.ResponseWriter, r *http.Request) error {
	s, err := h.class.Subscribe(tokenOf(r))
	if err != nil {
		return err
	}
	defer h.class.Unsubscribe(s)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the views back
	control, beat := http.NewResponseController(w), time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		var v *class.View
		select {
		case v = <-s.Views():
			if v == nil {
				return nil
			}
		case <-beat.C:
		case <-r.Context().Done():
			return nil
		}
		if !h.send(w, control, v) {
			return nil
		}
	}
}

// send writes a view, or a comment if there is none. It reports whether the
// phone took it in time.
func (h *handler) send(w io.Writer, control *http.ResponseController, v *class.View) bool {
	_ = control.SetWriteDeadline(time.Now().Add(h.timeout)) // fails only with the connection, as the flush will
	if v == nil {
		_, _ = io.WriteString(w, ":")
	} else {
		_, _ = io.WriteString(w, "data: ")
		_ = json.MarshalWrite(w, v, jsontext.AllowInvalidUTF8(true))
	}
	_, err := io.WriteString(w, "\n\n") // a failed write fails all those after it
	return err == nil && control.Flush() == nil
}

func tokenOf(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return token
	}
	if cookie, err := r.Cookie(cookieName); err == nil {
		return cookie.Value
	}
	return ""
}

func readBody[T any](r *http.Request) (body T, err error) {
	if r.ContentLength > maxRequest {
		return body, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(r.Body, maxRequest+1))
	if len(data) > maxRequest {
		return body, errTooLarge
	}
	if err == nil && json.Unmarshal(data, &body) != nil {
		err = errMalformed
	}
	return body, err
}

func reply[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.MarshalWrite(w, body, json.Deterministic(true)) // a phone that has gone will ask again
}
