package cli

import (
	"errors"
	"fmt"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/web"
	"github.com/games/games/quiz"
)

// quizConsole returns the console for a game of some questions: a page if
// inBrowser is set, and otherwise the usual one, which can open a page for their
// pictures. The caller must call done.
func (a *app) quizConsole(inBrowser bool, questions []quiz.Question) (con *console.Console, done func(), err error) {
	var screen *web.Local
	serve := func(page *console.Page) (link string, err error) {
		if screen == nil {
			if screen, err = web.ServeScreen(page, a.Printer, questions); err != nil {
				return "", errors.New(a.T("cli.no-screen", rootCause(err).Error()))
			}
		}
		if !a.json {
			web.OpenInBrowser(screen.Link)
		}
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
	if !a.json {
		fmt.Fprintln(a.Stdout, a.T("cli.screen", link))
	}
	return con, func() { con.Close(); stop() }, err
}
