// Package zipxml reads XML, and zip files of it such as workbooks and Word
// documents, in time and memory that are bounded by the size of the file.
package zipxml

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/games/games/quiz/bank/internal/record"
)

// Real files unpack to 10 or 20 times their size. These bounds keep one of 1 MB
// to a few seconds' work.
const (
	leastBudget = 24 << 20
	mostGrowth  = 24
)

// An Archive is an open zip file.
type Archive struct {
	// Names lists the parts, in lower case.
	Names []string
	// Main is the main part of an Office file, or "".
	Main string

	files map[string]*zip.File
	// limit applies to the text that is made of the parts, and twice as much to
	// the bytes unpacked, which are mostly markup.
	limit, unpacked, made int
}

// A Reader reads the questions in an archive, and returns what finds their places.
type Reader func(*Archive, record.Sink) record.Locator

// A sizeError is a limit in bytes that was passed.
type sizeError int

func (e sizeError) Error() string { return fmt.Sprintf("more than %d bytes unpacked", int(e)) }

// Open judges a zip file by its directory, before anything is unpacked. The
// sizes there can be trusted: archive/zip fails on a part that outgrows its own.
func Open(data string) (*Archive, error) {
	r, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	a := &Archive{files: map[string]*zip.File{}, limit: int(min(max(leastBudget, mostGrowth*int64(len(data))), record.MaxFileSize))}
	room := uint64(record.MaxFileSize)
	for _, file := range r.File {
		if file.UncompressedSize64 > room {
			return nil, sizeError(record.MaxFileSize)
		}
		room -= file.UncompressedSize64
		name := partName(file.Name)
		a.Names, a.files[name] = append(a.Names, name), file
	}
	a.Main = a.mainPart()
	return a, nil
}

// partName gives the one spelling of a name, by which its part is found.
func partName(name string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, `\`, "/")), "/")
}

// Has reports whether there is a part with this name.
func (a *Archive) Has(name string) bool { return a.files[partName(name)] != nil }

// Text returns the content of a part, decoded.
func (a *Archive) Text(name string) (string, error) {
	data, err := a.Raw(name)
	text, _ := record.Decode(data)
	return text, err
}

// Raw returns the bytes of a part. Each call counts against the budget.
func (a *Archive) Raw(name string) (string, error) {
	file := a.files[partName(name)]
	if file == nil {
		return "", fmt.Errorf("%s is missing", name)
	}
	a.unpacked += int(max(file.UncompressedSize64, min(file.CompressedSize64, record.MaxFileSize)))
	if a.unpacked > min(2*a.limit, record.MaxFileSize) {
		return "", sizeError(min(2*a.limit, record.MaxFileSize))
	}
	r, err := file.Open()
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	defer func() { _ = r.Close() }() // it was only read
	var data strings.Builder
	data.Grow(int(file.UncompressedSize64))
	if _, err := io.Copy(&data, r); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return data.String(), nil
}

// Each is [Each] on a part, and stops at the first error of visit.
func (a *Archive) Each(part string, visit func(*Element) error, names ...string) error {
	text, err := a.Text(part)
	if err != nil {
		return err
	}
	if broken := Each(text, 0, func(e *Element) bool { err = visit(e); return err == nil }, names...); broken != nil {
		return fmt.Errorf("%s: %w", part, broken)
	}
	return err
}

// Spend counts text that is made from the parts, since a small file can hide a
// huge table by using one long text in many cells.
func (a *Archive) Spend(bytes int) error {
	a.made += bytes
	if a.made > a.limit {
		return sizeError(a.limit)
	}
	return nil
}

// A Link leads from one part of an Office file to another.
type Link struct {
	// Kind is the end of the relationship's type, such as "worksheet".
	Kind, Part string
	// Target is the address as it is written, which may be outside the file.
	Target string
}

// Links returns the links of a part by their ids; for "", those of the package.
func (a *Archive) Links(part string) (map[string]Link, error) {
	folder, name := path.Split(part)
	links, list := map[string]Link{}, folder+"_rels/"+name+".rels"
	if !a.Has(list) {
		return links, nil
	}
	return links, a.Each(list, func(e *Element) error {
		target := e.Attr("Target")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(folder, target)
		}
		links[e.Attr("Id")] = Link{Kind: path.Base(e.Attr("Type")), Part: partName(target), Target: e.Attr("Target")}
		return nil
	}, "Relationship")
}

func (a *Archive) mainPart() string {
	links, _ := a.Links("") // a damaged list leaves the usual names
	main := Linked(links, "officeDocument")
	for _, name := range []string{main, "xl/workbook.xml", "word/document.xml"} {
		if a.Has(name) {
			return name
		}
	}
	return main
}

// Linked returns the first by name of the parts of one kind, or "".
func Linked(links map[string]Link, kind string) (part string) {
	for _, link := range links {
		if link.Kind == kind && (part == "" || link.Part < part) {
			part = link.Part
		}
	}
	return part
}

// FaultOf says what err means for the file: that it is too large, or else damaged.
func FaultOf(err error, damaged record.Cause) record.Fault {
	if limit, ok := errors.AsType[sizeError](err); ok {
		return record.Unpacked.At(record.Nowhere, strconv.Itoa(int(limit)>>20))
	}
	if stop, ok := errors.AsType[*Error](err); ok && stop.Cause != record.BadXML {
		return stop.Cause.At(record.Nowhere, stop.Args...)
	}
	return damaged.At(record.Nowhere, err.Error())
}
