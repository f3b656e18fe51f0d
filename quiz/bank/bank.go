// Package bank reads, checks and writes banks of quiz questions.
//
// Start with [Read]. It takes files in any known format (JSON and YAML in many
// shapes, Python literals, CSV, xlsx, typed text, Markdown, Word, Moodle's Aiken,
// GIFT and XML, QTI, text2qti, OpenTriviaQA), and returns a [Bank]: the
// questions that can be played, and a [Finding] for everything that is wrong.
// [Write] writes questions so that they read back the same.
//
// Every file takes one path: its text is decoded, its format is recognised by
// content, its records are read with their places, and one set of checks
// turns them into questions. An answer key is never guessed.
package bank

import (
	"io/fs"
	"strconv"
	"sync"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
)

// Options adjust [Read]. The zero value suits most uses.
type Options struct {
	// Answers says how to read the keys of files that do not show it themselves.
	Answers Answers
	// Progress, unless nil, is called as each source is begun and then every
	// few thousand records, with the number read from that source. Calls for
	// different sources may overlap.
	Progress func(name string, records int)
	// FourOptions cuts longer choices to four options, and leaves all other questions out.
	FourOptions bool
	// Drafts asks for [Bank.Drafts].
	Drafts bool
	// Lang is "pt" or else taken for English. It settles what a file leaves to
	// its reader: the words for true and false, a workbook's dates and numbers,
	// and the choice among a text's translations.
	Lang string
}

// A Bank is the outcome of reading some sources.
type Bank struct {
	// Questions holds the playable questions, in the order read, each once.
	Questions []quiz.Question
	// Findings is in the order of the sources, and of the places within each.
	Findings []Finding
	// LeftOut counts the records that did not become questions.
	LeftOut int
	// Drafts, if it was asked for, holds every record in the order read, played or
	// not, but for exact repeats.
	Drafts []Draft
	// Partial names the sources that hold more than Questions does: a question
	// that was left out, a column that is not used, a document's layout.
	Partial []string

	sources []string
}

// Read merges sources into one bank. Whatever is wrong with their content
// becomes a [Finding]; the error is an [*fs.PathError] for a source that could
// not be read at all.
func Read(sources []Source, opts Options) (*Bank, error) {
	// Sources are opened in turn, and a few are parsed at once.
	const mostAtOnce = 4
	var files []*file
	var waits []func()
	for i, source := range sources {
		f := &file{Source: source, opts: opts}
		f.progress()
		switch content, fits, err := source.content(); {
		case err != nil:
			return nil, &fs.PathError{Op: "read", Path: source.Name, Err: err}
		case !fits:
			f.Fault(record.FileTooLarge.At(record.Nowhere, strconv.Itoa(record.MaxFileSize>>20)))
		case i == len(sources)-1:
			f.read(content)
		default:
			waits = append(waits, inBackground(func() { f.read(content) }))
		}
		if len(waits) == mostAtOnce {
			waits[0]()
			waits = waits[1:]
		}
		files = append(files, f)
	}
	for _, wait := range waits {
		wait()
	}
	return merge(files), nil
}

// inBackground starts some work, and returns what waits for its end. A panic comes
// out there, where a server can recover from it.
func inBackground(work func()) (wait func()) {
	once := sync.OnceFunc(work)
	go func() {
		defer func() { _ = recover() }() // once panics again for its next caller
		once()
	}()
	return once
}

// Count returns the number of findings of one severity.
func (b *Bank) Count(s Severity) (n int) {
	for i := range b.Findings {
		if b.Findings[i].Code.Severity() == s {
			n++
		}
	}
	return n
}

// Levels returns the number of questions at each level.
func (b *Bank) Levels() map[quiz.Level]int {
	levels := map[quiz.Level]int{}
	for i := range b.Questions {
		levels[b.Questions[i].Level]++
	}
	return levels
}

// CheckSize adds a warning if b has too few questions for a game under rules,
// and one for each level that would have to borrow from another.
func (b *Bank) CheckSize(rules quiz.Rules) {
	warn := func(cause record.Cause, has, needs int, level ...string) {
		args := append([]string{strconv.Itoa(has), strconv.Itoa(needs)}, level...)
		b.Findings = append(b.Findings, newFinding(cause.At(record.Nowhere, args...)))
	}
	if len(b.Questions) < rules.Questions() {
		warn(record.TooFew, len(b.Questions), rules.Questions())
	}
	has, lacking := b.Levels(), 0
	for level := quiz.Easy; level <= quiz.Hard; level++ {
		lacking += max(rules.Rungs(level)-has[level], 0)
	}
	// Questions without a level serve any rung.
	if lacking <= has[quiz.NoLevel] || len(b.Questions) == has[quiz.NoLevel] {
		return
	}
	for level := quiz.Easy; level <= quiz.Hard; level++ {
		if has[level] < rules.Rungs(level) {
			warn(record.TooFewAtLevel, has[level], rules.Rungs(level), level.String())
		}
	}
}
