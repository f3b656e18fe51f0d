package fields

import (
	"path"
	"slices"
	"strings"
)

// IsMediaLink reports whether s is the address of a picture, a sound or a film.
func IsMediaLink(s string) bool {
	if strings.HasPrefix(s, "data:image/") {
		return true
	}
	s, _, _ = strings.Cut(s, "?")
	ending := strings.ToLower(path.Ext(s))
	return (slices.Contains(pictureEndings, ending) || slices.Contains(playedEndings, ending)) && strings.Count(s, " ") < 3
}

var (
	pictureEndings = strings.Fields(".png .jpg .jpeg .gif .svg .webp .bmp .avif")
	playedEndings  = strings.Fields(".mp3 .wav .ogg .m4a .mp4 .webm")
)

// isMediaName recognises names such as "imageUrl", "imagem_enunciado" and "imagem2".
func isMediaName(folded string) bool {
	if IsDecoration(folded) {
		return false
	}
	stem := strings.TrimRight(folded, "0123456789")
	for _, word := range [...]string{"image", "img", "picture", "figura", "figure", "photo", "foto", "audio", "video", "ilustracao"} {
		before, after, found := strings.Cut(stem, word)
		if found && isMediaQualifier(before) && isMediaQualifier(strings.TrimLeft(after, "mns")) {
			return true
		}
	}
	return false
}

func isMediaQualifier(s string) bool {
	switch s {
	case "", "url", "urls", "uri", "link", "links", "path", "file", "rc", "base64", "linkda", "linkde", "urlda", "caminho", "arquivo",
		"question", "q", "pergunta", "dapergunta", "enunciado", "questao", "daquestao", "apoio":
		return true
	}
	return false
}

// IsDecoration reports whether a picture under a folded name is no part of the
// question: an icon, or a picture for a comment.
func IsDecoration(folded string) bool {
	for _, word := range [...]string{"expl", "feedback", "coment", "resol", "solu", "icon", "thumb", "logo", "background", "avatar", "cover", "capa", "fundo"} {
		if strings.Contains(folded, word) {
			return true
		}
	}
	return false
}
