package protocol_test

import (
	"crypto/ed25519"
	"crypto/sha512"
	"encoding/binary"
	"flag"
	"fmt"
	"slices"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/fair"
	"github.com/games/games/ringnet/internal/protocol"
)

var fairSchedules = flag.Uint64("fair-schedules", uint64(len(lies)), "how many schedules TestFairGames runs")

// lies are what the liar of a schedule may tell.
var lies = []string{"none", "part", "share", "shuffle", "mask", "help", "move", "absence", "receipt", "commit"}

// A liar is a host that runs the honest machine, and tells one kind of lie whenever it can.
type liar struct {
	host     int
	lie      string
	victim   int             // of a false share
	payloads map[string]bool // that are false
}

// payload returns what a host writes in place of the game after its act.
func (l *liar) payload(f *fairTable, h *host, me *fair.Seat, before, after fair.Game) []byte {
	if h.seat != l.host {
		return f.pack(after)
	}
	switch kind := after.Last.Kind; {
	case l.lie == "share" && kind == fair.AddKey:
		cheat, t := *me, h.last()
		cheat.Keys = slices.Clone(me.Keys)
		if victim := slices.Index(t.Order.List(t.Members), l.victim); victim >= 0 {
			cheat.Keys[victim] = me.Keys[me.Me]
		}
		after, _ = cheat.Duty(before, fair.Room{})
		return f.pack(after) // which all but the victim may take
	case l.lie == "part" && kind == fair.AddKey, l.lie == "mask" && kind == fair.Play && after.Last.Data != nil:
		after.Last.Data = slices.Clone(after.Last.Data)
		after.Last.Data[len(after.Last.Data)-32] ^= 1
	case l.lie == "shuffle" && kind == fair.Shuffle:
		// The deck as it was, in which every card is known, with the proof of a true shuffle.
		after.Deck, after.Last.Data = before.Deck, slices.Concat(before.Deck, after.Last.Data[len(before.Deck):])
	case l.lie == "move" && kind == fair.Play:
		after.Croupier = after.Croupier.Clone()
		after.Croupier.SetAway((me.Me + 1) % len(me.Keys))
		if after.Croupier.Over() || slices.ContainsFunc(before.Croupier.View(-1).Players, func(p blackjack.Player) bool { return p.Away }) {
			after.Croupier, after.Last.Move = before.Croupier, blackjack.Insure+99
		}
	case l.lie == "absence" && kind == fair.Play:
		other := fair.SeatsOf((me.Me + 1) % len(me.Keys))
		notes := make([][]byte, len(me.Keys))
		for seat := range notes {
			notes[seat] = me.Note(before, fair.Room{Absent: other, Overdue: other})
		}
		after.Croupier, after.Last = before.Croupier, fair.Act{Kind: fair.Absences, By: me.Me, Overdue: other, Notes: notes}
	default:
		return f.pack(after)
	}
	data := f.pack(after)
	l.payloads[string(data)] = true
	return data
}

// note returns what a host says in place of its note: for a liar, its help with another question, duly signed.
func (l *liar) note(h *host, me *fair.Seat, g fair.Game, note []byte) []byte {
	if h.seat != l.host || l.lie != "help" || g.Stage() != fair.Asking {
		return note
	}
	const head = 24 // the bytes that say what a note is about
	g.Question = g.Key.Coin(-1)
	other := (&fair.Seat{Table: me.Table, Me: me.Me, Secret: me.Secret}).Note(g, fair.Room{})
	body := slices.Concat(note[:head], other[head:len(other)-ed25519.SignatureSize])
	message := sha512.New()
	for _, part := range []string{"games deal 1", "note", me.ID, string(body)} {
		message.Write(append(binary.BigEndian.AppendUint64(nil, uint64(len(part))), part...))
	}
	return append(body, ed25519.Sign(me.Secret, message.Sum(nil))...)
}

// status returns what a host sends in place of its status.
func (l *liar) status(from *host, s *protocol.Status) *protocol.Status {
	if from.seat != l.host || s.Saved.Step < 2 {
		return s
	}
	forged := *s
	switch l.lie {
	case "receipt":
		forged.Saved.Receipts = slices.Repeat([][]byte{make([]byte, ed25519.SignatureSize)}, s.Game.Members.Len())
	case "commit":
		forged.Committed = s.Saved // with no receipt but its own
	}
	return &forged
}

