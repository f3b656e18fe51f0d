// Package strategy works out how to play the games of package blackjack.
//
// Start with [Hint], which values each legal move at a table from the cards not
// yet seen, or [HandOdds], which does so for any hand that is named.
// [Analyze] computes the strategy chart and the house edge of a rule set,
// [BotMove] plays a seat, and [Simulation] plays the chart for millions of rounds.
//
// For card counting, a [Count] gives the true count at a table, [ComputeIndices]
// finds the counts at which plays change, and a [Playbook] makes those plays.
// A Simulation measures what they and a spread of bets are worth.
//
// A value is the expected gain for each unit bet: -0.5 loses half the bet on
// average. Values are computed over every way the cards can fall, not sampled or looked up.
//
// Everything here is safe for concurrent use.
package strategy
