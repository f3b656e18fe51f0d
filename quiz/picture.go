package quiz

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"slices"
)

// A Picture is an image that a browser can show. In JSON it is only named, by
// its Hash: whoever stores or sends a question sees to the Data.
type Picture struct {
	Hash string `json:"hash"`
	// Type is a media type, such as "image/png".
	Type string `json:"type"`
	// Width and Height are in pixels, and zero if they are not known.
	Width  int    `json:"width,omitzero"`
	Height int    `json:"height,omitzero"`
	Data   []byte `json:"-"`
	// Address is all that a picture has while a bank is being read: where its
	// file says that it is. No question that is played has one.
	Address string `json:"-"`
}

// NewPicture returns a picture that is named by its content.
func NewPicture(mediaType string, width, height int, data []byte) *Picture {
	sum := sha256.Sum256(data)
	return &Picture{Hash: hex.EncodeToString(sum[:16]), Type: mediaType, Width: width, Height: height, Data: data}
}

// DataURL returns the picture as a "data:" address.
func (p *Picture) DataURL() string {
	return "data:" + p.Type + ";base64," + base64.StdEncoding.EncodeToString(p.Data)
}

// Pictures returns the picture of every [Image] in some texts, in order.
func Pictures(texts ...Text) (pictures []*Picture) {
	for _, t := range texts {
		for n := range t.All() {
			if n.Picture != nil {
				pictures = append(pictures, n.Picture)
			}
		}
	}
	return slices.Clip(pictures)
}
