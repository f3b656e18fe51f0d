package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/blackjack/play"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

type ringFlags struct{ file, secretFile string }

func (a *app) addRingFlags(cmd *cobra.Command) *ringFlags {
	f, flags := &ringFlags{}, cmd.Flags()
	flags.StringVar(&f.file, "ring", "", a.T("ring.flag.ring"))
	flags.StringVar(&f.secretFile, "secret-file", "", a.T("ring.flag.secret-file"))
	complete(cmd, "ring", filesEnding("txt"))
	complete(cmd, "secret-file", cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault))
	return f
}

// completeSeats offers the names in the ring file that the command line names.
func (a *app) completeSeats(f *ringFlags) ([]cobra.Completion, cobra.ShellCompDirective) {
	report, _ := seat.ReadRingFile(a.Printer, f.file) // a file that will not do has no names to offer
	var names []cobra.Completion
	for _, s := range report.Seats {
		names = append(names, cobra.CompletionWithDesc(s.Name, s.Address()))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) playRing(ctx context.Context, o *blackjackOptions) error {
	read := func() ([]ringnet.Seat, error) {
		report, err := a.readRingFile(o.ring.file)
		switch most := o.game.Rules.MaxPlayers(); {
		case err != nil:
			return nil, err
		case !report.Valid:
			return nil, badDataError(report.Text(a.Printer, o.ring.file))
		case len(report.Seats) > most:
			return nil, errors.New(a.T("blackjack.usage.seats", o.ring.file, a.Int(len(report.Seats)), a.Int(most)))
		}
		return report.Seats, nil
	}
	seats, err := read()
	if err != nil {
		return err
	}
	secret, err := a.ringSecret(o.ring.secretFile)
	if err != nil {
		return err
	}
	con, err := a.console(!o.game.Bot)
	if err != nil {
		return err
	}
	cfg := a.ringConfig(o)
	cfg.Seats, cfg.Secret = seats, secret
	return play.AtRingFile(ctx, con, o.game, seat.RingFile{Config: cfg, Reread: read})
}

// runValidateRing reports on a ring file. With strict, a warning makes it invalid.
func (a *app) runValidateRing(path string, strict bool) error {
	report, err := a.readRingFile(path)
	if err != nil {
		return err
	}
	report.Valid = report.Valid && (!strict || len(report.Findings) == 0)
	if a.json {
		err = console.WriteJSON(a.Stdout, report)
	} else {
		fmt.Fprintln(a.Stdout, report.Text(a.Printer, path))
	}
	if err == nil && !report.Valid {
		return errReported
	}
	return err
}

func (a *app) readRingFile(path string) (seat.RingReport, error) {
	report, err := seat.ReadRingFile(a.Printer, path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = seat.MissingRingFile(a.Printer, path)
	case err != nil:
		err = a.fileError(path, err)
	}
	return report, err
}

func (a *app) ringSecret(path string) ([]byte, error) {
	if path == "" {
		return bytes.TrimSpace([]byte(a.Getenv("GAMES_RING_SECRET"))), nil
	}
	secret, err := seat.ReadSecret(path)
	switch {
	case errors.Is(err, seat.ErrLargeSecret):
		err = errors.New(a.T("ring.secret.large", path))
	case errors.Is(err, seat.ErrEmptySecret):
		err = errors.New(a.T("ring.secret.empty", path))
	case err != nil:
		err = a.fileError(path, err)
	}
	return secret, err
}
