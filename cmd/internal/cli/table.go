package cli

import (
	"cmp"
	"os/user"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/blackjack/play"
	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/web/lan"
)

func (a *app) hostTableCommand() *cobra.Command {
	var fresh bool
	cmd := &cobra.Command{
		Use:     "host",
		Short:   a.T("blackjack.host.short"),
		Long:    a.T("blackjack.host.long"),
		Example: a.T("blackjack.host.example"),
		Args:    a.noArgs,
	}
	o := a.addPlayFlags(cmd, a.T("blackjack.flag.own-name"))
	a.addSeatFlags(cmd, &o.seat, a.T("blackjack.host.listen"))
	cmd.Flags().BoolVar(&fresh, "new", false, a.T("blackjack.host.new"))
	a.addCasinoPlayFlags(cmd, o)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.playCodeTable(cmd, o, seat.CodeTable{}, fresh)
	}
	return cmd
}

func (a *app) joinTableCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "join " + a.T("blackjack.join.code"),
		Short:             a.T("blackjack.join.short"),
		Long:              a.T("blackjack.join.long"),
		Example:           a.T("blackjack.join.example"),
		Args:              cobra.ArbitraryArgs, // a code may be typed with spaces
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	o := a.addPlayFlags(cmd, a.T("blackjack.flag.own-name"))
	a.addSeatFlags(cmd, &o.seat, a.T("blackjack.join.listen"))
	a.addCasinoPlayFlags(cmd, o)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return a.usageError(cmd, a.T("blackjack.usage.no-code"))
		}
		code, err := seat.ParseCode(a.Printer, strings.Join(args, " "))
		if err != nil {
			return err
		}
		return a.playCodeTable(cmd, o, seat.CodeTable{Code: code}, false)
	}
	return cmd
}

func (a *app) returnTableCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "return",
		Short: a.T("blackjack.return.short"),
		Long:  a.T("blackjack.return.long"),
		Args:  a.noArgs,
	}
	o := a.addPlayFlags(cmd, a.T("blackjack.return.name"))
	a.addSeatFlags(cmd, &o.seat, a.T("blackjack.host.listen"))
	a.addCasinoPlayFlags(cmd, o)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.playCodeTable(cmd, o, seat.CodeTable{Return: true}, false)
	}
	return cmd
}

// playCodeTable completes the table from the flags, and plays at it.
func (a *app) playCodeTable(cmd *cobra.Command, o *blackjackOptions, table seat.CodeTable, fresh bool) error {
	if err := a.checkBlackjack(cmd, o, true); err != nil {
		return a.usageError(cmd, err.Error())
	}
	con, err := a.console(!o.game.Bot)
	if err != nil {
		return err
	}
	cfg := a.ringConfig(o)
	cfg.Name, cfg.Fresh = cmp.Or(o.name, a.userName()), fresh
	if addresses := lan.Addresses(); len(addresses) > 0 {
		cfg.Prefer = addresses[0].IP
	}
	table.Config, table.Naming = cfg, a.naming(o, table.Return)
	return play.AtCodeTable(cmd.Context(), con, o.game, table)
}

func (a *app) naming(o *blackjackOptions, returning bool) seat.Naming {
	switch {
	case returning && o.name == "" && !a.fromMenu():
		return seat.NameLast
	case o.name != "" || o.game.Bot || a.mode() != console.Terminal:
		return seat.NameGiven
	case a.fromMenu():
		return seat.NameAsked // it has no --name, and a room of machines may all have one login
	}
	return seat.NameGuessed
}

// userName is the name under which the player has logged in.
func (a *app) userName() string {
	name := cmp.Or(a.Getenv("USER"), a.Getenv("USERNAME"), a.Getenv("LOGNAME"))
	if name == "" {
		if u, err := user.Current(); err == nil {
			name = u.Username
		}
	}
	return cmp.Or(name, a.T("blackjack.player"))
}
