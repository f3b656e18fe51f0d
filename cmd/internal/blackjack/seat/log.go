package seat

import (
	"context"
	"strconv"

	"github.com/games/games/ringnet"
)

// A stepLog commits moves and hands them back in order. It is a [ringnet.Node], or
// a localLog that imitates one.
type stepLog interface {
	Me() int
	Wake() <-chan struct{}
	Poll() ([]ringnet.Step, ringnet.State)
	Start(ctx context.Context, members []int, payload []byte) error
	Pass(after ringnet.Step, payload []byte, to int) error
	Finish(after ringnet.Step, payload []byte) error
}

// A localLog is a stepLog in which this process plays every seat, so each move is
// committed as it is made and nobody is ever away.
type localLog struct {
	seats []int
	games int
	last  ringnet.Step
	news  []ringnet.Step
}

func newLocalLog(seats int) *localLog {
	l := &localLog{}
	for seat := range seats {
		l.seats = append(l.seats, seat)
	}
	return l
}

func (*localLog) Me() int               { return 0 }
func (*localLog) Wake() <-chan struct{} { return nil }

func (l *localLog) Poll() ([]ringnet.Step, ringnet.State) {
	state := ringnet.State{Phase: ringnet.Lobby, CanStart: true, Step: l.last, Present: l.seats, Game: l.last.Game}
	if l.games > 0 {
		state.Previous = []ringnet.Step{l.last}
	}
	if l.games > 0 && !l.last.Over {
		state.Phase, state.CanStart, state.MyTurn = ringnet.Playing, false, true
	}
	news := l.news
	l.news = nil
	return news, state
}

func (l *localLog) Start(_ context.Context, members []int, payload []byte) error {
	l.games++
	return l.Pass(ringnet.Step{Game: strconv.Itoa(l.games), ID: ringnet.GameID{Number: uint64(l.games)}, Members: members}, payload, 0)
}

func (l *localLog) Finish(after ringnet.Step, payload []byte) error {
	after.Over = true
	return l.Pass(after, payload, after.Holder)
}

func (l *localLog) Pass(after ringnet.Step, payload []byte, to int) error {
	l.last = after
	l.last.Number, l.last.Mover, l.last.Holder, l.last.Payload = after.Number+1, after.Holder, to, payload
	l.news = append(l.news, l.last)
	return nil
}
