package class

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/cmd/internal/i18n"
)

const (
	maxRequest = 4096
	cookieName = "games_token"
	// heartbeat lets a phone tell a quiet stream from a dead one.
	heartbeat = 10 * time.Second
)

// A handler is everything that the network can reach.
type handler struct {
	class    *Class
	pins     pinGuard
	lang     i18n.Lang
	printers map[i18n.Lang]*i18n.Printer
	patience time.Duration
}

func newHandler(c *Class, lang i18n.Lang, patience time.Duration) http.Handler {
	h := &handler{class: c, pins: pinGuard{pin: c.Plan.PIN, wrong: map[string]tries{}}, lang: lang, patience: patience}
	h.printers = map[i18n.Lang]*i18n.Printer{i18n.English: i18n.New(i18n.English), i18n.Portuguese: i18n.New(i18n.Portuguese)}
	mux := http.NewServeMux()
	for pattern, route := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /{$}":         h.page,
		"GET /{pin}":       h.page,
		"GET /page/{file}": h.file,
		"POST /api/join":   h.join,
		"GET /api/events":  h.events,
		"POST /api/answer": h.answer,
		"/":                func(http.ResponseWriter, *http.Request) error { return errNotFound },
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

func (h *handler) join(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		PIN  string `json:"pin"`
		Name string `json:"name"`
	}
	body, err := readBody[request](w, r)
	if err != nil {
		return err
	}
	if err := h.pins.check(r.RemoteAddr, body.PIN, time.Now()); err != nil {
		return err
	}
	token, err := h.class.join(body.Name)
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
		return errNoToken
	}
	body, err := readBody[request](w, r)
	if errors.Is(err, errMalformed) {
		body = request{} // a bad answer, unless the token is bad too
	} else if err != nil {
		return err
	}
	if err := h.class.answer(token, body.Number, strings.ToUpper(body.Answer)); err != nil {
		return err
	}
	reply(w, http.StatusOK, struct{}{})
	return nil
}

func (h *handler) events(w http.ResponseWriter, r *http.Request) error {
	s, err := h.class.subscribe(tokenOf(r))
	if err != nil {
		return err
	}
	defer h.class.unsubscribe(s)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the views back
	control, beat := http.NewResponseController(w), time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		var v *view
		select {
		case v = <-s.views:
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
func (h *handler) send(w io.Writer, control *http.ResponseController, v *view) bool {
	_ = control.SetWriteDeadline(time.Now().Add(h.patience)) // fails only with the connection, as the flush will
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

func readBody[T any](w http.ResponseWriter, r *http.Request) (body T, err error) {
	if r.ContentLength > maxRequest {
		return body, &http.MaxBytesError{Limit: maxRequest}
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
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
