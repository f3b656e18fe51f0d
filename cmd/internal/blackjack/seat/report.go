package seat

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// catchUp reports all that has happened since it was last called.
func (s *Session) catchUp() error {
	sideNews := s.takeSideNews()
	steps, state := s.log.Poll()
	if _, expelled := errors.AsType[*ringnet.JoinError](state.Err); expelled {
		return s.failure(state.Err)
	} else if state.Err != nil {
		return errors.New(s.view.T("ring.stopped", state.Err.Error()))
	}
	if state.Phase == ringnet.Paused && state.Game == s.ended {
		state.Phase = ringnet.Lobby
	}
	if state.Phase != s.state.Phase {
		s.entered, s.status.TurnBegan = time.Now(), time.Now()
		s.EndTurn()
		s.start.phaseChanged(state.Phase)
	}
	if s.state.Phase == ringnet.Paused && state.Game != s.state.Game {
		s.reportGivenUp(steps)
	}
	sameLobby := slices.Equal(state.Seats, s.state.Seats) && slices.Equal(state.Problems, s.state.Problems)
	s.reportNewKeys(state)
	s.forgetSettledClaims(state)
	s.state = state
	if s.ring != nil {
		if !sameLobby {
			s.names = seatNames(state.Seats)
			s.reportLobby()
		}
		s.reportRing(sideNews)
	}
	for _, step := range steps {
		if err := s.reportStep(step); err != nil {
			return err
		}
	}
	if state.Phase == ringnet.Lobby && !s.shown.Over {
		s.clear() // it ended, or its players went, while this seat was out of touch
	}
	if s.game.FindEnding() {
		s.ended = state.Game
		return s.catchUp()
	}
	s.reportPause()
	s.reportLies()
	return errors.Join(s.attachNote(), s.reportClaims())
}

// sideNews is a ring's news other than its steps.
type sideNews struct {
	chat   []ringnet.Message
	events []ringnet.Event
	peers  []ringnet.Peer
}

// takeSideNews must come before a poll, whose state then has every seat that they name.
func (s *Session) takeSideNews() sideNews {
	var a sideNews
	if s.ring != nil {
		a.chat = s.ring.node.Messages()
		if s.ring.cfg.Trace {
			a.events, a.peers = s.ring.node.Trace()
		}
	}
	return a
}

func (s *Session) reportRing(a sideNews) {
	s.status.Quit, s.status.Kept = nil, map[string]time.Time{}
	for _, seat := range s.status.Lobby.Seats {
		if seat.Quit {
			s.status.Quit = append(s.status.Quit, seat.Name)
		}
	}
	for seat, left := range s.state.Grace {
		s.status.Kept[s.names[seat]] = time.Now().Add(left)
	}
	s.reportChat(a.chat)
	if s.ring.cfg.Trace {
		s.reportTrace(a.events, a.peers)
	}
}

// reportNewKeys tells of each seat of a ring file that is no longer the machine that it was.
func (s *Session) reportNewKeys(state ringnet.State) {
	for _, seat := range state.Rekeyed {
		if !slices.Contains(s.state.Rekeyed, seat) {
			s.notify("new-key", state.Seats[seat].Name)
		}
	}
}

// notify shows the notice of a reason, about some players.
func (s *Session) notify(reason string, names ...string) {
	for i, name := range names {
		names[i] = console.Clean(name)
	}
	s.con.Show(Notice{Reason: reason, Message: s.view.T("seat.notice."+reason, names...)})
}

func (s *Session) reportStep(step ringnet.Step) error {
	if step.Holder != s.Me() || step.Game != s.shown.Game || step.Over {
		s.start.cancel()
		s.EndTurn()
	}
	if step.Holder != s.shown.Holder || slices.Equal(step.Absent, s.shown.Absent) {
		s.status.TurnBegan = time.Now() // a step that only notes who is away gives the holder no more time
	}
	if step.Abandoned {
		s.clear()
		s.notify("abandoned", s.names[step.Mover])
		return nil
	}
	s.shown = step
	return s.game.Report(step)
}

func (s *Session) clear() {
	s.shown = ringnet.Step{}
	s.game.Clear()
}

// reportGivenUp tells that this seat has left its paused game for a new one,
// unless the steps yet to be reported bring that game's own end.
func (s *Session) reportGivenUp(steps []ringnet.Step) {
	ends := func(step ringnet.Step) bool { return step.Game == s.state.Game && (step.Over || step.Abandoned) }
	s.status.Pause = nil
	if !slices.ContainsFunc(steps, ends) {
		s.con.Show(Notice{Reason: "abandoned", Message: s.view.T("seat.notice.replaced")})
	}
}

// reportLobby tells who is present, and why the others are not, when that changes.
func (s *Session) reportLobby() {
	lobby := &Lobby{Me: s.Name()}
	for _, seat := range s.state.Seats {
		lobby.Seats = append(lobby.Seats, LobbySeat{Name: seat.Name, Address: seat.Address(), Present: true})
	}
	for seat, sponsor := range s.state.Sponsors {
		if sponsor >= 0 {
			lobby.Seats[seat].AdmittedBy = s.names[sponsor]
		}
	}
	for _, p := range s.state.Problems {
		if p.Seat < 0 {
			lobby.Strangers = append(lobby.Strangers, LobbySeat{Name: p.Name}.Absent(s.view, p))
		} else {
			lobby.Seats[p.Seat] = lobby.Seats[p.Seat].Absent(s.view, p)
		}
	}
	lobby.dropReplaced()
	if lobby.Follow(s.status.Lobby) {
		s.status.Lobby = lobby
		s.con.Narrate(lobby)
		if s.shown.Number > 0 {
			s.status.hearOfLobby(s.view)
		}
	}
}

// ReportLeftOut names the seats that a game has begun without.
func (s *Session) ReportLeftOut(step ringnet.Step) {
	if names := s.leftOut(step.Members); step.Number == 1 && len(names) > 0 {
		s.con.Show(LeftOut{Names: names, Message: s.view.T("seat.left-out", ListNames(s.view, names))})
	}
}

// pauseGrace keeps quiet about the instant in which a restarted seat has yet to find the others.
const pauseGrace = 400 * time.Millisecond

func (s *Session) paused() bool {
	return s.state.Phase == ringnet.Paused && time.Since(s.entered) >= pauseGrace
}

// reportPause tells when play stops for want of a majority, and whenever those missing change.
func (s *Session) reportPause() {
	was := s.status.Pause
	if s.state.Phase != ringnet.Paused {
		s.status.Pause = nil
		if was != nil && s.state.Phase == ringnet.Playing && s.shown.Game == was.Game {
			s.con.Narrate(Notice{Reason: "resumed", Message: s.view.T("seat.notice.resumed")})
		}
		return
	}
	is := &Pause{Game: s.state.Step.Game, Waiting: s.namesOf(s.state.Absent), Left: s.namesOf(s.state.Left)}
	for _, seat := range s.state.Absent {
		if slices.Contains(s.state.Quit, seat) && !slices.Contains(s.state.Left, seat) {
			is.Quit = append(is.Quit, s.names[seat])
		}
	}
	if s.paused() && !reflect.DeepEqual(was, is) {
		s.status.Pause = is
		s.con.Narrate(is)
	}
}
