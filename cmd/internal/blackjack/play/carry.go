package play

import (
	"slices"

	"github.com/games/games/blackjack"
	"github.com/games/games/ringnet"
)

// carry is [ringnet.Config].Carry. Editing the file makes
// another ring, so a seat brings the accounts of this group from its other rings: those
// in which it played with another of the names.
func (g *game) carry(seats []ringnet.Seat, me int, own ringnet.Step, earlier []ringnet.Step) []byte {
	name := seats[me].Name
	elsewhere := func(a blackjack.Account) bool {
		return !slices.ContainsFunc(seats, func(s ringnet.Seat) bool { return s.Name == a.Name })
	}
	var all []blackjack.Account
	for _, step := range earlier {
		d, err := unpack(step.Payload)
		if err != nil {
			continue
		}
		accounts := slices.DeleteFunc(d.Accounts(momentOf(step)), elsewhere)
		if _, mine := findAccount(accounts, name); !mine || len(accounts) < 2 {
			continue
		}
		if !d.Dated {
			accounts = undated(accounts)
		}
		if all == nil {
			g.earlierTerms = &terms{d.View(-1).Rules, d.TurnTime}
		}
		all = append(all, accounts...)
	}
	all = blackjack.Merge(all)
	carried, ok := findAccount(all, name)
	g.carries = ok && (own.Number == 0 || carried.AsOf.Compare(momentOf(own)) > 0)
	data, err := ringnet.Encode(all)
	if err != nil || !ok {
		return nil
	}
	return data
}

// undated makes accounts older than any game. It is for those that an earlier release saved,
// whose games were numbered afresh in each ring.
func undated(accounts []blackjack.Account) []blackjack.Account {
	for i := range accounts {
		accounts[i].AsOf = blackjack.Moment{}
	}
	return accounts
}

func findAccount(accounts []blackjack.Account, name string) (blackjack.Account, bool) {
	if i := slices.IndexFunc(accounts, func(a blackjack.Account) bool { return a.Name == name }); i >= 0 {
		return accounts[i], true
	}
	return blackjack.Account{}, false
}
