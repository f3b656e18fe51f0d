package results

import (
	"io"
	"strconv"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/sheet"
)

// WriteCSV writes a row for each pupil: name, score, right, then each answer.
// It is for programs as much as people, so it is the same in every language.
func (b Book) WriteCSV(w io.Writer) error {
	rows := [][]string{{"name", "score", "right"}}
	for _, q := range b.Questions {
		rows[0] = append(rows[0], strconv.Itoa(q.Number))
	}
	for _, p := range b.Players {
		row := []string{p.Name, strconv.Itoa(p.Score), strconv.Itoa(p.Right)}
		for i := range p.Answers {
			row = append(row, p.letter(i))
		}
		rows = append(rows, row)
	}
	return sheet.WriteCSV(w, ',', rows)
}

// WriteXLSX writes three sheets: pupils, questions and answers.
func (b Book) WriteXLSX(w io.Writer, p *i18n.Printer) error {
	return sheet.WriteXLSX(w, b.pupilSheet(p), b.questionSheet(p), b.answerSheet(p))
}

func count(n int) sheet.Cell { return sheet.Number(float64(n)) }

func share(part, whole int) sheet.Cell { return sheet.Percent(float64(part) / float64(max(whole, 1))) }

func (b Book) pupilSheet(p *i18n.Printer) sheet.Sheet {
	s := sheet.Sheet{
		Name:   p.T("results.pupils"),
		Header: []string{p.T("results.name"), p.T("results.score"), p.T("results.right"), p.T("results.share-right"), p.T("results.rank")},
		Widths: []int{28, 10, 10, 14, 10},
	}
	if len(b.Teams) > 0 {
		s.Header, s.Widths = append(s.Header, p.T("results.team")), append(s.Widths, 10)
	}
	for _, q := range b.Questions {
		s.Header, s.Widths = append(s.Header, strconv.Itoa(q.Number)+" ("+q.Answer+")"), append(s.Widths, 8)
	}
	for _, pupil := range b.Players {
		row := []sheet.Cell{sheet.Text(pupil.Name), count(pupil.Score), count(pupil.Right), share(pupil.Right, len(b.Questions)), count(pupil.Rank)}
		if len(b.Teams) > 0 {
			row = append(row, count(pupil.Team))
		}
		for i := range pupil.Answers {
			row = append(row, sheet.Text(pupil.letter(i)))
		}
		s.Rows = append(s.Rows, row)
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
		wrong, _ := q.distractors()
		row := []sheet.Cell{
			count(q.Number), sheet.Text(q.Shown.Text), sheet.Text(q.key()), sheet.Percent(b.shareRight(q)), sheet.Text(wrong),
		}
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
		Header: []string{p.T("results.name"), p.T("results.number"), p.T("results.question"), p.T("results.chosen"), p.T("results.right")},
		Widths: []int{28, 9, 60, 30, 10},
	}
	for _, pupil := range b.Players {
		for i, q := range b.Questions {
			entry := pupil.attempt.Entries[i]
			s.Rows = append(s.Rows, []sheet.Cell{sheet.Text(pupil.Name), count(q.Number), sheet.Text(q.Shown.Text), sheet.Text(q.describe(entry.Response)), sheet.Number(entry.Credit)})
		}
	}
	return s
}
