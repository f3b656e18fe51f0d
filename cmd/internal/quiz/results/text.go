package results

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// List draws the games as a table.
func List(v console.View, entries []Entry) string {
	if len(entries) == 0 {
		return v.T("results.none")
	}
	rows := [][]string{{"ID", v.T("results.date"), v.T("results.players"), v.T("results.questions"), v.T("results.bank")}}
	for _, e := range entries {
		bank := console.Clean(strings.TrimSpace(cmp.Or(e.Title, e.Bank) + " " + e.Class))
		if e.Resumable {
			bank += " " + v.Paint(console.Warning, v.T("results.unfinished"))
		}
		rows = append(rows, []string{console.Clean(e.ID), v.Date(e.Date.Local()), v.Int(e.Players), v.Int(e.Questions), bank})
	}
	return strings.Join(slices.Concat(table(v, rows, 2, 3), []string{""}, console.Wrap(v.T("results.hint"), v.Width)), "\n")
}

// table aligns rows under the first, with some columns of numbers on the right.
func table(v console.View, rows [][]string, numeric ...int) []string {
	lines := console.Columns(rows, numeric...)
	lines[0] = v.Paint(console.Strong, lines[0])
	return lines
}

// Text draws the pupils by the questions, and then how each question went.
func (b Book) Text(v console.View) string {
	title := v.T("results.title", console.Clean(b.ID), b.Name(v.Printer))
	legend := v.T("results.legend", v.RightMark(), v.WrongMark())
	lines := slices.Concat(console.Wrap(v.Paint(console.Gold, title), v.Width), b.grids(v), console.Wrap(v.Paint(console.Faint, legend), v.Width))
	if len(b.Absent) > 0 {
		lines = slices.Concat(lines, []string{""}, console.Wrap(v.T("results.absentees", console.Clean(v.And(b.Absent...))), v.Width))
	}
	if len(b.Teams) > 0 {
		lines = append(lines, "")
	}
	for _, t := range b.Teams {
		lines = append(lines, v.Int(t.Rank)+". "+v.T("class.team", v.Int(t.Team))+": "+v.Int(t.Score))
	}
	for _, q := range b.Questions {
		lines = slices.Concat(lines, []string{""}, b.analysis(v, q))
	}
	return strings.Join(lines, "\n")
}

// grids takes as many questions at a time as the width has room for.
func (b Book) grids(v console.View) []string {
	decimal := quiz.DecimalOf(string(v.Lang()))
	rows := [][]string{{v.T("results.name"), v.T("results.score"), v.T("results.right"), v.T("results.grade")}}
	for _, p := range b.Players {
		score := v.Int(p.Score)
		if b.isTest() {
			rows[0][1], score = v.T("results.points"), decimal.Format(RoundGrade(p.earned))
		}
		name := strings.TrimSpace(p.numberText() + " " + console.Clean(p.Name))
		rows = append(rows, []string{name, score, v.Int(p.Right), p.gradeFigure(v.Printer).text(decimal)})
	}
	left := table(v, rows, 1, 2, 3)
	if len(b.Questions) == 0 {
		return append([]string{""}, left...)
	}
	indent, cell := console.Widest(left)+1, len(strconv.Itoa(len(b.Questions)))+1
	var lines []string
	for questions := range slices.Chunk(b.Questions, max((cmp.Or(v.Width, 120)-indent)/cell, 5)) {
		marks := make([]string, len(left))
		for _, q := range questions {
			marks[0] += v.Paint(console.Strong, console.PadLeft(strconv.Itoa(q.Number), cell))
			for i, p := range b.Players {
				marks[i+1] += console.PadLeft(p.mark(v, q.Number-1), cell)
			}
		}
		lines = slices.Concat(lines, []string{""}, console.Beside(left, indent, marks))
	}
	return lines
}

func (p Player) mark(v console.View, i int) string {
	entry := p.Entries[i]
	switch {
	case entry.Unmarked:
		return v.Paint(console.Warning, "?")
	case p.Credits[i] == nil:
		return v.Paint(console.Faint, ".")
	case entry.Right():
		return v.Paint(console.Good, v.RightMark())
	case entry.Response.IsZero() && !slices.Contains(p.Marked, i+1):
		return v.Paint(console.Faint, "-")
	case entry.Credit > 0:
		return v.Paint(console.Warning, "~")
	case len(entry.Response.Options) > 0 && p.Answers[i].List == nil:
		return v.Paint(console.Bad, p.Answers[i].Text)
	default:
		return v.Paint(console.Bad, v.WrongMark())
	}
}

func (b Book) analysis(v console.View, q Question) []string {
	number := strconv.Itoa(q.Number) + ". "
	percent := func(share float64) string { return v.Int(int(math.Round(100 * share))) }
	isOpen := q.Shown.Kind == quiz.KindOpen
	var notes []string
	if !isOpen { // which has no key
		notes = append(notes, v.T("results.share", percent(q.ShareRight()), console.Clean(b.Key(v.Printer, q))))
	}
	if q.partly > 0 || isOpen && q.right > 0 {
		notes = append(notes, v.T("results.mean-credit", percent(q.Credit)))
	}
	if mistakes, times := q.commonestMistakes(v.Printer); times > 0 {
		notes = append(notes, v.T("results.distractor", console.Clean(mistakes), v.Int(times)))
	}
	if q.Suspect {
		notes = append(notes, v.Paint(console.Warning, v.T("results.suspect")))
	}
	if q.Annulled {
		notes = append(notes, v.T("mark.done.annul", v.Int(q.Number)))
	}
	if q.Interrupted {
		notes = append(notes, v.T("results.never-closed"))
	}
	lines := console.Hang(number, v.Paint(console.Strong, console.CleanLines(q.fullText(v.Printer))), v.Width)
	for _, note := range notes {
		lines = append(lines, console.Hang(strings.Repeat(" ", len(number)), note, v.Width)...)
	}
	return lines
}

// DamageNote returns one warning about a sitting's journal, or none.
func DamageNote(p *i18n.Printer, id string, damage class.Damage) string {
	switch {
	case damage.Lost > 0:
		return p.N("results.damaged", damage.Lost, console.Clean(id))
	case damage.Repaired > 0:
		return p.N("results.repaired", damage.Repaired, console.Clean(id))
	default:
		return ""
	}
}
