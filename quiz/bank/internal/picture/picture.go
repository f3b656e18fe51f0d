// Package picture finds the pictures of a bank, checks them, and makes each fit
// to send to a phone: upright, cropped, no larger than it need be, and without
// the metadata that says where a photo was taken.
package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"net/http"
	"strings"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging registers the other decoders

	"github.com/games/games/quiz"
)

// The limits on a picture as it is read, and the longest side that it keeps.
const (
	MaxBytes  = 20 << 20
	MaxPixels = 50_000_000
	MaxSide   = 1600
)

// What can be wrong with a picture.
var (
	ErrTooLarge = errors.New("picture: too large")
	ErrDamaged  = errors.New("picture: damaged")
	ErrFormat   = errors.New("picture: not a format that browsers show")
)

// Edits is what a document does to a picture when it shows it, in this order.
type Edits struct {
	// Left, Top, Right and Bottom are the shares that are cropped off.
	Left, Top, Right, Bottom float64
	FlipH, FlipV             bool
	// Rotation is clockwise, in degrees.
	Rotation float64
}

// Prepare checks the content of a picture's file, and applies edits. Preparing
// the result again leaves it as it is.
func Prepare(data []byte, edits Edits) (*quiz.Picture, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	mediaType := http.DetectContentType(data)
	switch mediaType {
	case "image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp":
	default:
		return prepareSVG(data)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width == 0 || size.Height == 0 {
		return nil, ErrDamaged
	}
	if int64(size.Width)*int64(size.Height) > MaxPixels {
		return nil, ErrTooLarge
	}
	decoded, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, ErrDamaged
	}
	if edits == (Edits{}) && max(size.Width, size.Height) <= MaxSide {
		if bare, ok := withoutMetadata(mediaType, data); ok {
			return quiz.NewPicture(mediaType, size.Width, size.Height, bare), nil
		}
	}
	_, isLossy := decoded.(*image.YCbCr)
	return encode(edits.apply(decoded), mediaType == "image/jpeg" || isLossy)
}

func (e Edits) apply(img image.Image) image.Image {
	if whole := img.Bounds(); e.Left > 0 || e.Top > 0 || e.Right > 0 || e.Bottom > 0 {
		share := func(s float64, of int) int { return int(math.Round(min(max(s, 0), 1) * float64(of))) }
		kept := image.Rectangle{
			Min: whole.Min.Add(image.Pt(share(e.Left, whole.Dx()), share(e.Top, whole.Dy()))),
			Max: whole.Max.Sub(image.Pt(share(e.Right, whole.Dx()), share(e.Bottom, whole.Dy()))),
		}
		img = imaging.Crop(img, kept)
	}
	img = imaging.Fit(img, MaxSide, MaxSide, imaging.CatmullRom) // first, to make the rest cheap
	if e.FlipH {
		img = imaging.FlipH(img)
	}
	if e.FlipV {
		img = imaging.FlipV(img)
	}
	if e.Rotation != 0 {
		img = imaging.Fit(imaging.Rotate(img, -e.Rotation, color.White), MaxSide, MaxSide, imaging.CatmullRom)
	}
	return img
}

func encode(img image.Image, isPhoto bool) (*quiz.Picture, error) {
	const quality = 88
	var out bytes.Buffer
	var err error
	mediaType := "image/png"
	if isPhoto {
		mediaType, err = "image/jpeg", jpeg.Encode(&out, img, &jpeg.Options{Quality: quality})
	} else {
		err = png.Encode(&out, img)
	}
	if err != nil || img.Bounds().Empty() { // all of it was cropped off
		return nil, ErrDamaged
	}
	return quiz.NewPicture(mediaType, img.Bounds().Dx(), img.Bounds().Dy(), out.Bytes()), nil
}

// prepareSVG only checks that the file is whole. What serves it must keep its
// scripts from running.
func prepareSVG(data []byte) (*quiz.Picture, error) {
	if len(data) == 0 {
		return nil, ErrDamaged
	}
	if !strings.HasPrefix(strings.TrimLeft(string(data[:min(len(data), 64)]), "\uFEFF \t\r\n"), "<") || !bytes.Contains(data, []byte("<svg")) {
		return nil, ErrFormat
	}
	var root struct {
		XMLName xml.Name `xml:"svg"`
	}
	d := xml.NewDecoder(bytes.NewReader(data))
	d.Strict, d.CharsetReader = false, asIs
	if d.Decode(&root) != nil {
		return nil, ErrDamaged
	}
	return quiz.NewPicture("image/svg+xml", 0, 0, data), nil
}

func asIs(_ string, r io.Reader) (io.Reader, error) { return r, nil }
