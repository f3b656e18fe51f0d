package seat

import "github.com/games/games/cmd/internal/console"

// A Query is a word that asks the game something and changes nothing. Every prompt takes it.
type Query struct {
	Choice console.Choice
	Reply  func() console.Event
}

// listen sets the words that need no prompt.
func (s *Session) listen() {
	var commands []console.Command
	if s.ring != nil && !s.arriving() { // a line waiting in a pipe would reach nobody yet
		commands = append(commands, takingText("say", []string{"falar", "dizer"}, s.say))
		if len(s.state.Claims) > 0 {
			commands = append(commands, takingText("handover", []string{"entregar"}, s.handOver))
		}
		if s.ring.cfg.Trace {
			commands = append(commands, s.linkCommands()...)
		}
	}
	queries := s.game.Queries()
	if invite := s.status.Invite; invite != nil {
		queries = append(queries, Query{console.Choice{Word: "code", Portuguese: []string{"código"}}, func() console.Event { return invite }})
	}
	for _, q := range queries {
		commands = append(commands, onTerminal(q.Choice, func() { s.con.Show(q.Reply()) }))
	}
	rules := onTerminal(console.Choice{Word: "?"}, func() { s.con.ShowRules(s.manual()) })
	s.con.Listen(append(commands, rules, quitCommand())...)
}

// manual is the game's, and then the words of this kind of table.
func (s *Session) manual() string {
	text := s.game.Manual()
	if s.ring == nil {
		return text
	}
	text += "\n\n" + s.view.T("seat.manual.say")
	if s.status.Invite != nil {
		text += "\n" + s.view.T("seat.manual.handover")
	}
	if s.ring.cfg.Trace {
		text += "\n" + s.view.T("seat.manual.trace")
	}
	return text
}

func takingText(word string, portuguese []string, run func(text string) error) console.Command {
	return console.Command{Choice: console.Choice{Word: word, Portuguese: portuguese, TakesText: true}, Run: run}
}

func onTerminal(c console.Choice, run func()) console.Command {
	return console.Command{Choice: c, TerminalOnly: true, Run: func(string) error {
		run()
		return nil
	}}
}

func quitCommand() console.Command {
	return console.Command{Choice: console.QuitChoice(), TerminalOnly: true, Run: func(string) error { return errQuit }}
}
