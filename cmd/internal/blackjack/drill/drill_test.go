package drill

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/games/games/blackjack"
	"github.com/games/games/blackjack/strategy"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func view(lang i18n.Lang) console.View { return console.View{Printer: i18n.New(lang)} }

// An exchange is a question and its verdict.
type exchange struct {
	Hand, Up, Answer string
	Cards            []string
	Correct          bool
}

// sit types lines at a drill, and returns what was asked and the last event.
func sit(t *testing.T, d Drill, o Options, lines string) (asked []exchange, last string) {
	t.Helper()
	var out, errs strings.Builder
	con, err := console.Open(console.Config{Mode: console.JSON, In: strings.NewReader(lines), Out: &out, Err: &errs, View: view(i18n.English)})
	must(t, err)
	must(t, d.Run(t.Context(), con, o))
	con.Close()
	if errs.Len() > 0 {
		t.Errorf("warned: %s", &errs)
	}
	for last = range strings.Lines(out.String()) {
		if strings.HasPrefix(last, `{"event":"drill"`) {
			asked = append(asked, exchange{})
		}
		must(t, json.Unmarshal([]byte(last), &asked[len(asked)-1], json.MatchCaseInsensitiveNames(true)))
	}
	return asked, strings.TrimSpace(last)
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func allDrills(t *testing.T) map[string]Drill {
	t.Helper()
	hands, err := Hands(blackjack.CasinoRules(), 0)
	must(t, err)
	indices, err := Indices(t.Context(), blackjack.CasinoRules(), strategy.HiLo)
	must(t, err)
	return map[string]Drill{"hands": hands, "indices": indices, "count": Count(strategy.Zen, time.Second)}
}

func TestMissesComeFirstInTheNextSitting(t *testing.T) {
	for name, d := range allDrills(t) {
		// Every move question takes one of the two words, and refuses the other.
		lines, place := strings.Repeat("stand\nno\n", 9), func(e exchange) string { return e.Hand + e.Up + e.Answer }
		if name == "count" {
			lines, place = strings.Repeat("0\n", 9), func(e exchange) string { return strings.Join(e.Cards, "") }
		}
		dataDir := t.TempDir()
		first, _ := sit(t, d, Options{retryAfter + 1, seeded(1), dataDir}, lines)
		var missed, again []string
		for _, e := range first {
			if !e.Correct {
				missed = append(missed, place(e))
			}
		}
		second, _ := sit(t, d, Options{max(len(missed), 1), seeded(2), dataDir}, lines)
		for _, e := range second {
			again = append(again, place(e))
		}
		slices.Sort(missed)
		slices.Sort(again)
		if !slices.Equal(again, missed) {
			t.Errorf("%s: missed %v, and was then asked %v", name, missed, again)
		}
	}
}

func TestAMissComesBackInTheSameSittingAndIsRecordedOnce(t *testing.T) {
	d, err := Hands(blackjack.CasinoRules(), strategy.Soft)
	must(t, err)
	d.items = d.items[70:80] // soft 20, which always stands
	dataDir := t.TempDir()
	asked, end := sit(t, d, Options{25, seeded(1), dataDir}, "hit\n"+strings.Repeat("stand\n", 30))
	if asked[retryAfter+1].Up != asked[0].Up || end != `{"event":"end","right":24,"asked":25}` {
		t.Errorf("asked %v, and ended with %s", asked, end)
	}
	if next, _ := sit(t, d, Options{1, seeded(2), dataDir}, "stand\n"); next[0].Up != asked[0].Up {
		t.Errorf("missed %v, but the next sitting began with %v", asked[0], next[0])
	}
}

func TestEveryIndexIsAskedOnBothSidesWithHandsThatItDecides(t *testing.T) {
	rules := blackjack.CasinoRules()
	rules.Decks, rules.Surrender, rules.HitSoft17 = 1, true, true
	for _, count := range strategy.Counts() {
		d, err := Indices(t.Context(), rules, count)
		must(t, err)
		if len(d.items) < 36 {
			t.Errorf("%v has %d items", count, len(d.items))
		}
		random := seeded(3)
		for _, it := range d.items {
			for range 5 {
				q := it.pose(random).(moveQuestion)
				move, index := q.Answer(q.book)
				distinct := slices.Compact(slices.Sorted(slices.Values(append(q.Cards, q.Up))))
				if !strings.HasSuffix(it.id, " "+move.String()) || index == (strategy.Index{}) || len(distinct) != len(q.Cards)+1 {
					t.Fatalf("%v, %s: asked %+v, whose answer is %v", count, it.id, q.Spot, move)
				}
			}
		}
	}
}

func TestTheCountAskedIsThatOfTheCards(t *testing.T) {
	asked, _ := sit(t, Count(strategy.HiLo, 0), Options{50, seeded(1), ""}, "two\n\n1.5\n"+strings.Repeat("+1\n", 50))
	for _, e := range asked {
		running := 0
		for _, card := range e.Cards {
			running += strings.Count("23456", card[:1]) - strings.Count("1JQKA", card[:1])
		}
		if e.Answer != strconv.Itoa(running) || e.Correct != (running == 1) {
			t.Errorf("got %+v for a count of %d", e, running)
		}
	}
}

// Players' histories are stored under these.
func TestItemsKeepTheirIdentities(t *testing.T) {
	want := map[string]string{"hands": "hard 8 v A hit", "indices": "insurance v A decline 3 insure insure", "count": "3C 8H 8S QS 9D 8D"}
	for name, d := range allDrills(t) {
		if d.items[0].id != want[name] {
			t.Errorf("%s: got %q, want %q", name, d.items[0].id, want[name])
		}
	}
}

func TestPicturesFitTheSmallestWindow(t *testing.T) {
	drills := allDrills(t)
	drills["true count"], drills["in eight decks"] = TrueCount(1), TrueCount(blackjack.MaxDecks)
	drills["all at once"] = Count(strategy.Zen, 0)
	for _, lang := range []i18n.Lang{i18n.English, i18n.Portuguese} {
		v := view(lang)
		v.Width, v.Height = 39, 5
		for name, d := range drills {
			for _, it := range d.items[:min(len(d.items), 36)] {
				for _, frame := range []int{0, asking, answered} {
					if lines := it.pose(seeded(1)).draw(v, frame); len(lines) > v.Height || console.Widest(lines) > v.Width {
						t.Fatalf("%s does not fit:\n%s", name, strings.Join(lines, "\n"))
					}
				}
			}
		}
	}
}

func TestAMoveIsTakenByItsLetterNumberOrName(t *testing.T) {
	d, err := Hands(blackjack.CasinoRules(), strategy.Pair)
	must(t, err)
	d.items = d.items[70:80] // eights, which are always split
	asked, _ := sit(t, d, Options{6, seeded(1), ""}, "split\np\n4\nDividir\ns\ncarta\n")
	for i, e := range asked {
		if e.Correct != (i < 4) || len(asked) != 6 {
			t.Errorf("answer %d of %d: %+v", i+1, len(asked), e)
		}
	}
}

func TestLongHandsAreAskedAndCanOnlyHitOrStand(t *testing.T) {
	rules := blackjack.CasinoRules()
	rules.Surrender = true
	d, err := Hands(rules, 0)
	must(t, err)
	answers, sizes, random := map[string]blackjack.Move{}, map[int]int{}, seeded(1)
	for _, it := range d.items {
		q := it.pose(random).(moveQuestion)
		points, _ := rules.Points(q.Cards)
		distinct := slices.Compact(slices.Sorted(slices.Values(append(q.Cards, q.Up))))
		sizes[len(q.Cards)]++
		if len(q.Cards) > 2 {
			answers[q.cell.String()], _ = q.Answer(q.book)
			if points != q.cell.value || len(q.Moves) != 2 || len(distinct) != len(q.Cards)+1 {
				t.Errorf("%s: asked %+v", it.id, q.Spot)
			}
		}
	}
	// Two cards would double the first three, and surrender the last.
	for cell, want := range map[string]blackjack.Move{
		"soft 18 v 4": blackjack.Stand, "soft 17 v 4": blackjack.Hit, "hard 11 v 6": blackjack.Hit, "hard 16 v 9": blackjack.Hit,
	} {
		if answers[cell] != want || sizes[3] == 0 || sizes[4] == 0 {
			t.Errorf("%s: got %v, want %v; the hands' sizes are %v", cell, answers[cell], want, sizes)
		}
	}
}

func TestTheTrueCountAskedIsTheOneThatTheTableUses(t *testing.T) {
	for _, decks := range []int{1, 2, 6} {
		for _, it := range TrueCount(decks).items {
			q := it.pose(nil).(trayQuestion)
			// Unseen eights count for nothing in Hi-Lo, tens for +1 and twos for -1.
			var table blackjack.Table
			table.Unseen[9], table.Unseen[1] = max(q.running, 0), max(-q.running, 0)
			rest := int(52*q.left()) - table.Unseen[9] - table.Unseen[1]
			for _, neutral := range []int{6, 7, 8} {
				table.Unseen[neutral] = min(rest, 63)
				rest -= table.Unseen[neutral]
			}
			pairs := rest / 2
			table.Unseen[9], table.Unseen[2] = table.Unseen[9]+pairs, pairs
			running, want := strategy.HiLo.At(table)
			if rest%2 != 0 {
				continue // no such shoe is this easy to make
			}
			if got, _ := q.judge(view(i18n.English), console.Answer{Text: strconv.Itoa(want)}); running != q.running || !got.Correct {
				t.Errorf("%+v: the table has %d and %d, and the drill %s", q, running, want, got.Answer)
			}
		}
	}
}

func TestEveryHandAskedHasItsPlaceInTheChart(t *testing.T) {
	d, err := Hands(blackjack.CasinoRules(), 0)
	must(t, err)
	for _, it := range d.items {
		s := sitting{Drill: Drill{items: []item{it}}, history: store.NewHistory(d.name, "", []string{it.id})}
		must(t, s.history.Record(0, false))
		if q := it.pose(seeded(1)).(moveQuestion); s.result().record[q.cell].standing != missed {
			t.Errorf("%s was missed, and is not marked", it.id)
		}
	}
}

func TestAVerdictUnderTheNextQuestionIsCalledThePreviousOnes(t *testing.T) {
	s := sitting{Drill: TrueCount(6), frame: asking, verdict: &verdict{Correct: true, Reason: "2"}}
	s.current = s.items[0].pose(seeded(1))
	if got := s.draw(console.Layout{View: view(i18n.English), FullWidth: 80}).Status; got != "Previous question: Right: 2." {
		t.Error(got)
	}
}
