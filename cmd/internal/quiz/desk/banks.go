package desk

import (
	"cmp"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/cmd/internal/quiz/shelf"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

func (d *Desk) routeBanks() {
	handle(d, "GET /api/banks", d.listBanks)
	handleJSON(d, "POST /api/banks", d.newBank)
	handle(d, "POST /api/banks/files", d.importBank)
	handle(d, "GET /api/banks/{id}", d.showBank)
	handleJSON(d, "PUT /api/banks/{id}", d.changeBank)
	handle(d, "DELETE /api/banks/{id}", func(r *http.Request) (emptyBody, error) { return emptyBody{}, d.shelf.Delete(r.PathValue("id")) })
	handle(d, "GET /api/banks/{id}/formats", d.listFormats)
	handleDownload(d, "GET /api/banks/{id}/formats/{format}", d.exportBank)
	handle(d, "POST /api/pictures", d.addPicture)
}

type bankList struct {
	Banks    []shelf.Summary `json:"banks"`
	Warnings []string        `json:"warnings"`
}

func (d *Desk) listBanks(*http.Request) (list bankList, _ error) {
	banks, unreadable := d.shelf.List()
	for _, path := range unreadable {
		list.Warnings = append(list.Warnings, d.T("teach.unreadable", path))
	}
	list.Banks = banks
	return list, nil
}

func (d *Desk) newBank(_ *http.Request, in nameBody) (idBody, error) {
	id, err := d.shelf.Create(shelf.Bank{Name: in.Name})
	return idBody{id}, err
}

type bankView struct {
	Name     string       `json:"name"`
	Revision int          `json:"revision"`
	Notes    []shelf.Note `json:"notes"`
	Drafts   []draftView  `json:"drafts"`
}

// A draftView is a draft with what a pupil would see of it, and its key.
type draftView struct {
	Draft   shelf.Draft   `json:"draft"`
	Content quiz.Content  `json:"content"`
	Verdict *quiz.Verdict `json:"verdict,omitzero"`
	Problem string        `json:"problem,omitzero"`
}

func (d *Desk) viewDrafts(drafts []shelf.Draft) []draftView {
	views := make([]draftView, len(drafts))
	for i, draft := range drafts {
		q, problem := d.shelf.Read(draft)
		d.pictures.Add(q)
		item := quiz.Item{Question: q}
		views[i] = draftView{Draft: draft, Content: item.Content()}
		if q.Validate() == nil && (problem == nil || !strings.HasPrefix(problem.Code, "key.")) {
			views[i].Verdict = new(item.Verdict(quiz.Entry{}, d.decimal))
		}
		if problem != nil {
			views[i].Problem = d.T("teach.problem."+problem.Code, problem.Detail)
		}
	}
	return views
}

func (d *Desk) showBank(r *http.Request) (bankView, error) {
	b, err := d.shelf.Load(r.PathValue("id"))
	return bankView{b.Name, b.Revision, b.Notes, d.viewDrafts(b.Drafts)}, err
}

// changeBank answers with the views of only the drafts that were put.
func (d *Desk) changeBank(r *http.Request, edit shelf.Edit) (bankView, error) {
	revision, err := d.shelf.Change(r.PathValue("id"), edit)
	return bankView{Revision: revision, Drafts: d.viewDrafts(edit.Put)}, err
}

type formatView struct {
	Name   string `json:"name"`
	Ending string `json:"ending"`
	// Losses says what a file of the format would not hold.
	Losses []string `json:"losses"`
}

func (d *Desk) listFormats(r *http.Request) (formats []formatView, _ error) {
	b, err := d.shelf.Load(r.PathValue("id"))
	questions := d.shelf.Questions(b, nil)
	for _, f := range slices.DeleteFunc(bank.Formats(), func(f bank.Format) bool { return !f.Writable() }) {
		view := formatView{Name: f.Name, Ending: f.Endings[0]}
		if unfinished := len(b.Drafts) - len(questions); unfinished > 0 {
			view.Losses = append(view.Losses, d.N("teach.unfinished", unfinished))
		}
		for _, loss := range bank.Losses(f.Name, questions) {
			view.Losses = append(view.Losses, d.T("bank.convert.loss."+loss.What)+" ("+strconv.Itoa(len(loss.Questions))+")")
		}
		formats = append(formats, view)
	}
	return formats, err
}

func (d *Desk) exportBank(r *http.Request) (file, error) {
	b, err := d.shelf.Load(r.PathValue("id"))
	formats := bank.Formats()
	i := slices.IndexFunc(formats, func(f bank.Format) bool { return f.Writable() && f.Name == r.PathValue("format") })
	if err != nil || i < 0 {
		return file{}, cmp.Or(err, errBadRequest)
	}
	ready := bank.Bank{Questions: d.shelf.Questions(b, nil)}
	ready.Fit(formats[i].Name)
	content, err := library.Encode(formats[i].Name, string(d.Lang()), ready.Questions)
	return file{fileName(b.Name, formats[i].Endings[0]), content}, err
}

type pictureView struct {
	Address string `json:"address"`
}

func (d *Desk) addPicture(r *http.Request) (pictureView, error) {
	const maxPicture = 20 << 20
	data, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, maxPicture))
	if err != nil {
		return pictureView{}, err
	}
	picture, err := bank.NewPicture(data)
	if err != nil {
		return pictureView{}, refusal(d.T("teach.refused.picture"))
	}
	d.pictures.AddPicture(picture)
	address, err := d.shelf.AddPicture(picture)
	return pictureView{address}, err
}
