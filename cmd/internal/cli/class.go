package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/roll"
)

func (a *app) classCommand() *cobra.Command {
	list := func(_ *cobra.Command, args []string) error { return a.listClasses(args) }
	cmd := &cobra.Command{Use: "class", Short: a.T("roll.short"), Example: a.T("roll.example"), Args: a.noArgs, RunE: list}
	var scale float64
	add := &cobra.Command{
		Use: "add " + a.T("roll.arg.name") + " " + a.T("roll.arg.file"), Short: a.T("roll.add.short"), Args: a.argsBetween(2, 2),
		ValidArgsFunction: filesEnding("xlsx", "csv", "txt"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("scale") && !(0 < scale && scale <= roll.MaxScale) {
				return a.usageError(cmd, a.T("roll.bad-scale", a.Int(roll.MaxScale)))
			}
			return a.addClass(args[0], args[1], scale)
		},
	}
	add.Flags().Float64Var(&scale, "scale", 0, a.T("roll.flag.scale"))
	cmd.AddCommand(add,
		&cobra.Command{Use: "list [" + a.T("roll.arg.name") + "]", Short: a.T("roll.list-short"), Args: a.argsBetween(0, 1), ValidArgsFunction: a.completeClasses, RunE: list},
		&cobra.Command{
			Use: "remove " + a.T("roll.arg.name"), Short: a.T("roll.remove.short"), Args: a.argsBetween(1, 1), ValidArgsFunction: a.completeClasses,
			RunE: func(_ *cobra.Command, args []string) error {
				if err := roll.Remove(a.dataDir(), args[0]); err != nil {
					return a.classError(args[0], err)
				}
				return writeEither(a, map[string]string{"removed": args[0]}, a.T("roll.removed", console.Clean(args[0])))
			},
		})
	return cmd
}

func (a *app) completeClasses(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	classes, _ := roll.List(a.dataDir())
	for _, c := range classes {
		names = append(names, c.Name)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// writeEither writes a command's outcome for a program or for a person.
func writeEither[T any](a *app, value T, text string) error {
	if a.json {
		return console.WriteJSON(a.Stdout, value)
	}
	_, err := fmt.Fprintln(a.Stdout, text)
	return err
}

// readUserFile reads a file that the user named, or "-", up to a size that no list reaches.
func (a *app) readUserFile(path string) ([]byte, error) {
	const most = 32 << 20
	in := a.Stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, a.fileError(path, err)
		}
		defer func() { _ = file.Close() }() // it was only read
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, most+1))
	switch {
	case err != nil:
		return nil, a.fileError(path, err)
	case len(data) > most:
		return nil, badDataError(a.T("cli.file.too-large", path, a.Int(most>>20)))
	}
	return data, nil
}

func (a *app) addClass(name, path string, scale float64) error {
	data, err := a.readUserFile(path)
	if err != nil {
		return err
	}
	list, err := roll.Read(data, string(a.Lang()))
	if err != nil {
		return badDataError(console.Clean(path) + ": " + roll.Explain(a.Printer, name, err))
	}
	var changes roll.Changes
	c, err := roll.Change(a.dataDir(), name, func(c *roll.Class) error {
		changes, c.Scale = c.Update(list.Pupils), cmp.Or(scale, c.Scale)
		return nil
	})
	if err != nil {
		return a.classError(name, err)
	}
	for _, warning := range list.Warnings(a.Printer) {
		fmt.Fprintln(a.Stderr, warning)
	}
	return writeEither(a, struct {
		Class   *roll.Class  `json:"class"`
		Changes roll.Changes `json:",embed"`
	}{c, changes}, changes.Describe(a.Printer, c))
}

func (a *app) listClasses(names []string) error {
	classes, unreadable := roll.List(a.dataDir())
	for _, path := range unreadable {
		fmt.Fprintln(a.Stderr, a.T("roll.unreadable", console.Clean(path)))
	}
	var lines []string
	for _, c := range classes {
		lines = append(lines, a.N("roll.summary", len(c.Pupils), console.Clean(c.Name)))
	}
	if len(names) > 0 {
		c, err := roll.Load(a.dataDir(), names[0])
		if err != nil {
			return a.classError(names[0], err)
		}
		classes, lines = []*roll.Class{c}, nil
		for _, p := range c.Pupils {
			lines = append(lines, console.PadLeft(strconv.Itoa(p.Number), 3)+"  "+console.Clean(p.Name))
		}
	}
	return writeEither(a, map[string][]*roll.Class{"classes": classes}, cmp.Or(strings.Join(lines, "\n"), a.T("roll.none")))
}

func (a *app) classError(name string, err error) error {
	if message := roll.Explain(a.Printer, name, err); message != "" {
		return errors.New(message)
	}
	return a.fileError(roll.Folder(a.dataDir()), err)
}

// sittingFlags say what a game or a test counts for.
type sittingFlags struct{ class, title string }

func (a *app) addSittingFlags(cmd *cobra.Command, f *sittingFlags) {
	cmd.Flags().StringVar(&f.class, "class", "", a.T("roll.flag.class"))
	cmd.Flags().StringVar(&f.title, "title", "", a.T("roll.flag.title"))
	complete(cmd, "class", a.completeClasses)
}

func (a *app) sitting(f sittingFlags) (class.Sitting, error) {
	s, err := class.NewSitting(a.dataDir(), f.class, f.title, string(a.Lang()))
	if err != nil {
		return s, a.classError(f.class, err)
	}
	return s, nil
}
