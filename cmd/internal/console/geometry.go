package console

// The least window sizes for a side column, a title row, and taller menus.
const (
	widthForSide   = 70
	heightForTitle = 16
	heightUsual    = 22
	heightTall     = 30
	sideGap        = 2
)

// A geometry shares out a window among the parts of a frame. The header and
// the line for typing have a row each.
type geometry struct {
	width, bodyWidth, sideWidth    int
	bodyRows, statusRows, menuRows int
	// titleRow is false if the title has to share a row.
	titleRow bool
}

func newGeometry(width, height int, s Scene) geometry {
	g := geometry{width: width, bodyWidth: width}
	if s.Side > 0 && width >= widthForSide {
		g.sideWidth = min(s.Side, 2*width/5)
		g.bodyWidth -= g.sideWidth + sideGap
	}
	var listRows, barRows int
	switch {
	case height >= heightTall:
		g.statusRows, listRows, barRows = 3, 7, 2
	case height >= heightUsual:
		g.statusRows, listRows, barRows = 2, 5, 1
	case height >= heightForTitle:
		g.statusRows, listRows, barRows = 1, 4, 1
	default:
		g.statusRows, listRows, barRows = 1, 3, 1
	}
	if s.Menu == MenuLongBar && width < widthForSide {
		barRows = 2
	}
	g.menuRows = listRows
	if s.Menu != MenuList {
		g.menuRows = barRows
	}
	g.bodyRows = height - 2 - g.statusRows - g.menuRows
	g.titleRow = height >= heightForTitle
	if g.titleRow {
		g.bodyRows--
	}
	g.bodyRows = max(g.bodyRows, 1)
	return g
}

func (g geometry) layout(v View) Layout {
	v.Width, v.Height = g.bodyWidth, g.bodyRows
	return Layout{View: v, FullWidth: g.width, SideWidth: g.sideWidth}
}
