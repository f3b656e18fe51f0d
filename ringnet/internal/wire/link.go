package wire

import (
	"bytes"
	"io"
	"slices"

	"github.com/games/games/ringnet/internal/protocol"
)

// A Message is what one seat sends another: a status, or else a line of chat.
type Message struct {
	Status *protocol.Status
	Chat   string
}

// A frame is a Message as it travels.
type frame struct {
	Status  protocol.Status
	Omitted omission
	Chat    string
}

// An omission names the parts left out of a frame because the reader has them already.
// So a heartbeat's size depends on neither the payload, the signatures nor the roster.
type omission uint16

const (
	sameGame omission = 1 << iota
	sameRoster
	sameSaved          // the payload
	sameCommitted      // the payload
	committedLastSaved // its payload is that of the last frame's saved token
	committedIsSaved   // its payload is that of this frame's saved token
	sameSavedSignatures
	sameCommittedSignatures
	sameCarried
)

// A Link carries messages both ways on a connection whose handshake is done. One goroutine
// may send while another receives. Any error ends the link.
type Link struct {
	// Peer is the key that the other side has proved.
	Peer string

	stream         *Stream[frame]
	sent, received protocol.Status
}

// NewLink returns the link for a connection and the keys of its [Handshake].
func NewLink(conn io.ReadWriter, keys Keys) *Link {
	return &Link{Peer: keys.peer, stream: NewStream[frame](conn, keys)}
}

// Send writes the messages in one write.
func (l *Link) Send(messages ...Message) error {
	frames := make([]*frame, len(messages))
	for i, m := range messages {
		if m.Status != nil {
			frames[i] = l.pack(m.Status)
		} else {
			frames[i] = &frame{Chat: m.Chat}
		}
	}
	return l.stream.Send(frames...)
}

func (l *Link) pack(s *protocol.Status) *frame {
	f := &frame{Status: *s}
	r, last := &f.Status.Record, l.sent
	l.sent, r.Pins = *s, nil
	if r.Game.ID == last.Game.ID {
		r.Game, f.Omitted = protocol.Game{}, sameGame
	}
	if r.Roster.Same(last.Roster) {
		r.Roster, f.Omitted = nil, f.Omitted|sameRoster
	}
	f.omit(&r.Committed.Payload, last.Committed.Payload, sameCommitted)
	f.omit(&r.Committed.Payload, last.Saved.Payload, committedLastSaved)
	f.omit(&r.Committed.Payload, r.Saved.Payload, committedIsSaved)
	f.omit(&r.Saved.Payload, last.Saved.Payload, sameSaved)
	f.omitSignatures(&r.Saved, &last.Saved, sameSavedSignatures)
	f.omitSignatures(&r.Committed, &last.Committed, sameCommittedSignatures)
	f.omit(&f.Status.Carried.Data, last.Carried.Data, sameCarried)
	return f
}

func (f *frame) omitSignatures(t, known *protocol.Token, why omission) {
	if bytes.Equal(t.Signature, known.Signature) && slices.EqualFunc(t.Receipts, known.Receipts, bytes.Equal) {
		t.Signature, t.Receipts, f.Omitted = nil, nil, f.Omitted|why
	}
}

func (f *frame) omit(payload *[]byte, known []byte, why omission) {
	if len(*payload) > 0 && bytes.Equal(*payload, known) {
		*payload, f.Omitted = nil, f.Omitted|why
	}
}

// Receive reads the next message. A status has yet to be validated.
func (l *Link) Receive() (Message, error) {
	f, err := l.stream.Receive()
	if err != nil {
		return Message{}, err
	}
	if f.Chat != "" {
		return Message{Chat: f.Chat}, nil
	}
	r, last := &f.Status.Record, &l.received
	if f.Omitted&sameGame != 0 {
		r.Game = last.Game
	}
	if f.Omitted&sameRoster != 0 {
		r.Roster = last.Roster
	}
	if f.Omitted&sameSaved != 0 {
		r.Saved.Payload = last.Saved.Payload
	}
	switch {
	case f.Omitted&sameCommitted != 0:
		r.Committed.Payload = last.Committed.Payload
	case f.Omitted&committedLastSaved != 0:
		r.Committed.Payload = last.Saved.Payload
	case f.Omitted&committedIsSaved != 0:
		r.Committed.Payload = r.Saved.Payload
	}
	if f.Omitted&sameSavedSignatures != 0 {
		r.Saved.Signature, r.Saved.Receipts = last.Saved.Signature, last.Saved.Receipts
	}
	if f.Omitted&sameCommittedSignatures != 0 {
		r.Committed.Signature, r.Committed.Receipts = last.Committed.Signature, last.Committed.Receipts
	}
	if f.Omitted&sameCarried != 0 {
		f.Status.Carried.Data = last.Carried.Data
	}
	l.received = f.Status
	return Message{Status: &f.Status}, nil
}
