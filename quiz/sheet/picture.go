package sheet

import (
	_ "image/gif" // excelize measures a picture by decoding it
	_ "image/jpeg"
	_ "image/png"
	"path"
	"slices"

	"github.com/xuri/excelize/v2"
)

const (
	// thumbnailSide is in pixels, and as wide as a column is by default.
	thumbnailSide = 64
	// pictureRowHeight is in points, and leaves room for a thumbnail.
	pictureRowHeight = 52
)

// HoldsPicture reports whether every spreadsheet shows pictures of a media type.
func HoldsPicture(mediaType string) bool {
	return slices.Contains([]string{"image/png", "image/jpeg", "image/gif"}, mediaType)
}

// Picture returns an empty cell with a picture over it, which is whole but shown
// small. Its name is its description, and ends as that of its file would.
func Picture(name string, data []byte, width, height int) Cell {
	scale := thumbnailSide / float64(max(width, height, thumbnailSide))
	return Cell{picture: &excelize.Picture{
		Extension: path.Ext(name), File: data,
		Format: &excelize.GraphicOptions{AltText: name, ScaleX: scale, ScaleY: scale, Positioning: "oneCell"},
	}}
}

func (s Sheet) addPictures(f *excelize.File, name string) error {
	for i, cells := range s.Rows {
		for j, c := range cells {
			if c.picture == nil {
				continue
			}
			if err := f.AddPictureFromBytes(name, CellName(j+1, i+1+min(len(s.Header), 1)), c.picture); err != nil {
				return err
			}
		}
	}
	return nil
}
