// Package menu is what "games" alone shows on a terminal. Each entry is a
// command line, run in this process, after which the menu comes back.
package menu

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
)

// Commands is the rest of the program.
type Commands interface {
	// Run carries out a command line on the menu's console.
	Run(ctx context.Context, v console.View, args []string) (Result, error)
}

// A Result is what a command leaves behind, even if it fails.
type Result struct {
	// Output is what it wrote elsewhere than the console, laid out for the view.
	Output string
	// Player is the name that it asked for, if any.
	Player string
}

type menu struct {
	con      *console.Console
	commands Commands
	printer  *i18n.Printer
	dataDir  string
	// banks holds the path of the user's own, once it is open.
	banks []string
	// player is the quiz's, once a game has asked.
	player string
}

// Run shows the main menu until the user quits.
func Run(ctx context.Context, con *console.Console, commands Commands, dataDir string) error {
	m := &menu{con: con, commands: commands, dataDir: dataDir, printer: con.View().Printer}
	err := m.browse(ctx, nil, mainMenu())
	con.Reset(m.printer)
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

const back = "back"

// browse returns when the user goes back, and io.EOF when they quit.
func (m *menu) browse(ctx context.Context, parent *entry, entries []entry) error {
	for selected := entries[0].word; ; {
		m.con.Reset(m.printer)
		prompt := m.prompt(parent, entries, selected)
		m.con.SetScene(listScene(m.heading(parent), prompt.Choices, parent == nil, func(word string) string {
			return m.commandLine(find(entries, word))
		}))
		answer, err := m.con.Ask(ctx, prompt, nil)
		selected = answer.Word
		switch {
		case err != nil, selected == back:
			return err
		case selected == console.Quit:
			return io.EOF
		}
		if err := m.open(ctx, find(entries, selected)); err != nil {
			return err
		}
	}
}

func find(entries []entry, word string) entry {
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.word == word }); i >= 0 {
		return entries[i]
	}
	return entry{}
}

func (m *menu) prompt(parent *entry, entries []entry, selected string) console.Prompt {
	t := m.printer.T
	p := console.Prompt{Kind: "menu", Title: t("menu.title"), Default: selected, Rules: t("menu.about")}
	for i, e := range entries {
		if e.word == playerWord && m.player == "" {
			continue
		}
		choice := console.Choice{Word: e.word, Key: strconv.Itoa(i + 1), Label: t("menu.entry." + e.word), InScene: true}
		if e.portuguese != "" {
			choice.Portuguese = []string{e.portuguese}
		}
		if e.command == "quiz" {
			choice.Aliases = []string{e.command}
		}
		if e.word == playerWord {
			choice.Label = t("menu.not-me", console.Cut(console.Clean(m.player), 20))
		}
		if e.entries != nil || e.word == bankWord {
			choice.Label += "..."
		}
		p.Choices = append(p.Choices, choice)
	}
	quit := console.QuitChoice()
	if parent == nil {
		quit.Key, quit.Label, quit.InScene = "0", t("menu.quit"), true
	} else {
		p.Title, p.Choices = t("menu.choose"), append(p.Choices, m.backChoice())
	}
	p.Choices = append(p.Choices, quit)
	return p
}

func (m *menu) backChoice() console.Choice {
	return console.Choice{Word: back, Key: "0", Portuguese: []string{"voltar"}, Label: m.printer.T("menu.back"), InScene: true}
}

func (m *menu) heading(parent *entry) heading {
	h := heading{title: m.printer.T("cli.root.short")}
	if parent != nil {
		h.title = m.printer.T("menu.entry." + parent.word)
	}
	if len(m.banks) > 0 {
		if parent == nil {
			h.title = "games" // the long one would be cut
		}
		h.bank = m.printer.T("menu.in-use", console.Clean(filepath.Base(m.banks[0])))
	}
	return h
}

// commandLine teaches what to type at a shell next time.
func (m *menu) commandLine(e entry) string {
	if e.command == "" {
		return ""
	}
	line := "games " + e.command
	if e.asks != "" {
		line += " ..."
	}
	if len(m.banks) == 0 || e.traits&(takesBank|convertsBank) == 0 {
		return line
	}
	if e.traits&takesBank != 0 {
		line += " --bank"
	}
	return line + " " + quoted(console.Clean(filepath.Base(m.banks[0])))
}

func (m *menu) open(ctx context.Context, e entry) error {
	switch {
	case e.entries != nil:
		return m.browse(ctx, &e, e.entries)
	case e.word == bankWord:
		_, err := m.openBank(ctx, e)
		return err
	case e.traits&asksBank != 0 && len(m.banks) == 0:
		if chosen, err := m.openBank(ctx, e); !chosen || err != nil {
			return err
		}
	case e.traits&takesGame != 0:
		return m.playOnGame(ctx, e)
	case e.word == playerWord:
		name, err := m.pick(ctx, e, playerWord, nil)
		m.player = cmp.Or(name, m.player)
		return err
	case e.word == languageWord:
		other := i18n.Portuguese
		if m.printer.Lang() == other {
			other = i18n.English
		}
		m.printer = i18n.New(other)
		return nil
	}
	return m.play(ctx, e)
}
