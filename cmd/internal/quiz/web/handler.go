package web

import (
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

const maxRequest = 4096

// A handler is everything that the network can reach.
type handler struct {
	class    *class.Class
	lang     i18n.Lang
	printers map[i18n.Lang]*i18n.Printer
	pages    map[i18n.Lang]staticFile
	timeout  time.Duration
}

func newHandler(c *class.Class, lang i18n.Lang, timeout time.Duration) http.Handler {
	h := &handler{c, lang, map[i18n.Lang]*i18n.Printer{}, map[i18n.Lang]staticFile{}, timeout}
	for _, lang := range []i18n.Lang{i18n.English, i18n.Portuguese} {
		h.printers[lang] = i18n.New(lang)
		h.pages[lang] = newPage(h.printers[lang], "phone")
	}
	mux := http.NewServeMux()
	for pattern, route := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /static/{hash}/{file...}": serveStatic,
		"GET /pictures/{hash}":         h.picture,
		"POST /api/join":               h.join,
		"POST /api/name":               h.rename,
		"GET /api/events":              h.events,
		"POST /api/answer":             h.answer,
		"/":                            h.page,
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

// cookieName is the game's own, since all the ports of one host share their cookies.
func (h *handler) cookieName() string { return "games_" + h.class.Plan.Tag() }

func (h *handler) join(w http.ResponseWriter, r *http.Request) error {
	request, err := readBody[class.JoinRequest](r)
	if err != nil {
		return err
	}
	request.From, _, _ = net.SplitHostPort(r.RemoteAddr)
	token, err := h.class.Join(request)
	if err != nil {
		return err
	}
	const day = 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{Name: h.cookieName(), Value: token, Path: "/", MaxAge: day, HttpOnly: true, SameSite: http.SameSiteStrictMode})
	reply(w, http.StatusOK, map[string]string{"token": token, "game": h.class.Plan.Tag()})
	return nil
}

func (h *handler) rename(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		Name string `json:"name"`
	}
	return asPlayer(h, w, r, func(token string, body request) error { return h.class.Rename(token, body.Name) })
}

func (h *handler) answer(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		Number int        `json:"number"`
		Answer quiz.Reply `json:"answer"`
	}
	return asPlayer(h, w, r, func(token string, body request) error { return h.class.Answer(token, body.Number, body.Answer) })
}

// asPlayer passes a malformed body on as an empty one, so that a bad token is
// still told of first.
func asPlayer[T any](h *handler, w http.ResponseWriter, r *http.Request, act func(token string, body T) error) error {
	token := h.tokenOf(r)
	if token == "" {
		return class.ErrNoToken
	}
	body, err := readBody[T](r)
	if errors.Is(err, errMalformed) {
		body, err = *new(T), nil
	}
	if err == nil {
		err = act(token, body)
	}
	if err == nil {
		reply(w, http.StatusOK, struct{}{})
	}
	return err
}

func (h *handler) tokenOf(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return token
	}
	if cookie, err := r.Cookie(h.cookieName()); err == nil {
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
