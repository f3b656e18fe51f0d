package paper

import (
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/roll"
)

// An Owner is the pupil whom a paper is typed for.
type Owner struct {
	Pupil roll.Pupil `json:"pupil"`
	// Conflicts word the grades that she already has in the test. Any may mean a mistyped number.
	Conflicts []string `json:"conflicts"`
}

// FindOwner returns whom a number or a name stands for. Its error is in the user's language.
func FindOwner(p *i18n.Printer, book results.Book, typed string) (o Owner, err error) {
	r, err := newReader(p, book)
	if err != nil {
		return o, err
	}
	if o.Pupil, err = book.FindPupil(p, typed); err != nil {
		return o, &FieldError{"pupil", err.Error()}
	}
	if work, found := book.WorkOf(o.Pupil); found {
		o.Conflicts = append(o.Conflicts, p.T("paper.has-paper", gradeText(p, work.Grade)))
	}
	if warning := r.satElsewhere(o.Pupil); warning != "" {
		o.Conflicts = append(o.Conflicts, warning)
	}
	return o, nil
}

// satElsewhere returns a warning if a pupil has answers in another sitting of the
// test, since the term counts only her latest.
func (r reader) satElsewhere(pupil roll.Pupil) string {
	for _, other := range r.sameTest {
		work, found := other.WorkOf(pupil)
		if !found {
			continue
		}
		counts := "paper.counts-instead"
		if other.Saved.Plan.Date.After(r.book.Saved.Plan.Date) {
			counts = "paper.does-not-count"
		}
		return r.T("paper.sat-elsewhere", other.Name(r.Printer), gradeText(r.Printer, work.Grade)) + " " + r.T(counts)
	}
	return ""
}
