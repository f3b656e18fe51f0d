package bank_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/games/games/quiz/bank"
)

func TestReadRows(t *testing.T) {
	for content, want := range map[string]string{
		"Turma 9A\r\n\r\nn;nome\r\n1;Jo\xe3o, Jr.;\r\n2;\"a\nb\"\r\n3;1,5": `[{1 ["Turma 9A"]} {3 ["n" "nome"]} {4 ["1" "João, Jr."]} {5 ["2" "a\nb"]} {7 ["3" "1,5"]}]`,
		"Ana\nSilva, Bia\nCaio\n": `[{1 ["Ana"]} {2 ["Silva, Bia"]} {3 ["Caio"]}]`,
		"\uFEFFn,name\n1,'=x\n":   `[{1 ["n" "name"]} {2 ["1" "=x"]}]`,
		workbook(t, sheet{"Empty", nil}, sheet{"List", [][]cell{{}, {nil, 1.5, "Ana"}}}): `[{2 ["" "1,5" "Ana"]}]`,
	} {
		rows, err := bank.ReadRows([]byte(content), "pt")
		var got []string
		for _, row := range rows {
			got = append(got, fmt.Sprintf("{%d %q}", row.Line, row.Cells))
		}
		if fmt.Sprint(got) != want || err != nil {
			t.Errorf("got %s, %v\nwant %s", got, err, want)
		}
	}
	for _, content := range []string{"%PDF-1.7", "\x89PNG\x00", zipped(t, "a.txt", "x"), "PK\x03\x04"} {
		if _, err := bank.ReadRows([]byte(content), "en"); !errors.Is(err, bank.ErrNotTable) {
			t.Errorf("%q: %v", content, err)
		}
	}
}
