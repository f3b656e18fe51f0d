package class

import (
	"math/rand/v2"
	"strconv"
	"time"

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

// Deal returns up to count questions for a plan, at random or in the bank's order.
func Deal(questions []quiz.Question, count int, inOrder bool, random *rand.Rand) (items []quiz.Item) {
	if !inOrder {
		return quiz.NewDeck(questions, random).Deal(count)
	}
	for _, q := range questions[:min(count, len(questions))] {
		items = append(items, quiz.Deal(q, random))
	}
	return items
}
