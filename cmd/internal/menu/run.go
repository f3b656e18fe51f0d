package menu

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
)

// play runs an entry's command. If the entry asks something and the command
// refuses the answer, it asks again.
func (m *menu) play(ctx context.Context, e entry) error {
	for {
		args, answer := strings.Fields(e.command), ""
		if e.game != "" {
			args[slices.Index(args, "last")] = e.game
		}
		if e.asks != "" {
			var err error
			if answer, err = m.ask(ctx, e); answer == "" || err != nil {
				return err
			}
			args = append(args, answer)
		}
		o, err := m.run(ctx, e, append(args, m.remembered(e)...))
		if err != nil {
			return err
		}
		if answer == "" || !o.isRefusal() {
			return m.show(ctx, e, o, "")
		}
		if typed := console.Clean(answer); !strings.Contains(o.failure, typed) {
			o.failure = m.printer.T("menu.refused", console.Cut(typed, 50), o.failure)
		}
		m.con.Reset(m.printer)
		m.con.Refuse("refused", o.failure)
	}
}

// remembered returns the flags for what the user has told the menu earlier.
func (m *menu) remembered(e entry) (flags []string) {
	switch { // the bank's errors were shown when it was opened
	case len(m.banks) == 0:
	case e.traits&takesBank != 0:
		flags = []string{"--skip-invalid", "--bank", m.banks[0]}
	case e.traits&convertsBank != 0:
		flags = []string{"--skip-invalid", "--", m.banks[0]}
	}
	if e.traits&takesName != 0 && m.player != "" {
		flags = append(flags, "--name", m.player)
	}
	return flags
}

// An outcome is what a command wrote, and why it failed if it did.
type outcome struct{ output, failure string }

// isRefusal reports a failure that is short enough to stand under a question.
func (o outcome) isRefusal() bool {
	return o.output == "" && o.failure != "" && !strings.Contains(o.failure, "\n")
}

// run returns an error only if the menu must end too.
func (m *menu) run(ctx context.Context, e entry, args []string) (outcome, error) {
	v := m.con.Reset(m.printer)
	if err := m.showWorking(ctx, e); err != nil {
		return outcome{}, err
	}
	result, err := m.commands.Run(ctx, v, args)
	m.player = cmp.Or(result.Player, m.player)
	switch {
	case errors.Is(err, console.ErrInterrupted), ctx.Err() != nil:
		return outcome{}, cmp.Or(err, context.Cause(ctx))
	case err != nil:
		return outcome{result.Output, console.CleanLines(err.Error())}, nil
	}
	return outcome{output: result.Output}, nil
}

// showWorking draws a page to stand while something slow is done.
func (m *menu) showWorking(ctx context.Context, e entry) error {
	v := m.con.View()
	m.con.SetScene(pageScene(m.heading(&e).title, v.Paint(console.Faint, v.T("menu.working"))))
	return m.con.Pause(ctx, 0)
}

// show puts an outcome on a page of its own, which ends with closing.
func (m *menu) show(ctx context.Context, e entry, o outcome, closing string) error {
	v := m.con.View()
	if text := strings.TrimRight(o.output+v.Paint(console.Bad, o.failure), "\n"); text != "" {
		if e.traits&opensAtEnd != 0 {
			closing += console.InSight
		}
		m.con.Reset(m.printer)
		m.con.SetScene(pageScene(m.heading(&e).title, text+closing))
	} else if e.traits&endsInView == 0 {
		return nil
	}
	m.con.Listen()
	answer, err := m.con.Acknowledge(ctx, v.T("menu.go-on"))
	if answer.Word == console.Quit {
		return io.EOF
	}
	return err
}
