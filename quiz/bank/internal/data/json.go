// Package data reads questions from nested data: JSON, the literals of
// Python and JavaScript, and YAML.
package data

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/literal"
)

// SniffJSON claims JSON, JSON Lines, and Python or JavaScript with literals in it.
func SniffJSON(s record.Sample) (record.Confidence, record.Reader) {
	scriptExt := s.Ext == ".py" || s.Ext == ".js" || s.Ext == ".ts"
	jsonExt := s.Ext == ".json" || s.Ext == ".jsonl"
	ok, script := literal.Sniff(s.Head)
	switch {
	case ok, jsonExt && strings.IndexAny(strings.TrimSpace(s.Head), "[{") == 0:
		return record.Certain, func(text string, sink record.Sink) {
			if script || scriptExt {
				sink.Lose() // its comments
			}
			readDocument(literal.Parse(text, script || scriptExt), sink)
		}
	case literal.IsScript(s.Head), scriptExt && len(literal.ParseScript(s.Head, isField).Roots) > 0:
		return record.Certain, func(text string, sink record.Sink) {
			sink.Lose() // the rest of the program
			readDocument(literal.ParseScript(text, isField), sink)
		}
	}
	return record.NoMatch, nil
}

// isField reports whether name is one that a bank or its records would have.
func isField(name string) bool {
	role := fields.Parse(name).Role
	return role == fields.Text || role == fields.List || role == fields.Key || role == fields.Level
}

// A walker finds the records of a document, however they are wrapped or grouped.
type walker struct {
	sink    record.Sink
	record  record.Record
	records int
	// shape is that of the last record that had one of ours.
	shape record.Shape
	names fields.NameChecker
	// objects keeps the last object seen at each depth: the next mostly has its layout.
	objects [record.MaxDepth + 1]*object
}

// load returns the object v, which lies at depth.
func (w *walker) load(v literal.Value, depth int) *object {
	if w.objects[depth] == nil {
		w.objects[depth] = new(object)
	}
	return w.objects[depth].load(v)
}

func readDocument(doc *literal.Document, sink record.Sink) {
	for _, e := range doc.Errors {
		sink.Fault(record.SyntaxFault(e))
	}
	w := &walker{sink: sink}
	empty := true
	for _, root := range doc.Roots {
		g := fields.Group{}.Levelled(record.ValueAt(root.Name, root.Value.Span()))
		w.visit(root.Value, record.Value{}, g, 0, root.Name == "" && w.records > 0)
		empty = empty && hasEmptyList(root.Value)
	}
	if w.records == 0 && len(doc.Errors) == 0 && (!empty || len(doc.Roots) == 0) {
		sink.Fault(record.NoRecords.At(record.Span{}))
	}
}

// hasEmptyList reports whether v is an empty bank: [], {} or {"results": []}.
func hasEmptyList(v literal.Value) bool {
	empty := true
	for child := range v.Items() {
		if v.Kind() == literal.Object && child.Kind() == literal.Array && hasEmptyList(child) {
			return true
		}
		empty = false
	}
	return empty
}

// visit reads the records in v, which its parent calls name. If expected is
// set, v is among records and ought to be one.
func (w *walker) visit(v literal.Value, name record.Value, g fields.Group, depth int, expected bool) {
	switch kind := v.Kind(); {
	case w.sink.Full():
	case kind == literal.Object:
		w.visitObject(v, name, g, depth, expected)
	case kind == literal.Array:
		expected = w.preview(v, depth+1)
		g = g.Named(name)
		for item := range v.Items() {
			w.visit(item, record.Value{}, g, depth+1, expected)
		}
	case expected:
		w.record.Reset(v.Span())
		w.record.Rejected = true
		if !v.Damaged() {
			w.record.Report(record.NotRecord.At(v.Span(), v.Raw()))
		}
		w.emit()
	default:
		w.sink.Lose()
	}
}

// preview reports whether a list holds records. It also looks a little way ahead
// for their shape, which a faulty first record may not show.
func (w *walker) preview(list literal.Value, depth int) (hasRecords bool) {
	ahead := 20
	for item := range list.Items() {
		if item.Kind() != literal.Object {
			continue
		}
		if o := w.load(item, depth); o.looksLikeRecord() {
			w.shape, hasRecords = cmp.Or(o.shape(), w.shape), true
			ahead--
			if ahead == 0 || o.shape() != record.Foreign {
				break
			}
		}
	}
	return hasRecords
}

func (w *walker) visitObject(v literal.Value, name record.Value, g fields.Group, depth int, expected bool) {
	o := w.load(v, depth)
	before := w.records
	if !o.isWholeRecord() {
		w.visitMembers(o, o.describe(g.Named(name), !name.Set && depth > 0), depth)
	}
	if w.records > before || !expected && !o.looksLikeRecord() {
		return
	}
	r := &w.record
	r.Reset(record.Range(int(v.Span().Start), int(v.Span().Start)+1))
	r.Rejected = v.Damaged()
	if !r.Rejected {
		w.shape = cmp.Or(o.shape(), w.shape)
		r.Shape = w.shape
		o.read(r, &w.names)
		inherit(r, name, g)
	}
	w.emit()
}

func (w *walker) visitMembers(o *object, g fields.Group, depth int) {
	isRecord := o.looksLikeRecord()
	for i, value := range o.values {
		role := o.layout.Names[i].Role
		if o.columns[i].List && (!isRecord || !slices.Contains([]fields.Role{fields.List, fields.Wrong, fields.Key}, role)) {
			w.visit(value, o.name(i), g, depth+1, false)
		} else if name := o.layout.Names[i].Folded; name != "version" && name != "schema" {
			w.sink.Lose()
		}
	}
}

func inherit(r *record.Record, name record.Value, g fields.Group) {
	if !r.Text.Set && strings.Contains(name.Text, " ") {
		r.Text = name // {"Which planet is largest?": {...}}
	}
	if r.Level.Text == "" && g.Level.Set {
		r.Level = g.Level
	}
	if r.Category.Text == "" {
		r.Category = g.Category
	}
	r.KeepOrder = r.KeepOrder || g.KeepOrder
	r.Prepend(g.Passage)
}

func (w *walker) emit() {
	w.records++
	w.sink.Record(&w.record)
}
