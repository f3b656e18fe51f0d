package record

import (
	"encoding/json"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/games/games/assets"
	"github.com/games/games/quiz/literal"
)

// causes maps each cause declared in fault.go to the number of arguments that
// its comment lists.
func causes(t *testing.T) map[Cause]int {
	t.Helper()
	src, err := os.ReadFile("fault.go")
	if err != nil {
		t.Fatal(err)
	}
	found := map[Cause]int{}
	declaration := regexp.MustCompile(`Cause = "(.+)" *(//.*)?`)
	for _, m := range declaration.FindAllStringSubmatch(string(src), -1) {
		found[Cause(m[1])] = strings.Count(m[2], "//") + strings.Count(m[2], ",")
	}
	src, err = os.ReadFile("../../../literal/error.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range declaration.FindAllStringSubmatch(string(src), -1) {
		found[SyntaxFault(literal.Error{Cause: literal.Cause(m[1])}).Cause] = strings.Count(m[2], "//") + strings.Count(m[2], ",")
	}
	if found[KeyNotLetter] != 2 {
		t.Fatal("the causes were not found")
	}
	return found
}

func TestEveryCauseIsWorded(t *testing.T) {
	for _, lang := range []string{"en", "pt"} {
		var messages map[string]string
		data, err := fs.ReadFile(assets.Messages(lang), "bank.json")
		if err == nil {
			err = json.Unmarshal(data, &messages)
		}
		if err != nil {
			t.Fatal(err)
		}
		for cause, args := range causes(t) {
			key := "finding." + string(cause)
			if cause == Duplicate || cause == Conflicting {
				args++ // the first place
			}
			if slots := regexp.MustCompile(`\{\d\}`).FindAllString(messages[key], -1); messages[key] == "" || len(slots) != args {
				t.Errorf("%s: %s has %d arguments, but is worded %q", lang, cause, args, messages[key])
			}
			delete(messages, key)
		}
		for key := range messages {
			if strings.HasPrefix(key, "finding.") {
				t.Errorf("%s: %s words no cause", lang, key)
			}
		}
	}
}

func TestEveryCodeIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/reference/findings.md")
	if err != nil {
		t.Fatal(err)
	}
	for cause := range causes(t) {
		if code, _ := cause.Split(); !strings.Contains(string(manual), "\n| `"+code+"` ") {
			t.Errorf("the table of findings lacks %s", code)
		}
	}
}
