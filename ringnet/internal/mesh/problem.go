package mesh

// A Cause is the likely reason why a seat is not present.
type Cause string

// The causes of absence.
const (
	CauseConnecting   Cause = "connecting"    // not tried yet, or only just lost
	CauseNotStarted   Cause = "not-started"   // its machine refuses the connection
	CauseNoAnswer     Cause = "no-answer"     // switched off, a firewall, guest Wi-Fi, or a changed address
	CauseUnknownHost  Cause = "unknown-host"  // its name does not resolve
	CauseSilent       Cause = "silent"        // it takes connections and does not respond: frozen, asleep or stuck
	CauseOtherProgram Cause = "other-program" // something else has its port
	CauseOtherSeat    Cause = "other-seat"    // another seat, Detail, answers at its address
	CauseDuplicate    Cause = "duplicate"     // it is connected to another process that has our seat
	CauseMoved        Cause = "moved"         // it calls from Detail, an address that is not in our file
	CauseUnlisted     Cause = "unlisted"      // it sees us call from Detail, which is not in its file
	CauseRingMismatch Cause = "ring-mismatch" // its ring file differs
	CauseWrongSecret  Cause = "wrong-secret"  // its secret differs, or only one of us has one
	CauseVersion      Cause = "version"       // it speaks Detail, or sends payloads that fail the check
	CauseGone         Cause = "gone"          // at a table with a code: it is no longer at its address
	CauseQuit         Cause = "quit"          // it left on purpose, or lost its place at the table
	CauseLied         Cause = "lied"          // it has sent something false, and is not heard until the next game
	CauseNoPlace      Cause = "no-place"      // it is here, but its name is kept for another key, or the table is full
	CauseCut          Cause = "cut"           // one of us has cut the link
)

// Kind groups the causes into "ring-mismatch", "wrong-secret", "version" and "unreachable".
func (c Cause) Kind() string {
	if c == CauseRingMismatch || c == CauseWrongSecret || c == CauseVersion {
		return string(c)
	}
	return "unreachable"
}

// A Problem says why a seat is not present. Its text may come from the network,
// and must be cleaned before it is shown on a terminal.
type Problem struct {
	Seat   int // -1 for a caller who is not in our ring file
	Name   string
	Cause  Cause
	Detail string

	// For CauseRingMismatch: the index of the first seat that differs, and what each
	// file has there. The zero Seat means that the file has ended.
	Differs      int
	Ours, Theirs Seat
}
