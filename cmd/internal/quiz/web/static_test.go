package web

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
)

func TestPageLoadsNothingFromElsewhere(t *testing.T) {
	files, _ := staticFiles()
	files = maps.Clone(files)
	files["the page"] = newPage(i18n.New(i18n.English), "phone")
	for name, file := range files {
		if elsewhere := regexp.MustCompile(`(?:src="|href="|url\(|from ")(?:\w+:)?//`).Find(file.data); elsewhere != nil {
			t.Errorf("%s has %s", name, elsewhere)
		}
	}
}

func TestFilesAreCachedByTheirHash(t *testing.T) {
	h := newHandler(newFixture(t, quiz.RoomRules{}).Class, i18n.English, time.Minute)
	get := func(path string) *httptest.ResponseRecorder {
		w := httptest.NewRecorder()
		h.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		expect(t, w.Code, http.StatusOK)
		return w
	}
	script := regexp.MustCompile(`src="(.*?)"`).FindStringSubmatch(get("/").Body.String())[1]
	expect(t, get("/"+script).Header().Get("Cache-Control"), "max-age=31536000, immutable")
	expect(t, get("/static/of-another-release/phone/app.js").Header().Get("Cache-Control"), "no-store")
}

// A key that ends in a dot, before a template's slot, stands for all that begin so.
func TestScriptsAndCatalogueAgree(t *testing.T) {
	areas := slices.Concat(slices.Collect(maps.Values(pageAreas))...)
	en, pt := i18n.New(i18n.English).Messages(areas...), i18n.New(i18n.Portuguese).Messages(areas...)
	used := map[string]bool{"phone.refused.": true} // the server words those
	files, _ := staticFiles()
	for name, file := range files {
		for _, m := range regexp.MustCompile(`say\(["\x60]([\w.-]+)`).FindAllSubmatch(file.data, -1) {
			key := string(m[1])
			used[key] = true
			if en[key] == "" && !strings.HasSuffix(key, ".") {
				t.Errorf("%s: no message for %s", name, key)
			}
		}
	}
	slots := func(message string) string {
		return strings.Join(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(message, -1))), "")
	}
	for key := range en {
		if !used[strings.TrimSuffix(key, ".paced")] && !used[key[:strings.LastIndex(key, ".")+1]] {
			t.Errorf("%s is never used", key)
		}
		if slots(en[key]) != slots(pt[key]) {
			t.Errorf("%s has other slots in Portuguese: %q", key, pt[key])
		}
	}
}

// pageSizes returns the compressed kB of all that a phone may load: the page, and
// the page with what formulas need.
func pageSizes() (page, withFormulas float64) {
	page = float64(len(newPage(i18n.New(i18n.Portuguese), "phone").compressed())) / 1000
	files, _ := staticFiles()
	for name, file := range files {
		switch folder, _, _ := strings.Cut(name, "/"); {
		case folder == "phone", folder == "shared":
			page += float64(len(file.compressed())) / 1000
		case strings.HasPrefix(name, "vendor/temml/"), strings.HasPrefix(name, "vendor/noto-sans-math/"):
			withFormulas += float64(len(file.compressed())) / 1000
		}
	}
	return page, page + withFormulas
}

func TestPageIsSmall(t *testing.T) {
	if page, withFormulas := pageSizes(); page > 60 || withFormulas > 150 || withFormulas == page {
		t.Errorf("the page has %.1f kB, and %.1f kB with formulas", page, withFormulas)
	}
}

func BenchmarkTargetPhonePage(b *testing.B) {
	for b.Loop() {
		page, withFormulas := pageSizes()
		b.ReportMetric(page, "page-kB")
		b.ReportMetric(withFormulas, "with-formulas-kB")
	}
}

func TestNoHintHasANumberThatCouldBeAKey(t *testing.T) {
	for _, p := range []*i18n.Printer{i18n.New(i18n.English), i18n.New(i18n.Portuguese)} {
		for key, message := range p.Messages("widget.") {
			if strings.ContainsAny(message, "0123456789") || strings.Contains(message, "{example}") {
				t.Errorf("%s: %s", key, message)
			}
		}
	}
}
