package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/games/games/assets"
)

// catalogue returns all of a language's messages under their whole keys.
func catalogue(t *testing.T, lang Lang) map[string]string {
	t.Helper()
	files, err := fs.Glob(assets.Messages(string(lang)), "*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no messages for %s: %v", lang, err)
	}
	all := map[string]string{}
	for _, file := range files {
		area := strings.TrimSuffix(file, ".json")
		messages, err := readArea(lang, area)
		if err != nil {
			t.Fatalf("%s/%s: %v", lang, file, err)
		}
		for name, message := range messages {
			all[area+"."+name] = message
		}
	}
	return all
}

func TestLanguagesHaveTheSameMessages(t *testing.T) {
	placeholder := regexp.MustCompile(`\{[1-9]\}`)
	arguments := func(message string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(message, -1))))
	}
	en, pt := catalogue(t, English), catalogue(t, Portuguese)
	either := maps.Clone(en)
	maps.Copy(either, pt)
	for key := range either {
		switch {
		case en[key] == "" || pt[key] == "":
			t.Errorf("%s is missing from a language: %q, %q", key, en[key], pt[key])
		case !slices.Equal(arguments(en[key]), arguments(pt[key])):
			t.Errorf("%s takes different arguments: %q, %q", key, en[key], pt[key])
		}
	}
}

// TestCodeAndCatalogueAgree takes any string in the program that looks like a
// key for one. A string that ends in a dot stands for all keys that begin so.
func TestCodeAndCatalogueAgree(t *testing.T) {
	keys := slices.Sorted(maps.Keys(catalogue(t, English)))
	areas := map[string]bool{}
	for _, key := range keys {
		areas[strings.Split(key, ".")[0]] = true
	}
	looksLikeKey, isFile := regexp.MustCompile(`^([a-z]+)\.[\w.-]*$`), regexp.MustCompile(`^\w+\.(txt|json|jsonl)$`)
	used := map[string]bool{}
	for _, literal := range programStrings(t) {
		if m := looksLikeKey.FindStringSubmatch(literal); m == nil || !areas[m[1]] || isFile.MatchString(literal) {
			continue
		}
		meant := slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
			return key != literal && !strings.HasPrefix(key, strings.TrimSuffix(literal, ".")+".")
		})
		if len(meant) == 0 {
			t.Errorf("no message for %s", literal)
		}
		for _, key := range meant {
			used[key] = true
		}
	}
	for _, key := range keys {
		if !used[key] {
			t.Errorf("%s is never used", key)
		}
		if base, ok := strings.CutSuffix(key, ".one"); ok && !slices.Contains(keys, base+".other") {
			t.Errorf("%s has no plural", key)
		}
	}
}

func programStrings(t *testing.T) []string {
	t.Helper()
	var files []string
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			files = append(files, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	var literals []string
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value)
				literals = append(literals, text)
			}
		}
	}
	return literals
}
