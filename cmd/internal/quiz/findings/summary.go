package findings

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// summary counts the playable questions, by level and by category, and the findings.
func summary(v console.View, b *bank.Bank) string {
	total := v.N("bank.playable", len(b.Questions))
	if b.LeftOut > 0 {
		total += ", " + v.N("bank.left-out", b.LeftOut)
	}
	lines := []string{v.Paint(console.Strong, total)}
	for _, row := range [...][2]string{{v.T("bank.levels"), levels(v, b)}, {v.T("bank.categories"), categories(v, b)}} {
		if row[1] != "" {
			lines = append(lines, console.Hang("  "+console.Pad(row[0], len("categories: ")), row[1], v.Width)...)
		}
	}
	errors, warnings, notes := b.Count(bank.Error), b.Count(bank.Warning), b.Count(bank.Note)
	counts := v.N("bank.errors", errors) + ", " + v.N("bank.warnings", warnings)
	if notes > 0 {
		counts += ", " + v.N("bank.notes", notes)
	}
	worst := console.Good
	if errors > 0 {
		worst = console.Bad
	} else if warnings > 0 {
		worst = console.Warning
	}
	return strings.Join(append(lines, v.Paint(worst, counts)), "\n") + "\n"
}

func levels(v console.View, b *bank.Bank) string {
	if len(b.Questions) == 0 {
		return ""
	}
	var parts []string
	counts := b.Levels()
	for _, level := range [...]quiz.Level{quiz.Easy, quiz.Medium, quiz.Hard, quiz.NoLevel} {
		if counts[level] > 0 || level != quiz.NoLevel && counts[quiz.NoLevel] < len(b.Questions) {
			parts = append(parts, v.T("bank.level."+level.String())+" "+v.Int(counts[level]))
		}
	}
	return strings.Join(parts, ", ")
}

// categories lists the largest first.
func categories(v console.View, b *bank.Bank) string {
	const shown = 30
	counts, named := countCategories(b), 0
	names := slices.SortedFunc(maps.Keys(counts), func(x, y string) int { return cmp.Or(counts[y]-counts[x], cmp.Compare(x, y)) })
	var parts []string
	for i, name := range names {
		named += counts[name]
		if i < shown {
			parts = append(parts, quoted(name)+" "+v.Int(counts[name]))
		}
	}
	if len(names) > shown {
		parts = append(parts, v.N("bank.more-categories", len(names)-shown))
	}
	if named > 0 && named < len(b.Questions) {
		parts = append(parts, v.T("bank.no-category")+" "+v.Int(len(b.Questions)-named))
	}
	return strings.Join(parts, ", ")
}

func countCategories(b *bank.Bank) map[string]int {
	counts := map[string]int{}
	for i := range b.Questions {
		if name := b.Questions[i].Category; name != "" {
			counts[name]++
		}
	}
	return counts
}
