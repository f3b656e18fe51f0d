package web

import (
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/games/games/quiz"
)

// page is the same for every PIN, so asking for it is no way to guess one. A
// person who mistypes the address is led to it, with any digits that they typed.
func (h *handler) page(w http.ResponseWriter, r *http.Request) error {
	typed := strings.TrimPrefix(r.URL.Path, "/")
	digits := strings.Join(strings.FieldsFunc(typed, func(c rune) bool { return c < '0' || c > '9' }), "")
	isPerson := strings.Contains(r.Header.Get("Accept"), "text/html") || !strings.ContainsFunc(typed, unicode.IsLetter)
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead, !isPerson:
		return errNotFound
	case typed != digits:
		// The address is relative, since a proxy may have the game under a path.
		w.Header().Set("Location", "./"+strings.Repeat("../", strings.Count(r.URL.EscapedPath(), "/")-1)+digits)
		w.WriteHeader(http.StatusFound)
	default:
		// A browser may keep it, to bring back a tab after the host has gone.
		w.Header().Set("Cache-Control", "no-cache")
		h.pages[h.language(r)].send(w, r)
	}
	return nil
}

// picture needs no token, which an image cannot send: its hash is told to players alone.
func (h *handler) picture(w http.ResponseWriter, r *http.Request) error {
	picture, ok := h.class.Picture(r.PathValue("hash"))
	if !ok {
		return errNotFound
	}
	// A whole class shares one Wi-Fi.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(6 * h.timeout))
	sendPicture(w, picture)
	return nil
}

// sendPicture keeps an SVG from running or loading anything, even if it is opened as a page.
func sendPicture(w http.ResponseWriter, p *quiz.Picture) {
	w.Header().Set("Content-Type", p.Type)
	w.Header().Set("Content-Length", strconv.Itoa(len(p.Data)))
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(p.Data) // a phone that has gone will ask again
}
