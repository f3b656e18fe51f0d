package desk

import (
	"bytes"
	"net/http"
	"slices"
	"strconv"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/plain"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

func (d *Desk) routeResults() {
	handle(d, "GET /api/sittings", d.listSittings)
	handle(d, "GET /api/sittings/{id}", d.showSitting)
	handle(d, "DELETE /api/sittings/{id}", func(r *http.Request) (emptyBody, error) {
		return emptyBody{}, d.sittingError(class.Delete(d.DataDir, r.PathValue("id")))
	})
	handleJSON(d, "POST /api/sittings/{id}/marks", d.mark)
	handleJSON(d, "POST /api/sittings/{id}/marks/elsewhere", d.markElsewhere)
	handleDownload(d, "GET /api/sittings/{id}/sheet", d.sittingSheet)
	handle(d, "GET /api/term", d.showTerm)
	handleDownload(d, "GET /api/term/sheet", d.termSheet)
}

func (d *Desk) open(id string) (results.Book, error) {
	book, err := results.Open(d.DataDir, id, string(d.Lang()))
	return book, d.sittingError(err)
}

// sittingsAtOnce is how many sittings are read whole for one page of the list.
const sittingsAtOnce = 20

type sittingList struct {
	Sittings []results.Entry `json:"sittings"`
	// Next is how many to skip for the next page, or zero if there are no older ones.
	Next int `json:"next"`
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
	first := min(max(skip, 0), len(heads))
	end := min(first+sittingsAtOnce, len(heads))
	if end < len(heads) {
		list.Next = end
	}
	for _, head := range heads[first:end] {
		if book, err := d.open(head.ID); err == nil {
			list.Sittings = append(list.Sittings, book.Entry())
		} else {
			unreadable = append(unreadable, head.ID)
		}
	}
	list.Unreadable = unreadable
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
		verdict := q.Marked().Verdict(q.Item, quiz.Entry{}, book.Decimal)
		verdict.Votes, verdict.Answered = q.Votes, q.Sat()
		for i, given := range q.Given {
			q.Given[i].Text = plain.Text(d.Printer, given.Text)
		}
		view.Questions = append(view.Questions, questionView{q.Item.Content(), verdict, book.Key(d.Printer, q), q.ShareRight(), q.Given})
	}
	for _, p := range book.Players {
		view.Keys = append(view.Keys, p.Key())
		if p.Key() != r.FormValue("pupil") {
			continue
		}
		for i, entry := range p.Entries {
			q := book.Questions[i]
			view.Verdicts = append(view.Verdicts, q.Marked().Verdict(q.Item, entry, book.Decimal))
		}
	}
	return view, nil
}

func (d *Desk) sittingSheet(r *http.Request) (file, error) {
	var content bytes.Buffer
	book, err := d.open(r.PathValue("id"))
	if err == nil {
		err = book.WriteXLSX(&content, d.Printer)
	}
	return file{fileName(book.Name(d.Printer), "xlsx"), content.Bytes()}, err
}
