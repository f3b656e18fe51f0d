package host

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/quiztest"
)

// crowdedStage has many long names, all tied, and text that tries to clear the screen.
func crowdedStage(phase quiz.Phase, teams int) *stage {
	const erase = "\x1b[2J"
	q := quiz.NewChoice(strings.Repeat("Which? ", 200)+erase, 9, slices.Repeat([]string{"漢字 " + erase}, 10)...)
	q.Explanation = quiz.Plain(erase)
	poll := quiz.Poll{Item: quiz.Item{Question: q}, Shown: quiz.Item{Question: q}.Shown(), Votes: []int{1999, 0, 0, 0, 0, 0, 0, 0, 0, 1}, Answered: 2000, Right: 1}
	s := &stage{id: "20260302-0800", url: "http://192.0.2.200:21080", plan: class.Plan{PIN: "908172", Bank: erase, Questions: []quiz.Item{poll.Item}}}
	s.code, s.Board = newQRCode(s.url+"/"+s.plan.PIN), class.Board{Phase: phase, Number: 1, Poll: poll, Polls: []quiz.Poll{poll}}
	for i := range 2000 {
		s.Players = append(s.Players, quiz.Standing{Name: fmt.Sprint(strings.Repeat("名", 20), i), Score: 1000, Rank: 1})
	}
	for i := range teams {
		s.Teams = append(s.Teams, quiz.Standing{Team: i + 1, Score: 900 - i, Rank: i + 1})
	}
	return s
}

func TestScreensKeepToTheirWindow(t *testing.T) {
	for _, phase := range []quiz.Phase{quiz.PhaseLobby, quiz.PhaseQuestion, quiz.PhaseReveal, quiz.PhaseEnd} {
		for i, size := range [][2]int{{39, 7}, {54, 18}, {79, 18}, {119, 27}} {
			v := console.View{Printer: i18n.New(i18n.Portuguese), Style: console.Style{Unicode: i != 1}, Width: size[0], Height: size[1]}
			s := crowdedStage(phase, i%2*class.MaxTeams)
			f := s.frame(console.Layout{View: v, FullWidth: v.Width})
			screen := strings.ReplaceAll(strings.Join(slices.Concat([]string{f.Header}, f.Body, f.Foot), "\n"), console.InSight, "")
			tooTall := phase == quiz.PhaseLobby && len(f.Body) > v.Height
			if tooTall || console.Widest(strings.Split(screen, "\n")) > v.Width || strings.Contains(screen, "\x1b") {
				t.Errorf("%s at %v:\n%q", phase, size, screen)
			}
			s.Hidden = true
			if phase != quiz.PhaseLobby && strings.Contains(fmt.Sprint(s.frame(console.Layout{View: v, SideWidth: 24})), "名") {
				t.Errorf("%s at %v names a player, with the ranking hidden", phase, size)
			}
		}
	}
}

func TestRevealKeepsTheExplanationInSight(t *testing.T) {
	s := crowdedStage(quiz.PhaseReveal, 0)
	long := strings.Repeat("word ", 40)
	q := quiz.NewChoice(long, 0, long+"end", long, long, long)
	q.Explanation = quiz.Plain("Because.")
	s.Poll = quiz.Poll{Item: quiz.Item{Question: q}, Shown: quiz.Item{Question: q}.Shown(), Votes: make([]int, 4)}
	v := console.View{Printer: i18n.New(i18n.English), Width: 53, Height: 18}
	body, _ := s.reveal(console.Layout{View: v, SideWidth: rankingWidth})
	if text := strings.Join(body, "\n"); len(body) > v.Height || !strings.Contains(text, "end") || !strings.HasSuffix(text, "Because.") {
		t.Errorf("got:\n%s", text)
	}
	s.Hidden = true
	if s.scene().Side != 0 {
		t.Error("a hidden ranking keeps its column")
	}
}

func TestMostMissedSkipsAPassage(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("Once upon a time. ", 10) + "\n\nWho spoke?": "1. Who spoke? (",
		"What is printed?\n\nprint(1)":                              "1. What is printed?",
	} {
		s := crowdedStage(quiz.PhaseEnd, 0)
		s.Polls[0].Item.Question.Stem = quiz.Plain(text)
		if got := s.mostMissed(console.View{Printer: i18n.New(i18n.English)})[1]; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryKindIsProjectedWithoutWhatPupilsTyped(t *testing.T) {
	v := console.View{Printer: i18n.New(i18n.English), Width: 79, Height: 18}
	for i, c := range []struct{ reply, asked, revealed string }{
		{"A", "(C) Venus", "(B) Jupiter"},
		{"A B", "(E) Earth", "(C) Jupiter"},
		{"a rude word", "capital of Brazil", "Brasília / Distrito Federal"},
		{"9.8 rude", "The unit is m/s.", "9.8 m/s ± 0.1"},
		{"A A A", "3: Bat", "Eagle -> (B) Bird"},
		{"A B D C", "(D) Neptune", "Partly right"},
		{"B; 3; rude", "(1) solid / liquid / gas", "3: ice"},
	} {
		room, item := quiz.NewRoom(quiz.RoomRules{}), quiz.Item{Question: quiztest.Kinds()[i]}
		name, _ := room.Join("Ana")
		response, err := item.Read(quiz.Reply{Text: c.reply}, quiz.DecimalPoint)
		must(t, errors.Join(err, room.Ask(item)))
		_, err = room.Answer(name, 1, response, 0)
		must(t, err)
		s := stage{Board: class.Board{Number: 1, Poll: room.Poll(1)}, plan: class.Plan{Rules: quiz.RoomRules{Decimal: quiz.DecimalPoint}}}
		for phase, want := range map[quiz.Phase]string{quiz.PhaseQuestion: c.asked, quiz.PhaseReveal: c.revealed} {
			s.Phase = phase
			if body := strings.Join(s.frame(console.Layout{View: v}).Body, "\n"); !strings.Contains(body, want) || strings.Contains(body, "rude") {
				t.Errorf("want %q in:\n%s", want, body)
			}
		}
	}
}

func TestGapsAreBlanksAndPicturesAreNamedInTheLanguage(t *testing.T) {
	v := console.View{Printer: i18n.New(i18n.Portuguese), Width: 79, Height: 40}
	pictured := quiztest.Rich()
	pictured.Answer = quiz.Choice{Options: []quiz.Text{pictured.Stem[:1], quiz.Plain("x[[1]]")}}
	for want, q := range map[string]quiz.Question{"a __(1)__ at": quiztest.Kinds()[6], "[figura: a blue tank]": pictured} {
		s := crowdedStage(quiz.PhaseQuestion, 0)
		s.Poll.Item, s.Poll.Votes = quiz.Item{Question: q}, make([]int, len(q.Answer.Form().Options))
		s.Poll.Shown = s.Poll.Item.Shown()
		s.Polls = []quiz.Poll{s.Poll}
		for _, s.Phase = range []quiz.Phase{quiz.PhaseQuestion, quiz.PhaseReveal, quiz.PhaseEnd} {
			body := strings.Join(s.frame(console.Layout{View: v}).Body, "\n")
			if !strings.Contains(body, want) || strings.Contains(body, "picture") || strings.Contains(body, " [[") {
				t.Errorf("%s: want %q in:\n%s", s.Phase, want, body)
			}
		}
	}
}
