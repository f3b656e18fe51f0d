package literal

import (
	"encoding/json"
	"slices"
	"testing"
	"unicode/utf8"
)

// walk visits every value, checking that it lies within its parent.
func walk(t *testing.T, v Value, size int) {
	t.Helper()
	at := v.Span()
	if at.Start < 0 || at.End < at.Start || int(at.End) > size {
		t.Fatalf("span %v in %d bytes", at, size)
	}
	if v.Kind() == String && len(v.Text()) > len(v.Raw()) {
		t.Errorf("%s grew to %q", v.Raw(), v.Text())
	}
	if !v.Damaged() {
		size = int(at.End)
	}
	for child := range v.Items() {
		walk(t, child, size)
	}
}

// FuzzJSON holds the parser to the standard library's reading of valid JSON.
func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`{"a": [1, -2.5e3, null, true], "b": {}}`, `"\ud83d\ude42 \u00e9 \ud800\ud800 \/\n"`, `""`, "0 \r", "[\n {\"a\"\n {}\n]", `{"a": 1}{"b": 2}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, src string) {
		doc := Parse(src, false)
		for _, root := range doc.Roots {
			walk(t, root.Value, len(src))
		}
		if !json.Valid([]byte(src)) || !utf8.ValidString(src) {
			return
		}
		if len(doc.Errors) > 0 {
			if doc.Errors[0].Cause != TooDeep {
				t.Fatalf("refused valid JSON: %v", doc.Errors)
			}
		}
		var want string
		if root := doc.Roots[0].Value; json.Unmarshal([]byte(src), &want) == nil && root.Text() != want {
			t.Errorf("got %q, want %q", root.Text(), want)
		}
	})
}

func FuzzScript(f *testing.F) {
	for _, seed := range []string{"import a\nq = [{'a': ('b' \"c\"), # d\n}]", "export default [{a: `b`, /* c */}];", "x = {r'''\\'''': u'\\x41'}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, src string) {
		for _, root := range ParseScript(src, func(name string) bool { return name != "" }).Roots {
			walk(t, root.Value, len(src))
		}
	})
}

func TestParseLoose(t *testing.T) {
	doc := ParseLoose("{“name”: ‘Ana’, miss: safety-net, // why\n 'n': 1.5, ”a\": \"b\",}")
	var got []string
	for name, value := range doc.Roots[0].Value.Members() {
		got = append(got, name.Text(), value.Text())
	}
	if want := []string{"name", "Ana", "miss", "safety-net", "n", "1.5", "a", "b"}; !slices.Equal(got, want) || len(doc.Errors) > 0 {
		t.Errorf("got %q, %v", got, doc.Errors)
	}
}
