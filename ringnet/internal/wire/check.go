package wire

import (
	"errors"
	"fmt"
	"math"
)

// ErrMalformed marks bytes that are not what this package writes.
var ErrMalformed = errors.New("malformed data")

// Limits on what a stream may declare, far above what any honest one needs.
const (
	maxTypes  = 64
	maxFields = 64
	maxDepth  = 16
)

// The ids that gob gives its built-in types.
const (
	idBool = iota + 1
	idInt
	idUint
	idFloat
	idBytes
	idString
	firstUserID = 64
)

// The fields of gob's wireType, of which a definition sets one.
const (
	definesSlice  = 1
	definesStruct = 2
)

// A shape is a type that a stream has defined: a slice if elem is set, else a struct.
type shape struct {
	elem   int64
	fields []int64
}

// A checker walks a gob stream before gob does. Gob trusts the counts that it reads,
// so a few dozen bytes can make it allocate gigabytes or spin for seconds. The checker
// lets through only structs, slices and scalars, and only if every item counted is there.
type checker struct {
	shapes map[int64]shape
}

// check accepts data if it is any number of type definitions and then one value.
func (c *checker) check(data []byte) error {
	for stream := (&reader{data: data}); ; {
		message := &reader{data: stream.bytes()}
		if stream.err != nil {
			return stream.err
		}
		id := message.int()
		if id < 0 {
			c.define(message, -id)
		} else {
			c.whole(message, id)
		}
		if err := message.end(); err != nil {
			return err
		}
		if id >= 0 {
			return stream.end()
		}
	}
}

func (c *checker) define(r *reader, id int64) {
	if _, known := c.shapes[id]; known || id < firstUserID || id > math.MaxInt32 || len(c.shapes) >= maxTypes {
		r.fail("type %d cannot be defined", id)
		return
	}
	var s shape
	kinds := 0
	r.fields(definesStruct+1, func(kind int) {
		kinds++
		if kind != definesSlice && kind != definesStruct {
			r.fail("a type is neither a struct nor a slice")
		}
		r.fields(2, func(field int) {
			switch {
			case field == 0:
				r.nameAndID()
			case kind == definesSlice:
				s.elem = r.int()
			default:
				s.fields = r.fieldTypes()
			}
		})
		if kind == definesSlice && s.elem == 0 {
			r.fail("a slice has no element type")
		}
	})
	if kinds != 1 {
		r.fail("a type has %d kinds", kinds)
	}
	if c.shapes == nil {
		c.shapes = make(map[int64]shape)
	}
	c.shapes[id] = s
}

// whole walks a top-level value, which gob wraps in a zero unless it is a struct.
func (c *checker) whole(r *reader, id int64) {
	if s, known := c.shapes[id]; (!known || s.elem != 0) && r.uint() != 0 {
		r.fail("a lone value has a field number")
	}
	c.value(r, id, 0)
}

func (c *checker) value(r *reader, id int64, depth int) {
	switch id {
	case idBool, idInt, idUint, idFloat:
		r.uint()
		return
	case idBytes, idString:
		r.bytes()
		return
	}
	s, known := c.shapes[id]
	switch {
	case !known:
		r.fail("type %d is not allowed", id)
	case depth >= maxDepth:
		r.fail("values are nested too deeply")
	case s.elem != 0:
		for n := r.count(); n > 0 && r.err == nil; n-- {
			c.value(r, s.elem, depth+1)
		}
	default:
		r.fields(len(s.fields), func(field int) { c.value(r, s.fields[field], depth+1) })
	}
}

// A reader takes gob's primitives off a slice. After its first error it yields zeros.
type reader struct {
	data []byte
	err  error
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%w: %s", ErrMalformed, fmt.Sprintf(format, args...))
	}
	r.data = nil
}

func (r *reader) end() error {
	if len(r.data) > 0 {
		r.fail("%d bytes are left over", len(r.data))
	}
	return r.err
}

// uint reads one byte below 128, or else a negated byte count and a big-endian number.
func (r *reader) uint() uint64 {
	if len(r.data) == 0 {
		r.fail("the data ends early")
		return 0
	}
	first, rest := r.data[0], r.data[1:]
	if first < 0x80 {
		r.data = rest
		return uint64(first)
	}
	size := 256 - int(first)
	if size > 8 || size > len(rest) {
		r.fail("a number is cut short or too long")
		return 0
	}
	var n uint64
	for _, b := range rest[:size] {
		n = n<<8 | uint64(b)
	}
	r.data = rest[size:]
	return n
}

func (r *reader) int() int64 {
	n := r.uint()
	if n&1 != 0 {
		return ^int64(n >> 1)
	}
	return int64(n >> 1)
}

// count reads a number of items, each of which takes at least a byte.
func (r *reader) count() int {
	n := r.uint()
	if n > uint64(len(r.data)) {
		r.fail("a count of %d exceeds the data", n)
		return 0
	}
	return int(n)
}

func (r *reader) bytes() []byte {
	n := r.count()
	b := r.data[:n]
	r.data = r.data[n:]
	return b
}

// fields walks a struct of n fields, calling read for each that is present.
func (r *reader) fields(n int, read func(field int)) {
	for field := -1; ; {
		delta := r.uint()
		if delta == 0 {
			return
		}
		if delta >= uint64(n-field) {
			r.fail("a field number is out of range")
			return
		}
		field += int(delta)
		read(field)
	}
}

// nameAndID reads the pair that describes both a type and a field, and returns the id.
func (r *reader) nameAndID() (id int64) {
	r.fields(2, func(field int) {
		if field == 0 {
			r.bytes()
		} else {
			id = r.int()
		}
	})
	return id
}

func (r *reader) fieldTypes() []int64 {
	n := r.count()
	if n > maxFields {
		r.fail("a struct has %d fields", n)
		return nil
	}
	ids := make([]int64, n)
	for i := range ids {
		ids[i] = r.nameAndID()
	}
	return ids
}
