package main

import (
	"slices"
	"testing"
	"time"
)

func medianMilliseconds(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// timeGames plays games at seven seats. It times each from the word that starts it to the
// first prompt, and from a word that takes a card to the table that shows it.
func timeGames(b *testing.B, args ...string) (start, card float64) {
	b.Helper()
	const games = 9
	names := numberedNames(7)
	seats := sitDown(b, writeRingFile(b, names...), names, args...)
	casino := slices.Contains(args, "casino")
	var starts, cards []time.Duration
	timed := func(times *[]time.Duration, s *seatProcess, word string, done func(tableEvent) bool) {
		began := time.Now()
		s.say(word)
		s.until("", done)
		*times = append(*times, time.Since(began))
	}
	prompted := func(e tableEvent) bool { return e.Kind == "turn" || e.Kind == "bet" }
	for game := range games {
		if game > 0 {
			seats[0].next("result")
			seats[0].next("prompt")
		}
		if casino {
			timed(&starts, seats[0], "new", prompted)
			seats[0].say("pass")
			for _, s := range seats[1:6] {
				s.answer("bet", "pass")
			}
			seats[6].until("", prompted)
			timed(&cards, seats[6], "10", func(e tableEvent) bool { return len(e.Dealer.Cards) > 0 })
			seats[6].standToTheEnd()
			continue
		}
		seats[0].say("new")
		seats[0].until("prompt", func(e tableEvent) bool { return e.Kind == "confirm" })
		timed(&starts, seats[0], "yes", prompted)
		timed(&cards, seats[0], "card", func(e tableEvent) bool { return e.Event == "card" })
		for _, s := range seats[:6] {
			s.standAndPass()
		}
		seats[6].standToTheEnd()
	}
	for _, s := range seats {
		s.kill()
	}
	return medianMilliseconds(starts), medianMilliseconds(cards)
}

func (s *seatProcess) standToTheEnd() {
	s.tb.Helper()
	s.until("", func(e tableEvent) bool {
		if word := map[string]string{"turn": "stand", "insurance": "no"}[e.Kind]; word != "" {
			s.say(word)
		}
		return e.Event == "result"
	})
}

// BenchmarkTargetFairDeal compares fair games of seven seats with open ones, by the median of nine. A card
// may take 50 ms more. The start may take 300 ms in the casino, and 1,500 under simple rules.
func BenchmarkTargetFairDeal(b *testing.B) {
	for _, rules := range []string{"casino", "simple"} {
		b.Run(rules, func(b *testing.B) {
			for b.Loop() {
				openStart, openCard := timeGames(b, "--rules", rules, "--seed", "1")
				start, card := timeGames(b, "--rules", rules)
				b.ReportMetric(start, "ms/start")
				b.ReportMetric(openStart, "ms/open-start")
				b.ReportMetric(card-openCard, "ms-more/card")
				b.ReportMetric(card/openCard, "x-open/card")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkTargetFairFullTable has 32 bots play one simple game, and reports the processor
// time of a seat, from its start to its exit. The target is 2 s.
func BenchmarkTargetFairFullTable(b *testing.B) {
	for b.Loop() {
		_, open := playBots(b, 32, 1, "--seed", "1")
		_, fair := playBots(b, 32, 1)
		b.ReportMetric(medianMilliseconds(fair)/1000, "s-cpu/seat")
		b.ReportMetric(slices.Max(fair).Seconds(), "s-cpu/busiest-seat")
		b.ReportMetric(medianMilliseconds(fair)/medianMilliseconds(open), "x-open")
	}
	b.ReportMetric(0, "ns/op")
}
