package web

import (
	"errors"
	"net/http"
	"os"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

var (
	errNotFound  = errors.New("web: no such route")
	errTooLarge  = errors.New("web: request too large")
	errMalformed = errors.New("web: malformed request")
)

// refusals has the status and the code with which a phone is told of an error.
var refusals = []struct {
	err    error
	status int
	code   string
}{
	{class.ErrNotSaved, http.StatusServiceUnavailable, "not-saved"},
	{class.ErrStopped, http.StatusServiceUnavailable, "stopped"},
	{class.ErrNoToken, http.StatusUnauthorized, "no-token"},
	{class.ErrWrongPIN, http.StatusForbidden, "wrong-pin"},
	{class.ErrTooManyTries, http.StatusTooManyRequests, "too-many-tries"},
	{quiz.ErrRoomLocked, http.StatusForbidden, "locked"},
	{quiz.ErrNameTaken, http.StatusConflict, "name-taken"},
	{quiz.ErrNameFixed, http.StatusConflict, "name-fixed"},
	{quiz.ErrRoomFull, http.StatusConflict, "full"},
	{quiz.ErrBadName, http.StatusBadRequest, "bad-name"},
	{quiz.ErrAnswered, http.StatusConflict, "answered"},
	{quiz.ErrClosed, http.StatusConflict, "closed"},
	{quiz.ErrBadResponse, http.StatusBadRequest, "bad-answer"},
	{errNotFound, http.StatusNotFound, "not-found"},
	{os.ErrDeadlineExceeded, http.StatusRequestTimeout, "too-slow"},
	{errTooLarge, http.StatusRequestEntityTooLarge, "too-large"},
}

func refusal(err error) (status int, code string) {
	for _, r := range refusals {
		if errors.Is(err, r.err) {
			return r.status, r.code
		}
	}
	return http.StatusBadRequest, "bad-request"
}

func (h *handler) refuse(w http.ResponseWriter, r *http.Request, err error) {
	status, code := refusal(err)
	body := map[string]string{"error": code, "message": h.printers[h.language(r)].T("phone.refused." + code)}
	switch status {
	case http.StatusUnauthorized:
		body["game"] = h.class.Plan.Tag() // for which the phone may have another token
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusRequestEntityTooLarge, http.StatusRequestTimeout:
		w.Header().Set("Connection", "close") // or the server reads on before it replies
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "60")
	}
	reply(w, status, body)
}
