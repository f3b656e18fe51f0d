package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const repository = "../.."

// manual returns the text of each page by its path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	must(t, err)
	reference, err := filepath.Glob(filepath.Join(repository, "docs", "reference", "*.md"))
	must(t, err)
	pages := map[string]string{}
	for _, path := range append(append(paths, reference...), filepath.Join(repository, "README.md")) {
		text, err := os.ReadFile(path)
		must(t, err)
		pages[path] = string(text)
	}
	return pages
}

// TestManualCommands runs each line of a code block that calls the program, with
// nothing typed, as a reader would who has the files and the past that it takes
// for granted.
func TestManualCommands(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the manual's commands need a POSIX shell")
	}
	blocks := regexp.MustCompile("(?s)```\\w*\n(.*?)```")
	calls := regexp.MustCompile(`(?m)^ *(?:\$ )?((?:printf .*\| )?games(?: .*|$))`)
	past := playedClass(t).home
	school{t, past}.list(readersList)
	for path, page := range manual(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			dir := readersFolder(t)
			for _, block := range blocks.FindAllStringSubmatch(page, -1) {
				for _, call := range calls.FindAllStringSubmatch(strings.ReplaceAll(block[1], "go run ./cmd/games", "games"), -1) {
					home := t.TempDir()
					must(t, os.CopyFS(home, os.DirFS(past)))
					cmd := exec.CommandContext(t.Context(), "sh", "-c", onLoopback(t, call[1], home))
					cmd.Dir = dir
					cmd.Env = append(environment(home), "USER=Carla", "PATH="+filepath.Dir(binary)+string(os.PathListSeparator)+os.Getenv("PATH"))
					if got := finish(t, cmd, ""); got.status != 0 || got.stdout+got.stderr == "" {
						t.Errorf("%s: %+v", call[1], got)
					}
				}
			}
		})
	}
}

const readersList = "Ana Lima\nBeto Dias\n"

// readersFolder has the docs, and the files that examples call the reader's own.
// A bank is known by its content, so one serves under every name.
func readersFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "docs"), os.DirFS(filepath.Join(repository, "docs"))))
	workbook := filepath.Join(t.TempDir(), "bank.xlsx")
	finish(t, command(t, "convert", doublesBank(t, 20), "-o", workbook), "")
	for name, source := range map[string]string{
		"test.docx": workbook, "prova.docx": workbook, "perguntas.xlsx": workbook,
		"ring.txt": filepath.Join(repository, "docs", "examples", "ring.txt"),
	} {
		data, err := os.ReadFile(source)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	for _, name := range []string{"list.xlsx", "lista.xlsx"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(readersList), 0o600))
	}
	return dir
}

// onLoopback keeps a command line to this machine, and sets up what it joins or resumes.
func onLoopback(t *testing.T, line, home string) string {
	t.Helper()
	line, _, _ = strings.Cut(line, " #")
	if strings.Contains(line, " teach") || strings.Contains(line, "--browser") { // a page outlasts the input, and is not to be opened
		line = "echo quit | " + line + " --json"
	}
	switch join := regexp.MustCompile(` join \S+`); {
	case join.MatchString(line):
		host, code := hostAt(t, freeSeatAddress(t))
		t.Cleanup(host.kill)
		line = join.ReplaceAllString(line, " join "+code)
	case strings.Contains(line, "--resume"):
		class := openClass(t, home, "quiz", "host", "--listen", "127.0.0.1:0")
		class.join("Ana")
		class.kill()
	case strings.Contains(line, "--template"):
		return "games quiz print -o earlier.html && " + line
	case !strings.Contains(line, " host") && !strings.Contains(line, "--audience"):
		return line
	}
	return line + " --listen " + freeSeatAddress(t)
}

func TestManualLinks(t *testing.T) {
	links := regexp.MustCompile(`(?:\]\(|src=")([^)":#]*)(?:#([^)]*))?[)"]`)
	pages := manual(t)
	for path, page := range pages {
		for _, link := range links.FindAllStringSubmatch(page, -1) {
			target := filepath.Join(filepath.Dir(path), cmp.Or(link[1], filepath.Base(path)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if link[2] != "" && !slices.Contains(anchorsOf(pages[target]), link[2]) {
				t.Errorf("%s: %s has no heading %q", path, target, link[2])
			}
		}
	}
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}
