package console

import (
	"bufio"
	"io"
	"strings"
	"time"
	"unicode"
)

// A key is a character or, below zero, one of the named keys.
type key rune

const (
	keyNone key = -iota
	keyUp
	keyDown
	keyLeft
	keyRight
	keyPageUp
	keyPageDown
	keyEnter
	keyBackspace
	keyErase
	keyEnd
	keyInterrupt
	keySuspend
	keyPasteBegins
	keyPasteEnds
)

// A keystroke is stamped as it arrives, so that a menu can drop what was typed
// before it opened.
type keystroke struct {
	key key
	at  time.Time
}

const (
	// keyBacklog is far more than a line. Keys beyond it are dropped, so that
	// the reader always gets on to a Ctrl-C.
	keyBacklog = 1024
	// Input of at least pasteSize bytes that goes on within pasteGap is one
	// paste, even from a terminal that does not mark it.
	pasteSize = 64
	pasteGap  = 50 * time.Millisecond
)

// A keyboard delivers keys until the input ends, and then closes strokes.
type keyboard struct {
	strokes     chan keystroke
	interrupted chan struct{}
}

func newKeyboard() keyboard {
	return keyboard{make(chan keystroke, keyBacklog), make(chan struct{}, 1)}
}

func (kb keyboard) read(in io.Reader) {
	defer close(kb.strokes)
	r := bufio.NewReader(in)
	var stroke keystroke
	var pasting bool
	var lastLarge time.Time
	for {
		fresh := r.Buffered() == 0
		k, err := readKey(r)
		if err != nil {
			return
		}
		if fresh && time.Since(lastLarge) > pasteGap {
			stroke.at = time.Now()
		}
		if fresh && r.Buffered() >= pasteSize {
			lastLarge = time.Now()
		}
		stroke.key = k
		switch {
		case k == keyPasteBegins || k == keyPasteEnds:
			pasting = k == keyPasteBegins
		case k == keyInterrupt:
			offer(kb.interrupted, struct{}{})
		case k == keyNone:
		case pasting && k < 0:
			stroke.key = ' ' // a pasted line break must not confirm anything
			fallthrough
		default:
			offer(kb.strokes, stroke)
		}
	}
}

// offer sends unless the channel is full.
func offer[T keystroke | struct{}](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

func readKey(r *bufio.Reader) (key, error) {
	c, _, err := r.ReadRune()
	switch c {
	case '\x1b':
		return readEscape(r), err
	case '\r', '\n':
		return keyEnter, err
	case '\b', '\x7f':
		return keyBackspace, err
	case 'U' - '@', 'W' - '@':
		return keyErase, err
	case 'D' - '@':
		return keyEnd, err
	case 'C' - '@':
		return keyInterrupt, err
	case 'Z' - '@':
		return keySuspend, err
	case 'P' - '@':
		return keyUp, err
	case 'N' - '@', '\t':
		return keyDown, err
	}
	if isControl(c) || c == unicode.ReplacementChar {
		return keyNone, err
	}
	return key(c), err
}

// readEscape takes a whole escape sequence, so that no part of an unknown one
// is typed. A terminal sends a sequence at once: an escape that comes alone is
// the Esc key.
func readEscape(r *bufio.Reader) key {
	if r.Buffered() == 0 {
		return keyErase
	}
	if next, _ := r.Peek(1); next[0] != '[' && next[0] != 'O' {
		return keyErase
	}
	_, _ = r.Discard(1) // the byte is buffered
	var sequence strings.Builder
	for {
		c, err := r.ReadByte()
		sequence.WriteByte(c)
		if err != nil || c >= '@' || c < ' ' {
			break
		}
	}
	switch sequence.String() {
	case "A", "Z":
		return keyUp
	case "B":
		return keyDown
	case "D":
		return keyLeft
	case "C":
		return keyRight
	case "5~":
		return keyPageUp
	case "6~":
		return keyPageDown
	case "200~":
		return keyPasteBegins
	case "201~":
		return keyPasteEnds
	default:
		return keyNone
	}
}
