package menu

import (
	"context"
	"runtime"
	"strings"
	"unicode"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
)

// playOnGame asks which class game an entry is for, if there are several.
func (m *menu) playOnGame(ctx context.Context, e entry) error {
	games, unreadable, _ := class.List(m.dataDir) // the command says what is wrong
	var items []item
	for _, g := range games {
		if players := len(g.Room.Players()); players > 0 {
			date := g.Plan.Date.Local()
			items = append(items, item{g.ID, m.printer.N("menu.game", players, m.printer.Date(date), date.Format("15:04"), console.Clean(g.Plan.Bank))})
		}
	}
	if len(items) > 0 && len(items)+len(unreadable) > 1 {
		id, err := m.pick(ctx, e, "game", items)
		if id == "" || err != nil {
			return err
		}
		e.game = id
	}
	return m.play(ctx, e)
}

// quoted returns a file's name as a shell must be given it.
func quoted(name string) string {
	isSpecial := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("._-", c)
	}
	switch {
	case !strings.ContainsFunc(name, isSpecial):
		return name
	case runtime.GOOS == "windows" || !strings.ContainsAny(name, "\"$`\\!"):
		return `"` + name + `"`
	default:
		return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	}
}
