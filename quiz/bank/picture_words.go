package bank

import (
	"slices"
	"strings"

	"github.com/games/games/quiz/internal/fold"
)

// pictureWords returns the words with which text points at a picture, such as
// "grafico abaixo", or "".
func pictureWords(text string) string {
	if !hasPictureStem(text) {
		return ""
	}
	written := strings.Fields(text)
	words := make([]string, len(written))
	for i, w := range written {
		words[i] = fold.Key(w)
	}
	for i, w := range words {
		if !isPictureNoun(w) || i+1 < len(words) && slices.Contains([]string{"de", "of"}, words[i+1]) && strings.HasPrefix(w, "figur") {
			continue // "figura de linguagem"
		}
		from, to := max(i-3, 0), min(i+4, len(words))
		if i > 0 && slices.Contains([]string{"its", "an", "um", "uma", "un", "una"}, words[i-1]) {
			continue
		}
		if j := slices.IndexFunc(words[i+1:to], pointsBack); j >= 0 {
			return strings.TrimRight(strings.Join(written[i:i+j+2], " "), ",.:;?")
		}
		if j := slices.IndexFunc(words[from:i], pointsAhead); j >= 0 {
			return strings.TrimRight(strings.Join(written[from+j:i+1], " "), ",.:;?")
		}
		if i > 0 && (isDemonstrative(words[i-1]) || words[i-1] == "na" && (w == "charge" || w == "tirinha")) {
			return strings.TrimRight(strings.Join(written[i-1:i+1], " "), ",.:;?")
		}
	}
	return ""
}

// hasPictureStem spares most questions the cost of being split into words.
func hasPictureStem(text string) bool {
	lower := strings.ToLower(text)
	for i := range max(len(lower)-3, 0) {
		switch lower[i : i+4] {
		case "imag", "pict", "phot", "foto", "figu", "grap", "grá", "graf", "char", "diag", "cart", "lust", "draw", "tiri", "esqu", "dese", "dibu":
			return true
		}
	}
	return strings.Contains(lower, "map")
}

func isPictureNoun(w string) bool {
	switch strings.TrimSuffix(w, "s") {
	case "image", "picture", "photo", "photograph", "figure", "graph", "chart", "diagram", "map", "cartoon", "illustration", "drawing",
		"imagem", "imagen", "foto", "fotografia", "figura", "grafico", "grafica", "diagrama", "mapa", "charge", "tirinha", "cartum",
		"ilustracao", "esquema", "desenho", "dibujo", "infografico":
		return true
	}
	return false
}

func pointsBack(w string) bool {
	switch w {
	case "below", "above", "shown", "attached", "abaixo", "acima", "seguir", "lado", "anexa", "anexo", "abajo", "arriba", "siguiente",
		"apresentada", "apresentado", "mostra", "mostram", "shows", "muestra":
		return true
	}
	return false
}

func pointsAhead(w string) bool {
	switch w {
	case "observe", "observa", "analise", "veja", "examine", "look", "see", "study", "following", "seguinte", "siguiente", "conforme",
		"acordo", "according":
		return true
	}
	return false
}

func isDemonstrative(w string) bool {
	switch w {
	case "this", "these", "nesta", "neste", "nessa", "nesse", "desta", "deste", "esta", "este", "essa", "esse":
		return true
	}
	return false
}
