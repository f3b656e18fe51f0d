package cli

import (
	"context"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/menu"
)

// runMenu is the bare command: a menu on a terminal, and otherwise the help.
func (a *app) runMenu(cmd *cobra.Command, _ []string) error {
	if a.mode() != console.Terminal {
		return cmd.Help()
	}
	con, err := a.console(true)
	if err != nil {
		return err
	}
	return menu.Run(cmd.Context(), con, menuCommands{a}, a.dataDir())
}

// menuCommands implements [menu.Commands].
type menuCommands struct{ parent *app }

// child returns an app that shares the console and the flags of every command.
func (c menuCommands) child(v console.View) (*app, *menuPage) {
	page := &menuPage{view: v}
	a := &app{Env: c.parent.Env, Printer: v.Printer, color: c.parent.color, seed: c.parent.seed, seeded: c.parent.seeded}
	a.Stdout, a.Stderr = page, page
	a.con.Store(c.parent.con.Load())
	return a, page
}

func (c menuCommands) Run(ctx context.Context, v console.View, args []string) (menu.Result, error) {
	a, page := c.child(v)
	err := a.execute(ctx, args)
	return menu.Result{Output: page.text.String(), Player: a.typedName}, err
}

// A menuPage stands for stdout and stderr while the menu has the terminal.
type menuPage struct {
	view console.View
	mu   sync.Mutex
	text strings.Builder
}

func (p *menuPage) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.text.Write(data)
}

func (a *app) fromMenu() bool {
	_, ok := a.Stdout.(*menuPage)
	return ok
}
