package seat

import (
	"slices"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

func layout(lang i18n.Lang, side, height int) console.Layout {
	v := console.View{Printer: i18n.New(lang), Style: console.Style{Unicode: true}, Width: 39, Height: height}
	return console.Layout{View: v, SideWidth: side}
}

// splitRing is three seats after Ana has cut her link to Carla and taken the token from her.
func splitRing() *Ring {
	old, epoch := ringnet.Epoch{Number: 3, Seat: 2}, ringnet.Epoch{Number: 4}
	return &Ring{
		Names: []string{"Ana", "Beto", "Carla"}, Step: ringnet.Step{Number: 8, Members: []int{0, 1, 2}},
		Peers: []ringnet.Peer{
			{Link: ringnet.LinkUp, Promise: epoch, Saved: epoch, Step: 8},
			{Link: ringnet.LinkUp, Promise: epoch, Saved: epoch, Step: 8},
			{Link: ringnet.LinkCut, Promise: old, Saved: old, Step: 7},
		},
	}
}

func TestTheRingIsDrawnWithItsTokenLinksAndVotes(t *testing.T) {
	s := Status{Lobby: &Lobby{}, Ring: splitRing()}
	s.Ring.Record(Trace{Message: "Committed."})
	want := []string{
		"│ Ring: epoch 4, step 8",
		"│           link promise saved",
		"│ ╭● Ana     you      4✓    8✓",
		"│ ├○ Beto     up      4✓    8✓",
		"│ ╰○ Carla   cut      3     7 ",
		"│ quorum: 2 of 3",
		"│ ",
		"│ · Committed.",
	}
	if got := s.DrawSide(layout(i18n.English, 31, len(want)), true); !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestTheSideFitsAndKeepsTheLatestMessage(t *testing.T) {
	s := Status{Lobby: &Lobby{}, Invite: &Invite{Code: strings.Repeat("ABCD-", 8) + "EFGH"}}
	for range 2 * maxChat {
		s.Hear(Chat{"山田\x1b]0;x\a" + strings.Repeat("é", 30), strings.Repeat("🎉\x1b[2J\n", 28)})
	}
	s.Hear(Chat{"Beto", "olá"})
	crowd := &Ring{Peers: make([]ringnet.Peer, ringnet.MaxSeats), Names: slices.Repeat([]string{"Conceição"}, ringnet.MaxSeats)}
	for _, s.Ring = range []*Ring{nil, splitRing(), crowd} {
		for _, l := range []console.Layout{layout(i18n.English, 24, 8), layout(i18n.Portuguese, 31, 18), layout(i18n.Portuguese, 44, 40)} {
			side := s.DrawSide(l, true)
			text := strings.Join(side, "\n")
			if len(side) != l.Height || console.Widest(side) > l.SideWidth || strings.ContainsAny(text, "\x1b\a") || !strings.Contains(text, "Beto: olá") {
				t.Errorf("at %dx%d:\n%s", l.SideWidth, l.Height, text)
			}
		}
	}
}

func TestANarrowWindowShowsMessagesUntilThePlayerAnswers(t *testing.T) {
	s, l := Status{Lobby: &Lobby{}}, layout(i18n.English, 0, 8)
	s.Hear(Chat{"Ana", "read"})
	s.markRead()
	s.Hear(Chat{"Beto", "unread"})
	if foot := s.DrawFoot(l); !slices.Equal(foot, []string{"Beto: unread"}) || s.DrawSide(l, true) != nil {
		t.Errorf("the foot is %q", foot)
	}
}

func TestASeatThatQuitGivesWayToItsName(t *testing.T) {
	lobby := Lobby{Seats: []LobbySeat{{Name: "Ana", Quit: true}, {Name: "Beto", Quit: true}, {Name: "Ana", Present: true}}}
	lobby.dropReplaced()
	if !slices.Equal(lobby.Seats, []LobbySeat{{Name: "Beto", Quit: true}, {Name: "Ana", Present: true}}) {
		t.Errorf("%+v", lobby.Seats)
	}
}
