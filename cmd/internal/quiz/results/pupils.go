package results

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// rollNow adds to a stored class the pupils of its older copy who have left it.
func rollNow(dataDir string, then *roll.Class) *roll.Class {
	now, err := roll.Load(dataDir, then.Name)
	if err != nil {
		return then // the copy is enough
	}
	for _, p := range then.Pupils {
		if _, found := findIn(now.Pupils, p); !found {
			if slices.ContainsFunc(now.Pupils, func(other roll.Pupil) bool { return other.Number == p.Number }) {
				p.Number = 0
			}
			now.Pupils = append(now.Pupils, p)
		}
	}
	return now
}

// findIn goes by ID or, as a list may have been removed and added again, by a name that only one has.
func findIn(pupils []roll.Pupil, p roll.Pupil) (_ roll.Pupil, found bool) {
	if i := slices.IndexFunc(pupils, func(other roll.Pupil) bool { return other.ID == p.ID }); i >= 0 && p.ID != "" {
		return pupils[i], true
	}
	key := quiz.NameKey(p.Name)
	namesakes := slices.DeleteFunc(slices.Clone(pupils), func(other roll.Pupil) bool { return quiz.NameKey(other.Name) != key })
	if len(namesakes) == 1 {
		return namesakes[0], true
	}
	return p, false
}

// current returns a pupil as the class has her now.
func (b *Book) current(p roll.Pupil) roll.Pupil {
	if b.Roll != nil && p.ID != "" {
		p, _ = findIn(b.Roll.Pupils, p)
	}
	return p
}

// playerOf returns the index of a pupil's work, or -1.
func (b *Book) playerOf(p roll.Pupil) int {
	p = b.current(p)
	return slices.IndexFunc(b.Players, func(player Player) bool { return isSamePupil(player.Pupil, p) })
}

func isSamePupil(a, b roll.Pupil) bool {
	return a.ID == b.ID && (a.ID != "" || quiz.NameKey(a.Name) == quiz.NameKey(b.Name))
}

// WorkOf returns a pupil's results, unless she was absent or answered nothing.
func (b Book) WorkOf(p roll.Pupil) (_ Player, found bool) {
	if i := b.playerOf(p); i >= 0 && b.Players[i].hasAnswered() {
		return b.Players[i], true
	}
	return Player{}, false
}

// inRollOrder compares pupils by number. Those without one follow, and go 1, 2, 10 if they joined by numbers.
func inRollOrder() func(a, b roll.Pupil) int {
	names := collate.New(language.Und, collate.Numeric)
	return func(a, b roll.Pupil) int {
		// Less one, and unsigned, the missing number 0 becomes the largest.
		if order := cmp.Compare(uint(a.Number-1), uint(b.Number-1)); order != 0 {
			return order
		}
		return names.CompareString(a.Name, b.Name)
	}
}

func (b *Book) putInOrder() {
	order := inRollOrder()
	slices.SortFunc(b.Players, func(x, y Player) int { return order(x.Pupil, y.Pupil) })
	if b.Roll == nil {
		return
	}
	for _, p := range b.Saved.Plan.Class.Pupils {
		if b.playerOf(p) < 0 {
			b.Absentees = append(b.Absentees, b.current(p))
		}
	}
	slices.SortFunc(b.Absentees, order)
	for _, p := range b.Absentees {
		b.Absent = append(b.Absent, p.Name)
	}
}
