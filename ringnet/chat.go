package ringnet

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"github.com/games/games/ringnet/internal/protocol"
	"github.com/games/games/ringnet/internal/wire"
)

// MaxMessage is the length, in characters, of the longest message.
const MaxMessage = 200

const (
	sayBurst = 5
	// hearBurst is larger, because the network can bunch messages that were sent apart.
	hearBurst = 2 * sayBurst
)

// Errors of [Node.Say].
var (
	ErrTooLong = errors.New("the message is too long")
	ErrTooFast = errors.New("too many messages at once")
)

// A Message is a line of chat. Its text comes from the network, and must be cleaned
// before it is shown on a terminal.
type Message struct {
	Seat int
	Text string
}

// Say sends a message to the seats that this one has a link to, and to itself. Nothing
// stores it, and a seat that is away misses it. A seat may say five at once, and then
// one a second. An empty one is not sent.
func (n *Node) Say(text string) error {
	text = strings.ToValidUTF8(text, string(utf8.RuneError))
	switch {
	case text == "":
		return nil
	case utf8.RuneCountInString(text) > MaxMessage:
		return ErrTooLong
	}
	return n.do(func(d *driver) error { return d.say(text) })
}

// Messages returns those that have come since the last call. Their seats are all in the
// [State] of any later [Node.Poll].
func (n *Node) Messages() []Message { return n.mailbox.takeMessages() }

func (d *driver) say(text string) error {
	if !d.postChat(d.machine.Me(), text, sayBurst) {
		return ErrTooFast
	}
	d.send(protocol.Everyone(len(d.seats)), wire.Message{Chat: text})
	return nil
}

func (d *driver) hearChat(seat int, text string) {
	if utf8.ValidString(text) && utf8.RuneCountInString(text) <= MaxMessage {
		d.postChat(seat, text, hearBurst)
	}
}

// postChat reports whether the seat's rate let the message through.
func (d *driver) postChat(seat int, text string, burst int) bool {
	if d.chatRate[seat] == nil {
		d.chatRate[seat] = rate.NewLimiter(1, burst)
	}
	if !d.chatRate[seat].Allow() {
		return false
	}
	d.mailbox.postMessage(Message{Seat: seat, Text: text})
	return true
}
