package bank

import (
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// A merger gathers the questions of all the files, each once.
type merger struct {
	entries  []entry
	findings []Finding
	// seen finds an entry by its identity.
	seen map[[sha256.Size]byte]int
	// names lists the files so far, and records counts what they held.
	names   []string
	records int
	partial []string
	// parts and joined are room for identity to work in.
	parts  []string
	joined []byte
	// drafts lacks the questions of all until the end, as a later file may contradict one.
	drafts []Draft
	all    []*draft
}

func merge(files []*file) *Bank {
	size := 0
	for _, f := range files {
		size += len(f.drafts)
	}
	m := merger{entries: make([]entry, 0, size), seen: make(map[[sha256.Size]byte]int, size)}
	for _, f := range files {
		m.add(f)
	}
	return m.finish()
}

// An entry is the first copy of a question.
type entry struct {
	*draft
	file *file
	// cited is the place that the findings of repeats point at. It is filled in
	// last, since places are far cheaper to work out in order.
	cited *Place
}

// identity returns a digest of what makes two questions the same: all that a pupil
// sees, pictures included. The order of the options does not count.
func (m *merger) identity(d *draft) [sha256.Size]byte {
	form, parts := d.Answer.Form(), m.parts[:0]
	for _, text := range form.Texts() {
		parts = append(parts, plainForm(text))
	}
	slices.Sort(parts)
	parts = append(parts, d.Text(), string(form.Kind))
	for _, p := range quiz.Pictures(d.Passage, d.Stem) {
		parts = append(parts, p.Hash)
	}
	m.parts, m.joined = parts, m.joined[:0]
	for _, part := range parts {
		m.joined = append(append(m.joined, part...), 0)
	}
	return sha256.Sum256(m.joined)
}

func (m *merger) add(f *file) {
	var bias biasStats
	for _, d := range f.drafts {
		if first := m.enter(f, d); first != nil {
			f.reportRepeat(d, first)
		} else {
			bias.observe(d)
		}
	}
	bias.report(f)
	if f.lossy {
		m.partial = append(m.partial, f.Name)
	}
	first := len(m.findings)
	m.findings = f.appendFindings(m.findings)
	if f.opts.Drafts {
		m.keepDrafts(f, first)
	}
	m.names, m.records = append(m.names, f.Name), m.records+f.records
	f.drafts, f.faults = nil, nil // f lives on in the entries
}

// enter adds d and returns nil, or else returns the entry that d repeats.
func (m *merger) enter(f *file, d *draft) *entry {
	id := m.identity(d)
	if i, seen := m.seen[id]; seen {
		return &m.entries[i]
	}
	m.seen[id] = len(m.entries)
	m.entries = append(m.entries, entry{draft: d, file: f})
	return nil
}

// keyText returns the right answer, in words that do not depend on the order of the options.
func (d *draft) keyText() string {
	_, key, _ := strings.Cut(d.Identity(), "\x00")
	return strings.ReplaceAll(strings.TrimSuffix(key, "\x00"+d.Kind().String()), "\x00", ", ")
}

func (f *file) reportRepeat(d *draft, first *entry) {
	found := record.Duplicate.At(d.at)
	if now, before := d.keyText(), first.keyText(); now != before {
		found = record.Conflicting.At(d.at, now, before)
		first.failed, d.failed = true, true // keeping either copy would be guessing its key
	}
	if first.cited == nil {
		first.cited = new(Place)
	}
	f.add(recordFault{Fault: found, record: d.record, first: first.cited})
}

func (m *merger) finish() *Bank {
	b := &Bank{Findings: m.findings, Partial: m.partial, sources: m.names}
	b.Questions = slices.Grow(b.Questions, len(m.entries))
	for _, e := range m.entries {
		if e.cited != nil {
			*e.cited = e.file.place(e.at)
		}
		if !e.failed {
			b.Questions = append(b.Questions, e.Question)
		}
	}
	for i, d := range m.all {
		m.drafts[i].Question, m.drafts[i].LeftOut = d.Question, d.failed
	}
	b.Drafts = m.drafts
	b.LeftOut = m.records - len(b.Questions)
	if len(b.Questions) == 0 && b.Count(Error) == 0 {
		finding := newFinding(record.NonePlay.At(record.Nowhere))
		if len(m.names) == 1 {
			finding.File = m.names[0]
		}
		b.Findings = append(b.Findings, finding)
	}
	return b
}
