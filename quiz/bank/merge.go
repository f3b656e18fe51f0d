package bank

import (
	"hash/maphash"
	"slices"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fault"
)

// A merger gathers the questions of all the files, each once.
type merger struct {
	entries  []entry
	findings []Finding
	// seen finds an entry by the hash of its identity.
	seen map[uint64]int
	seed maphash.Seed
	// names lists the files so far, and records counts what they held.
	names    []string
	records  int
	narrowed int
	partial  []string
}

// An entry is the first sighting of a question.
type entry struct {
	*draft
	file *file
	// cited is the place that the findings of repeats point at. It is filled in
	// last, since places are far cheaper to work out in order.
	cited *Place
}

// An identity is what makes two questions the same: the order of their options
// does not count.
type identity struct {
	text    string
	options [quiz.MaxOptions]string
}

func (d *draft) identity() identity {
	id := identity{text: d.text}
	copy(id.options[:], d.options)
	slices.Sort(id.options[:])
	return id
}

func (d *draft) question() quiz.Question {
	return quiz.Question{
		Stem: quiz.Plain(d.text), Answer: quiz.Choice{Options: quiz.PlainAll(d.options...), Right: d.answer}, KeepOrder: d.keepOrder,
		Level: d.level, Category: d.category, Explanation: quiz.Plain(d.explanation),
	}
}

func (m *merger) add(f *file) {
	if m.seen == nil {
		m.seen, m.seed = make(map[uint64]int, len(f.drafts)), maphash.MakeSeed()
	}
	if f.Tentative {
		m.vet(f)
	}
	m.entries = slices.Grow(m.entries, len(f.drafts))
	var habits habits
	for _, d := range f.drafts {
		if first := m.enter(f, d); first != nil {
			f.reportRepeat(d, first)
		} else {
			habits.observe(d)
		}
	}
	habits.report(f)
	if f.Tentative {
		f.soften()
	}
	if m.narrowed += f.narrowed; f.lossy {
		m.partial = append(m.partial, f.Name)
	}
	m.findings = f.appendFindings(m.findings)
	m.names, m.records = append(m.names, f.Name), m.records+f.records
	f.drafts, f.faults = nil, nil // f lives on in the entries
}

// enter adds d and returns nil, or else returns the entry that d repeats.
func (m *merger) enter(f *file, d *draft) *entry {
	first, hash := m.find(d)
	if first == nil {
		m.seen[hash] = len(m.entries)
		m.entries = append(m.entries, entry{draft: d, file: f})
	}
	return first
}

// find returns the entry that d repeats, or else nil and a free hash for d.
func (m *merger) find(d *draft) (*entry, uint64) {
	// A sum does not depend on the order of the options.
	hash := maphash.String(m.seed, d.text)
	for _, option := range d.options {
		hash += maphash.String(m.seed, option)
	}
	for ; ; hash++ {
		i, taken := m.seen[hash]
		if !taken {
			return nil, hash
		}
		if m.entries[i].identity() == d.identity() {
			return &m.entries[i], hash
		}
	}
}

func (d *draft) right() string { return d.options[d.answer] }

func (f *file) reportRepeat(d *draft, first *entry) {
	found := fault.Duplicate.At(d.at)
	if now, before := d.right(), first.right(); now != before {
		found = fault.Conflicting.At(d.at, now, before)
		first.failed = true // keeping either copy would be guessing its key
	}
	if first.cited == nil {
		first.cited = new(Place)
	}
	f.add(recordFault{Fault: found, record: d.record, first: first.cited})
}

func (m *merger) finish() *Bank {
	b := &Bank{Findings: m.findings, Narrowed: m.narrowed, Partial: m.partial}
	b.Questions = slices.Grow(b.Questions, len(m.entries))
	for _, e := range m.entries {
		if e.cited != nil {
			*e.cited = e.file.place(e.at)
		}
		if !e.failed {
			b.Questions = append(b.Questions, e.question())
		}
	}
	b.LeftOut = m.records - len(b.Questions)
	if len(b.Questions) == 0 && b.Count(Error) == 0 {
		finding := newFinding(fault.NonePlay.At(fault.Nowhere))
		if len(m.names) == 1 {
			finding.File = m.names[0]
		}
		b.Findings = append(b.Findings, finding)
	}
	return b
}
