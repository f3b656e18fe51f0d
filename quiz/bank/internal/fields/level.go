package fields

import (
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/internal/fold"
)

// ParseLevel returns the level that word names in English or Portuguese, or
// [quiz.NoLevel].
func ParseLevel(word string) quiz.Level {
	switch fold.Key(word) {
	case "easy", "facil":
		return quiz.Easy
	case "medium", "medio", "media":
		return quiz.Medium
	case "hard", "dificil":
		return quiz.Hard
	}
	return quiz.NoLevel
}

// GuessLevel is like [ParseLevel], but also knows the words of other tools.
func GuessLevel(word string) quiz.Level {
	switch key := fold.Key(word); key {
	case "veryeasy", "beginner", "basic", "low", "faceis", "muitofacil", "iniciante", "basico", "baixa", "baixo":
		return quiz.Easy
	case "normal", "moderate", "intermediate", "medios", "medias", "mediano", "moderado", "moderada", "intermediario", "intermediaria":
		return quiz.Medium
	case "veryhard", "difficult", "advanced", "expert", "high", "especialista", "dificeis", "muitodificil", "avancado", "avancada", "alta", "alto":
		return quiz.Hard
	default:
		return ParseLevel(key)
	}
}

// ParseGroup interprets the name of a group of questions: a level such as "facil" or
// "easyQuestions", a mere wrapper such as "results", or else a category.
func ParseGroup(name string) (level, category string) {
	folded := fold.Key(name)
	key := trimWrapper(trimWrapper(folded))
	if l := GuessLevel(key); l != quiz.NoLevel {
		return l.String(), ""
	}
	switch {
	case strings.Trim(key, "0123456789") != "":
		return "", name
	case strings.Contains(folded, "level"), strings.Contains(folded, "nivel"):
		return key, ""
	default:
		return "", ""
	}
}

func trimWrapper(key string) string {
	for _, word := range [...]string{
		"questions", "question", "perguntas", "pergunta", "questoes", "questao", "quest", "quizzes", "quiz", "trivia",
		"results", "records", "items", "itens", "data", "dados", "lista", "list", "banco", "bank", "levels", "level", "niveis", "nivel",
		"categories", "categorias", "temas", "topics", "subjects", "rounds", "rodadas", "sections",
	} {
		if rest, found := strings.CutPrefix(key, word); found {
			return rest
		}
		if rest, found := strings.CutSuffix(key, word); found {
			return rest
		}
	}
	return key
}
