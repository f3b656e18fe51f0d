package paper

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/quiz"
)

// A Paper is one pupil's answers, as the teacher types them.
type Paper struct {
	// Pupil is a number or a name. Version is a letter, and may be empty if there is only one.
	Pupil   string `json:"pupil"`
	Version string `json:"version"`
	// Letters, such as "BAD-C", has a letter for each question, or for each choice alone.
	Letters string `json:"letters"`
	// Answers, unless nil, has one for each question in the paper's order, which is
	// empty where Letters has it. It is typed as at a prompt, or is points: "1.5p".
	Answers []string `json:"answers"`

	// hasColumn, unless nil, tells an empty cell of a sheet from a column that it lacks.
	hasColumn func(index int) bool
}

// Checked is a paper that can be stored.
type Checked struct {
	mark     class.Mark
	warnings []string
}

// A FieldError says, in the user's language, what is wrong with one part of a [Paper].
type FieldError struct {
	// Field is "pupil", "version", "letters", or "answer-3" for the paper's third question.
	Field   string `json:"field"`
	Message string `json:"message"`
}

func (e *FieldError) Error() string { return e.Message }

// blank stands for a question that the pupil did not answer.
const blank = "-"

// A reader reads the papers of one sitting.
type reader struct {
	*i18n.Printer
	book results.Book
	// versions holds the items of each.
	versions [][]quiz.Item
	sameTest []results.Book
}

func newReader(p *i18n.Printer, book results.Book) (_ reader, err error) {
	r, plan := reader{Printer: p, book: book}, book.Saved.Plan
	if !plan.IsPrinted() {
		return r, errors.New(p.T("paper.not-printed", book.ID))
	}
	for v := range plan.Versions {
		r.versions = append(r.versions, plan.Version(v))
	}
	r.sameTest, err = book.SameTest()
	return r, err
}

// Read checks a paper of the sitting that a book is of. Its error is in the user's language.
func Read(p *i18n.Printer, book results.Book, paper Paper) (Checked, error) {
	r, err := newReader(p, book)
	if err != nil {
		return Checked{}, err
	}
	return r.read(paper)
}

func (r reader) read(paper Paper) (c Checked, err error) {
	c.mark.Do = class.MarkPaper
	if c.mark.Pupil, err = r.book.FindPupil(r.Printer, paper.Pupil); err != nil {
		return c, &FieldError{"pupil", err.Error()}
	}
	if c.mark.Version, err = r.version(paper.Version); err != nil {
		return c, &FieldError{"version", err.Error()}
	}
	own := r.score(paper, c.mark.Version)
	hint := r.betterVersion(paper, own)
	if own.err != nil {
		return c, &FieldError{own.err.Field, strings.TrimSpace(own.err.Message + " " + hint)}
	}
	c.warnings = slices.DeleteFunc(append(own.warnings, hint, r.satElsewhere(c.mark.Pupil)), func(warning string) bool { return warning == "" })
	c.mark.Answers = make([]class.PaperAnswer, len(own.answers))
	for i, placed := range r.book.Saved.Plan.Versions[c.mark.Version] {
		c.mark.Answers[placed.Index] = own.answers[i]
	}
	return c, nil
}

// version reads "B", "b" or "Versão B".
func (r reader) version(typed string) (int, error) {
	words := strings.FieldsFunc(typed, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	names := r.Or(quiz.Letters(indexes(len(r.versions)))...)
	switch {
	case len(words) == 0 && len(r.versions) == 1:
		return 0, nil
	case len(words) == 0:
		return 0, errors.New(r.T("paper.no-version", names))
	}
	if v := quiz.PlaceOf(words[len(words)-1]); 0 <= v && v < len(r.versions) && (len(words) == 1 || len(words) == 2 && len(words[0]) > 2) {
		return v, nil
	}
	return 0, errors.New(r.T("paper.bad-version", quoted(typed), names))
}

func indexes(n int) (all []int) {
	for i := range n {
		all = append(all, i)
	}
	return all
}

func quoted(typed string) string { return console.Cut(console.Clean(typed), 40) }

// A score is a paper as read under one version.
type score struct {
	answers []class.PaperAnswer
	// credit is what the key gives, without the teacher's own points, in so many questions.
	credit   float64
	counted  int
	warnings []string
	// err is the first answer that does not fit.
	err *FieldError
}

func (r reader) score(paper Paper, version int) (s score) {
	items := r.versions[version]
	cells, err := r.cells(paper, items)
	if err != nil {
		return score{err: &FieldError{"letters", err.Error()}}
	}
	for i, item := range items {
		answer, err := r.answer(item, i+1, cells[i])
		if err != nil && s.err == nil {
			s.err = &FieldError{"answer-" + strconv.Itoa(i+1), err.Error()}
		}
		isOpen := item.Question.Kind() == quiz.KindOpen
		if isOpen && pointsCell().MatchString(answer.Response.Text+"p") { // a bare number
			s.warnings = append(s.warnings, r.T("paper.points-meant", r.Int(i+1), answer.Response.Text))
		}
		if !isOpen && answer.Credit == nil {
			entry, _ := item.Grade(answer.Response) // it was read, so it fits
			s.credit, s.counted = s.credit+entry.Credit, s.counted+1
		}
		s.answers = append(s.answers, answer)
	}
	return s
}

// betterVersion returns a warning if the paper was most likely of another version.
// Among many versions a weak paper does somewhat better under one by chance, so
// that one must also do well.
func (r reader) betterVersion(paper Paper, own score) string {
	const leastGain, goodShare = 0.3, 0.6
	best, name := own, ""
	for v := range r.versions {
		if s := r.score(paper, v); s.err == nil && s.credit > best.credit {
			best, name = s, quiz.Letter(v)
		}
	}
	if n := float64(best.counted); best.credit-own.credit < max(2, leastGain*n) || best.credit < goodShare*n {
		return ""
	}
	right := func(s score) string { return r.Int(int(s.credit + 0.5)) }
	return r.T("paper.other-version", name, right(best), r.Int(best.counted), right(own))
}
