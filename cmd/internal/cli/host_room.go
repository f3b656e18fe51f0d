package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/host"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/web"
)

// roomFlags say where phones find a game.
type roomFlags struct{ listen, url string }

func (a *app) addRoomFlags(cmd *cobra.Command, f *roomFlags) {
	cmd.Flags().StringVar(&f.listen, "listen", "", a.T("host.flag.listen"))
	cmd.Flags().StringVar(&f.url, "url", "", a.T("host.flag.url"))
}

func (a *app) roomOptions(f roomFlags) web.Options {
	return web.Options{DataDir: a.dataDir(), Listen: f.listen, URL: f.url, Lang: a.Lang()}
}

func (a *app) openRoom(f roomFlags, plan class.Plan) (*web.Room, error) {
	if plan.Bank == a.bankRequest(bankFlags{}, nil).Name() {
		plan.Bank = a.T("class.built-in")
	}
	room, err := web.Open(a.roomOptions(f), plan)
	if err == nil {
		if err = results.Inherit(a.dataDir(), room.Class.ID, plan); err != nil {
			room.Close()
		}
	}
	return room, a.roomError(f, "", err)
}

// hostConfig gives the warnings that a room opened with.
func (a *app) hostConfig(con *console.Console, room *web.Room) host.Config {
	if room.NoNetwork {
		con.Warn(a.T("class.no-network"))
	}
	if warning := results.DamageNote(a.Printer, room.Class.ID, room.Class.Damage); warning != "" {
		con.Warn(warning)
	}
	return host.Config{Class: room.Class, URLs: room.URLs}
}

// roomError words why a room did not open, for a new game or for resuming one.
func (a *app) roomError(f roomFlags, id string, err error) error {
	listenErr, cannotListen := errors.AsType[*web.ListenError](err)
	switch {
	case err == nil:
		return nil
	case cannotListen:
		return errors.New(a.T("class.cannot-listen", listenErr.Address, rootCause(listenErr.Err).Error()))
	case errors.Is(err, web.ErrBadURL):
		return errors.New(a.T("class.bad-url", f.url))
	case errors.Is(err, class.ErrRunning):
		return errors.New(a.T("class.running"))
	case errors.Is(err, class.ErrFinished):
		return errors.New(a.T("class.finished"))
	case errors.Is(err, class.ErrNoGame) && id == "":
		return errors.New(a.T("class.nothing-to-resume"))
	case errors.Is(err, class.ErrNoGame), errors.As(err, new(*class.UnreadableError)):
		return a.savedGameError(id, err)
	default:
		return errors.New(a.T("class.cannot-save", class.Folder(a.dataDir()), rootCause(err).Error()))
	}
}

// rootCause drops the operation and the address, which the message has already.
func rootCause(err error) error {
	if call, ok := errors.AsType[*os.SyscallError](err); ok {
		return call.Err
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err
	}
	return cmp.Or(errors.Unwrap(err), err)
}
