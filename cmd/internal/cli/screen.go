package cli

import (
	"errors"
	"fmt"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/web"
)

// quizConsole returns the console for a quiz: a page if
// inBrowser is set, and otherwise the usual one, which can open a page for the
// pictures. The caller must call done.
func (a *app) quizConsole(inBrowser bool, pictures *web.Gallery) (con *console.Console, done func(), err error) {
	var screen *web.Local
	serve := func(page *console.Page) (link string, err error) {
		if screen == nil {
			if screen, err = web.ServeScreen(page, a.Printer, pictures); err != nil {
				return "", errors.New(a.T("cli.no-screen", rootCause(err).Error()))
			}
		}
		a.showLink(screen.Link)
		return screen.Link, nil
	}
	stop := func() {
		if screen != nil {
			screen.Close()
		}
	}
	if !inBrowser {
		if con, err = a.console(true); err == nil {
			con.ServePagesWith(serve)
		}
		return con, stop, err
	}
	page := console.NewPage()
	link, err := serve(page)
	if err != nil {
		return nil, nil, err
	}
	a.playing.Store(true)
	con, err = console.Open(console.Config{
		Mode: console.Browser, Page: page, WithProgram: a.json, In: a.Stdin, Out: a.Stdout, Err: a.Stderr,
		View: console.View{Printer: a.Printer, Style: console.Style{Unicode: true}},
	})
	con.Narrate(console.ScreenEvent{Link: link})
	if !a.json && a.forDesk == nil {
		fmt.Fprintln(a.Stdout, a.T("cli.screen", link))
	}
	return con, func() { con.Close(); stop() }, err
}

// showLink opens a page in the browser, unless a program or the desk is to do that.
func (a *app) showLink(link string) {
	if a.forDesk != nil {
		a.forDesk.link = link
	} else if !a.json {
		web.OpenInBrowser(link)
	}
}
