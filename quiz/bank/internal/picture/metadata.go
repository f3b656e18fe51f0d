package picture

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// withoutMetadata returns a file with the same pixels and no text, place or
// date. It returns false if only encoding the picture again can do that.
func withoutMetadata(mediaType string, data []byte) ([]byte, bool) {
	switch mediaType {
	case "image/png":
		return barePNG(data)
	case "image/jpeg":
		return bareJPEG(data)
	}
	return data, mediaType == "image/gif" // it may be animated, and no camera writes it
}

// barePNG keeps the chunks that say what the pixels are.
func barePNG(data []byte) ([]byte, bool) {
	const signature, frame = 8, 12 // a chunk's length, type and checksum
	bare := slices.Clone(data[:signature])
	for rest := data[signature:]; len(rest) >= frame; {
		size := int64(binary.BigEndian.Uint32(rest)) + frame
		if size > int64(len(rest)) {
			break
		}
		switch string(rest[4:8]) {
		case "IHDR", "PLTE", "tRNS", "IDAT", "gAMA", "sRGB":
			bare = append(bare, rest[:size]...)
		case "IEND":
			return append(bare, rest[:size]...), true
		}
		rest = rest[size:]
	}
	return nil, false
}

// bareJPEG drops comments and applications' segments. A photo with Exif data is
// left to be encoded again, since that may say which way is up, and so is one
// with anything after its end.
func bareJPEG(data []byte) ([]byte, bool) {
	const (
		jfif, exif, adobe = 0xE0, 0xE1, 0xEE
		startOfScan       = 0xDA
		endOfImage        = "\xff\xd9"
	)
	bare := slices.Clone(data[:2])
	for rest := data[2:]; len(rest) >= 4 && rest[0] == 0xFF; {
		marker, size := rest[1], int(binary.BigEndian.Uint16(rest[2:]))+2
		switch {
		case marker == exif, size > len(rest):
			return nil, false
		case marker == startOfScan:
			return append(bare, rest...), bytes.Index(rest, []byte(endOfImage)) == len(rest)-len(endOfImage)
		case marker <= jfif || marker == adobe: // the last says what its colours are
			bare = append(bare, rest[:size]...)
		}
		rest = rest[size:]
	}
	return nil, false
}
