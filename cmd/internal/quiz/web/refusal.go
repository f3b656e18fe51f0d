package web

import (
	"errors"
	"net/http"
	"os"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/roll"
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
	{roll.ErrNotListed, http.StatusForbidden, "not-listed"},
	{roll.ErrAmbiguous, http.StatusForbidden, "not-listed"},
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

type refusalBody struct {
	Error   string `json:"error"`
	Message string `json:"message"`
	// A phone that is not in the game is told which it is, as it may have another
	// token for that, and whether it has a class list or is a test.
	Game      string `json:"game,omitzero"`
	Listed    bool   `json:"listed,omitzero"`
	SelfPaced bool   `json:"self_paced,omitzero"`
}

func (h *handler) refuse(w http.ResponseWriter, r *http.Request, err error) {
	status, code := refusal(err)
	p := h.printers[h.language(r)]
	body := refusalBody{Error: code, Message: p.T("phone.refused." + code)}
	if errors.Is(err, roll.ErrAmbiguous) {
		body.Message = p.T("phone.refused.ambiguous")
	}
	switch status {
	case http.StatusUnauthorized:
		body.Game, body.Listed, body.SelfPaced = h.class.Plan.Tag(), h.class.Plan.Class != nil, h.class.Plan.SelfPaced != nil
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusRequestEntityTooLarge, http.StatusRequestTimeout:
		w.Header().Set("Connection", "close") // or the server reads on before it replies
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "60")
	}
	Reply(w, status, body)
}
