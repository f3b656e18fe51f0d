package record

import "github.com/games/games/quiz/internal/lazy"

// Because is a pattern for the words between a key's letter and the reason for it.
const Because = `(?:, (?:pois|porque|já que|since)|,? because) `

var (
	proseCue = lazy.Regexp(`(?im)(?:^|[.?!,:)] +| and | e )(?:briefly )?(?:explain|describe|justify|discuss|why|explique|descreva|justifique|discuta|disserte|comente|por qu[eê])(?:$|[\s\pP])`)
	blank    = lazy.Regexp(`_{2,}|\.{4,}|…{2,}`)
)

// AsksForProse reports whether the question asks for an explanation.
func (r *Record) AsksForProse() bool { return proseCue().MatchString(r.Text.Text) }

// CountBlanks returns how many blanks a question has to fill in.
func CountBlanks(text string) int { return len(blank().FindAllStringIndex(text, -1)) }
