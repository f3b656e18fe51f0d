package class

import (
	"errors"
	"net/http"
	"os"

	"github.com/games/games/quiz"
)

var (
	errNotFound  = errors.New("class: no such route")
	errMalformed = errors.New("class: malformed request")
)

// refusal returns the status and the code with which a phone is told of an error.
func refusal(err error) (status int, code string) {
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch is := func(target error) bool { return errors.Is(err, target) }; {
	case is(ErrNotSaved):
		return http.StatusServiceUnavailable, "not-saved"
	case is(errStopped):
		return http.StatusServiceUnavailable, "stopped"
	case is(errNoToken):
		return http.StatusUnauthorized, "no-token"
	case is(errWrongPIN):
		return http.StatusForbidden, "wrong-pin"
	case is(errTooManyTries):
		return http.StatusTooManyRequests, "too-many-tries"
	case is(quiz.ErrRoomLocked):
		return http.StatusForbidden, "locked"
	case is(quiz.ErrNameTaken):
		return http.StatusConflict, "name-taken"
	case is(quiz.ErrRoomFull):
		return http.StatusConflict, "full"
	case is(quiz.ErrBadName):
		return http.StatusBadRequest, "bad-name"
	case is(quiz.ErrAnswered):
		return http.StatusConflict, "answered"
	case is(quiz.ErrClosed):
		return http.StatusConflict, "closed"
	case is(quiz.ErrBadResponse):
		return http.StatusBadRequest, "bad-answer"
	case is(errNotFound):
		return http.StatusNotFound, "not-found"
	case is(os.ErrDeadlineExceeded):
		return http.StatusRequestTimeout, "too-slow"
	case tooLarge:
		return http.StatusRequestEntityTooLarge, "too-large"
	default:
		return http.StatusBadRequest, "bad-request"
	}
}

func (h *handler) refuse(w http.ResponseWriter, r *http.Request, err error) {
	status, code := refusal(err)
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusRequestEntityTooLarge, http.StatusRequestTimeout:
		w.Header().Set("Connection", "close") // or the server reads on before it replies
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "60")
	}
	reply(w, status, map[string]string{"error": code, "message": h.printers[h.language(r)].T("phone.refused." + code)})
}
