package library

import (
	"os"
	"slices"
	"testing"
)

func TestWildcardsAreExpandedOnWindowsOnly(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.gift", "b[1].gift", "~$a.gift", "c.csv"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	given := []string{"*.gift", "b[1].*", "-", "*.xml"}
	if got, want := expandWildcards(given, "windows"), []string{"a.gift", "b[1].gift", "b[1].gift", "-", "*.xml"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := expandWildcards(given, "linux"); !slices.Equal(got, given) {
		t.Errorf("got %q", got)
	}
}
