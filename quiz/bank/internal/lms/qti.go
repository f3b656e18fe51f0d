package lms

import (
	"cmp"
	"crypto/sha256"
	"path"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
	"github.com/games/games/quiz/bank/internal/picture"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/bank/internal/zipxml"
)

const qtiRoot = "questestinterop"

// SniffQTI claims QTI 1.2, and later versions in order to say that they are not read.
func SniffQTI(s record.Sample) (record.Confidence, record.Reader) {
	switch {
	case isXML(s.Head, qtiRoot):
		return record.Certain, func(text string, sink record.Sink) { newQTIPackage(nil).read(qtiFile{text: text}, sink) }
	case isLaterQTI(s.Head):
		return record.Certain, func(_ string, sink record.Sink) { sink.Fault(record.LaterQTI.At(record.Nowhere)) }
	}
	return record.NoMatch, nil
}

func isLaterQTI(text string) bool {
	return slices.ContainsFunc([]string{"assessmentItem", "assessmentTest", "qti-assessment-item"}, func(root string) bool { return isXML(text, root) })
}

// SniffQTIPackage claims any zip file that is not an office document.
func SniffQTIPackage(a *zipxml.Archive) zipxml.Reader {
	if a.Main == "" && !a.Has("mimetype") {
		return readQTIPackage
	}
	return nil
}

// A qtiPackage is what the QTI files of one export share.
type qtiPackage struct {
	// archive is nil for a file on its own.
	archive *zipxml.Archive
	// parts finds a part by the last element of its name.
	parts    map[string][]string
	pictures markup.ArchivePictures
	// seen holds a digest of each item so far. A course's export has a question
	// both in its bank and in each quiz that uses it.
	seen map[[sha256.Size]byte]bool
}

// A qtiFile is one quiz or bank.
type qtiFile struct {
	text      string
	keepOrder bool
}

func newQTIPackage(a *zipxml.Archive) *qtiPackage {
	p := &qtiPackage{archive: a, parts: map[string][]string{}, pictures: markup.PicturesIn(a), seen: map[[sha256.Size]byte]bool{}}
	if a != nil {
		for _, name := range a.Names {
			p.parts[path.Base(name)] = append(p.parts[path.Base(name)], name)
		}
	}
	return p
}

// readQTIPackage reads the QTI files in a zip file. Their lines are counted as
// if they were one.
func readQTIPackage(a *zipxml.Archive, sink record.Sink) record.Locator {
	p, whyNone := newQTIPackage(a), record.Binary
	var all strings.Builder
	for _, name := range a.Names {
		if !p.mayHoldItems(name) {
			continue
		}
		f, err := p.open(name)
		if err != nil {
			sink.Fault(zipxml.FaultOf(err, record.BadArchive))
			return record.LocatorOf(all.String())
		}
		if isLaterQTI(f.text) {
			whyNone = record.LaterQTI
		}
		if !isXML(f.text, qtiRoot) {
			continue
		}
		shift := int32(all.Len())
		all.WriteString(f.text + "\n")
		p.read(f, record.Relocated(sink, func(at record.Span) record.Span { return record.Span{Start: at.Start + shift, End: at.End + shift} }))
	}
	if all.Len() == 0 {
		sink.Fault(whyNone.At(record.Nowhere))
	}
	return record.LocatorOf(all.String())
}

// mayHoldItems passes over the reduced copy of a quiz that Canvas puts in a
// course's export beside the whole one.
func (p *qtiPackage) mayHoldItems(name string) bool {
	isCopy := path.Base(name) == "assessment_qti.xml" && p.archive.Has(path.Join(name, "../../non_cc_assessments", path.Base(path.Dir(name))+".xml.qti"))
	return (strings.HasSuffix(name, ".xml") || strings.HasSuffix(name, ".qti")) && !strings.HasPrefix(name, "__macosx/") && !isCopy
}

func (p *qtiPackage) open(name string) (f qtiFile, err error) {
	if f.text, err = p.archive.Text(name); err != nil || !isXML(f.text, qtiRoot) {
		return f, err
	}
	// Canvas keeps a quiz's settings in a file of their own.
	folder := path.Dir(name)
	if id, isCourse := strings.CutSuffix(path.Base(name), ".xml.qti"); isCourse {
		folder = path.Join(folder, "..", id)
	}
	if name := path.Join(folder, "assessment_meta.xml"); p.archive.Has(name) {
		var settings string
		settings, err = p.archive.Text(name)
		f.keepOrder = strings.Contains(settings, "<shuffle_answers>false")
	}
	return f, cmp.Or(err, p.archive.Spend(len(f.text)))
}

// read passes on the questions of a file. A text that is no question is the passage
// of those that name it or, if none does, of the next one.
func (p *qtiPackage) read(f qtiFile, sink record.Sink) {
	var r record.Record
	var loose record.Value
	stimuli := map[string]record.Value{}
	eachElement(f.text, "item", sink, func(e *zipxml.Element) {
		r.Reset(e.Tag)
		item := qtiItem{Element: e, r: &r, source: f.text, lang: sink.Lang(), files: p}
		if item.kind() == "text_only" {
			stimuli[e.Attr("ident")] = item.material(e.Child("presentation"))
			loose = item.passage(loose, sink)
			return
		}
		if p.isRepeat(item) {
			return
		}
		item.read()
		r.KeepOrder = r.KeepOrder || f.keepOrder && mayKeepOrder(&r)
		if stimulus, isNamed := stimuli[item.metadata("parent_stimulus_item_ident")]; isNamed && item.metadata("parent_stimulus_item_ident") != "" {
			r.Passage = stimulus
		} else if loose.Text != "" {
			r.Passage = loose
			sink.Fault(record.Description.At(loose.At, "1"))
		}
		loose = record.Value{}
		markup.StarEmphasis(&r)
		sink.Record(&r)
	})
	if loose.Text != "" {
		sink.Fault(record.UnshownText.At(loose.At))
	}
}

// isRepeat reports whether an item is an unchanged copy of one from a bank that was read.
func (p *qtiPackage) isRepeat(item qtiItem) bool {
	if p.archive == nil {
		return false
	}
	digest := sha256.New()
	digest.Write([]byte(cmp.Or(item.metadata("assessment_question_identifierref"), item.Attr("ident"))))
	for part := range item.All("mattext", "varequal") {
		digest.Write([]byte("\x00" + part.Text()))
	}
	id := [sha256.Size]byte(digest.Sum(nil))
	isRepeat := p.seen[id] && item.Attr("ident") != ""
	p.seen[id] = true
	return isRepeat
}

// picture finds in the package the picture of a node. If it is not there, it may lie
// beside the bank.
func (p *qtiPackage) picture(n quiz.Node) quiz.Node {
	address := n.Picture.Address
	if n.Picture.Type != "" || strings.HasPrefix(address, "data:") {
		return n
	}
	name := picture.FileName(address)
	for _, base := range []string{"$IMS-CC-FILEBASE$/", "$IMS_CC_FILEBASE$/"} {
		if _, rest, found := strings.Cut(picture.FileName(strings.Replace(address, "/../", "/", 1)), base); found {
			name, address = rest, rest
		}
	}
	lower := strings.ToLower(name)
	parts := p.parts[path.Base(lower)]
	i := slices.IndexFunc(parts, func(part string) bool { return part == lower || strings.HasSuffix(part, "/"+lower) })
	if i < 0 && len(parts) != 1 {
		return markup.LinkedPicture(address, n.Value)
	}
	return p.pictures.Get(parts[max(i, 0)], picture.Edits{}, n.Value)
}
