package roll

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// pattern puts off compiling a regular expression until it is used, as most runs read no list.
func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

// The headers that schools give their columns, in the form of [headerKey].
var (
	nameHeader   = pattern(`^((nome|name|full name|nome completo|nome civil)( d[oa]s?)?( ?(alun|estudante|educand|discente)\w*( a)?)?|(alun[oa]s?( a)?|estudantes?|educandos?|students?|pupils?|learners?)( s)?( name)?|nomes|names)$`)
	firstHeader  = pattern(`^((student )?first ?name|given name|forename|primeiro nome)$`)
	lastHeader   = pattern(`^((student )?last ?name|surname|family name|sobrenome|ultimo nome)$`)
	numberHeader = pattern(`^(n|no|nr|nro|num|numero|number|#|ordem|ord|chamada|roll|roll (no|number)|(n|no|num|numero) (d[ea] )?(chamada|ordem))$`)
	// numbered is a line that is typed with its number, as in "12 - Ana".
	numbered = pattern(`^([0-9]{1,4})(?:[ºo°]?\s*[-–.):]\s*|\s+)(\S.*)$`)
	// leaving is a school's status for a pupil who has gone.
	leaving = pattern(`^(transf|remanej|desist|evadid|evasao|abandon|cancelad|inativ|falecid|baixa transf|withdr|inactive|dropped|unenrol|left$)`)
	// namePart is what takes one capital: D'Ávila has two.
	namePart = pattern("[^'’´`]+")
	// aboutTheClass is a title or a total, which is no pupil.
	aboutTheClass = pattern(`^(lista|relacao|turma|escola|colegio|diario|class|school|total|professora?|teacher|ano|serie|period|roster)\b|: |:$|^[0-9]+(o|a|th|st|nd|rd)? ?([a-z]|ano .*|ano|serie.*|grade.*)$`)
)

func headerKey(cell string) string {
	return strings.Join(strings.FieldsFunc(quiz.NameKey(cell), func(r rune) bool { return !unicode.IsLetter(r) && r != '#' }), " ")
}

// columns are the places of a list's cells, from 0, or -1 for none.
type columns struct{ number, name, lastName int }

// A Listing is what a file has.
type Listing struct {
	Pupils []Pupil
	// leavers are those among the Pupils who may have left the class.
	leavers []leaver
}

type leaver struct{ name, status string }

// Read returns a list as schools export it: a workbook, CSV, or a
// name on each line; with a title, a header and numbers, or without.
func Read(data []byte, lang string) (Listing, error) {
	rows, err := bank.ReadRows(data, lang)
	if err != nil {
		return Listing{}, &ListError{Code: "unreadable"}
	}
	at, rows, err := findColumns(rows)
	if err != nil {
		return Listing{}, err
	}
	var list Listing
	var lines []int
	for _, row := range rows {
		p, err := at.pupil(row)
		if err != nil {
			return Listing{}, err
		}
		if p.Name == "" {
			continue
		}
		list.Pupils, lines = append(list.Pupils, p), append(lines, row.Line)
		if status := at.leavingStatus(row); status != "" {
			list.leavers = append(list.leavers, leaver{p.Name, status})
		}
	}
	if err := Check(list.Pupils); err != nil {
		if err.Line > 0 {
			err.Line = lines[err.Line-1]
		}
		return Listing{}, err
	}
	return list, nil
}

// findColumns goes by a header, or else by what the cells hold. It returns the rows of pupils.
func findColumns(rows []bank.Row) (columns, []bank.Row, error) {
	for i, row := range rows {
		column := func(header *regexp.Regexp) int {
			return slices.IndexFunc(row.Cells, func(cell string) bool { return header.MatchString(headerKey(cell)) })
		}
		at := columns{number: column(numberHeader()), name: column(nameHeader()), lastName: column(lastHeader())}
		if first := column(firstHeader()); first >= 0 {
			at.name = first
		}
		// "Alunos" alone may be the title over a header.
		if isTitle := len(row.Cells) == 1 && i+1 < len(rows) && len(rows[i+1].Cells) > 1; at.name >= 0 && !isTitle {
			return at, rows[i+1:], nil
		}
	}
	return guessColumns(rows)
}

