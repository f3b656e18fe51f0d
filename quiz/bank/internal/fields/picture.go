package fields

import (
	"path"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
)

// HoldsPicture reports whether a field for a picture has one, rather than one
// of the ways of saying that there is none.
func HoldsPicture(value string) bool {
	switch fold.Key(value[:min(len(value), 64)]) {
	case "", "none", "null", "nan", "na", "false", "falso", "no", "nao", "0", "nenhuma", "semimagem":
		return false
	}
	return true
}

func isWebAddress(s string) bool {
	return strings.HasPrefix(s, "http://") || strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "data:")
}

// mediaAt returns the node for what a field says of a picture: its address, or its
// content in base64. A sound, a film or a mere "yes" cannot be shown.
func mediaAt(value string) quiz.Node {
	const shortestPicture = 64
	name, _, _ := strings.Cut(value, "?")
	switch ending := strings.ToLower(path.Ext(name)); {
	case slices.Contains(playedEndings, ending), strings.Contains(name, "youtu") && isWebAddress(name):
	case len(ending) > 1 && !strings.Contains(ending, " "), isWebAddress(value):
		return markup.LinkedPicture(value, "")
	case len(value) > shortestPicture && !strings.Contains(value, " "):
		return markup.LinkedPicture("data:;base64,"+value, "")
	}
	return markup.Unsupported(record.NeedsMedia)
}

// addPictures shows the pictures that fields name. It comes after the texts are
// parsed, since they may show the same ones.
func (f filler) addPictures() {
	r := f.r
	for _, columns := range [...][]int{f.Pictures, f.Unused, f.objectText()} {
		for _, column := range columns {
			name := f.Names[column]
			for _, v := range f.source.Pictures(column, name.Role == Picture) {
				if into, ok := f.pictureOwner(name); ok {
					f.addPicture(into, v)
				} else if !IsDecoration(name.Folded) {
					r.Reject(record.UnplacedPicture.At(v.At, name.Folded))
				}
			}
		}
	}
	for i := range r.Options {
		for _, v := range r.Options[i].Pictures {
			f.addPicture(&r.Options[i].Value, v)
		}
	}
}

// objectText returns the column of a text such as {"text": "...", "image": "a.png"}.
func (f filler) objectText() []int {
	if f.Has(Text) && f.Names[f.Of(Text)].List {
		return []int{f.Of(Text)}
	}
	return nil
}

// pictureOwner returns the text that the picture in a field belongs to.
func (f filler) pictureOwner(name Name) (into *record.Value, ok bool) {
	r := f.r
	if name.Role == Picture || name.Role == Text || slices.Contains([]string{"file", "files", "media", "midia", "anexo", "anexos", "attachment", "attachments", "url", "src"}, name.Folded) {
		return &r.Text, true
	}
	// "optionA_image", "imagem_b", "explanation_image"
	rest := strings.NewReplacer("imagem", "", "image", "", "img", "", "picture", "", "figura", "", "url", "").Replace(name.Folded)
	if other := Parse(rest); other.Role == Explanation {
		return &r.Explanation, true
	}
	order := slices.IndexFunc(r.Options, func(o record.Option) bool { return o.Name != "" && Label(o.Name) == Label(rest) })
	if order < 0 || Label(rest) == "" || r.Answer != nil {
		return nil, false
	}
	return &r.Options[order].Value, true
}

func (f filler) addPicture(into *record.Value, address record.Value) {
	r, node := f.r, mediaAt(strings.TrimSpace(address.Text))
	shown := []quiz.Text{r.Passage.Rich, r.Text.Rich, into.Rich}
	isShown := slices.ContainsFunc(quiz.Pictures(shown...), func(p *quiz.Picture) bool { return p.Address == node.Picture.Address })
	isOfOption := into == &r.Text && slices.ContainsFunc(r.Options, func(o record.Option) bool {
		return slices.ContainsFunc(o.Pictures, func(v record.Value) bool { return v.Text == address.Text })
	})
	switch pictures := len(quiz.Pictures(into.Rich)); {
	case pictures >= quiz.MaxParts:
		r.Reject(record.TooIntricate.At(address.At))
	case !isShown && !isOfOption || pictures == 0 && into != &r.Text:
		*into = into.WithLine(node)
	}
}

// PictureIn returns v if it is a picture's address or, in a field for one, anything at all.
func PictureIn(v record.Value, inField bool) []record.Value {
	if v.Text != "" && len(quiz.Pictures(v.Rich)) == 0 && (IsMediaLink(v.Text) || inField && HoldsPicture(v.Text)) {
		return []record.Value{v}
	}
	return nil
}
