// Package desk is the teacher's desk: the routes behind the page on which she keeps
// banks and classes, starts games and tests, and reads their results. Each route
// only calls what a command calls too. Start at [Serve].
package desk

import (
	"context"
	"sync"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/shelf"
	"github.com/games/games/cmd/internal/quiz/web"
	"github.com/games/games/quiz"
)

// Config describes a desk.
type Config struct {
	*i18n.Printer
	DataDir string
	// Listen is a loopback address, or empty for any free port.
	Listen string
	// Host plays a game to its end, after passing on the link of its projector.
	// Its error is in the user's language.
	Host func(ctx context.Context, game Game, opened func(link string)) error
}

// A Desk is being served.
type Desk struct {
	Config
	*web.Local
	shelf    shelf.Shelf
	pictures web.Gallery
	decimal  quiz.Decimal

	// games lasts until the desk is closed, and so do those that it hosts.
	games     context.Context
	stopGames context.CancelFunc
	hosting   sync.WaitGroup
	mu        sync.Mutex
	running   []runningGame
}

// Serve opens a desk, as [web.ListenLocal] does. The caller must close it.
func Serve(cfg Config) (*Desk, error) {
	local, err := web.ListenLocal(cfg.Listen)
	if err != nil {
		return nil, err
	}
	d := &Desk{Config: cfg, Local: local, shelf: shelf.Open(cfg.DataDir), decimal: quiz.DecimalOf(string(cfg.Lang()))}
	d.games, d.stopGames = context.WithCancel(context.Background())
	local.ServePage(cfg.Printer, "desk")
	local.Mux.Handle("GET /pictures/{hash}", &d.pictures)
	d.routeBanks()
	d.routeStart()
	d.routePapers()
	d.routeClasses()
	d.routeResults()
	d.routeBackup()
	return d, nil
}

// Close leaves any game that is on to be resumed.
func (d *Desk) Close() {
	d.Local.Close()
	d.stopGames()
	d.hosting.Wait()
}
