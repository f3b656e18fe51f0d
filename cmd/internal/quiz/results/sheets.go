package results

import (
	"io"
	"slices"
	"strconv"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/sheet"
)

// WriteCSV writes a row for each pupil: name, score, right, each answer, the team
// if there are teams, each key, each credit, and her number and grade. It is for programs, so its
// headers are the same in every language.
func (b Book) WriteCSV(w io.Writer) error {
	rows := [][]string{{"name", "score", "right"}}
	for _, p := range b.Players {
		rows = append(rows, []string{p.Name, strconv.Itoa(p.Score), strconv.Itoa(p.Right)})
	}
	column := func(header string, cell func(Player) string) {
		rows[0] = append(rows[0], header)
		for i, p := range b.Players {
			rows[i+1] = append(rows[i+1], cell(p))
		}
	}
	for i := range b.Questions {
		column(strconv.Itoa(i+1), func(p Player) string { return p.Answers[i].String() })
	}
	if len(b.Teams) > 0 {
		column("team", func(p Player) string { return strconv.Itoa(p.Team) })
		column("team_score", func(p Player) string { return strconv.Itoa(b.teamScore(p)) })
	}
	for _, q := range b.Questions {
		column("key_"+strconv.Itoa(q.Number), func(Player) string { return q.shortKey(quiz.Reply.String) })
	}
	for i := range b.Questions {
		column("credit_"+strconv.Itoa(i+1), func(p Player) string {
			if p.Credits[i] == nil {
				return ""
			}
			return quiz.DecimalPoint.Format(RoundPoints(*p.Credits[i]))
		})
	}
	column("number", func(p Player) string { return p.numberText() })
	column("grade", func(p Player) string { return figure{value: p.Grade}.text(quiz.DecimalPoint) })
	return sheet.WriteCSV(w, ',', rows)
}

// WriteXLSX writes three sheets: pupils, questions and answers.
func (b Book) WriteXLSX(w io.Writer, p *i18n.Printer) error {
	return sheet.WriteXLSX(w, b.pupilSheet(p), b.questionSheet(p), b.answerSheet(p))
}

func count(n int) sheet.Cell { return sheet.Number(float64(n)) }

// answerCell has a pupil's answer to the question at an index, or what there is in its place.
func (b Book) answerCell(p *i18n.Printer, pupil Player, i int, answer string) sheet.Cell {
	switch {
	case pupil.Entries[i].Absent:
		return sheet.Text(p.T("results.not-joined"))
	case pupil.Credits[i] == nil && !pupil.Entries[i].Unmarked:
		return sheet.Text(p.T("results.interrupted"))
	case answer == "" && slices.Contains(pupil.Marked, i+1):
		return sheet.Text(p.T("results.points-given", b.Decimal.Format(RoundPoints(*pupil.Credits[i]*b.Questions[i].Points))))
	default:
		return sheet.Text(answer)
	}
}

