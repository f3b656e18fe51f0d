package deal

import (
	"slices"

	"github.com/cloudflare/circl/math/polynomial"
)

// Coin returns the question whose answer is a game's nth coin. No move has any say in it.
// This is the coin of Cachin, Kursawe and Shoup, "Random oracles in Constantinople" (PODC 2000).
func (k Key) Coin(n int) []byte { return pack(hashPoint("coin", k.context("coin", number(n)))) }

// MaxHelp is the size, in bytes, of the longest help.
const MaxHelp = 3 * size

// helpStatement says that help is to the question what a seat's public share is to G.
// It is proved by prove, because circl's dleq takes three times as long to check.
func (k Key) helpStatement(seat int, public, question, help point) (context []byte, equations []equation) {
	return k.context("help", number(seat), pack(question, help)),
		[]equation{{public, []int{0}, []point{base}}, {help, []int{0}, []point{question}}}
}

// Help returns the share times a question, and a proof that it is the true share: that of
// Chaum and Pedersen, "Wallet databases with observers" (CRYPTO 1992).
func (s Share) Help(question []byte) []byte {
	q := read(question).point()
	help := mul(s.value, q)
	context, equations := s.key.helpStatement(s.seat, mulBase(s.value), q, help)
	return append(pack(help), prove(context, equations, []scalar{s.value})...)
}

// Reveal gives the share away. It is the help with the empty question, whose answer is the key's secret.
func (s Share) Reveal() []byte { return pack(s.value) }

// An Answer gathers the seats' help with one question.
type Answer struct {
	key      Key
	terms    []point
	question point // nil if it is the empty one
	seats    []int
	points   []point  // the help of each of seats
	shares   []scalar // the same, for the empty question
}

// NewAnswer returns an answer that nobody has helped with yet.
func (k Key) NewAnswer(question []byte) *Answer {
	a := &Answer{key: k, terms: k.terms()}
	if len(question) > 0 {
		a.question = read(question).point()
	}
	return a
}

// Add checks a seat's help, and counts it. Each seat may help once.
func (a *Answer) Add(seat int, help []byte) error {
	if seat < 0 || seat >= a.key.Seats || slices.Contains(a.seats, seat) {
		return ErrFalse
	}
	r, public := read(help), publicShare(a.terms, seat)
	if a.question == nil {
		share := r.scalar()
		if !r.finished() || !mulBase(share).IsEqual(public) {
			return ErrFalse
		}
		a.shares = append(a.shares, share)
	} else {
		p := r.point()
		context, equations := a.key.helpStatement(seat, public, a.question, p)
		if !r.verify(context, equations, 1) {
			return ErrFalse
		}
		a.points = append(a.points, p)
	}
	a.seats = append(a.seats, seat)
	return nil
}

// Ready reports whether a quorum have helped.
func (a *Answer) Ready() bool { return len(a.seats) >= a.key.Quorum() }

// Value returns the key's secret times the question, or for the empty question the secret.
// The answer must be ready. It is the same whichever quorum helped, by Lagrange's formula.
func (a *Answer) Value() []byte {
	var places, weights []scalar
	for _, seat := range a.seats {
		places = append(places, small(seat+1))
	}
	for i := range places {
		weights = append(weights, polynomial.LagrangeBase(uint(i), places, small(0)))
	}
	if a.question != nil {
		return pack(publicSum(weights, a.points))
	}
	secret := small(0)
	for i, share := range a.shares {
		secret = plus(secret, times(weights[i], share))
	}
	return pack(secret)
}
