package desk

import (
	"cmp"
	"net/http"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
)

// A markRequest may give its keys as they are typed.
type markRequest struct {
	Request results.Request `json:",embed"`
	Line    string          `json:"line"`
}

type markReply struct {
	Message string `json:"message"`
	// Elsewhere names the test's other sittings that could have the same mark.
	Elsewhere []string `json:"elsewhere"`
}

// readMark returns a sitting's results, and the mark that a request asks for.
func (d *Desk) readMark(r *http.Request, in markRequest) (book results.Book, m class.Mark, err error) {
	if book, err = d.open(r.PathValue("id")); err != nil {
		return book, m, err
	}
	in.Request.Keys = append(in.Request.Keys, book.SplitKeys(in.Request.Number, in.Line)...)
	if m, err = book.Mark(d.Printer, in.Request); err != nil {
		return book, m, refusal(err.Error())
	}
	return book, m, nil
}

func (d *Desk) mark(r *http.Request, in markRequest) (out markReply, _ error) {
	book, m, err := d.readMark(r, in)
	if err != nil {
		return out, err
	}
	repeats, err := book.Repeats(m)
	if err != nil {
		return out, err
	}
	if err := class.AddMarks(d.DataDir, book.ID, m); err != nil {
		return out, d.sittingError(err)
	}
	out.Message = book.With(m).Describe(d.Printer, m)
	for _, repeat := range repeats {
		out.Elsewhere = append(out.Elsewhere, repeat.Book.Name(d.Printer))
	}
	return out, nil
}

func (d *Desk) markElsewhere(r *http.Request, in markRequest) (emptyBody, error) {
	book, m, err := d.readMark(r, in)
	if err != nil {
		return emptyBody{}, err
	}
	repeats, err := book.Repeats(m)
	for _, repeat := range repeats {
		err = cmp.Or(err, class.AddMarks(d.DataDir, repeat.Book.ID, repeat.Mark))
	}
	return emptyBody{}, d.sittingError(err)
}
