package markup

import (
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// unsupportedType is the media type of the pictures that [Unsupported] makes.
const unsupportedType = "unsupported"

// Unsupported returns a node that stands for something which cannot be shown. It
// goes where a picture would, and the checks leave its question out with this fault.
func Unsupported(cause record.Cause, args ...string) quiz.Node {
	return quiz.Node{Kind: quiz.Image, Picture: &quiz.Picture{Type: unsupportedType, Address: strings.Join(append([]string{string(cause)}, args...), "\x00")}}
}

// FaultOf returns the fault of an [Unsupported] node, and false for any other.
func FaultOf(n quiz.Node, at record.Span) (record.Fault, bool) {
	if n.Picture == nil || n.Picture.Type != unsupportedType {
		return record.Fault{}, false
	}
	parts := strings.Split(n.Picture.Address, "\x00")
	return record.Cause(parts[0]).At(at, parts[1:]...), true
}
