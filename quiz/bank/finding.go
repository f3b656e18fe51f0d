package bank

import (
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/sheet"
)

// A Finding is one thing to say about a bank. It has no wording: a program
// words it from its Code, Reason and Args, in its user's language.
type Finding struct {
	Place
	// Record counts the file's records from 1. It is 0 outside any record.
	Record int
	Code   Code
	// Reason tells apart the causes of one code, and Args holds the details of
	// that cause. Unlike codes, they may change between releases.
	Reason string
	Args   []string
	// First is where a repeated question was first seen.
	First *Place
	// Excerpt is empty for a workbook, and for a finding about a whole file.
	Excerpt Excerpt
}

// A Place is a position in a file.
type Place struct {
	// File is empty for the bank as a whole.
	File string
	// Sheet is empty unless the file is a workbook.
	Sheet string
	// Line and Column count from 1, columns in characters. In a workbook they
	// are a cell's row and column. Both are 0 for the file as a whole.
	Line, Column int
}

// Cell returns the name of a workbook's cell, such as "B7", or else "".
func (p Place) Cell() string {
	if p.Sheet == "" {
		return ""
	}
	return sheet.CellName(p.Column, p.Line)
}

// An Excerpt is the line of a finding, split around the part at fault. A long
// line is cut at both ends.
type Excerpt struct {
	Before, Marked, After string
}

// Severity is how much a finding matters.
type Severity string

// The severities.
const (
	// Error is a mistake. The record that has it is not played.
	Error Severity = "error"
	// Warning is something left out, dropped or guessed.
	Warning Severity = "warning"
	// Note is advice on making a better quiz.
	Note Severity = "note"
)

// Code is the kind of a finding. Its values stay the same between releases.
type Code string

// The codes of errors.
const (
	Syntax             Code = "syntax"
	UnknownFormat      Code = "unknown-format"
	MissingField       Code = "missing-field"
	DuplicateField     Code = "duplicate-field"
	EmptyQuestion      Code = "empty-question"
	OptionCount        Code = "option-count"
	OptionKeys         Code = "option-keys"
	EmptyOption        Code = "empty-option"
	DuplicateOption    Code = "duplicate-option"
	BadAnswer          Code = "bad-answer"
	AmbiguousAnswer    Code = "ambiguous-answer"
	BadPoints          Code = "bad-points"
	BadLevel           Code = "bad-level"
	ConflictingAnswers Code = "conflicting-answers"
	NoQuestions        Code = "no-questions"
	TooLarge           Code = "too-large"
)

// The codes of warnings.
const (
	UnknownField      Code = "unknown-field"
	DuplicateQuestion Code = "duplicate-question"
	Unsupported       Code = "unsupported"
	Picture           Code = "picture"
	Suspect           Code = "suspect"
	ExtraOptions      Code = "extra-options"
	Encoding          Code = "encoding"
	TooFewQuestions   Code = "too-few-questions"
)

// The codes of notes.
const (
	AnswerBias    Code = "answer-bias"
	LongestAnswer Code = "longest-answer"
	NeedsPicture  Code = "needs-picture"
	KeyFromStyle  Code = "key-from-style"
	PassedOver    Code = "passed-over"
	PlainTeX      Code = "plain-tex"
	Skipped       Code = "skipped"
)

// Severity returns the severity of every finding with code c.
func (c Code) Severity() Severity {
	switch c {
	case UnknownField, DuplicateQuestion, Unsupported, Picture, Suspect, ExtraOptions, Encoding, TooFewQuestions:
		return Warning
	case AnswerBias, LongestAnswer, NeedsPicture, KeyFromStyle, PassedOver, PlainTeX, Skipped:
		return Note
	default:
		return Error
	}
}

func newFinding(f record.Fault) Finding {
	code, reason := f.Cause.Split()
	return Finding{Code: Code(code), Reason: reason, Args: f.Args}
}

func codeOf(cause record.Cause) Code {
	code, _ := cause.Split()
	return Code(code)
}

func isError(cause record.Cause) bool { return codeOf(cause).Severity() == Error }
