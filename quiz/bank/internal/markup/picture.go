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

// LinkedPicture returns a picture that the checks will load from its address: a
// path, a web address whose file lies beside the bank, or a "data:" address.
func LinkedPicture(address, description string) quiz.Node {
	return described(quiz.Node{Kind: quiz.Image, Picture: &quiz.Picture{Address: address}}, description)
}

// embeddedPicture returns the picture in data, or else an [Unsupported] node.
func embeddedPicture(data []byte, description string) quiz.Node {
	return described(pictureOrFault(picture.Prepare(data, picture.Edits{})), description)
}

// pictureOrFault returns the node for a picture, or for why there is none.
func pictureOrFault(p *quiz.Picture, err error) quiz.Node {
	switch {
	case errors.Is(err, picture.ErrTooLarge):
		return Unsupported(record.PictureTooLarge, strconv.Itoa(picture.MaxBytes>>20), strconv.Itoa(picture.MaxPixels/1_000_000))
	case errors.Is(err, picture.ErrFormat):
		return Unsupported(record.PictureFormat)
	case err != nil:
		return Unsupported(record.PictureDamaged)
	}
	return quiz.Node{Kind: quiz.Image, Picture: p}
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
	case err != nil:
		return pictureOrFault(nil, err)
	}
	return embeddedPicture(data, "")
}

// described returns a picture with a description.
func described(n quiz.Node, description string) quiz.Node {
	n.Value = description
	return n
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

// ArchivePictures prepares the pictures in a zip file. Each is prepared once, however
// often it is shown.
type ArchivePictures struct {
	archive  *zipxml.Archive
	prepared map[editedPart]quiz.Node
}

type editedPart struct {
	name  string
	edits picture.Edits
}

// PicturesIn returns the pictures of a.
func PicturesIn(a *zipxml.Archive) ArchivePictures {
	return ArchivePictures{a, map[editedPart]quiz.Node{}}
}

// Get returns the picture in a part, or else an [Unsupported] node.
func (p ArchivePictures) Get(part string, edits picture.Edits, description string) quiz.Node {
	key := editedPart{part, edits}
	if _, seen := p.prepared[key]; !seen {
		data, _ := p.archive.Raw(part) // none is a damaged picture
		p.prepared[key] = pictureOrFault(picture.Prepare([]byte(data), edits))
	}
	return described(p.prepared[key], description)
}

// PictureName returns a name for a picture's file, which depends only on its content.
func PictureName(p *quiz.Picture) string {
	ending, _, _ := strings.Cut(strings.TrimPrefix(p.Type, "image/"), "+")
	return "picture-" + p.Hash + "." + ending
}
