package passage

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/internal/fold"
)

// IsInstruction reports whether a sentence says nothing but what to read and
// which questions to answer.
func IsInstruction(sentence string) bool {
	const stock = " this these este esse leia read lea lee considere consider use utilize analise observe responda responder responde answer contesta contestar resolver " +
		"o a as os the el la las los e and y to for para de da das do no na nos nas em on in com base based are is refer refers referem refere se " +
		"sao serve servem relativo relativas referente referentes then depois seguida atencao atentamente carefully ate through ao n nº numero numeros " +
		"abaixo acima seguir seguinte seguintes following below above next proximas proximos siguiente siguientes que segue instrucao instrucoes " +
		"questao questoes question questions pergunta perguntas pregunta preguntas item itens items exercicio exercicios information informacoes " +
		"julgue judge subsequentes afirmativas afirmacoes assertivas statements "
	return !slices.ContainsFunc(fold.Words(sentence), func(w string) bool {
		return !IsNoun(w) && strings.Trim(w, "q0123456789") != "" && numeral(w) == 0 && !strings.Contains(stock, " "+w+" ")
	})
}

// split finds the line of text that names questions. It also returns the
// instruction to take out of the text, as it means nothing once questions are shuffled.
func split(text string, last int) (numbers []int, instruction string) {
	offset := 0
	for line := range strings.Lines(text) {
		numbers = Named(line, last)
		if numbers == nil {
			offset += len(line)
			continue
		}
		end := len(line)
		for _, mark := range [...]string{":", ". "} {
			if i := strings.Index(line[:end], mark); i >= 0 && Named(line[:i], last) != nil {
				end = i + len(mark)
			}
		}
		switch rest := strings.TrimLeft(text[offset+end:], " \n"); {
		case IsInstruction(line[:end]) && !strings.Contains(line[:end], markup.Picture):
			return numbers, text[offset : len(text)-len(rest)]
		case strings.TrimSpace(line) == strings.TrimSpace(text) && !strings.ContainsAny(line, ".:["+markup.Picture):
			return numbers, text // "Questões 1 a 5 (Biologia)"
		}
		return numbers, ""
	}
	return nil, ""
}
