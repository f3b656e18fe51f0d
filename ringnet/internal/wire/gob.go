package wire

import (
	"bytes"
	"encoding/gob"
	"fmt"
)

// An encoder writes a gob stream one value at a time. It describes each type only once.
type encoder[T any] struct {
	buf bytes.Buffer
	gob *gob.Encoder
}

// encode returns bytes that are good until the next call.
func (e *encoder[T]) encode(v *T) ([]byte, error) {
	if e.gob == nil {
		e.gob = gob.NewEncoder(&e.buf)
	}
	e.buf.Reset()
	if err := e.gob.Encode(v); err != nil {
		return nil, err
	}
	return e.buf.Bytes(), nil
}

// A decoder reads what an encoder wrote. It is of no use after an error.
type decoder[T any] struct {
	checker checker
	data    bytes.Reader
	gob     *gob.Decoder
}

// decode always fills a fresh value, because gob does not send fields that are zero.
func (d *decoder[T]) decode(data []byte) (*T, error) {
	if err := d.checker.check(data); err != nil {
		return nil, err
	}
	if d.gob == nil {
		d.gob = gob.NewDecoder(&d.data)
	}
	d.data.Reset(data)
	v := new(T)
	if err := d.gob.Decode(v); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return v, nil
}

// Encode returns v as a gob stream of its own. It refuses what Decode would refuse.
func Encode[T any](v *T) ([]byte, error) {
	data, err := new(encoder[T]).encode(v)
	if err != nil {
		return nil, err
	}
	if err := new(checker).check(data); err != nil {
		return nil, fmt.Errorf("%T is not made of structs, slices and scalars alone: %w", *v, err)
	}
	return data, nil
}

// Decode checks a stream that holds one value, and only then lets gob decode it.
func Decode[T any](data []byte) (*T, error) { return new(decoder[T]).decode(data) }
