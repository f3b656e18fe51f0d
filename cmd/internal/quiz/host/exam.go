package host

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
)

// The host's words in a self-paced test, beside some of a game's.
const (
	extend    = "extend"
	reopen    = "reopen"
	closeTest = "close"
)

// working counts those who have begun the test and not handed it in.
func (s *stage) working() (n int) {
	for _, p := range s.Papers {
		if p.Begun && !p.Submitted {
			n++
		}
	}
	return n
}

// confirmEnding asks a person before a word that takes the test from anyone, or
// that cannot be undone.
func (h *host) confirmEnding(ctx context.Context, word string) (sure bool, err error) {
	if h.stage.Phase != class.PhaseTest {
		return true, nil
	}
	h.refresh()
	var title []string
	if n := h.stage.working(); n > 0 {
		title = append(title, h.view.N("paced.ask.working", n))
	}
	if len(title) == 0 && word != reveal {
		return true, nil
	}
	return h.confirm(ctx, word, strings.Join(append(title, h.view.T("paced.sure."+word)), " "))
}

// handleTestWord carries out one of the words that only a test has, or its reveal.
func (h *host) handleTestWord(ctx context.Context, a console.Answer) (err error) {
	if a.Word == closeTest || a.Word == reveal {
		sure, err := h.confirmEnding(ctx, a.Word)
		if sure && h.closeOrReveal(a.Word) != nil {
			h.report(a, class.ErrNotSaved)
		}
		return err
	}
	var more time.Duration
	if a.Word == extend {
		a.Text, more = cutDuration(a.Text)
		if more <= 0 {
			h.con.Refuse("bad-time", h.view.T("paced.refused.extend"))
			return nil
		}
	}
	if a.Text, err = h.pickPlayer(ctx, a); err != nil {
		return err
	}
	var refusal error
	if a.Word == extend {
		refusal = h.class.Extend(a.Text, more)
	} else {
		refusal = h.class.Reopen(a.Text)
	}
	switch {
	case errors.Is(refusal, class.ErrUntimed):
		h.con.Refuse("untimed", h.view.T("paced.refused.untimed"))
	case refusal != nil:
		h.report(a, refusal)
	default:
		h.con.Show(console.Note(h.view.T("paced.done."+a.Word, console.Clean(a.Text))))
	}
	return nil
}

// cutDuration takes "5m", "90s" or a number of minutes off the end of a text. It
// returns zero for none, or for more than a day.
func cutDuration(text string) (rest string, d time.Duration) {
	at := strings.LastIndex(text, " ") + 1
	last := strings.TrimSuffix(text[at:], "in")
	if _, err := strconv.Atoi(last); err == nil && at > 0 {
		last += "m"
	}
	d, err := time.ParseDuration(last)
	if err != nil || d > 24*time.Hour {
		return text, 0
	}
	return strings.TrimSpace(text[:at]), d
}

// closeOrReveal reveals the stored results, so that phones get the grades of the
// teacher's sheet, with whatever she has marked by then.
func (h *host) closeOrReveal(word string) error {
	if err := h.class.CloseTest(); err != nil || word != reveal {
		return err
	}
	marked, err := h.marked()
	if err != nil {
		return err
	}
	return h.class.RevealTest(marked)
}

// followMarks gives the phones of a revealed test whatever has been marked since.
func (h *host) followMarks() {
	if size := h.class.MarksSize(); size != h.marksShown {
		if marked, err := h.marked(); err == nil { // or it is tried again in a second
			h.marksShown = size
			h.class.UpdateGrades(marked)
		}
	}
}

func (h *host) marked() (class.Marked, error) {
	book, err := results.Open(h.class.DataDir, h.class.ID, string(h.view.Lang()))
	marked := class.Marked{Scale: book.Scale, Pupils: map[string]class.MarkedWork{}}
	for _, q := range book.Questions {
		marked.Questions = append(marked.Questions, q.Marked())
	}
	for _, p := range book.Players {
		marked.Pupils[p.Played] = class.MarkedWork{Entries: p.Entries, Grade: p.Grade}
	}
	return marked, err
}
