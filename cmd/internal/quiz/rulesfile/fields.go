package rulesfile

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/games/games/quiz"
)

const (
	formatVersion = 1
	maxRungs      = 100
	maxUses       = 99
	maxPrize      = 1_000_000_000_000_000 // exact in any program's JSON numbers
)

func (r *reader) readRules(root node) {
	version := root.member("version")
	if n, err := strconv.Atoi(version.text); err == nil && n > formatVersion {
		r.fail(version, "rules.newer", version.text)
		return
	}
	root = r.object(root, "rules.unknown-field",
		"version", "name", "currency", "ladder", "levels", "miss", "safety_nets", "lifelines", "last_question", "confirm")
	if root.absent() {
		if len(r.faults) == 0 {
			r.readLadder(root) // to say that there is none
		}
		return
	}
	r.number(version, 1, formatVersion)
	r.rules.Name = cmp.Or(r.word(root.member("name")), r.rules.Name)
	r.rules.Currency = r.word(root.member("currency"))
	if r.readLadder(root) {
		r.readLevels(root.member("levels"))
		r.readSafetyNets(root.member("safety_nets"))
	}
	r.readMiss(root.member("miss"), root.member("safety_nets"))
	r.readLifelines(root.member("lifelines"))

	r.rules.Confirm = r.flag(root.member("confirm"))

	last := r.object(root.member("last_question"), "rules.unknown-field", "no_lifelines", "miss_pays_nothing")
	r.rules.NoLifelinesOnLast = r.flag(last.member("no_lifelines"))
	r.rules.NothingOnLastMiss = r.flag(last.member("miss_pays_nothing"))
}

// readLadder reports whether there is a ladder to check the rest against.
func (r *reader) readLadder(root node) bool {
	ladder := root.member("ladder")
	prizes := r.list(ladder)
	if len(prizes) == 0 || len(prizes) > maxRungs {
		if ladder.absent() || ladder.kind == kindList {
			r.fail(node{at: max(root.at, ladder.at)}, "rules.ladder-size", strconv.Itoa(maxRungs))
		}
		return false
	}
	var below int64
	for _, item := range prizes {
		prize, ok := r.number(item, 1, maxPrize)
		if ok && prize <= below {
			r.fail(item, "rules.ladder-falls", item.text, strconv.FormatInt(below, 10))
		}
		r.rules.Ladder, below = append(r.rules.Ladder, quiz.Rung{Prize: prize}), prize
	}
	return true
}

// readLevels splits the ladder in thirds unless the file says otherwise.
func (r *reader) readLevels(levels node) {
	ladder := r.rules.Ladder
	for i := range ladder {
		ladder[i].Level = quiz.Easy + quiz.Level(3*i/len(ladder))
	}
	faultsBefore := len(r.faults)
	levels = r.object(levels, "rules.unknown-field", "easy", "medium", "hard")
	var perRung []quiz.Level
	for level := quiz.Easy; level <= quiz.Hard; level++ {
		count, _ := r.number(levels.member(level.String()), 0, maxRungs)
		perRung = append(perRung, slices.Repeat([]quiz.Level{level}, int(count))...)
	}
	switch {
	case levels.absent() || len(r.faults) > faultsBefore:
	case len(perRung) != len(ladder):
		r.fail(levels, "rules.levels-sum", strconv.Itoa(len(perRung)), strconv.Itoa(len(ladder)))
	default:
		for i, level := range perRung {
			ladder[i].Level = level
		}
	}
}

func (r *reader) readSafetyNets(nets node) {
	for _, item := range r.list(nets) {
		prize, ok := r.number(item, 1, maxPrize)
		if i := slices.IndexFunc(r.rules.Ladder, func(rung quiz.Rung) bool { return rung.Prize == prize }); i >= 0 {
			r.rules.Ladder[i].SafetyNet = true
		} else if ok {
			r.fail(item, "rules.net-off-ladder", item.text)
		}
	}
}

// readMiss lets safety nets imply the rule that they serve.
func (r *reader) readMiss(miss, nets node) {
	hasNets := len(nets.children) > 0
	switch word := plainWord(miss.text); {
	case word == "safety-net", miss.absent() && hasNets:
		r.rules.Miss = quiz.MissPaysSafetyNet
		if !hasNets {
			r.fail(miss, "rules.nets-missing")
		}
		return
	case word == "half":
		r.rules.Miss = quiz.MissPaysHalf
	case word != "nothing" && !miss.absent():
		r.fail(miss, "rules.unknown-miss", miss.text)
		return
	}
	if hasNets {
		r.fail(nets, "rules.nets-unused", miss.text)
	}
}

func (r *reader) readLifelines(lifelines node) {
	var names []string
	for _, l := range quiz.Lifelines() {
		names = append(names, string(l))
	}
	r.rules.Lifelines = map[quiz.Lifeline]int{}
	for _, member := range r.object(lifelines, "rules.unknown-lifeline", names...).children {
		if uses, _ := r.number(member, 0, maxUses); uses > 0 {
			r.rules.Lifelines[quiz.Lifeline(member.name)] = int(uses)
		}
	}
}
