package seat

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// A Lobby says who is present, and why the others are not.
type Lobby struct {
	Me    string      `json:"me"`
	Seats []LobbySeat `json:"seats"`
	// Strangers have called, but are not in this player's ring file.
	Strangers []LobbySeat `json:"strangers,omitempty"`
	// before is everyone in the previous lobby event.
	before []LobbySeat
}

// A LobbySeat is one line of a [Lobby].
type LobbySeat struct {
	Name       string `json:"name"`
	Address    string `json:"address,omitempty"`
	Present    bool   `json:"present"`
	Problem    string `json:"problem,omitempty"`
	Message    string `json:"message,omitempty"`
	AdmittedBy string `json:"admitted_by,omitempty"`
	Quit       bool   `json:"quit,omitzero"`
	diagnosis  diagnosis
	connecting bool
}

// Absent returns the seat as absent for a reason.
func (s LobbySeat) Absent(v console.View, p ringnet.Problem) LobbySeat {
	s.diagnosis, s.Quit = diagnose(v.Printer, p), p.Cause == ringnet.CauseQuit
	s.connecting = p.Cause == ringnet.CauseConnecting
	s.Present, s.Problem, s.Message = false, p.Cause.Kind(), s.diagnosis.sentence(v.Printer, s.Name)
	return s
}

// arrival says that the seat is here, and who let it in.
func (s LobbySeat) arrival(v console.View) string {
	if s.AdmittedBy == "" {
		return v.T("ring.arrived", console.Clean(s.Name))
	}
	return v.T("ring.arrived-by", console.Clean(s.Name), console.Clean(s.AdmittedBy))
}

// dropReplaced takes out each seat without a place whose name another has, or had first.
func (e *Lobby) dropReplaced() {
	var kept []LobbySeat
	for _, s := range e.Seats {
		named := func(t LobbySeat) bool { return t.Name == s.Name }
		seated := func(t LobbySeat) bool { return named(t) && !t.Quit }
		if !s.Quit || !slices.ContainsFunc(kept, named) && !slices.ContainsFunc(e.Seats, seated) {
			kept = append(kept, s)
		}
	}
	e.Seats = kept
}

// Follow makes e tell only how it differs from was, which may be nil. It reports whether it does differ.
func (e *Lobby) Follow(was *Lobby) bool {
	if was != nil {
		e.before = was.everyone()
	}
	return !slices.Equal(e.before, e.everyone())
}

func (e *Lobby) everyone() []LobbySeat { return slices.Concat(e.Seats, e.Strangers) }

// EventName implements [console.Event].
func (*Lobby) EventName() string { return "lobby" }

// Text tells only what has changed.
func (e *Lobby) Text(v console.View) string {
	var lines []string
	for _, s := range e.everyone() {
		switch {
		case slices.Contains(e.before, s), s.connecting:
		case !s.Present:
			lines = append(lines, s.Message)
		case s.Name == e.Me:
			lines = slices.Insert(lines, 0, v.T("ring.seated", console.Clean(s.Name), console.Clean(s.Address)))
		default:
			lines = append(lines, s.arrival(v))
		}
	}
	return strings.Join(lines, "\n")
}

// A Pause says that a game lacks a majority of its members.
type Pause struct {
	Game    string   `json:"game"`
	Waiting []string `json:"waiting"`
	// Left are those of Waiting who will not come back to this game.
	Left []string `json:"left"`
	// Quit are the others of Waiting who left on purpose. They may still return.
	Quit []string `json:"quit,omitempty"`
}

// EventName implements [console.Event].
func (*Pause) EventName() string { return "paused" }

// Text implements [console.Event].
func (e *Pause) Text(v console.View) string {
	text := v.T("ring.paused")
	missing := slices.DeleteFunc(slices.Clone(e.Waiting), func(name string) bool { return slices.Contains(e.Left, name) || slices.Contains(e.Quit, name) })
	if len(missing) > 0 {
		text = v.T("ring.paused-for", ListNames(v, missing))
	}
	if len(e.Quit) > 0 {
		text += " " + v.N("seat.quit", len(e.Quit), ListNames(v, e.Quit))
	}
	if len(e.Left) > 0 {
		text += " " + v.N("ring.left", len(e.Left), ListNames(v, e.Left))
	}
	return text
}

// A LeftOut names the seats that a game does not include.
type LeftOut struct {
	Names []string `json:"names"`
	// Message is empty ahead of a confirmation, which names them itself.
	Message string `json:"-"`
}

// EventName implements [console.Event].
func (LeftOut) EventName() string { return "left-out" }

// Text implements [console.Event].
func (e LeftOut) Text(v console.View) string { return v.Paint(console.Warning, e.Message) }

// A Notice is news that is no change at the table.
type Notice struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

// EventName implements [console.Event].
func (Notice) EventName() string { return "notice" }

// Text implements [console.Event].
func (n Notice) Text(v console.View) string { return v.Paint(console.Warning, n.Message) }

// An Invite gives the code by which others can join through this seat.
type Invite struct {
	Code    string         `json:"code"`
	Address netip.AddrPort `json:"address"`
	// Hosting is set for the seat that opened the table.
	Hosting bool `json:"-"`
}

// EventName implements [console.Event].
func (*Invite) EventName() string { return "invite" }

// Text implements [console.Event].
func (e *Invite) Text(v console.View) string { return e.call(v) + "\n" + e.about(v) }

func (e *Invite) call(v console.View) string {
	return v.T("seat.invite.code", v.Paint(console.Gold, e.Code))
}

// about says how the code is used, and which address is in it.
func (e *Invite) about(v console.View) string {
	text := v.T("seat.invite.how", e.Code)
	switch {
	case e.Address.Addr().IsLoopback():
		text += "\n" + v.T("seat.invite.loopback", e.Address.String())
	case e.Hosting:
		text += "\n" + v.T("seat.invite.address", e.Address.String())
	}
	return text
}
