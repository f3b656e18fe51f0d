package desk

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The limits on what is dropped on the desk at once, with any zip unpacked, and
// on a backup.
const (
	maxUpload      = 256 << 20
	maxUploadFiles = 5000
	maxBackup      = 4 << 30
	maxBackupFiles = 200_000
)

// An upload is a temporary folder with copies of the files that were dropped.
type upload struct {
	*os.Root
	desk *Desk
	// names are the files' paths in it; size is their total.
	names []string
	size  int64
	// limit bounds the size, and mostFiles the names.
	limit     int64
	mostFiles int
}

// receive saves the parts of a form, each of which is named by a file's path, and
// passes them to use.
func receive[T any](d *Desk, r *http.Request, limit int64, use func(*upload) (T, error)) (result T, err error) {
	folder, err := os.MkdirTemp("", "games-upload-")
	if err != nil {
		return result, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
	root, err := os.OpenRoot(folder)
	if err != nil {
		return result, err
	}
	defer func() { _ = root.Close() }() // each file in it has been closed
	u := &upload{Root: root, desk: d, limit: limit, mostFiles: maxUploadFiles}
	parts, err := r.MultipartReader()
	for err == nil {
		part, partErr := parts.NextPart()
		if err = partErr; err == nil {
			name, _ := url.PathUnescape(part.FormName()) // an empty name is refused
			err = u.add(name, part)
		}
	}
	switch {
	case errors.Is(err, io.EOF) && len(u.names) > 0:
		return use(u)
	case errors.Is(err, io.EOF), errors.Is(err, http.ErrNotMultipart):
		return result, refusal(d.T("teach.refused.no-files"))
	default:
		return result, err
	}
}

// receiveOne returns the content of the first file that was dropped.
func (d *Desk) receiveOne(r *http.Request) ([]byte, error) {
	return receive(d, r, maxUpload, func(u *upload) ([]byte, error) { return u.ReadFile(u.names[0]) })
}

func (u *upload) add(name string, content io.Reader) error {
	if !fs.ValidPath(name) || !filepath.IsLocal(name) {
		return refusal(u.desk.T("teach.refused.file-name", name))
	}
	if len(u.names) == u.mostFiles {
		return refusal(u.desk.T("teach.refused.too-many-files", u.desk.Int(u.mostFiles)))
	}
	if err := u.MkdirAll(path.Dir(name), 0o700); err != nil {
		return err
	}
	f, err := u.Create(name)
	if err != nil {
		return err
	}
	n, err := io.Copy(f, io.LimitReader(content, u.limit-u.size+1))
	u.names, u.size = append(u.names, name), u.size+n
	if u.size > u.limit {
		err = &http.MaxBytesError{Limit: u.limit}
	}
	return errors.Join(err, f.Close())
}

func (u *upload) path(name string) string { return filepath.Join(u.Name(), name) }

// unzip replaces an upload of one zip with the files in that.
func (u *upload) unzip() error {
	name := u.names[0]
	data, err := u.ReadFile(name)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return refusal(u.desk.T("teach.refused.zip", name))
	}
	u.names, u.size = nil, 0
	if err := u.Remove(name); err != nil {
		return err
	}
	for _, entry := range archive.File {
		if !entry.Mode().IsRegular() {
			continue
		}
		content, err := entry.Open()
		if err == nil {
			err = u.add(entryName(entry), content)
		}
		if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrAlgorithm) {
			return refusal(u.desk.T("teach.refused.zip", name))
		} else if err != nil {
			return err
		}
	}
	return nil
}

// entryName undoes how Windows writes names into a zip.
func entryName(entry *zip.File) string {
	name := entry.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // every byte has a character
	}
	return strings.ReplaceAll(name, `\`, "/")
}
