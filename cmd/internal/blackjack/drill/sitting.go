package drill

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/store"
)

// Options describe one sitting of a drill.
type Options struct {
	Questions int
	Rand      *rand.Rand
	// DataDir is the folder of the player's history. If it is empty, none is read or stored.
	DataDir string
}

const (
	// retryAfter is how many other questions come before a miss is asked again.
	retryAfter = 4
	// runPause is the pause between a right count and the next run of cards.
	runPause = 1200 * time.Millisecond
)

var errQuit = errors.New("quit")

type sitting struct {
	Drill
	Options
	con     *console.Console
	history *store.History
	warn    func(error)
	help    string // what "?" shows

	queue    []int // of items
	recorded map[int]bool
	right    int
	times    []time.Duration // of every answer

	// What the scene shows: the question's frame, and the latest verdict.
	current question
	number  int
	frame   int
	verdict *verdict
}

// Run asks the questions, or as many as the player stays for, and then shows the result.
func (d Drill) Run(ctx context.Context, con *console.Console, o Options) error {
	s := &sitting{Drill: d, Options: o, con: con, warn: store.Warner(con), recorded: map[int]bool{}}
	var ids []string
	for _, it := range d.items {
		ids = append(ids, it.id)
	}
	s.history = store.NewHistory(d.name, "", ids)
	if o.DataDir != "" {
		s.warn(s.history.Load(o.DataDir, false))
	}
	con.SetScene(console.Scene{Menu: console.MenuBar, Draw: s.draw})
	err := s.play(ctx)
	end := s.result()
	con.Narrate(end)
	con.SetScene(console.Scene{Draw: func(l console.Layout) console.Frame {
		return console.Frame{Header: l.Paint(console.Strong, d.title(l.View)), Body: end.lines(l.View)}
	}})
	if errors.Is(err, errQuit) || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (s *sitting) play(ctx context.Context) error {
	v := s.con.View()
	s.help = s.about(v) + "\n" + v.T("drill.about.memory")
	s.con.Narrate(console.Note(v.Paint(console.Strong, s.title(v)) + "\n" + s.help))
	if s.answerKey != nil {
		s.help += "\n\n" + s.answerKey(v)
	}
	if s.flashes {
		if err := s.acknowledge(ctx, "drill.ask.start"); err != nil {
			return err
		}
	}
	for s.number < s.Questions {
		it := s.next()
		s.number, s.current = s.number+1, s.items[it].pose(s.Rand)
		if err := s.ask(ctx); err != nil {
			return err
		}
		s.con.Narrate(*s.verdict)
		s.enter(it, s.verdict.Correct)
		if err := s.showVerdict(ctx); err != nil {
			return err
		}
	}
	return nil
}

// next takes an item off the queue: what is due, then the unseen, then the rest, and round again.
func (s *sitting) next() int {
	if len(s.queue) == 0 {
		s.queue = s.Rand.Perm(len(s.items))
		s.history.Sort(s.queue)
	}
	it := s.queue[0]
	s.queue = s.queue[1:]
	return it
}

// ask shows the current question, and sets its verdict.
func (s *sitting) ask(ctx context.Context) error {
	frames, pace := s.current.frames()
	for s.frame = range frames {
		if err := s.con.Pause(ctx, pace); err != nil {
			return err
		}
	}
	s.frame = asking
	v, event := s.con.View(), s.current.event()
	event.Number, event.of = s.number, s.Questions
	s.con.Narrate(event)

	p := s.current.prompt(v)
	p.Kind, p.ID, p.Rules, p.Choices = "drill", strconv.Itoa(s.number), s.help, append(p.Choices, console.QuitChoice())
	for began := time.Now(); ; {
		answer, err := s.con.Ask(ctx, p, nil)
		if err = quitError(answer, err); err != nil {
			return err
		}
		verdict, refused := s.current.judge(v, answer)
		if refused == nil {
			s.verdict, s.frame, s.times = &verdict, answered, append(s.times, time.Since(began))
			return nil
		}
		s.con.Refuse(refused.reason, refused.message)
	}
}

// enter takes an answer into the score, and an item's first into the history.
func (s *sitting) enter(it int, right bool) {
	if !s.recorded[it] {
		s.recorded[it] = true
		s.warn(s.history.Record(it, right))
	}
	switch {
	case right:
		s.right++
	case !s.flashes:
		s.queue = slices.Insert(s.queue, min(retryAfter, len(s.queue)), it)
	}
}

// showVerdict keeps a miss in view until Enter. A right move is told under the next question instead.
func (s *sitting) showVerdict(ctx context.Context) (err error) {
	switch {
	case !s.verdict.Correct:
		err = s.acknowledge(ctx, "drill.ask.next")
	case s.flashes:
		err = s.con.Animate(ctx, 1, runPause, func(int) {})
	default:
		return nil
	}
	s.verdict = nil
	return err
}

func (s *sitting) acknowledge(ctx context.Context, key string) error {
	return quitError(s.con.Acknowledge(ctx, s.con.View().T(key)))
}

func quitError(a console.Answer, err error) error {
	if a.Word == console.Quit {
		return errQuit
	}
	return err
}
