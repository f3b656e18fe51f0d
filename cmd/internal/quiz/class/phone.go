package class

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"strings"
	"time"

	"github.com/games/games/quiz"
)

// ErrNoToken is a token that is unknown, or whose player was kicked or taken over.
var ErrNoToken = errors.New("class: no such token")

// digest is what is kept of a token, so that a journal lets nobody play as
// somebody else.
func digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

// A JoinRequest is what a phone sends to get in.
type JoinRequest struct {
	PIN  string `json:"pin"`
	Name string `json:"name"`
	// Pass is from the link, if the phone followed it.
	Pass string `json:"pass"`
	// Device is a random string that the phone keeps, if it has one.
	Device string `json:"device"`
	// From is the phone's IP address.
	From string `json:"-"`
}

// Join admits a player, and returns the token by which their phone is known.
func (c *Class) Join(r JoinRequest) (token string, err error) {
	if err := c.checkPIN(r); err != nil {
		return "", err
	}
	if r.Name, err = c.listedName(r.Name); err != nil {
		return "", err
	}
	token = rand.Text()
	if r.Device != "" {
		// A phone that never got the reply asks again, and so comes to the same token.
		token = digest(strings.Join([]string{c.Plan.Tag(), c.Plan.PIN, quiz.NameKey(r.Name), r.Device}, "\x00"))
	}
	return token, c.change(func() error {
		if _, isIn := c.game.names[digest(token)]; isIn {
			return nil
		}
		return c.enter(record{Do: doJoin, Name: r.Name, Digest: digest(token)})
	})
}

// Identify returns the name under which a request would join a class with a list,
// for the pupil to confirm. It admits nobody.
func (c *Class) Identify(r JoinRequest) (name string, err error) {
	if err := c.checkPIN(r); err != nil {
		return "", err
	}
	return c.listedName(r.Name)
}

// listedName returns the short name of the pupil whom a number or some of a name
// fits. With no list, a name is as it was typed.
func (c *Class) listedName(typed string) (string, error) {
	if c.Plan.Class == nil {
		return typed, nil
	}
	pupil, err := c.Plan.Class.Find(typed)
	return c.Plan.Class.ShortNames()[pupil.ID], err
}

// PlayerName returns the player whom the host means by a name: in a class with a
// list, a number or more of a name will do.
func (c *Class) PlayerName(typed string) string {
	name, _ := c.listedName(typed) // nobody has the name that it fails with
	return cmp.Or(name, typed)
}

func (c *Class) checkPIN(r JoinRequest) error {
	if subtle.ConstantTimeCompare([]byte(r.Pass), []byte(c.Plan.Pass)) == 1 {
		return nil
	}
	usedUp, err := c.pins.check(r.From, r.PIN, c.Plan.PIN, time.Now())
	if usedUp {
		_ = c.read(func() { c.notices = append(c.notices, Notice{Kind: Guessing, From: r.From}) })
		c.Wake()
	}
	return err
}

// asPlayer is [Class.change] for the player who has a token.
func (c *Class) asPlayer(token string, f func(name string) error) error {
	key := digest(token)
	return c.change(func() error {
		name, ok := c.game.names[key]
		if !ok {
			return ErrNoToken
		}
		return f(name)
	})
}

// Rename is [quiz.Room.Rename].
func (c *Class) Rename(token, to string) error {
	to, refusal := c.listedName(to)
	return c.asPlayer(token, func(name string) error {
		if refusal != nil {
			return refusal
		}
		return c.enter(record{Do: doRename, Name: name, To: to})
	})
}

// Answer takes a reply to the question of a number. It times the answer by its
// first arrival, and not by its turn at the disk.
func (c *Class) Answer(token string, number int, reply quiz.Reply) error {
	arrived := time.Now()
	return c.asPlayer(token, func(name string) error {
		if reply.IsZero() {
			return quiz.ErrBadResponse
		}
		// A question that is not asked yet must not betray its form by its refusals.
		if _, asked := c.game.Phase(); number < 1 || number > asked {
			return quiz.ErrClosed
		}
		response, err := c.game.Poll(number).Item.Read(reply, c.Plan.Rules.Decimal)
		if err != nil {
			return err
		}
		if held, ok := c.held[name]; ok && held.Number == number && held.Response.Equal(response) {
			return c.enter(held)
		}
		return c.enter(record{Do: doAnswer, Name: name, Number: number, Response: response, Millis: max(arrived.Sub(c.opened), 0).Milliseconds()})
	})
}

// Picture returns a picture of a question that has been asked, or of the
// explanation of one that has been revealed.
func (c *Class) Picture(hash string) (_ *quiz.Picture, ok bool) {
	value, _ := c.shown.Load(hash)
	picture, ok := value.(*quiz.Picture)
	return picture, ok
}

// showPictures lets phones fetch what they may now see of a question.
func (c *Class) showPictures(number int) {
	poll := c.game.Poll(number)
	texts := poll.Item.Question.Texts()
	if phase, asked := c.game.Phase(); poll.Dropped || phase == quiz.PhaseQuestion && number == asked {
		texts = poll.Item.Question.Asking()
	}
	c.show(texts)
}

func (c *Class) show(texts []quiz.Text) {
	for _, picture := range quiz.Pictures(texts...) {
		if picture.Data != nil {
			c.shown.Store(picture.Hash, picture)
		}
	}
}
