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
