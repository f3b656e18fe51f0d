package shelf

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"

	"github.com/games/games/cmd/internal/store"
	"github.com/games/games/quiz"
)

// Pictures are kept once each, in a folder beside the banks. A file's name has all
// that a question needs to know of it: "HASH-WIDTHxHEIGHT.png".
const picturesFolder = "pictures"

const svgType = "image/svg+xml"

var pictureName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^` + picturesFolder + `/([0-9a-f]{32})-([0-9]+)x([0-9]+)\.(png|jpeg|gif|webp|svg)$`)
})

// AddPicture keeps a picture, and returns the address by which a [Draft] names it.
func (s Shelf) AddPicture(p *quiz.Picture) (address string, err error) {
	ending := path.Base(p.Type)
	if p.Type == svgType {
		ending = "svg"
	}
	address = fmt.Sprintf("%s/%s-%dx%d.%s", picturesFolder, p.Hash, p.Width, p.Height, ending)
	file := filepath.Join(s.folder, address)
	if _, err := os.Stat(file); err == nil {
		return address, nil
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return "", err
	}
	return address, store.Replace(file, p.Data)
}

// Picture returns the picture at an address, or nil if the shelf has none there.
func (s Shelf) Picture(address string) *quiz.Picture {
	m := pictureName().FindStringSubmatch(address)
	if m == nil {
		return nil
	}
	data, err := os.ReadFile(filepath.Join(s.folder, address))
	if err != nil {
		return nil
	}
	mediaType := "image/" + m[4]
	if m[4] == "svg" {
		mediaType = svgType
	}
	width, _ := strconv.Atoi(m[2]) // too many digits are as good as no size
	height, _ := strconv.Atoi(m[3])
	return quiz.NewPicture(mediaType, width, height, data)
}