func (b Book) pupilSheet(p *i18n.Printer) sheet.Sheet {
	s := sheet.Sheet{Name: p.T("results.pupils"), Rows: make([][]sheet.Cell, len(b.Players))}
	column := func(header string, width int, cell func(Player) sheet.Cell) {
		s.Header, s.Widths = append(s.Header, header), append(s.Widths, width)
		for i, pupil := range b.Players {
			s.Rows[i] = append(s.Rows[i], cell(pupil))
		}
	}
	grade := func() {
		column(p.T("results.grade"), 12, func(x Player) sheet.Cell { return x.gradeFigure(p).cell() })
	}
	if b.Roll != nil {
		column(p.T("results.roll-number"), 6, func(x Player) sheet.Cell { return numberFigure(x.Pupil).cell() })
	}
	column(p.T("results.name"), 28, func(x Player) sheet.Cell { return sheet.Text(x.Name) })
	if b.Roll != nil {
		grade()
	}
	if b.isTest() {
		column(p.T("results.points"), 10, func(x Player) sheet.Cell { return sheet.Number(RoundGrade(x.earned)) })
	} else {
		column(p.T("results.score"), 10, func(x Player) sheet.Cell { return count(x.Score) })
	}
	column(p.T("results.right"), 10, func(x Player) sheet.Cell { return count(x.Right) })
	column(p.T("results.share-right"), 14, func(x Player) sheet.Cell { return sheet.Percent(float64(x.Right) / float64(max(x.counted, 1))) })
	if !b.isTest() {
		column(p.T("results.rank"), 10, func(x Player) sheet.Cell { return count(x.Rank) })
	}
	if len(b.Teams) > 0 {
		column(p.T("results.team"), 10, func(x Player) sheet.Cell { return count(x.Team) })
	}
	for i, q := range b.Questions {
		header := strconv.Itoa(q.Number) + " (" + q.shortKey(q.labelled) + ")"
		if q.Annulled {
			header = strconv.Itoa(q.Number) + " (" + p.T("results.annulled") + ")"
		}
		column(header, min(max(len(header), 8), 30), func(x Player) sheet.Cell { return b.answerCell(p, x, i, q.labelled(x.Answers[i])) })
	}
	if !b.isTest() {
		column(p.T("results.credit"), 10, func(x Player) sheet.Cell { return sheet.Number(RoundPoints(x.Credit)) })
	}
	if len(b.Teams) > 0 {
		column(p.T("results.team-score"), 18, func(x Player) sheet.Cell { return count(b.teamScore(x)) })
	}
	if b.Roll == nil {
		grade()
	}
	order := inRollOrder()
	for i, absent := range b.Absentees {
		before, _ := slices.BinarySearchFunc(b.Players, absent, func(x Player, target roll.Pupil) int { return order(x.Pupil, target) })
		s.Rows = slices.Insert(s.Rows, before+i, []sheet.Cell{numberFigure(absent).cell(), sheet.Text(absent.Name), sheet.Text(p.T("results.absent"))})
	}
	return s
}

func (b Book) questionSheet(p *i18n.Printer) sheet.Sheet {
	s := sheet.Sheet{
		Name:   p.T("results.questions"),
		Header: []string{p.T("results.number"), p.T("results.question"), p.T("results.key"), p.T("results.share-right"), p.T("results.most-chosen")},
		Widths: []int{9, 60, 30, 14, 30},
	}
	most := 0
	for _, q := range b.Questions {
		mistakes, _ := q.commonestMistakes(p)
		row := []sheet.Cell{count(q.Number), sheet.Text(q.fullText(p)), sheet.Text(b.Key(p, q)), sheet.Percent(q.ShareRight()), sheet.Text(mistakes)}
		for _, votes := range q.Votes {
			row = append(row, count(votes))
		}
		s.Rows, most = append(s.Rows, row), max(most, len(q.Votes))
	}
	for place := range most {
		s.Header, s.Widths = append(s.Header, quiz.Letter(place)), append(s.Widths, 5)
	}
	return s
}

// answerSheet has a row for each pupil and question, to filter or pivot.
func (b Book) answerSheet(p *i18n.Printer) sheet.Sheet {
	s := sheet.Sheet{
		Name:   p.T("results.answers"),
		Header: []string{p.T("results.name"), p.T("results.number"), p.T("results.question"), p.T("results.chosen"), p.T("results.credit")},
		Widths: []int{28, 9, 60, 30, 10},
	}
	for _, pupil := range b.Players {
		for i, q := range b.Questions {
			answer := b.answerCell(p, pupil, i, plain.Text(p, q.describe(pupil.Entries[i].Response, b.Decimal)))
			row := []sheet.Cell{sheet.Text(pupil.Name), count(q.Number), sheet.Text(plain.Question(p, q.Shown)), answer}
			if credit := pupil.Credits[i]; credit != nil {
				row = append(row, sheet.Number(RoundPoints(*credit)))
			}
			s.Rows = append(s.Rows, row)
		}
	}
	return s
}
