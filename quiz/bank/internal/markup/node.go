package markup

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/picture"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// TeX returns a formula.
func TeX(source string) quiz.Node { return quiz.Node{Kind: quiz.Formula, Value: source} }

// LinkedPicture returns a picture that the checks will load from its address: a
// path, a web address whose file lies beside the bank, or a "data:" address.
func LinkedPicture(address, description string) quiz.Node {
	return Described(quiz.Node{Kind: quiz.Image, Picture: &quiz.Picture{Address: address}}, description)
}

// EmbeddedPicture returns the picture in data, or else an [Unsupported] node.
func EmbeddedPicture(data []byte, description string) quiz.Node {
	return Described(EditedPicture(data, picture.Edits{}), description)
}

// EditedPicture is like [EmbeddedPicture], for one that is cropped or turned.
func EditedPicture(data []byte, edits picture.Edits) quiz.Node {
	img, err := picture.Prepare(data, edits)
	switch {
	case errors.Is(err, picture.ErrTooLarge):
		return Unsupported(record.PictureTooLarge, strconv.Itoa(picture.MaxBytes>>20), strconv.Itoa(picture.MaxPixels/1_000_000))
	case errors.Is(err, picture.ErrFormat):
		return Unsupported(record.PictureFormat)
	case err != nil:
		return Unsupported(record.PictureDamaged)
	}
	return quiz.Node{Kind: quiz.Image, Picture: quiz.NewPicture(img.Type, img.Width, img.Height, img.Data)}
}

// LoadPicture returns the picture at an address, for a bank in folder, or else an
// [Unsupported] node.
func LoadPicture(folder, address string) quiz.Node {
	data, err := picture.Load(folder, address)
	switch {
	case errors.Is(err, picture.ErrMissing):
		return Unsupported(record.PictureMissing, filepath.Join(folder, picture.FileName(address)))
	case errors.Is(err, picture.ErrOutside):
		return Unsupported(record.PictureOutside, address)
	case errors.Is(err, picture.ErrTooLarge):
		return Unsupported(record.PictureTooLarge, strconv.Itoa(picture.MaxBytes>>20), strconv.Itoa(picture.MaxPixels/1_000_000))
	}
	return EmbeddedPicture(data, "")
}

// Described returns a picture with a description.
func Described(n quiz.Node, description string) quiz.Node {
	n.Value = description
	return n
}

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

// EditsOf returns what a drawing in an Office file does to its picture.
func EditsOf(drawing *zipxml.Element) picture.Edits {
	const whole, degree = 100_000, 60_000
	crop := func(side string) float64 { return float64(drawing.Find("srcRect").Int(side, 0)) / whole }
	frame := drawing.Find("xfrm")
	isSet := func(name string) bool { return frame.Attr(name) == "1" || frame.Attr(name) == "true" }
	return picture.Edits{
		Left: crop("l"), Top: crop("t"), Right: crop("r"), Bottom: crop("b"),
		FlipH: isSet("flipH"), FlipV: isSet("flipV"), Rotation: float64(frame.Int("rot", 0)) / degree,
	}
}
