package solo

import (
	"slices"
	"strings"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/quiz"
)

// barSteps is the number of frames in which the audience's bars grow.
const barSteps = 20

// steps returns the number of frames that lead up to the advice, and how long
// each lasts.
func (e Advice) steps() (frames int, interval time.Duration) {
	switch e.Name {
	case quiz.Students:
		return len(e.Answers), 700 * time.Millisecond
	case quiz.Audience:
		return barSteps, 60 * time.Millisecond
	case quiz.Phone:
		return 1, 1200 * time.Millisecond
	case quiz.Cards:
		return 1, 600 * time.Millisecond
	default:
		return 0, 0
	}
}

// faceDown is the picked place of cards among which the player has yet to choose.
const faceDown = -1

// draw returns the advice as a picture, if it has one.
func (e Advice) draw(v console.View) []string {
	switch e.Name {
	case quiz.Audience:
		return e.votes(v, min(v.Width-8, 40))
	case quiz.Students:
		var students [][]string
		for i, answer := range e.told() {
			name := console.Cut(e.adviser(i, v.T("quiz.advice.student", v.Int(i+1))), 15)
			students = append(students, append(box(v, console.Royal, answer), name))
		}
		return sideBySide(students, 16)
	case quiz.Cards:
		var cards [][]string
		for place := range cardNames {
			face, tone := e.face(v, place)
			cards = append(cards, box(v, tone, face))
		}
		return append(sideBySide(cards, 8), e.caption(v))
	default:
		return e.brief(v)
	}
}

// brief returns the advice in as few rows as can be.
func (e Advice) brief(v console.View) []string {
	switch {
	case e.Name == quiz.Audience:
		return console.Flow(e.votes(v, e.briefBar(v)), "  ", v.Width)
	case e.Name == quiz.Cards && e.untold > 0:
		var cards []string
		for place := range cardNames {
			face, tone := e.face(v, place)
			cards = append(cards, v.Paint(tone, "["+face+"]"))
		}
		return []string{strings.Join(cards, " ")}
	default:
		return console.Wrap(v.Paint(console.Royal, e.sentence(v)), v.Width)
	}
}

// briefBar returns the width at which all bars fit in three rows, or zero if
// there is no room for bars worth reading.
func (e Advice) briefBar(v console.View) int {
	const rows, figures, least, most = 3, len("A  100%  "), 4, 20
	across := max((len(e.Votes)+min(e.Voters, 1)+rows-1)/rows, 2)
	if width := v.Width/across - figures; width >= least && v.Height >= roomyHeight/2 {
		return min(width, most)
	}
	return 0
}

// cardAt names the card at a place. Those not picked are the others in turn.
func (e Advice) cardAt(place int) string {
	card := (slices.Index(cardNames, e.Card) + place - e.picked + len(cardNames)) % len(cardNames)
	return "KA23"[card : card+1]
}

// face shows a card's back, or the card.
func (e Advice) face(v console.View, place int) (string, console.Tone) {
	face := e.cardAt(place) + v.Glyph("♠", "")
	switch {
	case place == e.picked:
		return v.Glyph("▸", ">") + face, console.Gold
	case e.untold > 0:
		return v.Glyph("░", "#") + v.Int(place+1) + v.Glyph("░", "#"), console.Royal
	default:
		return face, console.Faint
	}
}

func (e Advice) caption(v console.View) string {
	if e.untold > 0 {
		return ""
	}
	return console.Cut(v.Paint(console.Royal, e.sentence(v)), v.Width)
}

// voteSoFar has all bars grow at one speed, so that the longest is known last.
func (e Advice) voteSoFar(option int) int {
	return min(e.Votes[option], slices.Max(e.Votes)*(barSteps-e.untold)/barSteps)
}

// votes words each option's share, with a bar if width is more than zero,
// and then how many real people voted.
func (e Advice) votes(v console.View, width int) []string {
	items := make([]string, len(e.Votes))
	for i := range e.Votes {
		percent := e.voteSoFar(i)
		share := v.Int(percent) + "%"
		if width > 0 {
			share = bar(v, console.Royal, percent, width) + console.PadLeft(share, 5)
		}
		items[i] = quiz.Letter(i) + " " + share
	}
	if e.Voters > 0 {
		items = append(items, v.N("class.advice.voters", e.Voters))
	}
	return items
}
