// Package host is the host's side of a quiz played from phones: the loop
// that takes the host's words to package class, and the screens for the
// projector.
package host

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
)

// emptyLobbyHint is how long a lobby stays empty before the usual causes are named.
const emptyLobbyHint = 30 * time.Second

// reactionTime holds back the menu after a question closes. An Enter that was
// meant to close it would otherwise skip its reveal.
const reactionTime = 700 * time.Millisecond

// Config describes a hosted game.
type Config struct {
	Class *class.Class
	// URLs are where phones may reach the class, the likeliest first.
	URLs []string
}

// A host leads one game.
type host struct {
	con   *console.Console
	view  console.View
	class *class.Class
	urls  []string
	stage stage
	began time.Time
	// commands are taken beside the words of the host's prompt.
	commands []console.Command
	// asked and revealed count the questions that have been told of.
	asked, revealed int
	// marksShown is the [class.Class.MarksSize] of the grades that phones have.
	marksShown int64
	// inShow is set once a ladder game has the screen.
	inShow bool
}

func newHost(con *console.Console, cfg Config) *host {
	h := &host{con: con, view: con.View(), class: cfg.Class, urls: cfg.URLs, began: time.Now()}
	h.stage = stage{id: cfg.Class.ID, plan: cfg.Class.Plan, page: h.page}
	// A resumed game shows the address that its host chose, if the machine still has it.
	h.showURL(cfg.URLs[max(slices.Index(cfg.URLs, cfg.Class.Board().ChosenURL), 0)])
	return h
}

// Host leads a class game until the host quits. If the input ends or the
// program is interrupted first, the game is left to be resumed.
func Host(ctx context.Context, con *console.Console, cfg Config) error {
	h := newHost(con, cfg)
	h.commands = []console.Command{{Choice: console.Choice{Word: "qr"}, TerminalOnly: true, Run: h.toggleCode}}
	_, err := h.runUntil(ctx, console.Quit)
	h.catchUp()
	if err == nil && (h.class.End() != nil || h.stage.begun()) {
		h.catchUp() // which also tells of a journal that failed
	}
	if h.stage.Phase != quiz.PhaseEnd {
		con.SetScene(console.Scene{}) // its code or its question no longer works
		resumable := either(h.stage.isTest(), "paced.resumable", "class.resumable")
		con.Show(console.Note(h.view.T(either(h.stage.begun(), resumable, "class.nobody-came"))))
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// runUntil carries out the host's words until "quit" or last, which it leaves
// to the caller.
func (h *host) runUntil(ctx context.Context, last string) (word string, err error) {
	defer time.AfterFunc(emptyLobbyHint, h.class.Wake).Stop()
	for {
		open := h.stage.Phase == quiz.PhaseQuestion
		h.catchUp()
		if open && h.stage.Phase == quiz.PhaseReveal {
			if err := h.con.Pause(ctx, reactionTime); err != nil {
				return "", err
			}
		}
		answer, err := h.ask(ctx)
		switch {
		case err != nil:
		case answer.Word == last, answer.Word == console.Quit:
			var sure bool
			if sure, err = h.confirmEnding(ctx, answer.Word); sure {
				return answer.Word, nil
			}
		default:
			err = h.handle(ctx, answer)
		}
		if err != nil && !errors.Is(err, console.ErrWoken) {
			return "", err
		}
	}
}

// ask waits for the host's next word. Those who joined meanwhile are announced before
// the word is carried out, so that events keep their order.
func (h *host) ask(ctx context.Context) (console.Answer, error) {
	h.con.Listen(h.commands...)
	defer h.con.Listen()
	defer h.announceNotices()
	return h.con.Ask(ctx, h.prompt(), h.class.Changed())
}

func (h *host) announceNotices() {
	for _, n := range h.class.Notices() {
		switch n.Kind {
		case class.Joined:
			h.con.Narrate(joinedEvent{Name: n.Name})
		case class.TookOver:
			h.con.Show(joinedEvent{Name: n.Name, TookOver: true})
		case class.Renamed:
			h.con.Narrate(renamedEvent{n.Name, n.Was})
		case class.Submitted:
			h.con.Narrate(submittedEvent{n.Name})
		case class.Guessing:
			h.con.Warn(h.view.T("class.guessing", n.From))
		}
	}
}

// catchUp tells of whatever has happened since it was last called. A class may
// answer a question before the host hears that it was asked, so it goes by
// counts, and not by the phase alone.
func (h *host) catchUp() {
	before := h.stage.Board
	h.refresh()
	s := &h.stage
	if s.Number > h.asked && s.Phase != quiz.PhaseEnd {
		h.asked = s.Number
		h.con.Narrate(newQuestionEvent(s))
	}
	if s.Number > h.revealed && s.Phase == quiz.PhaseReveal {
		h.revealed = s.Number
		h.con.Narrate(newRevealEvent(s))
	}
	if s.Revealed {
		h.followMarks()
	}
	if s.Phase != before.Phase {
		h.narratePhase()
	}
	if s.Phase != before.Phase || s.Number != before.Number {
		s.showCode = false
		h.con.SetScene(s.scene())
	} else if s.Hidden != before.Hidden || s.Poll.Right != before.Poll.Right && s.Phase == quiz.PhaseReveal {
		h.con.SetScene(s.scene())
	}
	if s.Phase == quiz.PhaseLobby && len(s.Players) == 0 && !s.longEmpty && time.Since(h.began) >= emptyLobbyHint {
		s.longEmpty = true
		h.con.Narrate(console.Note(h.view.T("class.lobby.lonely")))
	}
}

func (h *host) narratePhase() {
	s := &h.stage
	switch {
	case s.Phase == class.PhaseTest:
		h.con.Narrate(testEvent{len(s.plan.Questions), s.plan.SelfPaced.Time().Seconds()})
	case s.Phase == quiz.PhaseEnd && s.isTest():
		h.con.Narrate(testEndEvent{s.Revealed, s})
	case s.Phase == quiz.PhaseEnd:
		h.con.Narrate(newEndEvent(s))
	}
}

// refresh reads the board, and tells of arrivals and of the journal's health.
func (h *host) refresh() {
	board := h.class.Board()
	h.announceNotices()
	failing := h.stage.SaveErr != nil
	switch {
	case board.SaveErr != nil && !failing:
		h.con.Warn(h.view.T("class.not-saving", console.Clean(board.SaveErr.Error())))
	case board.SaveErr == nil && failing:
		h.con.ClearNotes()
		h.con.Warn(h.view.T("class.saving-again"))
	}
	h.stage.Board = board
}

func (h *host) showURL(url string) {
	link := h.class.Plan.Link(url)
	h.stage.url, h.stage.code = url, newQRCode(link)
	h.con.Narrate(roomEvent{h.class.ID, url, h.class.Plan.PIN, link})
}

func (h *host) toggleCode(string) error {
	h.stage.showCode = !h.stage.showCode
	h.con.SetScene(h.stage.scene())
	return nil
}
