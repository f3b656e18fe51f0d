package class

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Each line of a journal is a JSON object whose last field is a check of the
// bytes before it. The check has a CRC-32, which detects damage, and two sums,
// which locate one wrong byte and give its right value.
const (
	checkStart = `,"check":"`
	checkEnd   = `"}`
	checkSize  = 4 + 1 + 4
	suffixSize = len(checkStart) + 2*checkSize + len(checkEnd)
)

// appendLine adds a value to data, with its check and a newline.
func appendLine[T header | record | Mark](data []byte, value T) ([]byte, error) {
	object, err := json.Marshal(&value, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return nil, err
	}
	body := object[:len(object)-len("}")]
	return append(append(append(data, body...), checkSuffix(body)...), '\n'), nil
}

func checkSuffix(body []byte) []byte {
	sum, weighted := sums(body)
	check := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body))
	check = binary.BigEndian.AppendUint32(append(check, sum), weighted)
	return append(hex.AppendEncode([]byte(checkStart), check), checkEnd...)
}

// sums adds up the bytes, and also each byte times its position, from 1.
func sums(body []byte) (sum byte, weighted uint32) {
	for i, b := range body {
		sum, weighted = sum+b, weighted+uint32(i+1)*uint32(b)
	}
	return sum, weighted
}

func isIntact(line []byte) bool {
	end := len(line) - suffixSize
	return end > 0 && bytes.Equal(line[end:], checkSuffix(line[:end]))
}

// repair returns the line that was written, if only one byte of it has changed.
func repair(line []byte) (_ []byte, ok bool) {
	end := len(line) - suffixSize
	if end <= 0 {
		return nil, false
	}
	body, suffix := slices.Clone(line[:end]), line[end:]
	if right := checkSuffix(body); differences(suffix, right) == 1 {
		return append(body, right...), true
	}
	check, err := hex.DecodeString(string(suffix[len(checkStart):][:2*checkSize]))
	if err != nil {
		return nil, false
	}
	sum, weighted := sums(body)
	sumGap, weightedGap := check[4]-sum, binary.BigEndian.Uint32(check[5:])-weighted
	for i := 0; i < len(body) && sumGap != 0; i++ {
		found, written := body[i], body[i]+sumGap
		if uint32(i+1)*(uint32(written)-uint32(found)) != weightedGap {
			continue
		}
		body[i] = written
		if bytes.Equal(suffix, checkSuffix(body)) {
			return append(body, suffix...), true
		}
		body[i] = found
	}
	return nil, false
}

func differences(a, b []byte) (n int) {
	for i := range a {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}

// Damage counts the lines of a journal that were not as they had been written.
type Damage struct{ Repaired, Lost int }

// checkedLines returns the lines of a journal that are intact or could be
// repaired. A last line that a kill cut short is no damage, as nobody was told
// that it had been saved.
func checkedLines(data []byte) (lines [][]byte, damage Damage) {
	for len(data) > 0 {
		line, rest, ended := bytes.Cut(data, []byte("\n"))
		if trimmed := bytes.TrimSuffix(line, []byte("\r")); isIntact(trimmed) && (ended || len(trimmed) == len(line)) {
			lines = append(lines, trimmed)
		} else if repaired, size := repairFirstLine(data); repaired != nil {
			lines, rest = append(lines, repaired), data[min(size+1, len(data)):]
			damage.Repaired++
		} else if len(bytes.TrimSpace(line)) > 0 && ended {
			damage.Lost++
		}
		data = rest
	}
	return lines, damage
}

// repairFirstLine also returns how many bytes the line takes. The wrong byte may
// be the newline itself, or may have become one.
func repairFirstLine(data []byte) (line []byte, size int) {
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	if at := bytes.Index(first, []byte(checkStart)); at > 0 && at+suffixSize < len(first) && isIntact(first[:at+suffixSize]) {
		return first[:at+suffixSize], at + suffixSize
	}
	second, _, _ := bytes.Cut(rest, []byte("\n"))
	for _, size := range []int{len(first), min(len(first)+1+len(second), len(data))} {
		if line, ok := repair(data[:size]); ok {
			return line, size
		}
	}
	return nil, 0
}
