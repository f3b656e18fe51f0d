package class

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

// MaxTeams is the most teams that a game may have.
const MaxTeams = 20

// A Plan is what is settled before a game begins.
type Plan struct {
	Date time.Time
	Sitting
	// Bank names the questions' source among the results.
	Bank string
	// PIN is for typing. Pass is in the QR code, and is too long to guess, so
	// those who bring it need not be slowed down.
	PIN, Pass string
	// Listen is the address that phones reach; URL, if set, is shown in its place.
	Listen, URL string
	Rules       quiz.RoomRules
	// Questions are in the order of asking. A show has none: its ladder draws
	// them as it goes, and reveals each when the contestant has answered.
	Questions []quiz.Item
	// SelfPaced, unless nil, makes it a test that pupils take on their own.
	SelfPaced *Pacing
	// Versions are those of a test on paper.
	Versions []Version
}

func (p Plan) isShow() bool { return len(p.Questions) == 0 }

// Link returns what the QR code holds, for phones that reach the game at url.
func (p Plan) Link(url string) string { return url + "/" + p.PIN + "#" + p.Pass }

// Tag lets a phone tell apart the games that it has met at one address. It is no secret.
func (p Plan) Tag() string { return strconv.FormatUint(uint64(p.Date.UnixNano()), 36) }

// A Sitting says what a game or a test counts for. The zero Sitting is a game for fun.
type Sitting struct {
	// Title names the test. Sittings of one class with one title are the same test.
	Title string `json:"title,omitzero"`
	// Class is the list as it was at the start, or nil if anybody may join.
	Class *roll.Class `json:"class,omitzero"`
	// Scale is the top grade, or zero in a game from before there were grades.
	Scale float64 `json:"scale,omitzero"`
}

// NewSitting returns a sitting of the stored class of a name, or of none for "".
func NewSitting(dataDir, className, title, lang string) (s Sitting, err error) {
	s = Sitting{Title: strings.Join(strings.Fields(title), " "), Scale: roll.DefaultScale(lang)}
	if className == "" {
		return s, nil
	}
	if s.Class, err = roll.Load(dataDir, className); err == nil {
		s.Scale, s.Class.Former = cmp.Or(s.Class.Scale, s.Scale), nil
	}
	return s, err
}
