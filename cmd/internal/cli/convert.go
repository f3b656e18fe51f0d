package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/quiz/bank"
)

type convertOptions struct {
	bankFlags
	to, output  string
	skipInvalid bool
}

func (a *app) convertCommand() *cobra.Command {
	var o convertOptions
	cmd := &cobra.Command{
		Use:               "convert " + a.T("bank.files"),
		Short:             a.T("bank.convert.short"),
		Long:              a.T("bank.convert.long"),
		Example:           a.T("bank.convert.example"),
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeBanks(),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if problem := a.settleOutput(&o); problem != "" {
				return a.usageError(cmd, problem)
			}
			return a.runConvert(cmd.Context(), o, paths)
		},
	}
	var names, extensions []string
	for _, f := range bank.Formats() {
		if f.Writable() {
			names, extensions = append(names, f.Name), append(extensions, f.Endings[0])
		}
	}
	flags := cmd.Flags()
	a.choiceFlag(cmd, flags, &o.to, "to", a.T("bank.flag.to"), names...)
	flags.StringVarP(&o.output, "output", "o", "", a.T("bank.flag.output"))
	complete(cmd, "output", filesEnding(extensions...))
	flags.BoolVar(&o.skipInvalid, "skip-invalid", false, a.T("bank.flag.skip-invalid"))
	a.addBankFlags(cmd, &o.bankFlags)
	return cmd
}

// settleOutput chooses where and what to write, or says why it cannot.
func (a *app) settleOutput(o *convertOptions) (problem string) {
	if o.output == "-" {
		o.output = ""
	}
	known := true
	if o.to == "" {
		o.to, known = library.FormatFor(o.output)
	}
	switch {
	case a.json && o.output == "":
		return a.T("bank.convert.json-needs-output")
	case o.to == "xlsx" && o.output == "" && a.printsToTerminal():
		return a.T("bank.convert.xlsx-needs-output")
	case !known:
		return a.T("bank.convert.cannot-write", filepath.Ext(o.output))
	}
	return ""
}

func (a *app) runConvert(ctx context.Context, o convertOptions, paths []string) error {
	request := a.bankRequest(o.bankFlags, paths)
	b, err := a.loadBank(ctx, request)
	if err != nil {
		return err
	}
	outcome := findings.Outcome{Valid: b.Count(bank.Error) == 0}
	writes := len(b.Questions) > 0 && (outcome.Valid || o.skipInvalid)
	if writes {
		if err := a.dropUnfit(b, o.to); err != nil {
			return err
		}
		if err := a.writeBank(request, b, o); err != nil {
			return err
		}
		outcome.Output = o.output
	}
	if a.json {
		err = findings.JSON(a.Stdout, a.Printer, b, outcome)
	} else {
		err = a.reportConversion(b, writes, o)
	}
	if err == nil && !writes {
		return errReported
	}
	return err
}

// dropUnfit lists on stderr what a format cannot hold of b, and takes out of b the
// questions that it cannot hold at all.
func (a *app) dropUnfit(b *bank.Bank, format string) error {
	const mostListed = 20
	for _, loss := range bank.Losses(format, b.Questions) {
		var numbers []string
		for _, n := range loss.Questions[:min(len(loss.Questions), mostListed)] {
			numbers = append(numbers, strconv.Itoa(n))
		}
		if more := len(loss.Questions) - len(numbers); more > 0 {
			numbers = append(numbers, "+"+strconv.Itoa(more))
		}
		fmt.Fprintln(a.Stderr, a.T("bank.convert.lost", format, a.T("bank.convert.loss."+loss.What), strings.Join(numbers, ", ")))
	}
	b.Fit(format)
	if len(b.Questions) == 0 {
		return badDataError(a.T("bank.convert.none-fits", format))
	}
	return nil
}

func (a *app) reportConversion(b *bank.Bank, written bool, o convertOptions) error {
	// Advice on writing questions is validate's to give.
	faults := slices.DeleteFunc(b.Findings, func(f bank.Finding) bool { return f.Code == bank.AnswerBias || f.Code == bank.LongestAnswer })
	if err := findings.Findings(a.Stderr, a.view(a.Stderr), faults); err != nil {
		return err
	}
	var line string
	switch {
	case !written && len(b.Questions) > 0:
		return badDataError(a.N("bank.convert.refused", len(b.Questions)))
	case !written:
		return badDataError(a.T("bank.convert.nothing"))
	case o.output != "":
		line = a.N("bank.convert.wrote-to", len(b.Questions), console.Clean(o.output))
	case b.LeftOut > 0:
		line = a.N("bank.convert.wrote", len(b.Questions))
	default:
		return nil
	}
	if b.LeftOut > 0 {
		line += ", " + a.N("bank.left-out", b.LeftOut)
	}
	fmt.Fprintln(a.Stderr, line+".")
	if o.to == "anki" && o.output != "" {
		fmt.Fprintln(a.Stderr, a.T("cli.import-into-anki"))
	}
	return nil
}

func (a *app) writeBank(r library.Request, b *bank.Bank, o convertOptions) (err error) {
	var backup string
	if o.output == "" {
		err = a.printBank(b, o.to, r.Options.Lang)
	} else {
		backup, err = library.Save(r, b, o.to, o.output)
	}
	switch unfit, isUnfit := errors.AsType[*library.CannotHoldError](err); {
	case isUnfit:
		return badDataError(a.T("bank.convert.cannot-hold", unfit.Format, unfit.Reason.Error()))
	case o.output == "":
		return err
	}
	return a.reportExport(o.output, backup, err)
}

func (a *app) printBank(b *bank.Bank, format, lang string) error {
	content, err := library.Encode(format, lang, b.Questions)
	if err != nil {
		return err
	}
	text := string(content)
	if a.printsToTerminal() {
		// Only JSON has escapes for what could steer a terminal.
		text = console.CleanLines(strings.TrimPrefix(text, "\uFEFF"))
	}
	_, err = io.WriteString(a.Stdout, text)
	return err
}
