package advice

import (
	"strconv"
	"strings"

	"github.com/games/games/blackjack/strategy"
)

// RowCode names a row of the chart for programs: "hard 16", "soft 19", "pair T" or "insurance".
func RowCode(kind strategy.Kind, value int) string {
	switch kind {
	case strategy.Hard:
		return "hard " + strconv.Itoa(value)
	case strategy.Soft:
		return "soft " + strconv.Itoa(value)
	case strategy.Pair:
		return "pair " + ValueCode(value)
	}
	return "insurance"
}

// ValueCode names a card's value for programs: "A", "2" to "9", or "T".
func ValueCode(value int) string { return "A23456789T"[value-1 : value] }

// Signed writes a count as counters do: -1, 0, +1.
func Signed(count int) string {
	if count > 0 {
		return "+" + strconv.Itoa(count)
	}
	return strconv.Itoa(count)
}

// ParseSigned reads a count that a player typed, also with a typographer's minus sign.
func ParseSigned(text string) (count int, ok bool) {
	count, err := strconv.Atoi(strings.Replace(text, "−", "-", 1))
	return count, err == nil
}
