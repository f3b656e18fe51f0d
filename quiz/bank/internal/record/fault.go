package record

import (
	"strings"

	"github.com/games/games/quiz/literal"
)

// A Fault is one thing wrong, and where.
type Fault struct {
	Cause Cause
	At    Span
	Args  []string
}

// A Cause is a finding's code, a dot, and the reason within that code.
type Cause string

// At returns a fault with this cause.
func (c Cause) At(at Span, args ...string) Fault { return Fault{Cause: c, At: at, Args: args} }

// Split returns the two parts of c.
func (c Cause) Split() (code, reason string) {
	code, reason, _ = strings.Cut(string(c), ".")
	return code, reason
}

// SyntaxFault returns the fault for a mistake in JSON or in a script.
func SyntaxFault(e literal.Error) Fault {
	if e.Cause == literal.TooDeep {
		return TooDeep.At(e.At, e.Args...)
	}
	return Cause("syntax."+e.Cause).At(e.At, e.Args...)
}

// The causes, each with its arguments.
const (
	Unclosed    Cause = "syntax.unclosed" // opening bracket
	StrayLine   Cause = "syntax.stray-line"
	NotRecord   Cause = "syntax.not-record"   // found
	NotText     Cause = "syntax.not-text"     // field
	LongRow     Cause = "syntax.long-row"     // cells, columns
	BadXML      Cause = "syntax.xml"          // the parser's words
	BadYAML     Cause = "syntax.yaml"         // the parser's words
	BadArchive  Cause = "syntax.bad-archive"  // the parser's words
	BadWorkbook Cause = "syntax.bad-workbook" // the parser's words

	Unrecognised Cause = "unknown-format.text"
	NoRecords    Cause = "unknown-format.json"
	Binary       Cause = "unknown-format.binary"
	Office       Cause = "unknown-format.office"
	NoTyped      Cause = "unknown-format.document"
	NoTable      Cause = "unknown-format.workbook"

	MissingField  Cause = "missing-field.field" // field
	MissingText   Cause = "missing-field.question"
	MissingKey    Cause = "missing-field.answer"
	MissingColumn Cause = "missing-field.column"    // column
	ShortRow      Cause = "missing-field.short-row" // cells, columns

	DuplicateField  Cause = "duplicate-field.field" // field
	EmptyQuestion   Cause = "empty-question.text"
	OptionCount     Cause = "option-count.count" // options
	CountOutOfRange Cause = "option-count.range" // options
	NotList         Cause = "option-count.not-list"
	OptionKeys      Cause = "option-keys.letters"   // labels found, labels expected
	OptionOrder     Cause = "option-keys.order"     // letter, letter expected
	EmptyOption     Cause = "empty-option.text"     // letter
	EmptyPrompt     Cause = "empty-option.prompt"   // number
	DuplicateOption Cause = "duplicate-option.text" // letter, earlier letter, text

	KeyNotLetter   Cause = "bad-answer.letter"   // key, letters
	KeyNotText     Cause = "bad-answer.text"     // key
	KeyNotNumber   Cause = "bad-answer.number"   // key, first, last
	KeyInvalid     Cause = "bad-answer.invalid"  // kind, a quiz.InvalidError
	KeyNotQuantity Cause = "bad-answer.quantity" // key
	KeyNotList     Cause = "bad-answer.list"     // key, letters
	KeyNotPairs    Cause = "bad-answer.pairs"    // key
	KeyNotSum      Cause = "bad-answer.sum"      // key
	KeyVersions    Cause = "bad-answer.versions" // number, a heading, another
	KeyEmpty       Cause = "bad-answer.empty"
	KeyOnBlank     Cause = "bad-answer.blank-option" // key
	KeyNotMarked   Cause = "bad-answer.unmarked"
	KeySeveral     Cause = "bad-answer.several"
	KeyListed      Cause = "bad-answer.listed"   // number
	KeyConflict    Cause = "bad-answer.conflict" // key, marked option

	Ambiguous       Cause = "ambiguous-answer.readings" // key, option, reading, other option, other reading, questions
	AmbiguousNumber Cause = "ambiguous-answer.number"   // key, as thousands, as decimals
	MixedBases      Cause = "ambiguous-answer.bases"    // last number, questions

	BadPoints   Cause = "bad-points.range"          // most
	BadLevel    Cause = "bad-level.word"            // level
	Conflicting Cause = "conflicting-answers.twice" // answer, earlier answer
	NoQuestions Cause = "no-questions.empty"
	NonePlay    Cause = "no-questions.unplayable"

	FileTooLarge   Cause = "too-large.file"     // MiB
	Unpacked       Cause = "too-large.unpacked" // MiB
	TooIntricate   Cause = "too-large.parts"
	TooManySheets  Cause = "too-large.sheets"   // sheets
	TooDeep        Cause = "too-large.depth"    // levels
	TextTooLarge   Cause = "too-large.text"     // KiB
	TooManyOptions Cause = "too-large.options"  // options
	TooManyNamed   Cause = "too-large.passage"  // questions
	TooManyFaults  Cause = "too-large.findings" // findings

	UnknownField Cause = "unknown-field.ignored"  // field
	Misspelt     Cause = "unknown-field.misspelt" // field, suggestion
	Duplicate    Cause = "duplicate-question.same"

	NoOptions         Cause = "unsupported.no-options"
	FewOptions        Cause = "unsupported.few-options" // options
	OneOption         Cause = "unsupported.one-option"
	BareLetter        Cause = "unsupported.bare-letter" // key
	NotFour           Cause = "unsupported.not-four"    // kind
	UnknownElement    Cause = "unsupported.element"     // name
	UnknownSign       Cause = "unsupported.sign"        // font
	Shapes            Cause = "unsupported.shapes"
	OldEquation       Cause = "unsupported.old-equation"
	BadTeX            Cause = "unsupported.tex" // TeX
	PartOfExplanation Cause = "unsupported.explanation"
	Misplaced         Cause = "unsupported.misplaced"
	PlainPicture      Cause = "unsupported.plain-picture"
	CellError         Cause = "unsupported.cell-error"      // value
	RepeatedText      Cause = "unsupported.repeated-option" // text
	SeveralRight      Cause = "unsupported.several-right"
	UnclearList       Cause = "unsupported.unclear-list" // key
	OtherKind         Cause = "unsupported.kind"         // kind
	NeedsMedia        Cause = "unsupported.media"
	BrokenPointer     Cause = "unsupported.reference" // option

	PictureMissing  Cause = "picture.missing" // file
	PictureOutside  Cause = "picture.outside" // address
	PictureDamaged  Cause = "picture.damaged"
	PictureFormat   Cause = "picture.format"
	PictureTooLarge Cause = "picture.too-large" // MiB, millions of pixels

	NumberGap     Cause = "suspect.numbering" // number, number before
	LabelInText   Cause = "suspect.label"     // label
	StyledAnswer  Cause = "suspect.styled-answer"
	LiteralKey    Cause = "suspect.literal-key" // key
	UnreadKeys    Cause = "suspect.unread-keys"
	RunsOn        Cause = "suspect.runs-on"   // letter
	RecurringLine Cause = "suspect.recurring" // times

	UnmarkedLabel  Cause = "suspect.unmarked-label"  // letter
	PictureBetween Cause = "suspect.picture-between" // number
	CitesNothing   Cause = "suspect.cites-nothing"   // words, number
	TextBetween    Cause = "suspect.text-between"    // number
	PicturesApart  Cause = "unsupported.pictures-apart"
	RowLetter      Cause = "unsupported.row-letter" // key

	NoMatchGiven      Cause = "bad-answer.no-match"
	PointsNotUsed     Cause = "unknown-field.points"     // points
	NotPerOption      Cause = "unknown-field.per-option" // field, options
	BadCredit         Cause = "bad-answer.credit"        // credit
	NotGaps           Cause = "syntax.not-gaps"
	LaterQTI          Cause = "unknown-format.qti"
	UnknownTextFormat Cause = "unknown-field.format" // format
	Unkeyed           Cause = "unsupported.unkeyed"
	BareSharp         Cause = "ambiguous-answer.sharp" // letter
	BareBrace         Cause = "unsupported.brace"
	Placeholder       Cause = "unsupported.placeholder"      // text
	UnplacedPicture   Cause = "unsupported.unplaced-picture" // field
	AnswerDropped     Cause = "unsupported.answer"           // answer
	Wildcard          Cause = "unsupported.wildcard"         // answer
	NoCategory        Cause = "unsupported.no-category"      // text
	Description       Cause = "skipped.description"          // questions

	ExtraOptions Cause = "extra-options.dropped" // options, wrong ones kept

	Guessed Cause = "encoding.guessed"
	Garbled Cause = "encoding.garbled" // sample

	TooFew        Cause = "too-few-questions.total" // questions, needed
	TooFewAtLevel Cause = "too-few-questions.level" // questions, needed, level

	AnswerBias    Cause = "answer-bias.position"  // letter, keys, questions
	LongestAnswer Cause = "longest-answer.length" // keys, questions

	PointsAtPicture Cause = "needs-picture.words"   // words
	KeyFromStyle    Cause = "key-from-style.marked" // questions

	// The faults with cause PassedOver become one finding, which lists their lines.
	PassedOver  Cause = "passed-over.lines" // lines, then the first few themselves
	UnusedField Cause = "passed-over.field" // field
	PlainTeX    Cause = "plain-tex.text"    // formula

	SkippedFile   Cause = "skipped.file"
	SkippedOffice Cause = "skipped.office"
	SkippedSheet  Cause = "skipped.sheet"        // sheet
	HiddenSheet   Cause = "skipped.hidden-sheet" // sheet
	UnshownText   Cause = "skipped.text"
	UnshownFloat  Cause = "skipped.float"
	LoosePassage  Cause = "skipped.passage"
	Borrowed      Cause = "skipped.borrowed"
	SharedText    Cause = "skipped.shared"
	UnusedPassage Cause = "unsupported.passage" // number
)
