package web

import (
	"errors"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

const (
	maxRequest = 4096
	// maxTestAnswer has room for the longest open answer, however it is escaped.
	maxTestAnswer = 128 << 10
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
		"POST /api/identify":           h.identify,
		"POST /api/submit":             h.submit,
		"POST /api/forget":             h.forget,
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

func (h *handler) setCookie(w http.ResponseWriter, token string, seconds int) {
	http.SetCookie(w, &http.Cookie{Name: h.cookieName(), Value: token, Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteStrictMode})
}

func readJoin(r *http.Request) (class.JoinRequest, error) {
	request, err := readBody[class.JoinRequest](r, maxRequest)
	request.From, _, _ = net.SplitHostPort(r.RemoteAddr)
	return request, err
}

func (h *handler) identify(w http.ResponseWriter, r *http.Request) error {
	type identity struct {
		Name   string `json:"name"`
		Listed bool   `json:"listed"`
	}
	request, err := readJoin(r)
	if err != nil {
		return err
	}
	name, err := h.class.Identify(request)
	return replyUnless(err, w, identity{name, h.class.Plan.Class != nil})
}

func (h *handler) join(w http.ResponseWriter, r *http.Request) error {
	request, err := readJoin(r)
	if err != nil {
		return err
	}
	token, err := h.class.Join(request)
	if err == nil {
		const day = 24 * 60 * 60
		h.setCookie(w, token, day)
	}
	return replyUnless(err, w, map[string]string{"token": token, "game": h.class.Plan.Tag()})
}

func (h *handler) rename(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		Name string `json:"name"`
	}
	err := asPlayer(h, r, maxRequest, func(token string, body request) error { return h.class.Rename(token, body.Name) })
	return replyUnless(err, w, struct{}{})
}

func (h *handler) answer(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		Number int `json:"number"`
		// Answer is raw, since null clears an answer, and a request without one must not.
		Answer jsontext.Value `json:"answer"`
	}
	type saved struct {
		Chosen quiz.Reply `json:"chosen,omitzero"`
	}
	var result saved
	limit := int64(maxRequest)
	if h.class.Plan.SelfPaced != nil {
		limit = maxTestAnswer
	}
	err := asPlayer(h, r, limit, func(token string, body request) (err error) {
		var given quiz.Reply
		if json.Unmarshal(body.Answer, &given) != nil {
			body.Number, given = 0, quiz.Reply{}
		}
		if h.class.Plan.SelfPaced == nil {
			return h.class.Answer(token, body.Number, given)
		}
		result.Chosen, err = h.class.Respond(token, body.Number, given)
		return err
	})
	return replyUnless(err, w, result)
}

func (h *handler) submit(w http.ResponseWriter, r *http.Request) error {
	return replyUnless(h.class.Submit(h.tokenOf(r)), w, struct{}{})
}

// forget takes the token's cookie off a device that is being passed on.
func (h *handler) forget(w http.ResponseWriter, _ *http.Request) error {
	h.setCookie(w, "", -1)
	Reply(w, http.StatusOK, struct{}{})
	return nil
}

// asPlayer calls act with a request's token and body. A malformed body is passed on as
// an empty one, so that a phone with a bad token is told of that first.
func asPlayer[T any](h *handler, r *http.Request, limit int64, act func(token string, body T) error) error {
	token := h.tokenOf(r)
	if token == "" {
		return class.ErrNoToken
	}
	body, err := readBody[T](r, limit)
	if errors.Is(err, errMalformed) {
		body, err = *new(T), nil
	}
	if err != nil {
		return err
	}
	return act(token, body)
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
