package word

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/picture"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

// drawing adds a picture or the text of a box. One that floats is set beside the
// text, since the paragraph that holds it only says roughly where it is.
func (d *document) drawing(b *markup.Builder, e *zipxml.Element) {
	var content markup.Builder
	content.Set(b.Style())
	box, image := e.Find("txbxContent"), cmp.Or(e.Find("blip"), e.Find("imagedata"))
	isGroup := cmp.Or(e.Find("wgp"), e.Find("wpc"), e.Find("group")) != nil
	switch program := e.Find("OLEObject").Attr("ProgID"); {
	case e.Name == "txbxContent":
		d.write(&content, e, format{})
	case strings.HasPrefix(program, "Equation"):
		content.AddNode(markup.Unsupported(record.OldEquation))
	case isGroup:
		content.AddNode(markup.Unsupported(record.Shapes))
	case box != nil:
		d.write(&content, box, format{})
	case image != nil:
		content.AddNode(d.picture(e, image))
	case isRule(e):
		return
	default:
		content.AddNode(markup.Unsupported(record.Shapes))
	}
	if e.Child("anchor") != nil || slices.ContainsFunc(e.Children, func(shape *zipxml.Element) bool { return css(shape, "position") == "absolute" }) {
		b.AddFloat(content.Text().Trimmed())
	} else {
		b.AddText(content.Text().Trimmed())
	}
}

// isRule reports whether a drawing is only a level line, with no arrow.
func isRule(e *zipxml.Element) bool {
	const thickest = 50_000 // EMU, of which a millimetre has 36,000
	isLine := strings.HasPrefix(e.Find("prstGeom").Attr("prst"), "line") || e.Find("prstGeom").Attr("prst") == "straightConnector1"
	hasArrow := cmp.Or(e.Find("tailEnd").Attr("type"), "none") != "none" || cmp.Or(e.Find("headEnd").Attr("type"), "none") != "none"
	return e.Find("rect").Attr("hr") != "" || isLine && !hasArrow && e.Find("extent").Int("cy", 0) < thickest
}

// css returns a property in the style of an old (VML) shape.
func css(shape *zipxml.Element, name string) string {
	for rule := range strings.SplitSeq(shape.Attr("style"), ";") {
		if key, value, _ := strings.Cut(rule, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func (d *document) picture(drawing, image *zipxml.Element) quiz.Node {
	description := cmp.Or(drawing.Find("docPr").Attr("descr"), image.Parent.Attr("alt"))
	if drawing.Find("videoPr") != nil || drawing.Find("webVideoPr") != nil {
		return markup.Unsupported(record.NeedsMedia)
	}
	link := d.links[cmp.Or(image.Attr("embed"), image.Attr("id"), image.Attr("link"))]
	if !d.archive.Has(link.Part) {
		return markup.LinkedPicture(cmp.Or(path.Base(picture.FileName(link.Target)), "?"), description)
	}
	return d.pictures.Get(link.Part, editsOf(drawing, image), description)
}

func editsOf(drawing, image *zipxml.Element) picture.Edits {
	if image.Name == "imagedata" {
		crop := func(side string) float64 {
			value, isFixed := strings.CutSuffix(image.Attr("crop"+side), "f")
			share, _ := strconv.ParseFloat(value, 64) // missing, it is 0
			if isFixed {
				return share / (1 << 16)
			}
			return share
		}
		rotation, _ := strconv.Atoi(css(image.Parent, "rotation")) // likewise
		flip := css(image.Parent, "flip")
		return picture.Edits{
			Left: crop("left"), Top: crop("top"), Right: crop("right"), Bottom: crop("bottom"),
			FlipH: strings.Contains(flip, "x"), FlipV: strings.Contains(flip, "y"), Rotation: float64(rotation),
		}
	}
	return markup.EditsOf(drawing)
}
