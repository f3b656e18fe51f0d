package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
)

// studyFlags are the flags of the commands that study the casino game, odds, sim and drill.
type studyFlags struct {
	casino  *casinoFlags
	variant string
}

// addStudyFlags takes every rule flag of a game, so that they can be copied from
// its command line, but leaves out of the help those that change nothing.
func (a *app) addStudyFlags(cmd *cobra.Command, hidden ...string) *studyFlags {
	f := &studyFlags{a.addCasinoFlags(cmd), blackjack.Casino.String()}
	a.choiceFlag(cmd, cmd.Flags(), &f.variant, "rules", "", blackjack.Simple.String(), blackjack.Casino.String())
	for _, name := range append(hidden, "rules") {
		cmd.Flags().Lookup(name).Hidden = true
	}
	return f
}

func (a *app) studyRules(f *studyFlags) (blackjack.Rules, error) {
	if f.variant != blackjack.Casino.String() {
		return blackjack.Rules{}, errors.New(a.T("odds.usage.simple"))
	}
	return a.casinoRules(f.casino)
}

// countFlag adds --count, which names a system of card counting. Its default is *count.
func (a *app) countFlag(cmd *cobra.Command, count *strategy.Count, usage string) {
	cmd.Flags().Var(&countValue{a, count}, "count", usage)
	complete(cmd, "count", cobra.FixedCompletions(countNames(), cobra.ShellCompDirectiveNoFileComp))
}

func countNames() []string { return namesOf(strategy.Counts()) }

type countValue struct {
	app   *app
	count *strategy.Count
}

func (c *countValue) Type() string { return strings.Join(countNames(), "|") }

func (c *countValue) String() string {
	if *c.count == strategy.NoCount {
		return ""
	}
	return c.count.String()
}

func (c *countValue) Set(word string) error {
	*c.count = named(strategy.Counts(), strings.ToLower(word))
	if *c.count == strategy.NoCount {
		return errors.New(c.app.expectedChoice(word, countNames()))
	}
	return nil
}