// newFairSchedule gives each seed in turn another lie, and each lie both rules.
func newFairSchedule(seed uint64) (*schedule, *fairTable) {
	lie, rules := lies[seed%uint64(len(lies))], blackjack.CasinoRules()
	if (seed+seed/uint64(len(lies)))%2 == 0 || lie == "shuffle" || lie == "mask" {
		rules = blackjack.SimpleRules()
	}
	seats := 3 + int(seed%3)
	if lie == "none" {
		seats = 2 + int(seed/uint64(len(lies))%6)
	}
	s := &schedule{world: newWorld(seed, seats)}
	if s.chance(0.5) {
		s.useCodes()
	}
	f := newFairTable(s.world, rules)
	if lie != "none" {
		// The last of the first quorum both adds to the key and shuffles.
		f.liar = liar{host: seats / 2, lie: lie, victim: seats - 1, payloads: map[string]bool{}}
	}
	s.forge = f.liar.status
	return s, f
}

// calmGame has the first host start a game with everyone. It must end, and the liar be found out.
func (s *schedule) calmGame(f *fairTable) {
	for _, h := range s.hosts {
		s.boot(h)
		s.run(100 * ms)
	}
	s.run(sec)
	s.input(s.hosts[0], func() { s.start(s.hosts[0]) })
	game := s.oneGame()
	for _, h := range s.hosts {
		// Receipts and help are looked at only until a quorum's are found, so the liar's must come first.
		if h.seat != f.liar.host && (f.liar.lie == "receipt" || f.liar.lie == "help") {
			h.lag = 20 * ms
		}
	}
	s.within(time.Minute, "the game ends, in spite of the liar", func() bool {
		return s.all(func(h *host) bool { return h.seat == f.liar.host || h.last().Game == game && h.last().Last() })
	})
	if f.liar.host != protocol.Nobody && !slices.ContainsFunc(f.named, func(named protocol.Set) bool { return named != 0 }) {
		s.failf("nobody found the liar out")
	}
}

// stormyGames plays on through a storm. Then every game must end that has a majority who are honest, and have true shares.
func (s *schedule) stormyGames(f *fairTable) {
	const most = 4 // games, since each is dear
	s.act = func(h *host) {
		f.play(h)
		if s.restless && h.view.CanStart && len(s.judge.newest) < most && s.chance(0.1) {
			s.input(h, func() { s.start(h) })
		}
	}
	s.storm()
	s.weather, s.restless = weather{}, false
	for range 2 {
		s.heal()
		for _, h := range s.hosts {
			s.boot(h)
			s.thaw(h)
		}
		s.run(6*sec + protocol.Silence) // the last repairs and late messages
	}
	s.finishAll("games with an honest majority end", slices.DeleteFunc(s.gamesWithMajority(), func(game protocol.GameID) bool {
		honest, members := 0, 0
		for _, h := range s.hosts {
			if h.awake() && h.written.Game.ID == game {
				members = h.written.Game.Members.Len()
				if h.seat != f.liar.host && (f.liar.lie != "share" || h.seat != f.liar.victim) {
					honest++
				}
			}
		}
		return 2*honest <= members
	}))
}

// TestFairGames plays whole games of blackjack under the deal: one in calm, and more through
// the simulation's storm of crashes and partitions, with one seat that lies.
func TestFairGames(t *testing.T) {
	first, count := *firstSeed, *fairSchedules
	if *replay != 0 {
		first, count = *replay, 1
	}
	results, steps, refused := 0, 0, 0
	for seed := first; seed < first+count; seed++ {
		cryptotest.SetGlobalRandom(t, seed)
		s, f := newFairSchedule(seed)
		if *replay != 0 {
			s.log = func(line string) { fmt.Fprintln(t.Output(), line) }
		}
		if broken := attempt(func() { s.calmGame(f); s.stormyGames(f); results += f.checkResults() }); broken != "" {
			t.Fatalf("schedule %d, %s, lie %q, failed %s\nreplay: go test ./ringnet/internal/protocol -run FairGames -v -seed %[1]d",
				seed, s.describe(), f.liar.lie, broken)
		}
		steps, refused = steps+len(s.judge.history), refused+len(f.liar.payloads)
	}
	t.Logf("%d schedules passed: %d results, %d steps, %d false steps refused", count, results, steps, refused)
}
