// Command manpages writes the manual pages of games for a release. It is apart
// from games itself, which would otherwise carry a Markdown converter.
//
// Usage:
//
//	manpages LANG VERSION FOLDER
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/games/games/cmd/internal/i18n"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: manpages LANG VERSION FOLDER")
	}
	if err := write(i18n.Lang(os.Args[1]), os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func write(lang i18n.Lang, version, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	all, err := pages(lang, version)
	if err != nil {
		return err
	}
	for name, page := range all {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(page), 0o644); err != nil {
			return err
		}
	}
	return nil
}
