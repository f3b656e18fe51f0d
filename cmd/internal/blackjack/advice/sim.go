package advice

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
)

// A Study is a simulation, and what else its report tells.
type Study struct {
	strategy.Simulation
	// IndexSet is "none", "illustrious18" or "computed".
	IndexSet string
	// Bankroll is zero if the risk of ruin is not wanted.
	Bankroll float64
}

// A SimReport gives the result of a simulation, whole or stopped early.
type SimReport struct {
	Rounds               int64   `json:"rounds"`
	HouseEdgePercent     float64 `json:"house_edge_percent"`
	StandardErrorPercent float64 `json:"standard_error_percent"`
	*Winnings
	study Study
}

// Winnings are what a simulation with a count adds to its report, in units.
type Winnings struct {
	WinPer100      float64 `json:"win_per_100"`
	WinErrorPer100 float64 `json:"win_error_per_100"`
	SDPerRound     float64 `json:"sd_per_round"`
	AverageBet     float64 `json:"average_bet"`
	// SatOutPercent is the share of the rounds in which the bet was 0.
	SatOutPercent float64 `json:"sat_out_percent,omitzero"`
	// Score and N0 are absent for a losing game.
	Score                  *float64     `json:"score,omitzero"`
	N0                     *float64     `json:"n0,omitzero"`
	RiskOfRuinPercent      *float64     `json:"risk_of_ruin_percent,omitzero"`
	RiskOfRuinErrorPercent *float64     `json:"risk_of_ruin_error_percent,omitzero"`
	ByCount                []countEntry `json:"by_count"`
}

// NewSimReport returns the report of a simulation's result.
func NewSimReport(s Study, r strategy.Result) SimReport {
	report := SimReport{r.Rounds(), percent(r.HouseEdge()), percent(r.StandardError()), nil, s}
	if s.Count == strategy.NoCount {
		return report
	}
	win, sd := r.Win(), r.Deviation()
	w := &Winnings{
		WinPer100: percent(win), WinErrorPer100: percent(r.WinError()),
		SDPerRound: round(sd, jsonDecimals), AverageBet: round(r.AverageBet(), jsonDecimals), ByCount: byCount(r),
		SatOutPercent: percent(float64(r.SatOut()) / float64(max(r.Rounds(), 1))),
	}
	if win > 0 && sd > 0 {
		n0 := sd * sd / (win * win)
		w.Score, w.N0 = new(round(1e6/n0, jsonDecimals)), new(round(n0, 3))
	}
	if s.Bankroll > 0 {
		w.RiskOfRuinPercent = new(percent(r.RiskOfRuin(s.Bankroll)))
		w.RiskOfRuinErrorPercent = new(percent(r.RiskOfRuinError(s.Bankroll)))
	}
	report.Winnings = w
	return report
}

// Text returns the report for people. It names no time, so that a seed always gives the same text.
func (r SimReport) Text(v console.View) string {
	shuffle := v.T("odds.rules.every-round")
	if p := r.study.Rules.Penetration; p > 0 {
		shuffle = v.T("odds.rules.penetration", v.Float(percent(p), -1))
	}
	head := heading(v, r.title(v), append(HouseRules(v, r.study.Rules), shuffle))
	var bars, notes, warning []string
	if r.Winnings != nil && r.Rounds > 0 {
		bars, notes = countBars(v, r.ByCount), footnote(v, r.notes(v))
	}
	switch {
	case r.Rounds < r.study.Rounds:
		warning = console.Wrap(v.Paint(console.Warning, v.T("odds.sim.stopped", v.Int64(r.study.Rounds))), textWidth(v))
	case r.Winnings != nil && math.Abs(r.WinPer100) < 2*r.WinErrorPer100:
		warning = console.Wrap(v.Paint(console.Warning, v.T("odds.sim.unsure")), textWidth(v))
	}
	// The figures come after the bars, so that they stay in view in a short window.
	return page(head, bars, r.figures(v), notes, warning)
}

func (r SimReport) title(v console.View) string {
	if r.Winnings == nil {
		return v.T("odds.sim.title")
	}
	bets := []string{"1"}
	for i, units := range r.study.Bets {
		bets = append(bets[:i], strconv.Itoa(units))
	}
	return v.T("odds.sim.title-count", CountName(v, r.study.Count), strings.Join(bets, "-"), v.T("odds.sim.indices."+r.study.IndexSet))
}

func (r SimReport) figures(v console.View) []string {
	var lines []string
	row := func(key, value string) {
		lines = append(lines, "  "+console.Pad(v.T(key), 20)+console.PadLeft(value, 16))
	}
	row("odds.sim.rounds", v.Int64(r.Rounds))
	switch {
	case r.Rounds == 0:
	case r.Winnings == nil:
		row("odds.sim.edge", v.Paint(console.Strong, v.Float(r.HouseEdgePercent, 4)+"%"))
		if r.Rounds > 1 {
			row("odds.sim.error", v.Float(r.StandardErrorPercent, 4)+"%")
		}
	default:
		row("odds.sim.win", v.Paint(console.Strong, signed(v, r.WinPer100, 3)))
		if r.Rounds > 1 {
			row("odds.sim.error", v.Float(r.WinErrorPer100, 3))
			row("odds.sim.deviation", v.Float(r.SDPerRound, 3))
		}
		if r.SatOutPercent > 0 {
			row("odds.sim.sat-out", v.Float(r.SatOutPercent, 1)+"%")
		}
		row("odds.sim.average-bet", v.Float(r.AverageBet, 3))
		edge := "odds.sim.edge"
		if r.HouseEdgePercent < 0 {
			edge = "odds.sim.own-edge"
		}
		row(edge, v.Float(math.Abs(r.HouseEdgePercent), 3)+"%")
		if r.Score != nil {
			row("odds.sim.score", v.Float(*r.Score, 2))
			row("odds.sim.n0", v.Float(*r.N0, 0))
		}
		if r.RiskOfRuinPercent != nil && r.Rounds > 1 {
			decimals := trustedDecimals(*r.RiskOfRuinErrorPercent)
			row("odds.sim.bankroll", v.Float(r.study.Bankroll, -1))
			row("odds.sim.ruin", v.Paint(console.Strong, v.Float(*r.RiskOfRuinPercent, decimals)+"%"))
			row("odds.sim.error", v.Float(*r.RiskOfRuinErrorPercent, decimals)+"%")
		}
	}
	return lines
}

// trustedDecimals is how many it takes to reach the first digit of a standard error, up to four.
func trustedDecimals(standardError float64) int {
	if standardError == 0 {
		return 0
	}
	return int(min(max(math.Ceil(-math.Log10(standardError)), 0), 4))
}

func (r SimReport) notes(v console.View) string {
	notes := v.T("odds.sim.note")
	if r.Score != nil {
		notes += " " + v.T("odds.sim.note-score")
	}
	if slices.ContainsFunc(r.ByCount, countEntry.rare) {
		notes += " " + v.T("odds.sim.note-rare")
	}
	return notes
}
