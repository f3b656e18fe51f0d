package cli

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/agnivade/levenshtein"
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
	word = strings.ToLower(word)
	mostEdits := min(len(strings.TrimLeft(word, "-"))/2, 2)
	var near []string
	for _, candidate := range candidates {
		if name := strings.ToLower(candidate); strings.HasPrefix(name, word) || levenshtein.ComputeDistance(word, name) <= mostEdits {
			near = append(near, candidate)
		}
	}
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
