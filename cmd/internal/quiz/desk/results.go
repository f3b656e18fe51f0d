package desk

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

func (d *Desk) routeResults() {
	get(d, "GET /api/sittings", d.listSittings)
	get(d, "GET /api/sittings/{id}", d.showSitting)
	get(d, "DELETE /api/sittings/{id}", func(r *http.Request) (nothing, error) {
		return nothing{}, d.sittingError(class.Delete(d.DataDir, r.PathValue("id")))
	})
	post(d, "POST /api/sittings/{id}/marks", d.mark)
	post(d, "POST /api/sittings/{id}/marks/elsewhere", d.markElsewhere)
	download(d, "GET /api/sittings/{id}/sheet", d.sittingSheet)
	get(d, "GET /api/term", d.showTerm)
	download(d, "GET /api/term/sheet", d.termSheet)
}

func (d *Desk) sittingError(err error) error {
	switch unreadable, isUnreadable := errors.AsType[*class.UnreadableError](err); {
	case isUnreadable:
		return refusal(d.T("results.unreadable", unreadable.ID))
	case errors.Is(err, class.ErrNoGame):
		return refusal(d.T("teach.refused.gone"))
	case errors.Is(err, class.ErrRunning):
		return refusal(d.T("class.running"))
	default:
		return err
	}
}

func (d *Desk) open(id string) (results.Book, error) {
	book, err := results.Open(d.DataDir, id, string(d.Lang()))
	return book, d.sittingError(err)
}

// sittingsAtOnce is how many sittings are read whole for one page of the list.
const sittingsAtOnce = 20

type sittingList struct {
	Sittings []results.Entry `json:"sittings"`
	// More is set if there are older ones.
	More bool `json:"more"`
	// Classes has those that have sittings.
	Classes    []string `json:"classes"`
	Unreadable []string `json:"unreadable"`
}

func (d *Desk) listSittings(r *http.Request) (list sittingList, _ error) {
	heads, unreadable, err := class.Heads(d.DataDir)
	for _, head := range heads {
		if head.Class != "" && !slices.ContainsFunc(list.Classes, func(name string) bool { return roll.Key(name) == roll.Key(head.Class) }) {
			list.Classes = append(list.Classes, head.Class)
		}
	}
	if only := r.FormValue("class"); only != "" {
		heads = slices.DeleteFunc(heads, func(head class.Head) bool { return roll.Key(head.Class) != roll.Key(only) })
	}
	skip, _ := strconv.Atoi(r.FormValue("skip")) // none is none
	heads = heads[min(max(skip, 0), len(heads)):]
	for _, head := range heads[:min(len(heads), sittingsAtOnce)] {
		if book, err := d.open(head.ID); err == nil {
			list.Sittings = append(list.Sittings, book.Entry())
		} else {
			unreadable = append(unreadable, head.ID)
		}
	}
	list.More, list.Unreadable = len(heads) > sittingsAtOnce, unreadable
	return list, err
}

// A sittingView is a sitting's results, with what a page needs beside them. Its
// lists go by the book's questions and players.
type sittingView struct {
	Book      results.Book   `json:"book"`
	Entry     results.Entry  `json:"entry"`
	Warning   string         `json:"warning,omitzero"`
	Questions []questionView `json:"questions"`
	Keys      []string       `json:"keys"`
	// Verdicts has those of the one pupil who was asked for.
	Verdicts  []quiz.Verdict `json:"verdicts"`
	Absentees []roll.Pupil   `json:"absentees"`
}

type questionView struct {
	Content    quiz.Content    `json:"content"`
	Verdict    quiz.Verdict    `json:"verdict"`
	Key        string          `json:"key"`
	ShareRight float64         `json:"share_right"`
	Given      []results.Given `json:"given"`
}

func (d *Desk) showSitting(r *http.Request) (sittingView, error) {
	book, err := d.open(r.PathValue("id"))
	if err != nil {
		return sittingView{}, err
	}
	view := sittingView{Book: book, Entry: book.Entry(), Warning: results.DamageNote(d.Printer, book.ID, book.Saved.Damage), Absentees: book.Absentees}
	for _, q := range book.Questions {
		d.pictures.Add(q.Item.Question)
		verdict := q.Item.Verdict(quiz.Entry{}, book.Decimal)
		verdict.Votes, verdict.Answered = q.Votes, q.Sat()
		view.Questions = append(view.Questions, questionView{q.Item.Content(), verdict, book.Key(d.Printer, q), q.ShareRight(), q.Given})
	}
	for _, p := range book.Players {
		view.Keys = append(view.Keys, p.Key())
		for i := 0; i < len(p.Entries) && p.Key() == r.FormValue("pupil"); i++ {
			view.Verdicts = append(view.Verdicts, book.Questions[i].Item.Verdict(p.Entries[i], book.Decimal))
		}
	}
	return view, nil
}

