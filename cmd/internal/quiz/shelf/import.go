package shelf

import (
	"strings"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/quiz/bank"
)

// Import adds all that was read from a teacher's files, with [bank.Options.Drafts]
// set, and returns the new bank's ID. Each finding goes beside its question.
func (s Shelf) Import(p *i18n.Printer, name string, read *bank.Bank) (string, error) {
	b, placed := Bank{Name: name}, map[int]bool{}
	for _, source := range read.Drafts {
		d, err := s.NewDraft(source.Question)
		if err != nil {
			return "", err
		}
		for _, i := range source.Findings {
			d.Notes, placed[i] = append(d.Notes, newNote(p, read.Findings[i])), true
		}
		// One that lacks only its key plays as soon as it has one.
		_, problem := s.Read(d)
		d.Held = source.LeftOut && (problem == nil || len(d.Notes) > 1)
		b.Drafts = append(b.Drafts, d)
	}
	for i, f := range read.Findings {
		if !placed[i] {
			b.Notes = append(b.Notes, newNote(p, f))
		}
	}
	return s.Create(b)
}

// newNote words a finding.
func newNote(p *i18n.Printer, f bank.Finding) Note {
	excerpt := strings.TrimSpace(f.Excerpt.Before + f.Excerpt.Marked + f.Excerpt.After)
	return Note{Severity: string(f.Code.Severity()), Text: findings.Message(p, &f), Excerpt: excerpt}
}
