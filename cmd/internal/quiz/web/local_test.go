package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
)

func TestOnlyLoopbackIsListenedOn(t *testing.T) {
	for _, address := range []string{"0.0.0.0:0", "[::]:0", "192.0.2.1", "example.invalid:80"} {
		if _, err := ListenLocal(address); !errors.Is(err, ErrNotLoopback) {
			t.Errorf("%s: %v", address, err)
		}
	}
	for _, address := range []string{"", "0", ":0", "localhost", "127.0.0.1:0"} {
		l, err := ListenLocal(address)
		must(t, err)
		expect(t, strings.HasPrefix(l.Link, "http://127.0.0.1:"), true)
		l.Close()
	}
}

func TestAScreenIsForItsOwnPageAlone(t *testing.T) {
	screen, err := ServeScreen(console.NewPage(), i18n.New(i18n.English), new(Gallery))
	must(t, err)
	defer screen.Close()
	link, err := url.Parse(screen.Link)
	must(t, err)
	root := "http://" + link.Host + "/"
	status := func(method, address, header, value string) int {
		r, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(`{"prompt": 1, "line": "A"}`))
		must(t, err)
		r.Header.Set(header, value)
		if header == "Host" {
			r.Host = value
		}
		reply, err := http.DefaultClient.Do(r)
		must(t, err)
		must(t, reply.Body.Close())
		return reply.StatusCode
	}
	for path, method := range map[string]string{"": http.MethodGet, "frames": http.MethodGet, "enter": http.MethodPost} {
		expect(t, status(method, screen.Link+path, "Origin", "http://"+link.Host)/100, 2)
		expect(t, status(method, root+path, "Accept", "*/*"), http.StatusForbidden)
		expect(t, status(method, root+"guess/"+path, "Accept", "*/*"), http.StatusForbidden)
		expect(t, status(method, screen.Link+path, "Host", "rebound.invalid:"+link.Port()), http.StatusForbidden)
		expect(t, status(method, screen.Link+path, "Origin", "http://127.0.0.1:1"), http.StatusForbidden)
	}
	expect(t, status(http.MethodPost, screen.Link+"enter", "Sec-Fetch-Site", "same-site"), http.StatusForbidden)
}
