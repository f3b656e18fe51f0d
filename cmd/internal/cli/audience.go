package cli

import (
	"context"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/host"
	"github.com/games/games/cmd/internal/quiz/solo"
)

// audienceRules are played with an audience, unless others are asked for.
const audienceRules = "milhao"

// playWithAudience is the ladder game with a room of phones that play along.
func (a *app) playWithAudience(ctx context.Context, con *console.Console, f roomFlags, cfg solo.Config) error {
	room, err := a.openRoom(f, class.Plan{Bank: cfg.Bank})
	if err != nil {
		return err
	}
	defer room.Close()
	if !solo.AsksAudience(cfg.Rules) {
		con.Warn(a.T("class.no-audience-lifeline"))
	}
	return host.WithAudience(ctx, con, a.hostConfig(con, room), a.random(), func(audience *host.Audience) error {
		cfg.Audience = audience
		return solo.Play(ctx, con, cfg)
	})
}
