package seat

import (
	"net/netip"

	"github.com/games/games/cmd/internal/console"
)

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
