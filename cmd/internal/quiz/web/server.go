package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

const (
	firstPort  = 21080
	portsTried = 100
	// maxHeaders has room for the cookies of every other server on this machine,
	// which browsers send to all its ports.
	maxHeaders = 256 << 10
)

// A ListenError is an address that cannot be listened on.
type ListenError struct {
	Address string
	Err     error
}

func (e *ListenError) Error() string { return e.Err.Error() }
func (e *ListenError) Unwrap() error { return e.Err }

// listen listens on "HOST:PORT". With no host that is on every interface, and
// with no port it is on 21080 or the next that is free.
func listen(address string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = ":" + address
	}
	if _, _, err := net.SplitHostPort(address); err == nil {
		return net.Listen("tcp", address)
	}
	var first error
	for port := firstPort; port < firstPort+portsTried; port++ {
		listener, err := net.Listen("tcp", net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(port)))
		if _, unknownHost := errors.AsType[*net.DNSError](err); err == nil || unknownHost {
			return listener, err
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}

// phoneTimeout is how long a phone has to take a reply. It has half as long to
// send a request.
const phoneTimeout = 10 * time.Second

// serve answers requests until stop is called.
func serve(listener net.Listener, h http.Handler, timeout time.Duration) (stop func()) {
	// The heap is nearly all connections' buffers, which stay for the whole game.
	// The collector would otherwise let as much garbage build up beside them.
	usual := debug.SetGCPercent(40)
	server := &http.Server{
		Handler:        h,
		ReadTimeout:    timeout / 2,
		WriteTimeout:   timeout,
		IdleTimeout:    12 * timeout,
		MaxHeaderBytes: maxHeaders,
		ErrorLog:       log.New(io.Discard, "", 0), // it would write over the screen
	}
	go func() { _ = server.Serve(listener) }() // it outlasts every passing fault, and ends when stopped
	return func() {
		shutDown(server)
		debug.SetGCPercent(usual)
	}
}

// shutDown gives the requests under way a second to end. A stalled one is not waited for.
func shutDown(server *http.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close()
	}
}
