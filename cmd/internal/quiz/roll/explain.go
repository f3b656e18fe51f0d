package roll

import (
	"errors"
	"strings"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
)

// Explain words one of this package's errors about the class of a name. It returns
// "" for any other error.
func Explain(p *i18n.Printer, name string, err error) string {
	name = console.Clean(name)
	list, isList := errors.AsType[*ListError](err)
	switch {
	case isList && list.Line > 0:
		return p.T("roll.at-line", p.Int(list.Line), p.T("roll.list."+list.Code, console.Cut(console.Clean(list.Value), 60)))
	case isList:
		return p.T("roll.list."+list.Code, list.Value)
	case errors.Is(err, ErrNoClass):
		return p.T("roll.no-class", name)
	case errors.Is(err, ErrUnreadable):
		return p.T("roll.unreadable", name)
	case errors.Is(err, ErrBadName):
		return p.T("roll.bad-name", p.Int(maxClassName))
	default:
		return ""
	}
}

// Warnings names those who may have left. They are kept, as "transferred" is also said of a newcomer.
func (l Listing) Warnings(p *i18n.Printer) (warnings []string) {
	for _, pupil := range l.leavers {
		warnings = append(warnings, p.T("roll.leaver", console.Clean(pupil.name), console.Cut(console.Clean(pupil.status), 60)))
	}
	return warnings
}

// Describe says what an update has made of a class.
func (changes Changes) Describe(p *i18n.Printer, c *Class) string {
	lines := []string{p.N("roll.summary", len(c.Pupils), console.Clean(c.Name))}
	for _, part := range []struct {
		key    string
		pupils []Pupil
	}{{"roll.added", changes.Added}, {"roll.dropped", changes.Dropped}} {
		var names []string
		for _, pupil := range part.pupils {
			names = append(names, p.Int(pupil.Number)+" "+console.Clean(pupil.Name))
		}
		if len(names) > 0 {
			lines = append(lines, p.T(part.key, strings.Join(names, ", ")))
		}
	}
	return strings.Join(lines, "\n")
}
