package rulesfile

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/games/games/quiz"
)

// TestPayouts plays up to every rung and leaves it in each of the three ways.
func TestPayouts(t *testing.T) {
	const k = 1000
	for name, want := range map[string]struct {
		win, miss []int64
		levels    string
		lifelines map[quiz.Lifeline]int
	}{
		"classic": {
			win:    []int64{1 * k, 5 * k, 10 * k, 30 * k, 50 * k, 100 * k, 300 * k, 500 * k, 1000 * k},
			miss:   make([]int64, 9),
			levels: "eeemmmhhh", lifelines: map[quiz.Lifeline]int{quiz.Skip: 3, quiz.Help: 2},
		},
		"milhao": {
			win:    []int64{1 * k, 2 * k, 3 * k, 4 * k, 5 * k, 10 * k, 20 * k, 30 * k, 40 * k, 50 * k, 100 * k, 200 * k, 300 * k, 400 * k, 500 * k, 1000 * k},
			miss:   []int64{0, 500, 1 * k, 1500, 2 * k, 2500, 5 * k, 10 * k, 15 * k, 20 * k, 25 * k, 50 * k, 100 * k, 150 * k, 200 * k, 0},
			levels: "eeeeemmmmmhhhhhh", lifelines: map[quiz.Lifeline]int{quiz.Skip: 3, quiz.Students: 1, quiz.Audience: 1, quiz.Cards: 1},
		},
		"millionaire": {
			win:    []int64{100, 200, 300, 500, 1 * k, 2 * k, 4 * k, 8 * k, 16 * k, 32 * k, 64 * k, 125 * k, 250 * k, 500 * k, 1000 * k},
			miss:   []int64{0, 0, 0, 0, 0, 1 * k, 1 * k, 1 * k, 1 * k, 1 * k, 32 * k, 32 * k, 32 * k, 32 * k, 32 * k},
			levels: "eeeeemmmmmhhhhh", lifelines: map[quiz.Lifeline]int{quiz.Fifty: 1, quiz.Audience: 1, quiz.Phone: 1},
		},
	} {
		rules, err := Load(name)
		if err != nil {
			t.Fatal(err)
		}
		if len(rules.Ladder) != len(want.win) || !reflect.DeepEqual(rules.Lifelines, want.lifelines) || rules.NoLifelinesOnLast != (name == "milhao") {
			t.Fatalf("%s: %+v", name, rules)
		}
		stop := append([]int64{0}, want.win...)
		for rung := range want.win {
			right, stopped, missed := climbTo(t, rules, rung), climbTo(t, rules, rung), climbTo(t, rules, rung)
			shown := right.Turn().Stakes
			answer(t, right, 0)
			stopped.Stop()
			answer(t, missed, 1)
			paid := quiz.Stakes{Win: right.Prize(), Stop: stopped.Prize(), Miss: missed.Prize()}
			if stakes := (quiz.Stakes{Win: want.win[rung], Stop: stop[rung], Miss: want.miss[rung]}); shown != stakes || paid != stakes {
				t.Errorf("%s, rung %d: shows %+v and pays %+v, want %+v", name, rung+1, shown, paid, stakes)
			}
			if level := rules.Ladder[rung].Level; level.String()[0] != want.levels[rung] {
				t.Errorf("%s, rung %d is %s", name, rung+1, level)
			}
		}
	}
}

func climbTo(t *testing.T, rules quiz.Rules, rung int) *quiz.Game {
	t.Helper()
	questions := slices.Repeat([]quiz.Question{quiz.NewChoice("?", 0, "w", "x", "y", "z")}, rules.Questions())
	games, err := quiz.NewGames(rules, quiz.NewDeck(questions, rand.New(rand.NewPCG(1, 1))), 1)
	if err != nil {
		t.Fatal(err)
	}
	for range rung {
		answer(t, games[0], 0)
	}
	return games[0]
}

// answer chooses the option so many places after the right one.
func answer(t *testing.T, game *quiz.Game, off int) {
	t.Helper()
	if _, err := game.Answer((game.Turn().Item.KeyPlace() + off) % 4); err != nil {
		t.Fatal(err)
	}
}

