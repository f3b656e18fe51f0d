package picture

import (
	"encoding/base64"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Why a picture's file cannot be had.
var (
	ErrMissing = errors.New("picture: no such file")
	ErrOutside = errors.New("picture: outside the bank's folder")
)

// FileName returns where the file for an address must be, from the bank's
// folder. For a web address that is a file of the same name beside the bank.
func FileName(address string) string {
	name := strings.ReplaceAll(strings.TrimSpace(address), `\`, "/")
	if i := strings.IndexAny(name, "?#"); i >= 0 && path.Ext(name[:i]) != "" || i >= 0 && isWeb(name) {
		name = name[:i]
	}
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	if isWeb(name) {
		return path.Base(name)
	}
	return path.Clean(name)
}

func isWeb(address string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(address), "//")
	return found && (scheme == "" || scheme == "http:" || scheme == "https:")
}

// Load returns the content of a "data:" address, or of the file for any other in
// folder, which is "" if the bank has none. It never uses the network, and
// follows no path or link out of the folder.
func Load(folder, address string) ([]byte, error) {
	if rest, found := strings.CutPrefix(address, "data:"); found {
		return decodeData(rest)
	}
	name := FileName(address)
	if !filepath.IsLocal(name) || strings.Contains(name, ":/") {
		return nil, ErrOutside
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, ErrMissing
	}
	defer func() { _ = root.Close() }() // it was only read
	info, err := root.Stat(name)
	if err != nil {
		if link, err := root.Lstat(name); err == nil && link.Mode()&fs.ModeSymlink != 0 {
			return nil, ErrOutside
		}
		return nil, ErrMissing
	}
	if info.Size() > MaxBytes {
		return nil, ErrTooLarge
	}
	if !info.Mode().IsRegular() { // a pipe would wait for ever
		return nil, ErrMissing
	}
	data, err := root.ReadFile(name)
	if err != nil {
		return nil, ErrMissing
	}
	return data, nil
}

func decodeData(address string) ([]byte, error) {
	kind, content, _ := strings.Cut(address, ",")
	if unescaped, err := url.PathUnescape(content); err == nil {
		content = unescaped
	}
	if !strings.HasSuffix(kind, ";base64") {
		return []byte(content), nil
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(content), ""), "="))
	if err != nil {
		return nil, ErrDamaged
	}
	return data, nil
}