// A markRequest may give its keys as they are typed.
type markRequest struct {
	Request results.Request `json:",embed"`
	Line    string          `json:"line"`
}

type marked struct {
	Message string `json:"message"`
	// Elsewhere names the test's other sittings that could have the same mark.
	Elsewhere []string `json:"elsewhere"`
}

// readMark returns the mark that a request asks for, and the same for the other
// sittings of that title which have the question.
func (d *Desk) readMark(id string, in markRequest) (book results.Book, m class.Mark, others []otherMark, err error) {
	if book, err = d.open(id); err != nil {
		return book, m, nil, err
	}
	in.Request.Keys = append(in.Request.Keys, book.SplitKeys(in.Request.Number, in.Line)...)
	if m, err = book.Mark(d.Printer, in.Request); err != nil {
		return book, m, nil, refusal(err.Error())
	}
	if book.Title == "" || m.Number == 0 || m.Do == class.MarkCredit {
		return book, m, nil, nil
	}
	heads, _, err := class.Heads(d.DataDir)
	for _, head := range heads {
		if head.ID == id || quiz.NameKey(head.Title) != quiz.NameKey(book.Title) {
			continue
		}
		other, _ := d.open(head.ID) // one that cannot be read has no questions
		if same, ok := book.Elsewhere(m, other); ok {
			others = append(others, otherMark{other, same})
		}
	}
	return book, m, others, err
}

type otherMark struct {
	book results.Book
	mark class.Mark
}

func (d *Desk) mark(r *http.Request, in markRequest) (out marked, _ error) {
	book, m, others, err := d.readMark(r.PathValue("id"), in)
	if err == nil {
		err = class.AddMarks(d.DataDir, book.ID, m)
	}
	if err == nil {
		book, err = d.open(book.ID)
	}
	if err != nil {
		return out, d.sittingError(err)
	}
	for _, other := range others {
		out.Elsewhere = append(out.Elsewhere, other.book.Name(d.Printer))
	}
	out.Message = book.Describe(d.Printer, m)
	return out, nil
}

func (d *Desk) markElsewhere(r *http.Request, in markRequest) (nothing, error) {
	_, _, others, err := d.readMark(r.PathValue("id"), in)
	for _, other := range others {
		err = cmp.Or(err, class.AddMarks(d.DataDir, other.book.ID, other.mark))
	}
	return nothing{}, d.sittingError(err)
}

func (d *Desk) sittingSheet(r *http.Request) (file, error) {
	var content bytes.Buffer
	book, err := d.open(r.PathValue("id"))
	if err == nil {
		err = book.WriteXLSX(&content, d.Printer)
	}
	return file{fileName(book.Name(d.Printer), "xlsx"), content.Bytes()}, err
}

func (d *Desk) term(r *http.Request) (results.Term, error) {
	from, badFrom := results.ParseDay(r.FormValue("from"))
	to, badTo := results.ParseDay(r.FormValue("to"))
	if badFrom != nil || badTo != nil {
		return results.Term{}, refusal(d.T("teach.refused.bad-request"))
	}
	term, err := results.NewTerm(d.DataDir, r.FormValue("class"), results.Period{From: from, To: to}, string(d.Lang()))
	return term, d.sittingError(d.classError(r.FormValue("class"), err))
}

type termView struct {
	Tests    []results.Test `json:"tests"`
	Lines    [][]string     `json:"lines"`
	Warnings []string       `json:"warnings"`
}

func (d *Desk) showTerm(r *http.Request) (termView, error) {
	term, err := d.term(r)
	view := termView{Tests: term.Tests, Lines: term.Lines(d.Printer)}
	for _, saved := range term.Damaged {
		view.Warnings = append(view.Warnings, results.DamageNote(d.Printer, saved.ID, saved.Damage))
	}
	return view, err
}

func (d *Desk) termSheet(r *http.Request) (file, error) {
	var content bytes.Buffer
	term, err := d.term(r)
	if err == nil {
		err = term.WriteXLSX(&content, d.Printer)
	}
	return file{fileName(term.Class, "xlsx"), content.Bytes()}, err
}
