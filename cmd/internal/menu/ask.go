package menu

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/library"
)

// ask returns the answer to an entry's question, or nothing to go back.
func (m *menu) ask(ctx context.Context, e entry) (string, error) {
	switch e.asks {
	case askCategory:
		var categories []string
		if b, err := m.load(m.banks...); err == nil { // otherwise the command will say what is wrong
			categories = library.Categories(b.Questions)
		}
		return m.pick(ctx, e, e.asks, plainItems(categories))
	case askRing:
		path, err := m.pick(ctx, e, e.asks, plainItems(filesHere(func(name string) bool { return strings.HasSuffix(name, ".txt") })))
		return typedPath(path), err
	case askPlayers:
		typed, err := m.pick(ctx, e, e.asks, nil)
		return commaList(typed), err
	case askExport, askCards:
		return m.askNewFile(ctx, e)
	default:
		return m.pick(ctx, e, e.asks, nil)
	}
}

// commaList reads names as they are said: "Ana, Beto e Carla".
func commaList(typed string) string {
	typed = strings.NewReplacer(" e ", ",", " and ", ",", ";", ",").Replace(typed)
	names := slices.DeleteFunc(strings.Split(typed, ","), func(name string) bool { return strings.TrimSpace(name) == "" })
	return strings.Join(names, ",")
}

// askNewFile refuses a name that is taken, as a slip would cost that file.
func (m *menu) askNewFile(ctx context.Context, e entry) (string, error) {
	for {
		typed, err := m.pick(ctx, e, e.asks, nil)
		path := typedPath(typed)
		if _, missing := os.Lstat(path); err != nil || path == "" || missing != nil {
			return path, err
		}
		m.con.Refuse("exists", m.printer.T("menu.exists", console.Clean(path)))
	}
}

// An item is something to pick.
type item struct{ value, label string }

func plainItems(values []string) []item {
	items := make([]item, len(values))
	for i, value := range values {
		items[i] = item{value, console.Clean(value)}
	}
	return items
}

// pick returns the value of an item, or else what was typed.
func (m *menu) pick(ctx context.Context, e entry, question string, items []item) (string, error) {
	p := console.Prompt{Kind: question, Title: m.printer.T("menu.ask." + question), FreeText: true}
	for i, it := range items {
		number := strconv.Itoa(i + 1)
		p.Choices = append(p.Choices, console.Choice{Word: number, Key: number, Label: it.label, InScene: true})
	}
	note := m.printer.T("menu.cancel")
	if len(items) > 0 {
		p.Choices = append(p.Choices, m.backChoice())
	}
	if question == bankWord {
		note = m.printer.T("menu.bank-formats")
	}
	m.con.SetScene(listScene(m.heading(&e), p.Choices, false, func(string) string { return note }))
	answer, err := m.con.Ask(ctx, p, nil)
	if i := slices.IndexFunc(p.Choices[:len(items)], func(c console.Choice) bool { return c.Word == answer.Word }); i >= 0 {
		return items[i].value, err
	}
	return answer.Text, err
}
