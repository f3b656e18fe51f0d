package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/quiz"
)

// A markFlag is one flag of "quiz mark", as it was typed.
type markFlag struct {
	do    class.MarkKind
	value string
}

func (a *app) markCommand() *cobra.Command {
	var given []markFlag
	var template string
	cmd := &cobra.Command{
		Use: "mark ID|last " + a.T("paper.arg.file"), Short: a.T("mark.short"), Example: a.T("mark.example"), Args: a.argsBetween(1, 2),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 1 {
				return filesEnding("xlsx", "csv")(cmd, args, typed)
			}
			return a.completeSittings(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			switch hasSheet := len(args) == 2; {
			case hasSheet && template != "", (hasSheet || template != "") && len(given) > 0:
				return a.usageError(cmd, a.T("paper.one-thing"))
			case hasSheet:
				return a.markPapers(args[0], args[1])
			case template != "":
				return a.writeTemplate(args[0], template)
			case len(given) == 0:
				return a.usageError(cmd, a.T("mark.nothing"))
			default:
				return a.runMark(args[0], given)
			}
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&template, "template", "", a.T("paper.flag.template"))
	complete(cmd, "template", filesEnding("xlsx", "csv"))
	// The flags take effect in the order in which they are given.
	note := func(do class.MarkKind) func(string) error {
		return func(value string) error {
			given = append(given, markFlag{do, value})
			return nil
		}
	}
	for _, do := range []class.MarkKind{class.MarkAnnul, class.MarkRestore, class.MarkKey, class.MarkAccept, class.MarkMove, class.MarkRemovePaper, class.MarkTitle} {
		flags.Func(string(do), a.T("mark.flag."+string(do)), note(do))
	}
	flags.Func("points", a.T("mark.flag.points"), note(class.MarkCredit))
	for _, do := range []class.MarkKind{class.MarkExclude, class.MarkInclude} {
		flags.BoolFunc(string(do), a.T("mark.flag."+string(do)), note(do))
	}
	return cmd
}

func (a *app) runMark(id string, given []markFlag) error {
	book, err := a.openBook(id)
	if err != nil {
		return err
	}
	var marks []class.Mark
	var done []string
	for _, flag := range given {
		request, ok := flag.request(book)
		if !ok {
			return errors.New(a.T("mark.bad-flag", flag.value, a.T("mark.form."+string(flag.do))))
		}
		m, err := book.Mark(a.Printer, request)
		if err != nil {
			return err
		}
		marks, book = append(marks, m), book.With(m)
		done = append(done, book.Describe(a.Printer, m))
	}
	if err := class.AddMarks(a.dataDir(), book.ID, marks...); err != nil {
		return a.savedGameError(book.ID, err)
	}
	return writeEither(a, book, a.T("mark.changed", book.Name(a.Printer), book.ID)+"\n"+strings.Join(done, "\n"))
}

// request reads values such as "3", "4=B,C", "12=21" and "12:10=1.5".
func (f markFlag) request(book results.Book) (r results.Request, ok bool) {
	r = results.Request{Do: f.do, Text: f.value}
	number, value, hasValue := strings.Cut(f.value, "=")
	switch f.do {
	case class.MarkTitle:
		return r, true
	case class.MarkExclude, class.MarkInclude:
		return r, f.value == "true"
	case class.MarkRemovePaper:
		r.Pupil = f.value
		return r, true
	case class.MarkMove:
		r.Pupil, r.To = number, value
		return r, hasValue
	case class.MarkCredit:
		r.Pupil, number, _ = strings.Cut(number, ":")
		r.Text = value
	}
	var err error
	r.Number, err = strconv.Atoi(strings.TrimSpace(number))
	r.Keys = book.SplitKeys(r.Number, value)
	if f.do == class.MarkAccept {
		r.Keys = []quiz.Reply{{Text: value}}
	}
	return r, err == nil && hasValue != (f.do == class.MarkAnnul || f.do == class.MarkRestore)
}
