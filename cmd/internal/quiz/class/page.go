package class

import (
	"bytes"
	"embed"
	"net/http"
	"path"
	"strings"

	"github.com/games/games/cmd/internal/i18n"
)

//go:embed page
var pageFiles embed.FS

// contentPolicy lets the page load its own files and nothing else, and makes it
// an error to write text into it as markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// page is the same for every PIN, so asking for it is no way to guess one.
func (h *handler) page(w http.ResponseWriter, r *http.Request) error {
	html, err := pageFiles.ReadFile("page/index.html")
	if pin := r.PathValue("pin"); err != nil || strings.Trim(pin, "0123456789") != "" {
		return errNotFound
	}
	if h.language(r) == i18n.Portuguese {
		html = bytes.Replace(html, []byte(`lang="en"`), []byte(`lang="pt-BR"`), 1)
	}
	sendFile(w, "text/html", html)
	return nil
}

// file names the types itself: Windows's registry may call a script plain text,
// which no browser runs.
func (h *handler) file(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("file")
	kind := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}[path.Ext(name)]
	data, err := pageFiles.ReadFile("page/" + name)
	if err != nil || kind == "" {
		return errNotFound
	}
	sendFile(w, kind, data)
	return nil
}

func sendFile(w http.ResponseWriter, kind string, data []byte) {
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	w.Header().Set("Content-Security-Policy", contentPolicy)
	w.Header().Set("Referrer-Policy", "no-referrer")
	_, _ = w.Write(data) // a phone that has gone will ask again
}

// language returns the first of the phone's languages that is known. Browsers
// list them in order of preference.
func (h *handler) language(r *http.Request) i18n.Lang {
	for tag := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Language")), ",") {
		tag, _, _ = strings.Cut(tag, ";")
		tag, _, _ = strings.Cut(strings.TrimSpace(tag), "-")
		if lang := i18n.Lang(tag); h.printers[lang] != nil {
			return lang
		}
	}
	return h.lang
}