func TestBadFilesGetPlaceAndCause(t *testing.T) {
	for text, want := range map[string][]string{
		"{\n \"ladder\": [10,\n   5]}":                          {"3:4: the ladder must rise, but 5 comes after 10"},
		`{"ladder": [5, 5]}`:                                    {"1:16: the ladder must rise"},
		`{"ladder": [1], "lifelines": {"pray": 1}}`:             {`1:31: there is no lifeline "pray"; the lifelines are skip, help`},
		`{"ladder": [1, 2], "safety_nets": [3]}`:                {"1:36: the safety net 3 is not a prize"},
		`{"ladder": [1], "miss": "safety-net"}`:                 {"1:25: \"safety-net\" needs"},
		`{"ladder": [1], "miss": "half", "safety_nets": [1]}`:   {"1:48: safety nets do nothing"},
		`{"ladder": [1], "miss": "all"}`:                        {`1:25: "miss" is "all"`},
		`{"ladder": [1, 2], "levels": {"easy": 3}}`:             {`1:30: "levels" counts 3 rungs, but the ladder has 2`},
		`{"ladder": [1.000, "2", -3]}`:                          {"1:13: write 1.000 with no separators: 1000", "1:25: \"ladder\" takes whole"},
		`{"name": "ç", "lader": [1]}`:                           {`1:1: "ladder" must list`, `1:15: there is no field "lader"`},
		`{"ladder": 7}`:                                         {`1:12: "ladder" must be a list`},
		`{"ladder": [1], "ladder": [2]}`:                        {`1:17: "ladder" is given twice`},
		`{"ladder": [1], "last_question": {"no_lifelines": 1}}`: {`1:51: "no_lifelines" must be true or false`},
		`{"version": 2, "tiers": []}`:                           {"1:13: this file is of version 2"},
		`{"ladder": [1,,2]}`:                                    {"1:15: a value is missing"},
		`{"ladder": [1 2]}`:                                     {"1:15: a comma is missing"},
		`{"ladder" [1]}`:                                        {`1:11: a colon is missing before this`},
		`{"ladder": [1}`:                                        {"1:14: a ] is missing"},
		`{"name": "x}`:                                          {`1:10: this " is never closed`},
		`{"ladder": [1,000]}`:                                   {"1:15: the comma before 000"},
		`{"ladder": [1.000.000, 2.5, null]}`:                    {"1:13: write 1.000.000 with no separators: 1000000", "1:24: ", "1:29: "},
		`null`:                                                  {`1:1: "ladder" must list`},
		`{"ladder": [1]} x`:                                     {"1:17: nothing may follow"},
		``:                                                      {`1:1: "ladder" must list`},
		`[1]`:                                                   {"1:1: braces are expected"},
		strings.Repeat(" ", maxFileSize+1):                      {"1:1: this is over 64 KiB"},
	} {
		_, err := parse("r.json", []byte(text))
		var invalid *InvalidError
		if !errors.As(err, &invalid) || !slices.EqualFunc(strings.Split(err.Error(), "\n"), want, func(got, want string) bool {
			return strings.HasPrefix(got, "r.json:"+want)
		}) {
			t.Errorf("%.60s\ngot  %v\nwant %q", text, err, want)
		}
	}
}

func TestSmallestFileHoweverSaved(t *testing.T) {
	const text = "{\r\n\"currency\": \"€\",\r\n\"ladder\": [1, 2, 3], \"safety_nets\": [2]}\r\n"
	want := quiz.Rules{
		Name: "turma", Currency: "€", Miss: quiz.MissPaysSafetyNet, Lifelines: map[quiz.Lifeline]int{},
		Ladder: []quiz.Rung{{Prize: 1, Level: quiz.Easy}, {Prize: 2, Level: quiz.Medium, SafetyNet: true}, {Prize: 3, Level: quiz.Hard}},
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	windows, _ := charmap.Windows1252.NewEncoder().String(text)
	for _, saved := range []string{
		text, "```json\n" + text + "```", "\ufeff" + text, utf16, windows,
		"// ours\n{\"currency\": \"\\u20ac\", /* three */ \"ladder\": [1.0, 2e0, \"3\",], # a net\n\"safety_nets\": [2.00],}",
		`{'currency': '€', ladder: [1, 2, 3], 'Safety-Nets': [2], miss: 'Safety net', confirm: False, name: None}`,
		`{“currency”: “€”, “ladder”: [1, 2, 3], “safety_nets”: [2]}`,
	} {
		if got, err := parse("dir/turma.json", []byte(saved)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q read as %+v, %v", saved, got, err)
		}
	}
}

func TestRulesOfTheFirstReleaseOpen(t *testing.T) {
	for _, name := range Names() {
		old, err := Load("testdata/ffcaef1/" + name + ".json")
		now, _ := Load(name)
		if now.Confirm != (name != Default) {
			t.Errorf("%s: confirm is %v", name, now.Confirm)
		}
		now.Name, now.Confirm = old.Name, false
		if err != nil || !reflect.DeepEqual(old, now) {
			t.Errorf("%s read as %+v, %v", name, old, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"ladder": [1, 2], "levels": {"easy": 2}, "safety_nets": [1], "lifelines": {"skip": 1}}`))
	f.Add([]byte(`{"version": 1, "ladder": [9], "miss": "half", "last_question": {"no_lifelines": true}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		rules, err := parse("r.json", data)
		if err == nil {
			climbTo(t, rules, len(rules.Ladder))
		} else if !strings.HasPrefix(err.Error(), "r.json:") {
			t.Errorf("no place in %q", err)
		}
	})
}
