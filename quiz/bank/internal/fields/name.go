// Package fields knows what people call the parts of a question, in the names
// of JSON members and in the headers of tables, and fills a record from them.
package fields

import (
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// Role is the part of a question that a field holds.
type Role uint8

// The roles. Those before Picture are held by one field each.
const (
	Unknown Role = iota
	Text
	List // all the options together
	Key
	Level
	Category
	Explanation
	Passage // a text that goes before the question
	Shuffle
	Kind
	Timer
	Title
	ID
	Points
	Format
	Prompts
	Gaps
	Tolerance
	Unit
	CaseSensitive
	Lines
	Credits  // what each option earns
	Feedback // a remark on each option
	Picture
	Option // one option
	Wrong  // one wrong option, or a list of them
)

// indexRank is the rank of a key whose name says that it is a position.
const indexRank = 4

// A Name is what a field's name says about it.
type Name struct {
	Role Role
	// Folded is the name without case, accents, punctuation or remarks.
	Folded string
	// List is set if the value is a list or an object.
	List bool
	// rank settles which of two fields with one role is meant: the higher.
	rank int
	// label is the letter or number that ends the name of an Option, or "".
	label string
}

// Parse interprets a name such as "correctAnswer", "Alternativa B" or
// "Answer 1 - max 75 characters".
func Parse(name string) Name {
	const longest = 200
	if len(name) > longest {
		return Name{}
	}
	if label, found := strings.CutPrefix(name, "option_"); found && len(label) == 1 && 'a' <= label[0] && label[0] <= 'z' {
		return Name{Role: Option, Folded: "option" + label, label: label} // ours go on to Z, through "options"
	}
	n := parseFolded(fold.Key(name))
	for _, remark := range []string{"(", " - ", " – ", "\n"} {
		if before, _, found := strings.Cut(name, remark); found && n.Role == Unknown {
			n = parseFolded(fold.Key(before))
		}
	}
	if n.Role == Text && strings.ContainsAny(name, "#?") {
		return Name{} // "Question #" numbers the rows, and "Q?" is a question itself
	}
	return n
}

func parseFolded(s string) Name {
	if role, rank := lookUp(s); role != Unknown {
		return Name{Role: role, Folded: s, rank: rank}
	}
	if isMediaName(s) {
		return Name{Role: Picture, Folded: s}
	}
	stem := strings.TrimRight(s, "0123456789")
	if stem == s && s != "" {
		stem = s[:len(s)-1]
	}
	label := s[len(stem):]
	if _, ok := Slot(label); !ok || label > "j" && (stem != "option" || label == "s") {
		return Name{Folded: s}
	}
	if role, _ := lookUp(stem); role == Wrong {
		return Name{Role: Wrong, Folded: s}
	}
	switch stem {
	case "", "option", "options", "opt", "op", "choice", "answer", "ans", "a", "alternative", "alt",
		"opcao", "opc", "alternativa", "letra", "resposta", "resp", "r", "item", "opcion", "respuesta":
		if len(stem) != 1 || label < "a" {
			return Name{Role: Option, Folded: s, label: label}
		}
	}
	return Name{Folded: s}
}

// Slot returns the index that a letter stands for, or the value of a small number.
func Slot(label string) (int, bool) {
	if len(label) == 1 && 'a' <= label[0]|0x20 && label[0]|0x20 <= 'z' {
		return int(label[0] | 0x20 - 'a'), true
	}
	n, err := strconv.ParseUint(label, 10, 8)
	return int(n), err == nil && int(n) <= quiz.MaxOptions
}

func lookUp(s string) (role Role, rank int) {
	switch s {
	case "questiontext", "enunciado", "textodapergunta", "textodaquestao", "textopergunta", "stem", "alternativesintroduction":
		return Text, 4
	case "question", "pergunta", "pregunta":
		return Text, 3
	case "titulo", "questao", "prompt", "q", "ques", "quest", "questiontitle", "statement", "questions", "perguntas", "questoes",
		"assertiva", "afirmativa", "afirmacao", "afirmacion":
		return Text, 2
	case "text", "texto", "title":
		return Text, 1

	case "options", "opcoes", "alternativas", "choices", "alternatives", "opciones", "answeroptions", "answerchoices",
		"possibleanswers", "allanswers", "escolhas", "opts", "alts", "o", "optionlist":
		return List, 2
	case "answers", "respostas", "respuestas":
		return List, 1
	case "option", "opcao", "alternativa", "choice":
		return Option, 0
	case "incorrectanswers", "incorrectanswer", "incorrect", "incorrects", "incorrectoptions", "wronganswers", "wronganswer", "wrong",
		"wrongoptions", "distractors", "distractor", "erradas", "errada", "incorretas", "incorreta", "respostaserradas", "respostaerrada",
		"respostasincorretas", "respostaincorreta", "alternativaserradas", "alternativaerrada", "alternativasincorretas",
		"alternativaincorreta", "opcoeserradas", "opcaoerrada", "distratores", "distrator", "falsas", "alternativasfalsas":
		return Wrong, 0

	case "level", "nivel", "difficulty", "dificuldade", "dificultad", "difficultylevel", "niveldificuldade", "niveldedificuldade":
		return Level, 1
	case "category", "categoria":
		return Category, 2
	case "subject", "topic", "theme", "tema", "assunto", "materia", "disciplina", "discipline":
		return Category, 1
	case "explanation", "explicacao", "answerexplanation", "justificativa", "explicacion", "generalfeedback":
		return Explanation, 2
	case "feedback", "rationale", "comentario", "comentarios", "resolucao":
		return Explanation, 1
	case "kind":
		return Kind, 2
	case "type", "tipo", "questiontype", "tipodepergunta", "tipodequestao":
		return Kind, 1
	case "context", "contexto", "passage", "readingpassage", "textobase", "textodeapoio", "textoapoio", "textomotivador", "textoassociado":
		return Passage, 1
	case "shuffle", "shuffleanswers", "shuffleoptions", "embaralhar", "embaralharalternativas":
		return Shuffle, 1
	case "valor", "valordaquestao", "nota", "pontuacao", "ponto", "pts", "puntos", "marks", "point", "weight":
		return Points, 0
	case "timelimit", "timeinseconds", "limitedetempo", "tempolimite":
		return Timer, 1
	}
	if role, found := plainRoles[s]; found {
		return role, 1
	}
	return lookUpKey(s)
}

// plainRoles has the roles whose names are all equally good.
var plainRoles = map[string]Role{
	"id": ID, "points": Points, "pontos": Points, "peso": Points, "format": Format, "prompts": Prompts, "gaps": Gaps, "tolerance": Tolerance,
	"tolerancia": Tolerance, "unit": Unit, "unidade": Unit, "casesensitive": CaseSensitive, "lines": Lines, "credits": Credits, "optionfeedback": Feedback,
}

func lookUpKey(s string) (role Role, rank int) {
	stem, index := cutIndex(s)
	for _, suffix := range [...]string{"text", "texto", "letter", "letra", "number", "numero", "id", "key", "value"} {
		if rest, found := strings.CutSuffix(stem, suffix); found && rest != "" {
			stem = rest
			break
		}
	}
	switch stem {
	case "correctanswer", "correctanswers", "correct", "correctoption", "correctchoice", "correctalternative", "correctans", "rightanswer", "right",
		"correta", "correto", "corretas", "certa", "certo", "gabarito", "respostacorreta", "respostascorretas", "respostacerta",
		"alternativacorreta", "alternativacerta", "opcaocorreta", "opcaocerta", "letracorreta",
		"correcta", "respostacorrecta", "opcaocorrecta", "respuestacorrecta", "istrue":
		rank = 3
	case "answer", "resposta", "respuesta", "ans", "resp", "gab":
		rank = 2
	case "key", "solution", "solucao":
		rank = 1
	default:
		return Unknown, 0
	}
	if index {
		rank = indexRank
	}
	return Key, rank
}

// cutIndex takes off a key's name the word that promises a position.
func cutIndex(s string) (stem string, found bool) {
	for _, word := range [...]string{"index", "indice", "idx"} {
		stem, found = strings.CutSuffix(s, word)
		if found {
			return stem, true
		}
		stem, found = strings.CutPrefix(s, word)
		if found {
			return strings.TrimPrefix(stem, "da"), true
		}
	}
	return s, false
}

// precedes reports whether n names an option from J on, and next the one after it.
// Alone, a name such as "K", "O" or "Q" is no option's.
func (n Name) precedes(next Name) bool {
	return n.Role == Option && n.label >= "j" && n.label < "z" && next.Folded == strings.TrimSuffix(n.Folded, n.label)+string(n.label[0]+1)
}

// IsSure reports whether n is a name that few things but its role would have:
// "question", unlike "title".
func (n Name) IsSure() bool { return n.rank > 1 }

// NameIn returns what one of our own JSON shapes calls the field with this role.
func (role Role) NameIn(shape record.Shape) string {
	if shape == record.Course {
		return map[Role]string{Text: "titulo", List: "opcoes", Key: "correta", Level: "nivel"}[role]
	}
	return map[Role]string{Text: "question", List: "options", Key: "answer", Level: "level"}[role]
}
