package deal

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"slices"
	"testing"
	"testing/cryptotest"
)

// A table is a finished key, and every seat's secrets.
type table struct {
	Key
	seats  []Seat
	keys   []ed25519.PublicKey
	shares []Share
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func sitDown(seats int) *table {
	t := &table{Key: NewKey("game", seats)}
	for i := range seats {
		secret := ed25519.NewKeyFromSeed(Hash("test", number(i))[:ed25519.SeedSize])
		t.seats, t.keys = append(t.seats, Seat{i, secret}), append(t.keys, ed25519.PublicKey(secret[ed25519.SeedSize:]))
	}
	return t
}

func newTable(seats int) *table {
	t := sitDown(seats)
	for dealer := range t.Quorum() {
		t.Key = must(t.Add(dealer, t.Deal(dealer, t.keys)))
	}
	for _, s := range t.seats {
		t.shares = append(t.shares, must(t.Share(s)))
	}
	return t
}

func (t *table) help(seat int, question []byte) []byte {
	if question == nil {
		return t.shares[seat].Reveal()
	}
	return t.shares[seat].Help(question)
}

// answer has these seats help with a question. By default they are the first quorum.
func (t *table) answer(question []byte, seats ...int) *Answer {
	a := t.NewAnswer(question)
	if seats == nil {
		for seat := range t.Quorum() {
			seats = append(seats, seat)
		}
	}
	for _, seat := range seats {
		if err := a.Add(seat, t.help(seat, question)); err != nil {
			panic(err)
		}
	}
	return a
}

// refusesEveryChange fails if accept takes data with a bit changed in any 32 bytes, or of another length.
func refusesEveryChange(t *testing.T, data []byte, accept func([]byte) error) {
	t.Helper()
	if err := accept(data); err != nil {
		t.Fatalf("the true one is refused: %v", err)
	}
	changed := [][]byte{nil, data[:len(data)-1], data[:len(data)-size], append(slices.Clone(data), 0)}
	for at := 0; at < len(data); at += size {
		flipped, replaced := slices.Clone(data), slices.Clone(data)
		flipped[at] ^= 2
		copy(replaced[at:], pack(base)) // well formed, where a point belongs
		changed = append(changed, flipped, replaced)
	}
	for i, c := range changed {
		if accept(c) == nil {
			t.Errorf("change %d is accepted", i)
		}
	}
}

func TestPublicSum(t *testing.T) {
	scalars := []scalar{small(0), small(1), minus(small(0), small(1)), randomScalar(), randomScalar()}
	points := []point{faces()[1], faces()[2], faces()[3], base, ristretto.Identity()}
	if !publicSum(scalars, points).IsEqual(secretSum(scalars, points)) {
		t.Error("the two sums differ")
	}
	for n := range 34 {
		if !mulSmall(uint(n), points[0]).IsEqual(mul(small(n), points[0])) {
			t.Errorf("mulSmall is wrong for %d", n)
		}
	}
}

func TestEveryQuorumGivesOneAnswer(t *testing.T) {
	tb := newTable(5)
	secret := read(tb.answer(nil).Value()).scalar()
	if !mulBase(secret).IsEqual(tb.public()) {
		t.Fatal("the secret is not the key's")
	}
	want := pack(mul(secret, read(tb.Coin(0)).point()))
	for _, seats := range [][]int{{0, 1, 2}, {4, 2, 0}, {2, 3, 4}, {1, 3, 4, 0}} {
		if a := tb.answer(tb.Coin(0), seats...); !a.Ready() || !bytes.Equal(a.Value(), want) {
			t.Errorf("seats %v give another answer", seats)
		}
	}
	if a := tb.answer(tb.Coin(0), 1, 3); a.Ready() || bytes.Equal(a.Value(), want) {
		t.Error("two seats of five have the answer")
	}
	if bytes.Equal(tb.answer(tb.Coin(1)).Value(), want) {
		t.Error("two coins are alike")
	}
}

func TestHalfIsNoQuorum(t *testing.T) {
	tb := newTable(4)
	if a := tb.answer(nil, 2, 3); a.Ready() || bytes.Equal(a.Value(), tb.answer(nil).Value()) {
		t.Error("two seats of four have the secret")
	}
}

func TestFalsePartsAreRefused(t *testing.T) {
	tb := sitDown(3)
	part := tb.Deal(1, tb.keys)
	refusesEveryChange(t, part, func(part []byte) error { _, err := tb.Add(1, part); return err })
	if _, err := tb.Add(2, part); err == nil {
		t.Error("a part is accepted from another seat")
	}
	if _, err := NewKey("another", 3).Add(1, part); err == nil {
		t.Error("a part is accepted in another game")
	}
}

func TestOnlyItsSeatFindsAFalseShare(t *testing.T) {
	tb := sitDown(3)
	part := tb.Deal(0, []ed25519.PublicKey{tb.keys[0], tb.keys[1], tb.keys[0]})
	key := must(tb.Add(0, part))
	for _, s := range tb.seats {
		_, err := key.Share(s)
		if want := s.Number != 2; tb.Gives(s, 0, part) != want || (err == nil) != want {
			t.Errorf("seat %d: %v", s.Number, err)
		}
	}
}

func TestABadSeatKeyHarmsNoOtherSeat(t *testing.T) {
	tb := sitDown(3)
	part := tb.Deal(0, []ed25519.PublicKey{tb.keys[0], nil, make([]byte, size)})
	if !tb.Gives(tb.seats[0], 0, part) {
		t.Error("the good seat has a false share")
	}
}

func TestFalseHelpIsRefused(t *testing.T) {
	tb := newTable(3)
	for _, question := range [][]byte{tb.Coin(0), nil} {
		help := tb.help(1, question)
		refusesEveryChange(t, help, func(help []byte) error { return tb.NewAnswer(question).Add(1, help) })
		for _, seat := range []int{-1, 1, 2, 3} {
			if tb.answer(question, 1).Add(seat, help) == nil {
				t.Errorf("the help of seat 1 counts again for seat %d", seat)
			}
		}
		if tb.NewAnswer(tb.Coin(1)).Add(1, help) == nil {
			t.Error("help counts for another question")
		}
	}
}

func (t *table) shuffled(cards int) Deck {
	d := NewDeck(cards)
	for seat := range t.Quorum() {
		d = must(t.Shuffled(seat, d, t.Shuffle(seat, d)))
	}
	return d
}

func TestOnlyTheDrawerReadsACard(t *testing.T) {
	tb := newTable(3)
	d, secret := tb.shuffled(MaxCards), tb.answer(nil).Value()
	var cards []int
	for i := range d.Len() {
		drawer, other, want := tb.seats[i%3], tb.seats[(i+1)%3], d.Open(secret, i)
		question := must(tb.Question(d, i, drawer.Number, tb.Ask(drawer, i)))
		early := tb.Read(drawer, d, i)
		d = d.Hand(i, question, tb.answer(question).Value())
		if early != 0 || tb.Read(drawer, d, i) != want || tb.Read(other, d, i) != 0 || d.Open(secret, i) != want {
			t.Fatalf("card %d is read wrongly", i)
		}
		cards = append(cards, want)
	}
	if slices.IsSorted(cards) {
		t.Error("the deck is still in order")
	}
	slices.Sort(cards)
	if cards[0] != 1 || len(slices.Compact(cards)) != MaxCards {
		t.Errorf("the deck has %v", cards)
	}
}

func TestFalseMasksAreRefused(t *testing.T) {
	tb := newTable(2)
	d, request := tb.shuffled(3), tb.Ask(tb.seats[0], 0)
	refusesEveryChange(t, request, func(request []byte) error { _, err := tb.Question(d, 0, 0, request); return err })
	first, _ := d.pair(0)
	second, _ := d.pair(1)
	steered := append(pack(add(read(request).point(), sub(second, first))), request[size:]...)
	for name, try := range map[string]struct {
		card, seat int
		request    []byte
	}{"steered to the next card": {0, 0, steered}, "for another card": {1, 0, request}, "from another seat": {0, 1, request}} {
		if _, err := tb.Question(d, try.card, try.seat, try.request); err == nil {
			t.Errorf("a mask %s is accepted", name)
		}
	}
}

func TestFalseShufflesAreRefused(t *testing.T) {
	const n = 4
	tb := newTable(2)
	d := tb.shuffled(n)
	accept := func(shuffle []byte) error { _, err := tb.Shuffled(0, d, shuffle); return err }
	refusesEveryChange(t, tb.Shuffle(0, d), accept)
	if accept(tb.Shuffle(1, d)) == nil {
		t.Error("another seat's shuffle is accepted")
	}
	// Each cheat changes the deck, and then proves it as well as it can.
	for name, cheat := range map[string]func(out []point){
		"a card of her choice":  func(out []point) { out[0], out[n] = ristretto.Identity(), faces()[1] },
		"a card twice":          func(out []point) { out[0], out[n] = out[1], out[n+1] },
		"another order":         func(out []point) { out[0], out[n], out[1], out[n+1] = out[1], out[n+1], out[0], out[n] },
		"a marked left half":    func(out []point) { out[0] = add(out[0], base) },
		"marks that cancel out": func(out []point) { out[n], out[n+1] = add(out[n], base), sub(out[n+1], base) },
	} {
		order := []int{2, 0, 3, 1}
		out, seals := tb.reseal(d, order)
		cheat(out)
		if accept(tb.proveShuffle(0, d, out, order, seals)) == nil {
			t.Errorf("a shuffle with %s is accepted", name)
		}
	}
}

// TestSealedDealsAreUniform counts the orders of three cards after one seat's shuffle.
func TestSealedDealsAreUniform(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	const orders, each = 6, 100
	const limit = 20.52 // of chi-square with five degrees of freedom, passed by chance once in a thousand
	tb := newTable(2)
	secret, counts := tb.answer(nil).Value(), map[string]float64{}
	for range orders * each {
		d := Deck(tb.Shuffle(0, NewDeck(3))[:6*size])
		counts[fmt.Sprint(d.Open(secret, 0), d.Open(secret, 1), d.Open(secret, 2))]++
	}
	chiSquare := 0.0
	for _, n := range counts {
		chiSquare += (n - each) * (n - each) / each
	}
	if len(counts) != orders || chiSquare > limit {
		t.Errorf("chi-square is %.1f for %v", chiSquare, counts)
	}
}

// FuzzMessages gives any bytes to each function that reads another seat's. None may accept them.
func FuzzMessages(f *testing.F) {
	tb, other := newTable(2), newTable(2)
	d := tb.shuffled(2)
	for _, seed := range [][]byte{nil, other.Deal(0, tb.keys), other.Shuffle(0, d), other.Ask(tb.seats[0], 0), other.shares[0].Help(tb.Coin(0))} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, part := tb.Add(0, data)
		_, shuffle := tb.Shuffled(0, d, data)
		_, request := tb.Question(d, 0, 0, data)
		if slices.Contains([]error{part, shuffle, request, tb.NewAnswer(tb.Coin(0)).Add(0, data), tb.NewAnswer(nil).Add(0, data)}, nil) {
			t.Error("accepted")
		}
	})
}

func BenchmarkShuffle(b *testing.B) {
	tb := newTable(2)
	d := tb.shuffled(MaxCards)
	shuffle := tb.Shuffle(0, d)
	b.Run("prove", func(b *testing.B) {
		for b.Loop() {
			tb.Shuffle(0, d)
		}
	})
	b.Run("check", func(b *testing.B) {
		for b.Loop() {
			must(tb.Shuffled(0, d, shuffle))
		}
	})
}
