package roll

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/i18n"
)

func brief(pupils []Pupil) string {
	var all []string
	for _, p := range pupils {
		all = append(all, fmt.Sprint(p.Number, " ", p.Name))
	}
	return strings.Join(all, "; ")
}

func classOf(t *testing.T, list string) *Class {
	t.Helper()
	var c Class
	update(t, &c, list)
	return &c
}

func update(t *testing.T, c *Class, list string) Changes {
	t.Helper()
	read, err := Read([]byte(list), "pt")
	if err != nil {
		t.Fatalf("%q: %v", list, err)
	}
	return c.Update(read.Pupils)
}

func TestAListIsReadAsSchoolsExportIt(t *testing.T) {
	for _, list := range []string{
		"Ana de Souza\nJoão Lima\n",
		"\ufeffANA DE SOUZA\r\n\r\nJOÃO  LIMA",
		"Turma 9A\n1. Ana de Souza\n2 - João Lima\nTotal: 2\n",
		"9º A\n01 Ana de Souza\n02 João Lima\n",
		"1\tAna de Souza\tana@example.org\n2\tJoão Lima\tjoao@example.org\n",
		"Escola Municipal;;\nAlunos\n\nMatrícula;Nº;Nome do aluno;Situação\n20260017;1;ANA DE SOUZA;Ativo\n;;;\n20260018;2;JOÃO LIMA;Ativo\n;3;;\n;Total;2\n",
		"N\xba;NOME\n2;Jo\xe3o Lima\n1;Ana de Souza\n",
		"Last name,First name,Email\nde Souza,Ana,a@example.org\nLima,João,j@example.org\n",
		"Nome\nAna de Souza\nNome\nJoão Lima\n",
	} {
		if got := brief(classOf(t, list).Pupils); got != "1 Ana de Souza; 2 João Lima" {
			t.Errorf("%q gave %s", list, got)
		}
	}
}

func TestNamesInCapitalsKeepThoseTheyNeed(t *testing.T) {
	for _, want := range []string{"Bruno D'Ávila", "Ana Sant’Ana", "Sean O'Neil-Smith", "Pedro de Sá II"} {
		if got := fixCapitals(strings.ToUpper(want)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestThoseWhoMayHaveLeftAreNamed(t *testing.T) {
	list, err := Read([]byte("Nº,Nome,Situação\n1,Ana,Ativo\n2,CAIO,Transferido\n3,Desisto Lima,\n4,Bia,EVASÃO\n"), "pt")
	warnings := list.Warnings(i18n.New(i18n.English))
	if err != nil || len(list.Pupils) != 4 || len(warnings) != 2 || !strings.Contains(warnings[0], `"Transferido" of Caio`) {
		t.Errorf("%s, with %q and %v", brief(list.Pupils), warnings, err)
	}
}

func TestAnUnclearListIsRefusedWithItsLine(t *testing.T) {
	for list, want := range map[string]ListError{
		"":                              {Code: "empty"},
		"Ana;Souza\nJoão;Lima\n":        {Code: "which-column"},
		"Ana\n\nBia\nANA\n":             {"name-twice", "Ana", 4},
		"Nº,Nome\n1,Ana\n1,Bia\n":       {"number-twice", "1", 3},
		"Nº,Nome\n1,Ana\nsegunda,Bia\n": {"bad-number", "segunda", 3},
	} {
		_, err := Read([]byte(list), "pt")
		if got, ok := errors.AsType[*ListError](err); !ok || *got != want {
			t.Errorf("%q: %+v", list, err)
		}
	}
}

func TestAnUpdateMovesNobodysGrades(t *testing.T) {
	c := classOf(t, "Ana\nBia\nCaio\n")
	ana, caio := c.Pupils[0], c.Pupils[2]
	changes := update(t, c, "Abel\nANA\nBia\n")
	if brief(c.Pupils) != "1 Ana; 2 Bia; 4 Abel" || c.Pupils[0] != ana || brief(changes.Added) != "4 Abel" || brief(changes.Dropped) != "3 Caio" {
		t.Errorf("%s after %+v", brief(c.Pupils), changes)
	}
	update(t, c, "1,Caio\n2,Ana\n3,Ana\n")
	if c.Pupils[0].ID != caio.ID || c.Pupils[1].ID != ana.ID || c.Pupils[2].ID == ana.ID {
		t.Errorf("renumbered: %+v", c.Pupils)
	}
}

func TestFindAndShortNames(t *testing.T) {
	c := classOf(t, "Ana Beatriz de Souza\nAna Lima\nAnabela Reis\nJoão Silva\nJoão Santos\nYu Chen\n")
	for typed, want := range map[string]string{
		"02": "Ana L.", "ana sou": "Ana S.", "BEATRIZ": "Ana S.", "Ana S.": "Ana S.", "anab": "Anabela", "joao silva": "João (4)", "João (5)": "João (5)", "yu": "Yu",
		"Ana": "ambiguous", "joão s": "ambiguous", "7": "", "0": "", "": "", "y": "", "Neymar": "",
	} {
		p, err := c.Find(typed)
		got := c.ShortNames()[p.ID]
		if errors.Is(err, ErrAmbiguous) {
			got = "ambiguous"
		}
		if got != want {
			t.Errorf("%q found %q, %v", typed, got, err)
		}
	}
}
