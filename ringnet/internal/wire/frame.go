// Package wire carries values between two seats: length-prefixed frames of gob, each
// checked before it is decoded. On a ring file each is sealed with an HMAC, after a
// [Handshake]; at a table with a code they travel inside TLS, after a [Session].
package wire

import (
	"bufio"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"io"
	"slices"
)

const (
	// maxFrame leaves room for a status with two full payloads, their signatures and a full roster.
	maxFrame = 192 << 10
	// maxHandshakeFrame leaves room for a full ring or roster of the longest names and hosts.
	maxHandshakeFrame = 48 << 10
	lengthSize        = 4
)

// appendFrame appends one frame whose body is the parts, end to end.
func appendFrame(dst []byte, parts ...[]byte) []byte {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	dst = binary.BigEndian.AppendUint32(dst, uint32(size))
	for _, part := range parts {
		dst = append(dst, part...)
	}
	return dst
}

// readFrame returns the body of the next frame, in buf if it fits.
func readFrame(r io.Reader, buf []byte, limit uint32) ([]byte, error) {
	buf = slices.Grow(buf[:0], lengthSize)[:lengthSize]
	if _, err := io.ReadFull(r, buf); err != nil {
		return nil, err
	}
	size := binary.BigEndian.Uint32(buf)
	if size > limit {
		return nil, fmt.Errorf("%w: a frame of %d bytes", ErrMalformed, size)
	}
	buf = slices.Grow(buf[:0], int(size))[:size]
	_, err := io.ReadFull(r, buf)
	return buf, err
}

// A sealer signs the frames that go one way on one connection. Its key is new for each
// connection and its count is signed too, so no frame can be replayed, moved or dropped.
// The zero value signs nothing, and is for use inside TLS.
type sealer struct {
	mac   hash.Hash
	count uint64
	sum   []byte
}

func newSealer(key []byte) sealer { return sealer{mac: hmac.New(sha256.New, key)} }

func (s *sealer) size() int {
	if s.mac == nil {
		return 0
	}
	return sha256.Size
}

func (s *sealer) seal(body []byte) []byte {
	if s.mac == nil {
		return nil
	}
	s.count++
	s.sum = binary.BigEndian.AppendUint64(s.sum[:0], s.count)
	s.mac.Reset()
	s.mac.Write(s.sum)
	s.mac.Write(body)
	s.sum = s.mac.Sum(s.sum[:0])
	return s.sum
}

// A Stream carries values of type T both ways on a connection whose handshake is
// done. One goroutine may send while another receives. Any error ends the stream.
type Stream[T any] struct {
	w       io.Writer
	out     sealer
	encoder encoder[T]
	outBuf  []byte

	r       *bufio.Reader
	in      sealer
	decoder decoder[T]
	inBuf   []byte
}

// NewStream returns the stream for a connection and the keys of its handshake.
func NewStream[T any](conn io.ReadWriter, keys Keys) *Stream[T] {
	return &Stream[T]{w: conn, out: newSealer(keys.send), r: bufio.NewReader(conn), in: newSealer(keys.receive)}
}

// Send writes the values, a frame each, in one write.
func (s *Stream[T]) Send(values ...*T) error {
	s.outBuf = s.outBuf[:0]
	for _, v := range values {
		body, err := s.encoder.encode(v)
		if err != nil {
			return err
		}
		s.outBuf = appendFrame(s.outBuf, s.out.seal(body), body)
	}
	_, err := s.w.Write(s.outBuf)
	return err
}

// Receive reads the next value.
func (s *Stream[T]) Receive() (*T, error) {
	frame, err := readFrame(s.r, s.inBuf, maxFrame)
	if err != nil {
		return nil, err
	}
	s.inBuf = frame
	n := s.in.size()
	if len(frame) < n || !hmac.Equal(frame[:n], s.in.seal(frame[n:])) {
		return nil, fmt.Errorf("%w: a frame has the wrong seal", ErrMalformed)
	}
	return s.decoder.decode(frame[n:])
}
