package crossref

import (
	"slices"
	"testing"
)

func TestRefers(t *testing.T) {
	for _, option := range []string{
		"All of the above", "none of these.", "All of them", "Both", "Neither of the above", "All answers are correct",
		"None of the planets above", "It is none of these", "Nenhuma das anteriores", "TODAS AS ALTERNATIVAS",
		"Nenhuma das outras", "Todas estão corretas", "N.D.A.", "Todas as opções funcionam",
		"A and B", "both B and C", "A e C", "(a) & (b)", "A, B or C", "Apenas a letra B", "Neither A nor B",
		"Las respuestas B) y C) son correctas", "Ninguna de las anteriores", "The first two", "The former only", "As duas últimas", "G and H",
		"Same as above", "Igual à anterior, mas azul",
	} {
		if !Refers(option) {
			t.Errorf("Refers(%q) = false", option)
		}
	}
	for _, option := range []string{
		"", "A", "Paris", "Vitamin A", "Vitamins A and D", "All Saints' Day", "All these years", "Baía de Todos os Santos",
		"a + b", "C#", "Above the clouds", "None shall pass", "Free for all", "A casa e a rua", "The letter B", "D. D. D", "AC/DC",
		"C₆H₁₂O₆", "a² b²", "I only", "I and II", "Second", "O primeiro ministro",
	} {
		if Refers(option) {
			t.Errorf("Refers(%q) = true", option)
		}
	}
}

func TestPositions(t *testing.T) {
	for option, want := range map[string][]int{
		"A and E": {0, 4}, "A e E": {0, 4}, "A e C": {0, 2}, "B, C e D": {1, 2, 3},
		"Somente a alternativa C": {2}, "All of the above": nil,
	} {
		if got := Positions(option); !slices.Equal(got, want) {
			t.Errorf("Positions(%q) = %v, want %v", option, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	for _, text := range []string{
		"A alternativa B está correta.", "a letra a é falsa", "The answer is C.", "Option (d) confuses them", "B is wrong, since it floats",
		"La respuesta correcta es D) Golgi", "la última opción", "The first two options are metals", "Gabarito: E", "b) faz proteínas", "See choice 2",
		"A última está errada.", "The second one is right", "A 2ª alternativa é a certa", "Em B, há erro", "A - errada. B - certa.", "Only C holds.",
	} {
		if !Names(text) {
			t.Errorf("Names(%q) = false", text)
		}
	}
	for _, text := range []string{
		"Analise as afirmativas:\nI. O céu é azul.\nII. O mar é doce.", "A casa é azul.", "The answer is a mammal.", "Vitamin C is an acid", "Assinale a alternativa correta e justifique", "o(a) candidato(a)",
		"What is the first letter of the Greek alphabet?", "A resposta é a mitocôndria", "John F. Kennedy", "Choose the right answer. A dog is:",
	} {
		if Names(text) {
			t.Errorf("Names(%q) = true", text)
		}
	}
}
