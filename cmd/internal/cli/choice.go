package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// choiceFlag adds a flag that takes one of a few words, suggests the nearest
// to a mistyped one, and completes them. Its default is *value.
func (a *app) choiceFlag(cmd *cobra.Command, flags *pflag.FlagSet, value *string, name, usage string, choices ...string) {
	flags.Var(&choiceValue{a, value, choices}, name, usage)
	complete(cmd, name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// choicesFlag is like choiceFlag, for a flag that may be repeated.
func (a *app) choicesFlag(cmd *cobra.Command, values *[]string, name, usage string, choices ...string) {
	cmd.Flags().Func(name, usage, func(word string) error {
		*values = append(*values, "")
		return (&choiceValue{a, &(*values)[len(*values)-1], choices}).Set(word)
	})
	complete(cmd, name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

type choiceValue struct {
	app     *app
	value   *string
	choices []string
}

func (c *choiceValue) String() string { return *c.value }
func (c *choiceValue) Type() string   { return strings.Join(c.choices, "|") }

func (c *choiceValue) Set(word string) error {
	if !slices.Contains(c.choices, word) {
		return errors.New(c.app.expectedChoice(word, c.choices))
	}
	*c.value = word
	return nil
}

func (a *app) expectedChoice(word string, choices []string) string {
	return a.T("cli.expected.choice", a.Or(choices...)) + a.didYouMean(word, choices)
}

// namesOf returns the words by which a choice flag names some values.
func namesOf[T fmt.Stringer](values []T) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return names
}

// named returns the value that a word names, or the zero value for a flag that was not given.
func named[T fmt.Stringer](values []T, word string) (value T) {
	if i := slices.Index(namesOf(values), word); i >= 0 {
		value = values[i]
	}
	return value
}
