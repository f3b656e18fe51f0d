package desk

import (
	"errors"
	"io/fs"
	"net/http"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/paper"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/cmd/internal/quiz/shelf"
	"github.com/games/games/cmd/internal/quiz/web"
)

// errBadRequest is a request that the desk's own page would not make.
var errBadRequest = errors.New("desk: bad request")

// A refusal says, in the user's language, why a request cannot be met.
type refusal string

func (r refusal) Error() string { return string(r) }

func (d *Desk) refuse(w http.ResponseWriter, err error) {
	if fault, ok := errors.AsType[*paper.FieldError](err); ok {
		web.Reply(w, http.StatusBadRequest, fault)
		return
	}
	status, message := http.StatusBadRequest, err.Error()
	tooLarge, isTooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case errors.As(err, new(refusal)):
	case errors.Is(err, errBadRequest):
		message = d.T("teach.refused.bad-request")
	case isTooLarge:
		status, message = http.StatusRequestEntityTooLarge, d.T("teach.refused.too-large", d.Int64(tooLarge.Limit>>20))
	case errors.Is(err, shelf.ErrStale):
		status, message = http.StatusConflict, d.T("teach.refused.stale")
	case errors.Is(err, shelf.ErrBadEdit):
		message = d.T("teach.refused.too-many-questions", d.Int(shelf.MaxQuestions))
	case errors.Is(err, shelf.ErrUnreadable):
		message = d.T("teach.refused.unreadable")
	case errors.Is(err, fs.ErrNotExist):
		status, message = http.StatusNotFound, d.T("teach.refused.gone")
	default:
		status, message = http.StatusInternalServerError, d.T("teach.refused.failed", message)
	}
	web.Reply(w, status, messageBody{message})
}

func (d *Desk) classError(name string, err error) error {
	if message := roll.Explain(d.Printer, name, err); message != "" {
		return refusal(message)
	}
	return err
}

func (d *Desk) sittingError(err error) error {
	unreadable, isUnreadable := errors.AsType[*class.UnreadableError](err)
	switch {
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
