package web

import (
	"io"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/cmd/internal/quiz/class"
)

const (
	// heartbeat lets a phone tell a quiet stream from a dead one.
	heartbeat = 3 * time.Second
	// afterView is when a comment follows a view. Some versions of iOS Safari hold
	// back a chunk of a stream until the next arrives.
	afterView = 150 * time.Millisecond
)

func (h *handler) events(w http.ResponseWriter, r *http.Request) error {
	subscribe := h.class.Subscribe
	if r.URL.Query().Get("echo") == "no" {
		subscribe = h.class.SubscribeWithoutEcho
	}
	s, err := subscribe(h.tokenOf(r))
	if err != nil {
		return err
	}
	defer h.class.Unsubscribe(s)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the views back
	control, beat := http.NewResponseController(w), time.NewTimer(heartbeat)
	defer beat.Stop()
	for {
		var v *class.View
		select {
		case v = <-s.Views():
			if v == nil {
				return nil
			}
			beat.Reset(afterView)
		case <-beat.C:
			beat.Reset(heartbeat)
		case <-r.Context().Done():
			return nil
		}
		if !h.send(w, control, v) {
			return nil
		}
	}
}

// send writes a view, or a comment if there is none. It reports whether the
// phone took it in time.
func (h *handler) send(w io.Writer, control *http.ResponseController, v *class.View) bool {
	_ = control.SetWriteDeadline(time.Now().Add(h.timeout)) // fails only with the connection, as the flush will
	if v == nil {
		_, _ = io.WriteString(w, ":")
	} else {
		_, _ = io.WriteString(w, "data: ")
		_ = json.MarshalWrite(w, v, jsontext.AllowInvalidUTF8(true))
	}
	_, err := io.WriteString(w, "\n\n") // a failed write fails all those after it
	return err == nil && control.Flush() == nil
}
