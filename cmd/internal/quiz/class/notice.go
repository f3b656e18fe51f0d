package class

// A Notice is something that phones have done, of which the host should hear.
type Notice struct {
	Kind NoticeKind
	// Name is a player's, and Was is the one before a renaming.
	Name, Was string
	// From is the IP address that is guessing.
	From string
}

// A NoticeKind says what a [Notice] is of.
type NoticeKind int

// The kinds of notice.
const (
	Joined NoticeKind = iota
	// TookOver is a phone that has joined under a released name.
	TookOver
	Renamed
	// Guessing is an address that has used up its wrong PINs.
	Guessing
	// Submitted is a self-paced test that has been handed in.
	Submitted
)

// Notices returns those since the last call.
func (c *Class) Notices() (notices []Notice) {
	_ = c.read(func() { notices, c.notices = c.notices, nil })
	return notices
}
