package play

import "github.com/games/games/blackjack"

// playerJSON has the cards and points of the active hand, and then what its rules add.
type playerJSON struct {
	Name    string   `json:"name"`
	Status  string   `json:"status"`
	Away    bool     `json:"away"`
	Retired bool     `json:"retired,omitzero"`
	Cards   []string `json:"cards"`
	Points  *int     `json:"points,omitzero"`

	Wins *int `json:"wins,omitzero"`

	Hands     []handJSON `json:"hands,omitzero"`
	Chips     *money     `json:"chips,omitzero"`
	Insurance money      `json:"insurance,omitzero"`
	Net       *money     `json:"net,omitzero"`
}

type handJSON struct {
	Cards   []string `json:"cards"`
	Points  int      `json:"points"`
	Soft    bool     `json:"soft"`
	Status  string   `json:"status"`
	Bet     money    `json:"bet,omitzero"`
	Outcome string   `json:"outcome,omitzero"`
	Net     *money   `json:"net,omitzero"`
}

// money is written in chips, exactly.
type money blackjack.Money

func (m money) MarshalJSON() ([]byte, error) { return []byte(blackjack.Money(m).String()), nil }

func playersJSON(m stepView) []playerJSON {
	var players []playerJSON
	for i, p := range m.Players {
		hand := activeHand(p)
		j := playerJSON{Name: p.Name, Status: p.Status.String(), Away: p.Away, Retired: p.Retired, Cards: CardCodes(hand.Cards)}
		if m.visible(i) {
			j.Points = &hand.Points
		}
		if m.isCasino() {
			j.addStakes(p, m.isOver())
		} else {
			j.Wins = &p.Wins
		}
		players = append(players, j)
	}
	return players
}

func (j *playerJSON) addStakes(p blackjack.Player, over bool) {
	j.Hands, j.Chips, j.Insurance = []handJSON{}, new(money(p.Chips)), money(p.Insurance)
	for _, h := range p.Hands {
		j.Hands = append(j.Hands, newHandJSON(h, over))
	}
	if over {
		j.Net = new(money(p.Net))
	}
}

func newHandJSON(h blackjack.Hand, settled bool) handJSON {
	j := handJSON{Cards: CardCodes(h.Cards), Points: h.Points, Soft: h.Soft, Status: h.Status.String(), Bet: money(h.Bet)}
	if settled {
		j.Outcome, j.Net = h.Outcome.String(), new(money(h.Net))
	}
	return j
}

func dealerJSON(m stepView) *handJSON {
	if !m.isCasino() {
		return nil
	}
	return new(newHandJSON(m.Dealer, false))
}

// CardCodes names cards for programs.
func CardCodes(cards []blackjack.Card) []string {
	var all []string
	for _, c := range cards {
		all = append(all, c.String())
	}
	return all
}
