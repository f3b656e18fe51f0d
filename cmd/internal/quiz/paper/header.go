package paper

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
)

// A role is what a column holds, unless that is one question.
type role int

const (
	numberColumn role = iota
	nameColumn
	versionColumn
	lettersColumn
)

// roleNames has what each column may be called, folded.
var roleNames = [][]string{
	numberColumn:  {"number", "numero", "n", "no", "num", "nr", "nro", "#", "chamada", "numerodachamada", "nodachamada", "nchamada", "numerodoaluno", "roll", "rollnumber"},
	nameColumn:    {"name", "nome", "aluno", "aluna", "alunoa", "estudante", "pupil", "student", "nomedoaluno", "nomecompleto", "fullname", "studentname"},
	versionColumn: {"version", "versao", "tipo", "modelo", "fila", "form", "versaodaprova", "tipodeprova"},
	lettersColumn: {"answers", "respostas", "letters", "letras"},
}

// questionNumber reads a folded header such as "3", "q03" or "questao3". It returns 0 for any other.
func questionNumber(name string) int {
	prefix := strings.TrimRight(name, "0123456789")
	number, err := strconv.Atoi(name[len(prefix):])
	if err != nil || number > 99_999 || !slices.Contains([]string{"", "q", "p", "question", "questao", "pergunta"}, prefix) {
		return 0
	}
	return number
}

// A header says where a sheet has each thing.
type header struct {
	bank.Row
	columns map[role]int
	// questions has the column of each by its number on the paper.
	questions map[int]int
}

// parseHeader also returns a name that says what an earlier one does, if there is any.
func parseHeader(row bank.Row) (h header, repeated string) {
	h = header{row, map[role]int{}, map[int]int{}}
	for column, cell := range row.Cells {
		name := strings.Map(func(c rune) rune {
			if c == '#' || unicode.IsDigit(c) || unicode.IsLetter(c) && c != 'º' {
				return c
			}
			return -1
		}, quiz.NameKey(cell))
		what := role(slices.IndexFunc(roleNames, func(names []string) bool { return slices.Contains(names, name) }))
		if number := questionNumber(name); number > 0 {
			if _, taken := h.questions[number]; taken {
				repeated = cell
			}
			h.questions[number] = column
		} else if what >= 0 {
			if h.has(what) {
				repeated = cell
			}
			h.columns[what] = column
		}
	}
	return h, repeated
}

func (h header) has(what role) bool {
	_, found := h.columns[what]
	return found
}

// last returns the last column that holds answers.
func (h header) last() int {
	last := h.columns[lettersColumn]
	for _, column := range h.questions {
		last = max(last, column)
	}
	return last
}

func (h header) cell(row bank.Row, what role) string {
	if !h.has(what) {
		return ""
	}
	return cellAt(row, h.columns[what])
}

func cellAt(row bank.Row, column int) string {
	if column < len(row.Cells) {
		return row.Cells[column]
	}
	return ""
}

// paper returns all of a row but the questions' columns, and whether it has any answer.
func (h header) paper(row bank.Row) (_ Paper, isFilled bool) {
	number, name := h.cell(row, numberColumn), h.cell(row, nameColumn)
	paper := Paper{Pupil: cmp.Or(number, name), Version: h.cell(row, versionColumn), Letters: h.cell(row, lettersColumn)}
	isFilled = paper.Letters != "" || len(row.Cells) > len(h.Cells)
	for _, column := range h.questions {
		isFilled = isFilled || cellAt(row, column) != ""
	}
	return paper, isFilled
}
