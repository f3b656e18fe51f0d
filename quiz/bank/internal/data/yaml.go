package data

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

// SniffYAML claims text that begins as YAML does and has a question as a field
// of an item. Typed text has "Question:" too, but never nested.
func SniffYAML(s record.Sample) (record.Confidence, record.Reader) {
	first := firstStatement(s.Head)
	// By its content alone, such a file could be taken for broken JSON.
	if (s.Ext == ".yaml" || s.Ext == ".yml") && (strings.IndexAny(first.Text, "[{-") == 0 || isEntry(first.Text)) {
		return record.Certain, readYAML
	}
	if first.Text != "-" && !isEntry(strings.TrimPrefix(first.Text, "- ")) {
		return record.NoMatch, nil
	}
	var questions, nested, lists int
	for l := first; l.Text != ""; l = record.FilledLineAt(s.Head, l.Next) {
		entry := strings.TrimLeft(l.Text, "-{ ")
		name, value, found := strings.Cut(entry, ":")
		if !found || strings.Contains(name, " ") {
			continue
		}
		switch n := fields.Parse(name); {
		case n.Role == fields.Text && value != "" && n.Folded != "title":
			questions++
			if entry != l.Text || l.Start > 0 && s.Head[l.Start-1] == ' ' && strings.ToLower(name[:1]) == name[:1] {
				nested++
			}
		case n.Role == fields.List && strings.ToLower(name[:1]) == name[:1] && !strings.Contains(record.FilledLineAt(s.Head, l.Next).Text, ") "):
			lists++
		}
	}
	if nested > 0 && 2*nested >= questions || lists > 0 && questions > 0 && questions <= 1+strings.Count(s.Head, "\n---") {
		return record.Likely, readYAML
	}
	return record.NoMatch, nil
}

// firstStatement passes over comments and the marks that begin a document.
func firstStatement(text string) record.Line {
	l := record.FilledLineAt(text, 0)
	for strings.HasPrefix(l.Text, "#") || strings.HasPrefix(l.Text, "%YAML") || l.Text == "---" {
		l = record.FilledLineAt(text, l.Next)
	}
	return l
}

func isEntry(line string) bool {
	name, value, found := strings.Cut(line, ":")
	return found && (value == "" || value[0] == ' ') && strings.Count(name, " ") < 4
}

// readYAML reads YAML, which may have every shape that JSON may.
func readYAML(text string, sink record.Sink) {
	if len(text) > record.MaxDocumentSize {
		sink.Fault(record.FileTooLarge.At(record.Nowhere, strconv.Itoa(record.MaxDocumentSize>>20)))
		return
	}
	t := &yamlTree{text: text, line: 1, column: 1}
	loader, err := yaml.NewLoader(strings.NewReader(text))
	for err == nil && t.stop == nil {
		var document yaml.Node
		if err = loader.Load(&document); err == nil {
			t.document(&document)
		}
	}
	switch broken, located := errors.AsType[*yaml.LoadError](err); {
	case t.stop != nil:
		sink.Fault(*t.stop)
	case errors.Is(err, io.EOF):
		readDocument(t.Document(), sink)
	case strings.Contains(err.Error(), "depth"):
		sink.Fault(record.TooDeep.At(record.Nowhere, strconv.Itoa(record.MaxDepth)))
	case located:
		t.line, t.column, t.at = 1, 1, 0
		at := t.offset(broken.Mark.Line, broken.Mark.Column)
		sink.Fault(record.BadYAML.At(record.Range(at, at), broken.Message))
	default:
		sink.Fault(record.BadYAML.At(record.Nowhere, err.Error()))
	}
}