// guessColumns takes the one column that mostly has names, and one of numbers before it.
func guessColumns(rows []bank.Row) (columns, []bank.Row, error) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row bank.Row) bool { return isAboutTheClass(row.Cells[0]) })
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	var names, numbers []int
	for c := range width {
		mostly := func(is func(string) bool) bool {
			return 2*len(slices.DeleteFunc(slices.Clone(rows), func(row bank.Row) bool { return !is(cell(row, c)) })) > len(rows)
		}
		if mostly(func(s string) bool { return isName(s) || numbered().MatchString(s) }) {
			names = append(names, c)
		} else if mostly(func(s string) bool { return rollNumber(s) > 0 }) && names == nil {
			numbers = append(numbers, c)
		}
	}
	switch {
	case len(names) == 0:
		return columns{}, nil, &ListError{Code: "empty"}
	case len(names) > 1:
		return columns{}, nil, &ListError{Code: "which-column"}
	}
	return columns{number: append(numbers, -1)[0], name: names[0], lastName: -1}, rows, nil
}

func cell(row bank.Row, column int) string {
	if column < 0 || column >= len(row.Cells) {
		return ""
	}
	return strings.Join(strings.Fields(row.Cells[column]), " ")
}

func isName(s string) bool {
	return strings.IndexFunc(s, unicode.IsLetter) == 0 && len(s) > 1 && !strings.ContainsAny(s, "@0123456789")
}

func isAboutTheClass(s string) bool { return aboutTheClass().MatchString(quiz.NameKey(s)) }

func rollNumber(s string) int {
	n, _ := strconv.Atoi(strings.TrimRight(strings.TrimSuffix(s, ".0"), ".º°)"))
	if n < 0 || n > 9999 {
		return 0
	}
	return n
}

// pupil has no name for a row that is no pupil's, such as a total or a header that comes again.
func (at columns) pupil(row bank.Row) (Pupil, error) {
	number, name := cell(row, at.number), cell(row, at.name)
	if m := numbered().FindStringSubmatch(name); m != nil && number == "" && !isAboutTheClass(name) {
		number, name = m[1], m[2]
	}
	p := Pupil{Number: rollNumber(number), Name: fixCapitals(name + " " + cell(row, at.lastName))}
	key := headerKey(name)
	switch {
	case p.Name == "", nameHeader().MatchString(key), firstHeader().MatchString(key), p.Number == 0 && (isAboutTheClass(name) || isAboutTheClass(number)):
		return Pupil{}, nil
	case number != "" && p.Number == 0:
		return p, &ListError{"bad-number", number, row.Line}
	}
	return p, nil
}

// leavingStatus returns the cell of a row that says that its pupil has gone, if any does.
func (at columns) leavingStatus(row bank.Row) string {
	for c := range row.Cells {
		if c != at.name && c != at.lastName && leaving().MatchString(headerKey(cell(row, c))) {
			return cell(row, c)
		}
	}
	return ""
}

// fixCapitals gives small letters to a name that is all in capitals.
func fixCapitals(name string) string {
	words := strings.Fields(norm.NFC.String(name))
	for i := 0; i < len(words) && name == strings.ToUpper(name); i++ {
		if lower := strings.ToLower(words[i]); i > 0 && slices.Contains([]string{"da", "das", "de", "do", "dos", "e"}, lower) {
			words[i] = lower
		} else if !slices.Contains([]string{"ii", "iii", "iv"}, lower) {
			words[i] = namePart().ReplaceAllStringFunc(lower, cases.Title(language.Und).String)
		}
	}
	return strings.Join(words, " ")
}
