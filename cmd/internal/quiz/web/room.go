// Package web serves the quiz's pages. A [Room] serves a class game to phones,
// and has no route to a key or to the host's actions. A [Local] serves the
// teacher's own pages, on another port that only this computer can reach.
package web

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/web/lan"
	"github.com/games/games/quiz"
)

// ErrBadURL is an address to show that a PIN cannot be added to.
var ErrBadURL = errors.New("web: not a web address")

// Options say where a game is kept and served.
type Options struct {
	DataDir string
	// Listen is "HOST:PORT", where either part may be left out. URL, if set, is
	// shown to phones in its place.
	Listen, URL string
	// Lang is the game's language. Phones get it unless they ask for another that is known.
	Lang i18n.Lang
}

// A Room is a class that phones can reach.
type Room struct {
	Class *class.Class
	// URLs are where they may reach it, the likeliest first.
	URLs []string
	// NoNetwork is set if the only one is this machine's own.
	NoNetwork bool

	stopServing func()
}

// Open starts a new game, and serves it.
func Open(o Options, plan class.Plan) (*Room, error) {
	listener, err := o.listen()
	if err != nil {
		return nil, err
	}
	plan.Listen, plan.URL, plan.Rules.Decimal = listener.Addr().String(), o.URL, quiz.DecimalOf(string(o.Lang))
	c, err := class.Create(o.DataDir, plan)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return o.serve(listener, c), nil
}

// Resume is [class.Resume]. It serves the game where it was before, unless the
// options name another place.
func Resume(o Options, id string) (*Room, error) {
	// The journal is locked first: a game that is still running also holds the port.
	c, err := class.Resume(o.DataDir, id)
	if err != nil {
		return nil, err
	}
	o.Listen, o.URL = cmp.Or(o.Listen, c.Plan.Listen), cmp.Or(o.URL, c.Plan.URL)
	// Where any port will do, the one that the phones are trying is the best.
	if host, isAnyPort := strings.CutSuffix(o.Listen, ":0"); isAnyPort {
		_, port, _ := net.SplitHostPort(c.Plan.Listen) // it was written from a listener
		if listener, err := (Options{Listen: host + ":" + port, URL: o.URL}).listen(); err == nil {
			return o.serve(listener, c), nil
		}
	}
	listener, err := o.listen()
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return o.serve(listener, c), nil
}

// Close lets the phones have their last views before it stops serving them.
func (r *Room) Close() {
	_ = r.Class.Close() // all that was acknowledged is on disk already
	r.stopServing()
}

func (o Options) listen() (net.Listener, error) {
	if o.URL != "" && !isWebAddress(o.URL) {
		return nil, ErrBadURL
	}
	listener, err := listen(o.Listen)
	if err != nil {
		return nil, &ListenError{cmp.Or(o.Listen, fmt.Sprint(":", firstPort)), err}
	}
	return listener, nil
}

func (o Options) serve(listener net.Listener, c *class.Class) *Room {
	bound := netip.MustParseAddrPort(listener.Addr().String())
	room := &Room{Class: c, URLs: roomURLs(bound, lan.Addresses())}
	room.stopServing = serve(listener, newHandler(c, o.Lang, phoneTimeout), phoneTimeout)
	if o.URL != "" {
		room.URLs = []string{strings.TrimRight(o.URL, "/")}
	} else if len(room.URLs) == 0 {
		room.URLs, room.NoNetwork = []string{fmt.Sprint("http://localhost:", bound.Port())}, true
	}
	return room
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && !strings.ContainsAny(address, "?#")
}

func roomURLs(bound netip.AddrPort, own []lan.Address) (urls []string) {
	if ip := bound.Addr().Unmap(); !ip.IsUnspecified() {
		own = []lan.Address{{IP: ip}}
	}
	for _, address := range own {
		urls = append(urls, "http://"+netip.AddrPortFrom(address.IP, bound.Port()).String())
	}
	return urls
}
