package console

import "slices"

// A Command is a word that needs no prompt, such as "say" at a table.
type Command struct {
	// Choice gives its names, and whether it TakesText.
	Choice
	// TerminalOnly leaves a script's line to wait for a prompt, as others do.
	TerminalOnly bool
	// Run is called from within Ask, Wait or Pause, which go on afterwards with
	// the same prompt, unless Run returns an error for them to end with.
	Run func(text string) error
}

// Listen replaces the commands. A choice of the open prompt comes before a
// command of the same name.
func (c *Console) Listen(commands ...Command) {
	c.commands = slices.DeleteFunc(slices.Clone(commands), func(cmd Command) bool { return cmd.TerminalOnly && c.mode != Terminal })
}

type commands []Command

// find returns the command that a line gives, ready to run, or nil.
func (all commands) find(line string) func() error {
	for _, cmd := range all {
		if text, ok := cmd.cut(line); ok {
			return func() error { return cmd.Run(text) }
		}
	}
	return nil
}

// spoken lists how each is typed.
func (all commands) spoken(v View) []string {
	words := make([]string, len(all))
	for i, cmd := range all {
		words[i] = cmd.usage(v)
	}
	return words
}
