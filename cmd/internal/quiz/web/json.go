package web

import (
	"io"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

func readBody[T any](r *http.Request, limit int64) (body T, err error) {
	if r.ContentLength > limit {
		return body, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
	if int64(len(data)) > limit {
		return body, errTooLarge
	}
	if err == nil && json.Unmarshal(data, &body) != nil {
		err = errMalformed
	}
	return body, err
}

// Reply sends a status with a body in JSON.
func Reply[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.MarshalWrite(w, body, json.Deterministic(true), jsontext.AllowInvalidUTF8(true)) // a page that has gone will ask again
}

// replyUnless passes an error on, and replies if there is none.
func replyUnless[T any](err error, w http.ResponseWriter, body T) error {
	if err == nil {
		Reply(w, http.StatusOK, body)
	}
	return err
}
