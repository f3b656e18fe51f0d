package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// noArgs is the Args of a command that takes none. Without it, cobra lets a
// mistyped subcommand pass.
func (a *app) noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if flag := fileFlag(cmd, args[0]); flag != "" {
		return a.usageError(cmd, a.T("cli.extra-argument", args[0])+" "+a.T("cli.did-you-mean", flag+" "+args[0]))
	}
	if !cmd.HasSubCommands() {
		return a.usageError(cmd, a.T("cli.extra-argument", args[0]))
	}
	return a.usageError(cmd, a.T("cli.unknown-command", args[0])+a.didYouMean(args[0], commandNames(cmd)))
}

// argsBetween is the Args of a command that takes from least to most.
func (a *app) argsBetween(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least {
			return a.usageError(cmd, a.T("cli.missing-argument", cmd.Parent().CommandPath()+" "+cmd.Use))
		}
		return a.noArgs(cmd, args[min(len(args), most):])
	}
}

// fileFlag returns the flag that a stray file name was probably meant for.
func fileFlag(cmd *cobra.Command, arg string) string {
	for _, name := range []string{"bank", "ring"} {
		if cmd.Flags().Lookup(name) != nil && filepath.Ext(arg) != "" {
			return "--" + name
		}
	}
	return ""
}

func commandNames(parent *cobra.Command) []string {
	var names []string
	for _, sub := range parent.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return names
}

func (a *app) usageError(cmd *cobra.Command, message string) error {
	if a.fromMenu() { // which has no --help
		return errors.New(message)
	}
	return errors.New(message + "\n" + a.T("cli.see-help", cmd.CommandPath()))
}

// didYouMean returns a sentence, with a space before it, that names the
// candidates close to word. If none is, it returns nothing.
func (a *app) didYouMean(word string, candidates []string) string {
	// cobra measures the likeness of commands only.
	group := &cobra.Command{SuggestionsMinimumDistance: min(len(strings.TrimLeft(word, "-"))/2, 2)}
	for _, name := range candidates {
		group.AddCommand(&cobra.Command{Use: name, Run: func(*cobra.Command, []string) {}})
	}
	near := group.SuggestionsFor(word)
	if len(near) == 0 || word == "" {
		return ""
	}
	return " " + a.T("cli.did-you-mean", a.Or(near...))
}

// flagError words pflag's errors in the user's language.
func (a *app) flagError(cmd *cobra.Command, err error) error {
	var (
		unknown *pflag.NotExistError
		missing *pflag.ValueRequiredError
		invalid *pflag.InvalidValueError
		syntax  *pflag.InvalidSyntaxError
	)
	message := err.Error()
	switch {
	case errors.As(err, &unknown):
		message = a.unknownFlag(cmd, unknown)
	case errors.As(err, &missing):
		message = a.T("cli.value-missing", "--"+missing.GetFlag().Name)
	case errors.As(err, &invalid):
		message = a.T("cli.value-invalid", invalid.GetValue(), "--"+invalid.GetFlag().Name, a.expected(invalid))
	case errors.As(err, &syntax):
		message = a.T("cli.unknown-flag", syntax.GetSpecifiedFlag())
	}
	return a.usageError(cmd, message)
}

func (a *app) unknownFlag(cmd *cobra.Command, err *pflag.NotExistError) string {
	typed, name := "--"+err.GetSpecifiedName(), err.GetSpecifiedName()
	if short := err.GetSpecifiedShortnames(); short != "" {
		typed, name = "-"+short, short
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return a.T("cli.unknown-flag", typed) + a.didYouMean("--"+name, names)
}

// expected says what a flag takes. The program's own kinds of value say it
// themselves, in the error of their Set method.
func (a *app) expected(err *pflag.InvalidValueError) string {
	switch err.GetFlag().Value.Type() {
	case "int", "int64":
		return a.T("cli.expected.integer")
	case "uint", "uint64":
		return a.T("cli.expected.natural")
	case "float64":
		return a.T("cli.expected.number")
	case "duration":
		return a.T("cli.expected.duration")
	case "bool":
		return a.T("cli.expected.choice", a.Or("true", "false"))
	default:
		return err.Unwrap().Error()
	}
}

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
