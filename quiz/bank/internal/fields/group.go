package fields

import "github.com/games/games/quiz/bank/internal/record"

// A Group is what records inherit from the headings, lists and objects around them.
type Group struct {
	Level, Category, Passage record.Value
	KeepOrder                bool
}

// With returns g with a new level or category. A text too long to be either is
// ignored, as every record of the group would have to go through it.
func (g Group) With(role Role, v record.Value) Group {
	const longest = 256
	switch {
	case v.Text == "" || len(v.Text) > longest:
	case role == Level:
		g.Level = v
	case role == Category:
		g.Category = v
	}
	return g
}

// Named returns g with whatever the name of a subgroup says.
func (g Group) Named(name record.Value) Group {
	level, category := ParseGroup(name.Text)
	return g.With(Level, record.ValueAt(level, name.At)).With(Category, record.ValueAt(category, name.At))
}

// Levelled is like Named, for a name that would make a poor category.
func (g Group) Levelled(name record.Value) Group {
	return g.With(Level, g.Named(name).Level)
}
