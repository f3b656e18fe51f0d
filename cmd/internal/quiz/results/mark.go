package results

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// A Request is a mark in a teacher's own terms: the numbers and letters of the
// sitting's results, and pupils' numbers or names.
type Request struct {
	Do     class.MarkKind `json:"do"`
	Number int            `json:"number"`
	// Keys are the replies that are to be right.
	Keys  []quiz.Reply `json:"keys"`
	Pupil string       `json:"pupil"`
	To    string       `json:"to"`
	// Text is a title, or the points for an answer, which are taken back if it is empty.
	Text string `json:"text"`
}

// SplitKeys reads a key as it is typed: "B,C" is either of two. Numbers and gaps
// may have commas of their own, so a bar parts them: "2,5|3".
func (b Book) SplitKeys(number int, line string) (keys []quiz.Reply) {
	separator := ","
	if q, ok := b.question(number); strings.Contains(line, "|") || ok && (q.Shown.Kind == quiz.KindNumeric || q.Shown.Kind == quiz.KindGaps) {
		separator = "|"
	}
	for key := range strings.SplitSeq(line, separator) {
		if strings.TrimSpace(key) != "" {
			keys = append(keys, quiz.Reply{Text: key})
		}
	}
	return keys
}

func (b Book) question(number int) (_ Question, ok bool) {
	if number < 1 || number > len(b.Questions) {
		return Question{}, false
	}
	return b.Questions[number-1], true
}

// Mark returns the mark that a request asks for, to be stored by [class.AddMarks].
// Its error is in the user's language.
func (b Book) Mark(p *i18n.Printer, r Request) (m class.Mark, err error) {
	m = class.Mark{Do: r.Do, Number: r.Number}
	q, hasQuestion := b.question(r.Number)
	switch r.Do {
	case class.MarkExclude, class.MarkInclude, class.MarkTitle:
		return class.Mark{Do: r.Do, Title: strings.Join(strings.Fields(r.Text), " ")}, nil
	case class.MarkMove:
		if m.Pupil, err = b.findPlayer(p, r.Pupil); err == nil {
			m.To, err = b.FindPupil(p, r.To)
		}
		return m, err
	case class.MarkRemovePaper:
		if !b.Saved.Plan.IsPrinted() {
			return m, errors.New(p.T("paper.not-printed", b.ID))
		}
		m.Pupil, err = b.findPlayer(p, r.Pupil)
		return m, err
	}
	switch {
	case !hasQuestion:
		err = errors.New(p.T("mark.no-question", p.Int(r.Number), p.Int(len(b.Questions))))
	case r.Do == class.MarkKey, r.Do == class.MarkAccept:
		m.Keys, err = b.readKeys(p, q, r.Keys)
	case r.Do == class.MarkCredit:
		if m.Pupil, err = b.findPlayer(p, r.Pupil); err == nil {
			m.Credit, err = b.readPoints(p, q, r.Text)
		}
	case r.Do != class.MarkAnnul && r.Do != class.MarkRestore:
		err = errors.New(p.T("mark.nothing"))
	}
	return m, err
}

func (b Book) readKeys(p *i18n.Printer, q Question, replies []quiz.Reply) (keys []quiz.Response, _ error) {
	if q.Shown.Kind == quiz.KindOpen {
		return nil, errors.New(p.T("mark.open", p.Int(q.Number)))
	}
	for _, reply := range replies {
		key, err := q.Item.Read(reply, b.Decimal)
		if err != nil || key.IsZero() || quiz.Rekey(q.Item.Question.Answer, key).Validate() != nil {
			return nil, errors.New(p.T("mark.bad-key", console.Clean(reply.String()), p.Int(q.Number), console.Clean(q.labelled(q.Answer))))
		}
		keys = append(keys, key)
	}
	return keys, nil
}

func (b Book) readPoints(p *i18n.Printer, q Question, text string) (credit *float64, _ error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	points, ok := b.Decimal.Parse(strings.TrimSuffix(text, "p"))
	if !ok || points.Unit != "" || points.Value < 0 || points.Value > q.Points {
		return nil, errors.New(p.T("mark.bad-points", console.Clean(text), p.Int(q.Number), b.Decimal.Format(q.Points)))
	}
	return new(points.Value / q.Points), nil
}

// FindPupil returns whom a number or a name stands for. With no class, that is anybody.
func (b Book) FindPupil(p *i18n.Printer, typed string) (roll.Pupil, error) {
	typed = strings.Join(strings.Fields(typed), " ")
	if b.Roll == nil && typed != "" {
		return roll.Pupil{Name: typed}, nil
	}
	pupil, err := cmp.Or(b.Roll, &roll.Class{}).Find(typed)
	switch {
	case errors.Is(err, roll.ErrAmbiguous):
		return pupil, errors.New(p.T("mark.ambiguous", console.Clean(typed)))
	case err != nil:
		return pupil, errors.New(p.T("mark.no-pupil", console.Clean(typed)))
	}
	return pupil, nil
}

// findPlayer also knows a pupil by the ID that [Player.Key] gives.
func (b Book) findPlayer(p *i18n.Printer, typed string) (roll.Pupil, error) {
	if i := slices.IndexFunc(b.Players, func(player Player) bool { return player.Key() == typed }); i >= 0 {
		return b.Players[i].Pupil, nil
	}
	pupil, err := b.FindPupil(p, typed)
	if err == nil && b.playerOf(pupil) < 0 {
		err = errors.New(p.T("mark.did-not-sit", console.Clean(pupil.Name)))
	}
	return pupil, err
}

// Key names a player in a [Request], whatever namesakes she has.
func (p Player) Key() string { return cmp.Or(p.Pupil.ID, p.Pupil.Name) }

// Describe says what a mark did, given the results just after it.
func (b Book) Describe(p *i18n.Printer, m class.Mark) string {
	q, _ := b.question(m.Number)
	name := console.Clean(m.Pupil.Name)
	switch m.Do {
	case class.MarkKey, class.MarkAccept:
		return p.T("mark.done.key", p.Int(m.Number), console.Clean(b.Key(p, q)))
	case class.MarkCredit:
		points := q.Points * b.Players[b.playerOf(m.Pupil)].Entries[m.Number-1].Credit
		return p.T("mark.done.credit", p.Int(m.Number), name, b.Decimal.Format(RoundPoints(points)))
	case class.MarkMove:
		return p.T("mark.done.move", name, console.Clean(m.To.Name))
	case class.MarkRemovePaper:
		if b.playerOf(m.Pupil) >= 0 {
			return p.T("mark.done.earlier-paper", name)
		}
		return p.T("mark.done.remove-paper", name)
	default:
		return p.T("mark.done."+string(m.Do), p.Int(m.Number), console.Clean(m.Title))
	}
}

// Name says which sitting the book is of.
func (b Book) Name(p *i18n.Printer) string {
	parts := slices.DeleteFunc([]string{cmp.Or(b.Title, b.Bank), b.Class}, func(part string) bool { return part == "" })
	return console.Clean(strings.Join(append(parts, p.Date(b.Date.Local())+b.Date.Local().Format(" 15:04")), ", "))
}
