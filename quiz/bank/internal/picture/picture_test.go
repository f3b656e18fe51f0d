package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/games/games/quiz"
)

var red = color.NRGBA{R: 255, A: 255}

// flag returns a white picture whose top left quarter is red.
func flag(t *testing.T, width int, format imaging.Format) []byte {
	t.Helper()
	const height = 20
	var out bytes.Buffer
	img := imaging.Paste(imaging.New(width, height, color.White), imaging.New(width/2, height/2, red), image.Point{})
	if err := imaging.Encode(&out, img, format); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// describe gives a picture's type and size, and the corners that are red.
func describe(t *testing.T, p *quiz.Picture) string {
	t.Helper()
	img, _, err := image.Decode(bytes.NewReader(p.Data))
	if err != nil || img.Bounds().Size() != image.Pt(p.Width, p.Height) {
		t.Fatalf("%v, or not %dx%d", err, p.Width, p.Height)
	}
	s := fmt.Sprintf("%s %dx%d", p.Type, p.Width, p.Height)
	for i, name := range []string{"top-left", "top-right", "bottom-left", "bottom-right"} {
		if _, green, _, _ := img.At(i%2*(p.Width-1), i/2*(p.Height-1)).RGBA(); green < 0x8000 {
			s += " " + name
		}
	}
	return s
}

func TestPrepare(t *testing.T) {
	photo, drawing := flag(t, 40, imaging.JPEG), flag(t, 40, imaging.PNG)
	const turned = "\xff\xe1\x00\x28Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00secret"
	text := binary.BigEndian.AppendUint32([]byte("\x00\x00\x00\x08tEXta\x00secret"), crc32.ChecksumIEEE([]byte("tEXta\x00secret")))
	for name, tt := range map[string]struct {
		data  []byte
		edits Edits
		want  string
	}{
		"png with text":       {slices.Concat(drawing[:33], text, drawing[33:]), Edits{}, "image/png 40x20 top-left"},
		"jpeg with a comment": {slices.Concat(photo[:2], []byte("\xff\xfe\x00\x08secret"), photo[2:]), Edits{}, "image/jpeg 40x20 top-left"},
		"jpeg with a tail":    {slices.Concat(photo, []byte("secret")), Edits{}, "image/jpeg 40x20 top-left"},
		"photo on its side":   {slices.Concat(photo[:2], []byte(turned), photo[2:]), Edits{}, "image/jpeg 20x40 top-right"},
		"gif":                 {flag(t, 40, imaging.GIF), Edits{}, "image/gif 40x20 top-left"},
		"bmp":                 {flag(t, 40, imaging.BMP), Edits{}, "image/png 40x20 top-left"},
		"wide":                {flag(t, 3200, imaging.PNG), Edits{}, "image/png 1600x10 top-left"},
		"cropped":             {drawing, Edits{Right: 0.5}, "image/png 20x20 top-left top-right"},
		"rotated":             {drawing, Edits{Rotation: 90}, "image/png 20x40 top-right"},
		"flipped":             {drawing, Edits{FlipV: true}, "image/png 40x20 bottom-left"},
	} {
		got, err := Prepare(tt.data, tt.edits)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if describe(t, got) != tt.want || bytes.Contains(got.Data, []byte("secret")) {
			t.Errorf("%s: got %s, want %s and no metadata", name, describe(t, got), tt.want)
		}
		if again, _ := Prepare(got.Data, Edits{}); !bytes.Equal(again.Data, got.Data) {
			t.Errorf("%s changes when it is read again", name)
		}
	}
}

func TestPrepareRefuses(t *testing.T) {
	drawing := flag(t, 40, imaging.PNG)
	for content, want := range map[string]error{
		`<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><g/></svg>`: nil,
		"<svg><g>":                               ErrDamaged,
		"<html><svg/></html>":                    ErrDamaged,
		"":                                       ErrDamaged,
		string(drawing[:60]):                     ErrDamaged,
		"\x01\x00\x00\x00 EMF":                   ErrFormat,
		"GIF89a\xff\xff\xff\xff\x00\x00\x00":     ErrTooLarge,
		"GIF89a" + strings.Repeat(" ", MaxBytes): ErrTooLarge,
	} {
		if _, err := Prepare([]byte(content), Edits{}); !errors.Is(err, want) {
			t.Errorf("%.30q: got %v, want %v", content, err, want)
		}
	}
}

func TestLoadStaysInTheFolder(t *testing.T) {
	outer := t.TempDir()
	folder := filepath.Join(outer, "bank")
	err := errors.Join(os.MkdirAll(filepath.Join(folder, "img"), 0o700), os.WriteFile(filepath.Join(outer, "out.png"), []byte("x"), 0o600),
		os.WriteFile(filepath.Join(folder, "a b.png"), []byte("x"), 0o600), os.WriteFile(filepath.Join(folder, "img", "c.png"), []byte("x"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	addresses := map[string]error{
		"a b.png": nil, "./a%20b.png?raw=true": nil, `img\c.png`: nil, "https://example.com/up/a%20b.png?v=1": nil,
		"data:image/png;base64,e\nA==": nil, "data:image/svg+xml,%78": nil, "data:image/png;base64,!": ErrDamaged,
		"c.png": ErrMissing, "img": ErrMissing, "https://example.com/img/c.png": ErrMissing,
		"../out.png": ErrOutside, "img/../../out.png": ErrOutside, "%2e%2e/out.png": ErrOutside, filepath.Join(outer, "out.png"): ErrOutside, "file:///out.png": ErrOutside,
	}
	if os.Symlink(filepath.Join(outer, "out.png"), filepath.Join(folder, "link.png")) == nil {
		addresses["link.png"] = ErrOutside
	}
	for address, want := range addresses {
		if data, err := Load(folder, address); !errors.Is(err, want) || err == nil && string(data) != "x" {
			t.Errorf("%s: got %q, %v; want %v", address, data, err, want)
		}
	}
}
