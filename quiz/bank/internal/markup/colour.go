package markup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// IsColour reports whether six hexadecimal digits are a colour that stands out, unlike
// the greys and near whites of text pasted from the web.
func IsColour(hex string) bool {
	const leastSpread = 16
	rgb, err := strconv.ParseUint(hex, 16, 24)
	r, g, b := rgb>>16, rgb>>8&0xFF, rgb&0xFF
	return err == nil && max(r, g, b)-min(r, g, b) > leastSpread
}

var hues = strings.Fields("yellow lime green aqua cyan teal blue navy purple violet fuchsia magenta pink red maroon orange gold")

// isCSSColour is like [IsColour] for "#ff0", "rgb(255, 255, 0)" or "yellow".
func isCSSColour(value string) bool {
	words := strings.FieldsFunc(strings.ToLower(value), func(r rune) bool { return strings.ContainsRune(" ,()/", r) })
	switch {
	case len(words) == 0:
		return false
	case strings.HasPrefix(words[0], "rgb"):
		var r, g, b uint8
		_, err := fmt.Sscan(strings.Join(words[1:], " "), &r, &g, &b)
		return err == nil && IsColour(fmt.Sprintf("%02x%02x%02x", r, g, b))
	case len(words[0]) == len("#ff0") && words[0][0] == '#':
		return IsColour(fmt.Sprintf("%c0%c0%c0", words[0][1], words[0][2], words[0][3]))
	}
	return IsColour(strings.TrimPrefix(words[0], "#")) || slices.ContainsFunc(hues, func(hue string) bool { return strings.HasSuffix(words[0], hue) })
}
