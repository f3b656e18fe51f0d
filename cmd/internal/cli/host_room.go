package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/host"
	"github.com/games/games/cmd/internal/quiz/web/lan"
)

// roomFlags say where phones find a game.
type roomFlags struct{ listen, url string }

func (a *app) addRoomFlags(cmd *cobra.Command, f *roomFlags) {
	cmd.Flags().StringVar(&f.listen, "listen", "", a.T("host.flag.listen"))
	cmd.Flags().StringVar(&f.url, "url", "", a.T("host.flag.url"))
}

// An openRoom is a class that phones can reach.
type openRoom struct {
	host.Config
	stopServing func()
	// warnings are for the console, once it is open. Some may be empty.
	warnings []string
}

func (r openRoom) warn(con *console.Console) {
	for _, warning := range r.warnings {
		if warning != "" {
			con.Warn(warning)
		}
	}
}

// close lets the phones have their last views before it stops serving them.
func (r openRoom) close() {
	_ = r.Class.Close() // all that was acknowledged is on disk already
	r.stopServing()
}

// newRoom opens a room for a new game, and completes its plan.
func (a *app) newRoom(f roomFlags, plan class.Plan) (openRoom, error) {
	listener, err := a.listenForPhones(f)
	if err != nil {
		return openRoom{}, err
	}
	if plan.Bank == a.bankRequest(bankFlags{}, nil).Name() {
		plan.Bank = a.T("class.built-in")
	}
	plan.Date, plan.PIN, plan.Listen, plan.URL = time.Now(), class.NewPIN(), listener.Addr().String(), f.url
	game, err := class.Create(a.dataDir(), plan)
	if err != nil {
		return openRoom{}, errors.Join(a.journalError(err), listener.Close())
	}
	return a.serveRoom(listener, f.url, game), nil
}

func (a *app) listenForPhones(f roomFlags) (net.Listener, error) {
	if u, err := url.Parse(f.url); f.url != "" && (err != nil || !isWebAddress(u)) {
		return nil, errors.New(a.T("class.bad-url", f.url))
	}
	listener, err := class.Listen(f.listen)
	if err != nil {
		return nil, errors.New(a.T("class.cannot-listen", cmp.Or(f.listen, ":21080"), rootCause(err).Error()))
	}
	return listener, nil
}

func (a *app) serveRoom(listener net.Listener, shownURL string, game *class.Class) openRoom {
	room := openRoom{Config: host.Config{Class: game}, stopServing: class.Serve(listener, game, a.Lang())}
	bound := netip.MustParseAddrPort(listener.Addr().String())
	if room.URLs = roomURLs(bound, lan.Addresses()); shownURL != "" {
		room.URLs = []string{strings.TrimRight(shownURL, "/")}
	} else if len(room.URLs) == 0 {
		room.URLs, room.warnings = []string{fmt.Sprint("http://localhost:", bound.Port())}, []string{a.T("class.no-network")}
	}
	return room
}

// isWebAddress reports whether a PIN can be added to u to make a link.
func isWebAddress(u *url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && !strings.ContainsAny(u.String(), "?#")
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

// rootCause drops the operation and the address, which the message has already.
func rootCause(err error) error {
	if call, ok := errors.AsType[*os.SyscallError](err); ok {
		return call.Err
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err
	}
	return cmp.Or(errors.Unwrap(err), err)
}

func (a *app) journalError(err error) error {
	if errors.Is(err, class.ErrRunning) {
		return errors.New(a.T("class.running"))
	}
	return errors.New(a.T("class.cannot-save", class.Folder(a.dataDir()), rootCause(err).Error()))
}
