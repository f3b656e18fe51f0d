package bank

import (
	"slices"
	"strconv"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// A keyStats is the evidence of how a file's keys are to be read.
type keyStats struct {
	// fits counts the keys that each way of reading can make sense of.
	fits             [From1 + 1]int
	letters, numbers bool
	// zero and last are set by a key that only From0, or only From1, can read.
	zero, last bool
}

func (s *keyStats) count(k *key) {
	if k == nil {
		return
	}
	for way := Letter; way <= From1; way++ {
		// Where letters are positions, a letter that is also an option proves nothing.
		if k.fits[way] != none && (way != Text || !k.isPosition()) {
			s.fits[way]++
		}
	}
	s.letters, s.numbers = s.letters || k.letter != none, s.numbers || k.number != none
	if !k.hasBase() {
		s.zero = s.zero || k.fits[From0] != none && k.fits[From1] == none
		s.last = s.last || k.fits[From1] != none && k.fits[From0] == none
	}
}

// isPosition reports whether k is a letter in a format whose letters are positions.
func (k *key) isPosition() bool { return k.hint == record.ByLetter && k.letter != none }

// hasBase reports whether the format says where its numbers start.
func (k *key) hasBase() bool { return k.hint == record.ByNumberAt0 || k.hint == record.ByNumberAt1 }

// A keyReading is how one file's keys are read.
type keyReading struct {
	// ways holds the best readings; with more than one, they must agree.
	ways []Answers
	// chosen is set if the user gave the reading.
	chosen bool
	// mixedBases is set if some numbers count from 0 and others from 1.
	mixedBases bool
}

// decide takes the reading that was asked for, unless the file has no key of
// that kind; or else the readings that fit the most keys.
func (s *keyStats) decide(asked Answers) keyReading {
	if asked == Letter && s.letters || asked == Text && s.fits[Text] > 0 || (asked == From0 || asked == From1) && s.numbers {
		return keyReading{ways: []Answers{asked}, chosen: true}
	}
	var reading keyReading
	most := slices.Max(s.fits[:])
	for way := Letter; way <= From1; way++ {
		// Texts that nearly all fit are likelier to have a slip than to fit by chance.
		if most > 0 && (s.fits[way] == most || way == Text && 10*s.fits[way] >= 9*most) {
			reading.ways = append(reading.ways, way)
		}
	}
	reading.mixedBases = s.zero && s.last && reading.byNumber() && !slices.Contains(reading.ways, Text)
	return reading
}

func (reading keyReading) byNumber() bool {
	return len(reading.ways) > 0 && reading.ways[len(reading.ways)-1] >= From0
}

func (reading keyReading) onlyText() bool { return len(reading.ways) == 1 && reading.ways[0] == Text }

// read returns the way to read k, or Auto if there is none; and another way
// that gives another option, if there is one.
func (reading keyReading) read(k *key) (way, other Answers) {
	ways := reading.ways
	switch {
	case k.isPosition() && (!reading.onlyText() || k.fits[Text] == none):
		ways = []Answers{Letter}
	case k.isPosition() && !reading.chosen:
		// Among keys that are texts, "C" may be the language and not the third.
		ways = []Answers{Letter, Text}
	case k.hasBase() && k.number != none && reading.byNumber():
		ways = []Answers{From0, From1} // the format allows only one of them
	case k.letter == none && k.number == none:
		ways = []Answers{Text}
	}
	for _, w := range ways {
		switch {
		case k.fits[w] == none:
		case way == Auto:
			way = w
		case k.fits[w] != k.fits[way]:
			return way, w
		}
	}
	return way, Auto
}

// settleKeys gives every draft with a written key its answer. However many keys
// are ambiguous, the cause is one, and is reported once.
func (f *file) settleKeys() {
	reading := f.keys.decide(f.opts.Answers)
	var first *draft
	doubtful := 0
	for _, d := range f.drafts {
		if d.key == nil {
			continue
		}
		way, other := reading.read(d.key)
		switch {
		case way == Auto && f.settleList(d, reading):
		case d.kind == quiz.KindOrdering:
			f.report(d, record.KeyNotList.At(d.key.at, d.key.text, record.Letters(len(d.options))))
		case d.right != nil:
			f.compareWithMark(d, way, other)
		case d.silenced && (other != Auto || reading.mixedBases):
		case other != Auto, reading.mixedBases && (d.key.fits[From0] != none || d.key.fits[From1] != none):
			doubtful++
			if first == nil {
				first = d
			}
			d.failed = true
		case way == Auto:
			f.drop(d, badKey(d, reading))
		case d.options[d.key.fits[way]] == "" && !d.failed:
			f.report(d, record.KeyOnBlank.At(d.key.at, d.key.text))
		default:
			d.right = []int{int(d.key.fits[way])}
		}
	}
	if first != nil {
		f.report(first, ambiguity(first, reading, doubtful))
	}
}

// compareWithMark checks a question that has both a marked option and a key.
func (f *file) compareWithMark(d *draft, way, other Answers) {
	isPast := way == Auto && d.key.letter != none
	if isPast || way != Auto && other == Auto && !slices.Equal(d.right, []int{int(d.key.fits[way])}) {
		f.report(d, record.KeyConflict.At(d.key.at, d.key.text, record.Letter(d.right[len(d.right)-1])))
	}
}

func ambiguity(d *draft, reading keyReading, questions int) record.Fault {
	k := d.key
	way, other := reading.read(k)
	if other == Auto {
		return record.MixedBases.At(k.at, strconv.Itoa(len(d.options)), strconv.Itoa(questions))
	}
	return record.Ambiguous.At(k.at, k.text, label(d.options[k.fits[way]]), way.String(), label(d.options[k.fits[other]]), other.String(), strconv.Itoa(questions))
}

// badKey explains a key that fits no option, in terms of what the file's keys are.
func badKey(d *draft, reading keyReading) record.Fault {
	k, n := d.key, len(d.options)
	byText := k.hint == record.ByText || reading.onlyText() && !k.isPosition()
	switch {
	case d.kind == quiz.KindMultiple:
		return record.KeyNotList.At(k.at, k.text, record.Letters(n))
	case !byText && k.isSeveral() && k.shape == record.Foreign:
		return record.UnclearList.At(k.at, k.text)
	case !byText && k.isSeveral():
		return record.KeySeveral.At(k.at)
	case byText, len(reading.ways) == 0 && k.letter == none && k.number == none && k.shape == record.Foreign:
		return record.KeyNotText.At(k.at, k.text)
	case k.letter != none && !reading.byNumber(), slices.Contains(reading.ways, Letter), !reading.byNumber() && k.number == none:
		return record.KeyNotLetter.At(k.at, k.text, record.Letters(n))
	case k.hint == record.ByNumberAt0, !k.hasBase() && slices.Equal(reading.ways, []Answers{From0}):
		return record.KeyNotNumber.At(k.at, k.text, "0", strconv.Itoa(n-1))
	default:
		return record.KeyNotNumber.At(k.at, k.text, "1", strconv.Itoa(n))
	}
}
