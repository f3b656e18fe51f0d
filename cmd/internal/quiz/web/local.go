package web

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/pkg/browser"

	"github.com/games/games/cmd/internal/i18n"
)

// ErrNotLoopback is an address that other computers could reach.
var ErrNotLoopback = errors.New("web: not a loopback address")

// A Local serves pages that hold keys and children's names, to this computer's
// user alone. It listens on loopback, wants the secret of its link at the start of
// every path, and refuses other hosts' names and other sites' requests.
type Local struct {
	// Link is the address of its root, with the secret, and ends in a slash.
	Link string
	// Mux has the routes, by their paths below the Link.
	Mux *http.ServeMux

	server *http.Server
}

// ListenLocal serves on "HOST:PORT", where either part may be left out.
func ListenLocal(address string) (*Local, error) {
	listener, err := listenOnLoopback(address)
	if err != nil {
		return nil, err
	}
	secret := strings.ToLower(rand.Text())
	l := &Local{Link: "http://" + listener.Addr().String() + "/" + secret + "/", Mux: http.NewServeMux()}
	l.Mux.HandleFunc("GET /static/{hash}/{file...}", func(w http.ResponseWriter, r *http.Request) {
		if serveStatic(w, r) != nil {
			http.NotFound(w, r)
		}
	})
	l.server = &http.Server{
		Handler:           guardLocal(listener.Addr().String(), secret, l.Mux),
		ReadHeaderTimeout: phoneTimeout,
		ErrorLog:          log.New(io.Discard, "", 0), // it would write over the screen
	}
	go func() { _ = l.server.Serve(listener) }() // it ends when it is closed
	return l, nil
}

func listenOnLoopback(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	switch {
	case err == nil:
	case strings.Trim(address, "0123456789") == "":
		host, port = "", address
	default:
		host = strings.Trim(address, "[]")
	}
	if host == "" || host == "localhost" {
		host = "127.0.0.1"
	}
	if ip, err := netip.ParseAddr(host); err != nil || !ip.IsLoopback() {
		return nil, ErrNotLoopback
	}
	address = net.JoinHostPort(host, cmp.Or(port, "0"))
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, &ListenError{address, err}
	}
	return listener, nil
}

func guardLocal(address, secret string, routes http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(address)
	routes = http.NewCrossOriginProtection().Handler(http.StripPrefix("/"+secret, routes))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		given, _, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		switch {
		// A site may point a name of its own at this computer, and so be its own origin.
		case r.Host != address && r.Host != "localhost:"+port, origin != "" && origin != "http://"+r.Host,
			subtle.ConstantTimeCompare([]byte(given), []byte(secret)) != 1:
			http.Error(w, "Forbidden", http.StatusForbidden)
		case !hasSlash:
			http.Redirect(w, r, "/"+secret+"/", http.StatusFound)
		default:
			routes.ServeHTTP(w, r)
		}
	})
}

// ServePage puts at the root the page in a folder of static.
func (l *Local) ServePage(p *i18n.Printer, folder string) {
	l.Mux.HandleFunc("GET /{$}", newPage(p, folder).send)
}

// Close gives the requests under way a moment to end, and stops.
func (l *Local) Close() { shutDown(l.server) }

// OpenInBrowser asks the system to show a link. That may not work, and may not
// return until the browser is closed, so the caller prints the link as well.
func OpenInBrowser(link string) {
	browser.Stdout, browser.Stderr = nil, nil
	go func() { _ = browser.OpenURL(link) }()
}
