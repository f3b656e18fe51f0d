package class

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

	"github.com/games/games/cmd/internal/i18n"
)

const (
	firstPort  = 21080
	portsTried = 100
)

// Listen listens on "HOST:PORT". With no host that is on every interface, and
// with no port it is on 21080 or the next that is free.
func Listen(address string) (net.Listener, error) {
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

// patience is how long a phone has to send a request, or to take a reply.
const patience = 10 * time.Second

// Serve answers phones until stop is called, in lang if a phone asks for none
// that is known. Close the class first, so that the last views are delivered.
func Serve(listener net.Listener, c *Class, lang i18n.Lang) (stop func()) {
	// The heap is nearly all connections' buffers, which stay for the whole game.
	// The collector would otherwise let as much garbage build up beside them.
	usual := debug.SetGCPercent(40)
	stopServing := serve(listener, newHandler(c, lang, patience), patience)
	return func() {
		stopServing()
		debug.SetGCPercent(usual)
	}
}

func serve(listener net.Listener, h http.Handler, patience time.Duration) (stop func()) {
	server := &http.Server{
		Handler:        h,
		ReadTimeout:    patience / 2,
		WriteTimeout:   patience,
		IdleTimeout:    12 * patience,
		MaxHeaderBytes: maxRequest,
		ErrorLog:       log.New(io.Discard, "", 0), // it would write over the screen
	}
	go func() { _ = server.Serve(listener) }() // it outlasts every passing fault, and ends when stopped
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			_ = server.Close() // a stalled phone is not waited for
		}
	}
}
