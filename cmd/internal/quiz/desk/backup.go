package desk

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/cmd/internal/store"
)

// A backup is a zip of the teacher's stored files, under their own paths, with a
// first file that gives its version.
const (
	backupLabel   = "games-backup"
	backupVersion = "1\n"
)

// teachersFile matches the stored files that are a teacher's: no scores, and no tables' keys.
var teachersFile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(banks/[a-z0-9-]+\.json|banks/pictures/[a-z0-9-]+\.[a-z]+|lists/[0-9a-f]+\.json|classes/[^/\\:]+\.(jsonl|marks))$`)
})

func (d *Desk) routeBackup() {
	handleDownload(d, "GET /api/backup", d.saveBackup)
	handle(d, "POST /api/backup", func(r *http.Request) (messageBody, error) { return receive(d, r, maxBackup, d.openBackup) })
}

func (d *Desk) saveBackup(*http.Request) (file, error) {
	var content bytes.Buffer
	archive, stored := zip.NewWriter(&content), os.DirFS(d.DataDir)
	add := func(name string, data []byte) error {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
	err := add(backupLabel, []byte(backupVersion))
	for _, pattern := range []string{"*/*", "*/*/*"} {
		names, _ := fs.Glob(stored, pattern) // the patterns are valid
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return !teachersFile().MatchString(name) }) {
			data, readErr := fs.ReadFile(stored, name)
			err = cmp.Or(err, readErr, add(name, data))
		}
	}
	err = cmp.Or(err, archive.Close())
	return file{"games-" + time.Now().Format(time.DateOnly) + ".zip", content.Bytes()}, err
}

// openBackup adds what this computer lacks, and never takes anything away. Of two
// copies of a sitting it keeps the longer; where they differ otherwise, both.
func (d *Desk) openBackup(u *upload) (messageBody, error) {
	u.mostFiles = maxBackupFiles
	if err := u.unzip(); err != nil {
		return messageBody{}, err
	}
	if version, _ := u.ReadFile(backupLabel); string(version) != backupVersion { // a missing label is a wrong one
		return messageBody{}, refusal(d.T("teach.refused.no-backup"))
	}
	added := 0
	for _, name := range u.names {
		if !teachersFile().MatchString(name) || path.Ext(name) == ".marks" {
			continue
		}
		isNew, err := d.restore(u, name)
		if err != nil {
			return messageBody{}, err
		}
		if isNew && !strings.Contains(name, "/pictures/") {
			added++
		}
	}
	return messageBody{d.N("teach.restored", added)}, nil
}

// restore stores one file of a backup, and with a journal its marks. It tries the names
// NAME, NAME-2 and so on, up to one that is free or has an earlier or later state of the file.
func (d *Desk) restore(u *upload, name string) (isNew bool, err error) {
	if strings.HasPrefix(name, "lists/") {
		return roll.Restore(d.DataDir, u.path(name))
	}
	base, endings := strings.TrimSuffix(name, path.Ext(name)), []string{path.Ext(name)}
	if endings[0] == ".jsonl" {
		endings = append(endings, ".marks")
	}
	for target, n := base, 2; ; target, n = base+"-"+strconv.Itoa(n), n+1 {
		longer, diverge := map[string][]byte{}, false
		for _, ending := range endings {
			theirs, _ := u.ReadFile(base + ending) // a sitting may have no marks
			file := filepath.Join(d.DataDir, target+ending)
			ours, err := os.ReadFile(file)
			switch {
			case err != nil && !errors.Is(err, fs.ErrNotExist):
				return false, err
			case bytes.HasPrefix(ours, theirs):
			case bytes.HasPrefix(theirs, ours):
				longer[file] = theirs
			default:
				diverge = true
			}
		}
		if diverge {
			continue
		}
		for file, data := range longer {
			err = cmp.Or(err, store.Locked(file, func() error { return store.Replace(file, data) }))
		}
		return len(longer) > 0, err
	}
}
