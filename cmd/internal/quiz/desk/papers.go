package desk

import (
	"bytes"
	"math/rand/v2"
	"net/http"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/cmd/internal/quiz/paper"
	"github.com/games/games/cmd/internal/quiz/results"
)

func (d *Desk) routePapers() {
	handleJSON(d, "POST /api/papers", d.printTest)
	handle(d, "GET /api/papers/{id}", func(r *http.Request) ([]paper.VersionView, error) {
		book, err := d.openPrinted(r)
		return paper.Versions(book.Saved.Plan), err
	})
	d.Mux.HandleFunc("GET /api/papers/{id}/{page}", d.showPage)
	handleDownload(d, "GET /api/papers/{id}/template", d.paperTemplate)
	handle(d, "GET /api/papers/{id}/owner", func(r *http.Request) (paper.Owner, error) {
		book, err := d.openPrinted(r)
		if err != nil {
			return paper.Owner{}, err
		}
		return paper.FindOwner(d.Printer, book, r.FormValue("pupil"))
	})
	handleJSON(d, "POST /api/papers/{id}", d.enterPaper)
	handle(d, "POST /api/papers/{id}/sheet", d.enterSheet)
}

func (d *Desk) printTest(_ *http.Request, c startRequest) (idBody, error) {
	if c.Versions < 1 || c.Versions > paper.MaxVersions {
		return idBody{}, errBadRequest
	}
	questions, bank, err := d.questions(c, library.Test)
	if err != nil {
		return idBody{}, err
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	plan := paper.NewPlan(questions, paper.Options{Versions: c.Versions, InOrder: c.NoShuffle}, random)
	plan.Bank, plan.Rules.Decimal = bank, d.decimal
	if plan.Sitting, err = class.NewSitting(d.DataDir, c.Class, c.Title, string(d.Lang())); err != nil {
		return idBody{}, d.classError(c.Class, err)
	}
	id, err := paper.Save(d.DataDir, plan)
	return idBody{id}, err
}

func (d *Desk) openPrinted(r *http.Request) (results.Book, error) {
	book, err := d.open(r.PathValue("id"))
	if err == nil && !book.Saved.Plan.IsPrinted() {
		err = errBadRequest
	}
	return book, err
}

// showPage sends the test, or its keys, to be printed from the browser.
func (d *Desk) showPage(w http.ResponseWriter, r *http.Request) {
	var page bytes.Buffer
	book, err := d.openPrinted(r)
	plan := book.Saved.Plan
	plan.Title = book.Title
	switch {
	case err != nil:
	case r.PathValue("page") == "keys":
		err = paper.WriteKeys(&page, d.Printer, book.ID, plan)
	case r.FormValue("columns") == "2":
		err = paper.WriteTest(&page, d.Printer, plan, 2)
	default:
		err = paper.WriteTest(&page, d.Printer, plan, 1)
	}
	if err != nil {
		d.refuse(w, err)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", paper.Policy())
	_, _ = page.WriteTo(w) // a page that has gone will ask again
}

func (d *Desk) paperTemplate(r *http.Request) (file, error) {
	var content bytes.Buffer
	book, err := d.openPrinted(r)
	if err == nil {
		err = paper.WriteTemplate(&content, d.Printer, book, true)
	}
	return file{fileName(book.Name(d.Printer), "xlsx"), content.Bytes()}, err
}

type paperRequest struct {
	Paper paper.Paper `json:",embed"`
	// Confirmed says that the teacher has seen its owner's conflicts.
	Confirmed bool `json:"confirmed"`
}

// A paperReply has the outcome of a paper or, if it must first be confirmed, its owner.
type paperReply struct {
	Outcomes []paper.Outcome `json:"outcomes"`
	Confirm  *paper.Owner    `json:"confirm,omitzero"`
}

func (d *Desk) enterPaper(r *http.Request, in paperRequest) (paperReply, error) {
	book, err := d.openPrinted(r)
	if err != nil {
		return paperReply{}, err
	}
	checked, err := paper.Read(d.Printer, book, in.Paper)
	if err != nil {
		return paperReply{}, err
	}
	owner, err := paper.FindOwner(d.Printer, book, in.Paper.Pupil)
	if err != nil || len(owner.Conflicts) > 0 && !in.Confirmed {
		return paperReply{Confirm: &owner}, err
	}
	_, outcomes, err := paper.Store(d.DataDir, book, checked)
	return paperReply{Outcomes: outcomes}, d.sittingError(err)
}

func (d *Desk) enterSheet(r *http.Request) ([]paper.Outcome, error) {
	data, err := d.receiveOne(r)
	if err != nil {
		return nil, err
	}
	book, err := d.openPrinted(r)
	if err != nil {
		return nil, err
	}
	papers, err := paper.ReadSheet(d.Printer, book, data)
	if err != nil {
		return nil, refusal(err.Error())
	}
	_, outcomes, err := paper.Store(d.DataDir, book, papers...)
	return outcomes, d.sittingError(err)
}
