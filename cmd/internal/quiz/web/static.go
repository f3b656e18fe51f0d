package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/cmd/internal/i18n"
)

// pageAreas has, for the page in each folder of static, the areas of the
// catalogue that its scripts use.
var pageAreas = map[string][]string{"phone": {"phone.", "widget."}, "desk": {"desk.", "widget."}, "screen": {"screen.", "widget."}}

//go:embed static
var static embed.FS

// contentPolicy lets the page load its own files and nothing else, and makes it
// an error to write text into it as markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// mediaTypes is our own list, as Windows's registry may call a script plain
// text, which no browser runs.
var mediaTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml", ".woff2": "font/woff2",
}

// staticFiles returns the files that pages load, by their paths under static,
// and a hash of them all. The hash is in their address, so browsers may keep
// them for ever, and modules may still import each other by relative paths.
var staticFiles = sync.OnceValues(func() (map[string]staticFile, string) {
	files, hash := map[string]staticFile{}, sha256.New()
	_ = fs.WalkDir(static, "static", func(name string, _ fs.DirEntry, _ error) error { // embedded files cannot fail
		if mediaType := mediaTypes[path.Ext(name)]; mediaType != "" {
			data, _ := static.ReadFile(name)
			hash.Write(data)
			files[strings.TrimPrefix(name, "static/")] = newStaticFile(mediaType, data)
		}
		return nil
	})
	return files, hex.EncodeToString(hash.Sum(nil)[:6])
})

type staticFile struct {
	mediaType  string
	data       []byte
	compressed func() []byte
}

func newStaticFile(mediaType string, data []byte) staticFile {
	return staticFile{mediaType, data, sync.OnceValue(func() []byte {
		var out bytes.Buffer
		w := gzip.NewWriter(&out)
		_, _ = w.Write(data) // a buffer takes everything
		_ = w.Close()
		return out.Bytes()
	})}
}

func (f staticFile) send(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", f.mediaType)
	w.Header().Set("Content-Security-Policy", contentPolicy)
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Add("Vary", "Accept-Encoding")
	data := f.data
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		data = f.compressed()
	}
	_, _ = w.Write(data) // a phone that has gone will ask again
}

func serveStatic(w http.ResponseWriter, r *http.Request) error {
	files, hash := staticFiles()
	file, ok := files[r.PathValue("file")]
	if !ok {
		return errNotFound
	}
	if r.PathValue("hash") == hash {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	}
	file.send(w, r)
	return nil
}

// newPage fills in the language, the files' address and the messages of the page
// in a folder of static.
func newPage(p *i18n.Printer, folder string) staticFile {
	html, _ := static.ReadFile("static/" + folder + "/index.html")
	words, _ := json.Marshal(p.Messages(pageAreas[folder]...), json.Deterministic(true), jsontext.EscapeForHTML(true))
	_, hash := staticFiles()
	fill := strings.NewReplacer("{lang}", LangTag(p.Lang()), "{static}", "static/"+hash, "{words}", string(words))
	return newStaticFile("text/html; charset=utf-8", []byte(fill.Replace(string(html))))
}

// LangTag returns a language as HTML names it.
func LangTag(lang i18n.Lang) string {
	if lang == i18n.Portuguese {
		return "pt-BR"
	}
	return "en"
}

// Vendored returns a file under static/vendor, for a page that must hold all that it
// needs. It is empty if there is no such file.
func Vendored(name string) string {
	data, _ := static.ReadFile("static/vendor/" + name)
	return string(data)
}
