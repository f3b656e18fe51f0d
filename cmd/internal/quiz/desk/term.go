package desk

import (
	"bytes"
	"net/http"

	"github.com/games/games/cmd/internal/quiz/results"
)

func (d *Desk) term(r *http.Request) (results.Term, error) {
	period, ok := results.ParsePeriod(r.FormValue("from"), r.FormValue("to"))
	if !ok {
		return results.Term{}, refusal(d.T("teach.refused.period"))
	}
	term, err := results.NewTerm(d.DataDir, r.FormValue("class"), period, string(d.Lang()))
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
