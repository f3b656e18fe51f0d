package main

import (
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/i18n"
)

func TestAPageSaysWhatEachFlagTakes(t *testing.T) {
	for lang, wanted := range map[i18n.Lang][]string{
		i18n.English:    {".SH NAME\n", `--level\fP easy|medium|hard` + "\n", `--listen\fP ADDRESS` + "\n", `--resume\fP` + "\n", "(default right)"},
		i18n.Portuguese: {".SH NOME\n", ".SH VEJA TAMBÉM\n", "[opções]", `--bank\fP CAMINHO` + "\n", `--lang\fP en|pt` + "\n"},
	} {
		all, err := pages(lang, "1.0.0")
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range wanted {
			if page := all["games-quiz-host.6"]; !strings.Contains(page, want) {
				t.Errorf("no %q in:\n%s", want, page)
			}
		}
	}
}
