package desk

import (
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/quiz/findings"
	"github.com/games/games/cmd/internal/quiz/library"
	"github.com/games/games/quiz/bank"
)

func (d *Desk) importBank(r *http.Request) (idBody, error) {
	return receive(d, r, maxUpload, func(u *upload) (idBody, error) {
		name, _, _ := strings.Cut(u.names[0], "/")
		if i := slices.IndexFunc(u.names, library.MayBeBank); i >= 0 && !strings.Contains(u.names[i], "/") {
			name = strings.TrimSuffix(u.names[i], path.Ext(u.names[i]))
		}
		read, err := u.readBank()
		// A zip that is no export of Canvas's is a folder.
		if err == nil && len(read.Drafts) == 0 && len(u.names) == 1 && strings.EqualFold(path.Ext(u.names[0]), ".zip") {
			if err = u.unzip(); err == nil {
				read, err = u.readBank()
			}
		}
		if err != nil {
			return idBody{}, err
		}
		if len(read.Drafts) == 0 {
			lines := []string{d.T("teach.refused.no-questions")}
			for i := range min(len(read.Findings), 5) {
				lines = append(lines, findings.Message(d.Printer, &read.Findings[i]))
			}
			return idBody{}, refusal(strings.Join(lines, "\n"))
		}
		id, err := d.shelf.Import(d.Printer, name, read)
		return idBody{id}, err
	})
}

// readBank reads a single file as one that was named, and several as a folder.
// Findings name the files as they were dropped.
func (u *upload) readBank() (*bank.Bank, error) {
	source := u.Name()
	if len(u.names) == 1 {
		source = u.path(u.names[0])
	}
	read, err := library.Load(library.Request{Paths: []string{source}, Options: bank.Options{Lang: string(u.desk.Lang()), Drafts: true}})
	if err != nil {
		return nil, err
	}
	prefix := u.Name() + string(filepath.Separator)
	for i := range read.Findings {
		f := &read.Findings[i]
		f.File = strings.TrimPrefix(f.File, prefix)
		if f.First != nil {
			f.First.File = strings.TrimPrefix(f.First.File, prefix)
		}
		for j, arg := range f.Args {
			f.Args[j] = strings.ReplaceAll(arg, prefix, "")
		}
	}
	return read, nil
}
