package desk

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

func (d *Desk) routeStart() {
	handle(d, "GET /api/games", func(*http.Request) ([]runningGame, error) { return d.runningGames(), nil })
	handleJSON(d, "POST /api/games", d.startGame)
}

// A Game is what the desk asks to have hosted: the flags of "quiz host".
type Game struct {
	Questions          []quiz.Question
	Bank, Class, Title string
	Time               time.Duration
	Teams              int
	SelfPaced, Speed   bool
	NoShuffle          bool
	// Resume, unless empty, is the ID of a game to carry on with, in place of all the above.
	Resume string
}

// A startRequest is what the teacher has picked on the Start screen.
type startRequest struct {
	Bank string `json:"bank"`
	// Keys are those of some of its questions, or nil for all.
	Keys      []string `json:"keys"`
	Class     string   `json:"class"`
	Title     string   `json:"title"`
	NoShuffle bool     `json:"no_shuffle"`

	SelfPaced bool   `json:"self_paced"`
	Seconds   int    `json:"seconds"`
	Speed     bool   `json:"speed"`
	Teams     int    `json:"teams"`
	Resume    string `json:"resume"`

	Versions int `json:"versions"`
}

// questions returns those that were chosen and that a game takes, and their bank's name.
func (d *Desk) questions(c startRequest, game library.Game) (questions []quiz.Question, name string, err error) {
	b, err := d.shelf.Load(c.Bank)
	if err != nil {
		return nil, "", err
	}
	chosen, err := library.Filter{Game: game, NoShuffle: c.NoShuffle}.Apply(&bank.Bank{Questions: d.shelf.Questions(b, c.Keys)})
	if err != nil {
		return nil, "", refusal(d.T("teach.refused.none-chosen"))
	}
	return chosen.Questions, b.Name, nil
}

type runningGame struct {
	Name string `json:"name"`
	Link string `json:"link"`
}

func (d *Desk) runningGames() []runningGame {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.running)
}

func (d *Desk) startGame(_ *http.Request, c startRequest) (running runningGame, err error) {
	const day = 24 * 60 * 60
	if c.Seconds < 0 || c.Seconds > day || c.Teams < 0 || c.Teams == 1 || c.Teams > class.MaxTeams {
		return running, errBadRequest
	}
	game := Game{
		Class: c.Class, Title: c.Title, Time: time.Duration(c.Seconds) * time.Second, Teams: c.Teams,
		SelfPaced: c.SelfPaced, Speed: c.Speed, NoShuffle: c.NoShuffle, Resume: c.Resume,
	}
	switch {
	case c.Resume != "":
	case c.SelfPaced:
		game.Questions, game.Bank, err = d.questions(c, library.Test)
	default:
		game.Questions, game.Bank, err = d.questions(c, library.Live)
	}
	if err != nil {
		return running, err
	}
	opened, ended := make(chan runningGame, 1), make(chan error, 1)
	d.hosting.Go(func() { ended <- d.host(game, opened) })
	select {
	case running = <-opened:
		return running, nil
	case err = <-ended:
		return running, refusal(cmp.Or(err, context.Canceled).Error())
	}
}

// host lists a game among those that are running, from its opening to its end.
func (d *Desk) host(game Game, opened chan<- runningGame) error {
	running := runningGame{Name: cmp.Or(game.Title, game.Bank, game.Resume)}
	err := d.Host(d.games, game, func(link string) {
		d.mu.Lock()
		defer d.mu.Unlock()
		running.Link = link
		d.running = append(d.running, running)
		opened <- running
	})
	d.mu.Lock()
	defer d.mu.Unlock()
	d.running = slices.DeleteFunc(d.running, func(other runningGame) bool { return other == running })
	return err
}
