package data

import (
	"cmp"
	"slices"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
	"github.com/games/games/quiz/internal/fold"
	"github.com/games/games/quiz/internal/truth"
	"github.com/games/games/quiz/literal"
)

// An object is a JSON object, seen as columns.
type object struct {
	names, values []literal.Value
	columns       []fields.Column
	layout        *fields.Layout
}

// load makes o stand for v, and keeps the layout if the names are the same.
func (o *object) load(v literal.Value) *object {
	o.names, o.values = o.names[:0], o.values[:0]
	previous := o.columns
	o.columns = o.columns[:0]
	same := o.layout != nil
	for name, value := range v.Members() {
		kind := value.Kind()
		c := fields.Column{Name: name.Text(), List: kind >= literal.Array, Flag: kind == literal.Bool}
		if c.Name == "kind" || c.Name == "type" || c.Name == "tipo" {
			c.Kind = fields.KindOf(c.Name, value.Text())
		}
		same = same && len(o.columns) < len(previous) && previous[len(o.columns)] == c
		o.names, o.values, o.columns = append(o.names, name), append(o.values, value), append(o.columns, c)
	}
	if !same || len(o.columns) != len(previous) {
		o.layout = fields.Arrange(o.columns)
	}
	return o
}

func (o *object) name(column int) record.Value {
	return record.ValueAt(o.columns[column].Name, o.names[column].Span())
}

func (o *object) hasPlainText() bool {
	return o.layout.Has(fields.Text) && !o.columns[o.layout.Of(fields.Text)].List
}

// isWholeRecord reports whether o is so surely a record that it cannot be a
// group of them.
func (o *object) isWholeRecord() bool {
	return o.hasPlainText() && (o.layout.HasOptions() && o.layout.Has(fields.Key) || o.kind() != "" && o.layout.Names[o.layout.Of(fields.Text)].IsSure())
}

func (o *object) kind() quiz.Kind {
	if !o.layout.Has(fields.Kind) {
		return ""
	}
	return o.columns[o.layout.Of(fields.Kind)].Kind
}

func (o *object) looksLikeRecord() bool {
	l := o.layout
	if l.HasOptions() {
		return l.Has(fields.Text) || l.Has(fields.Key)
	}
	return o.hasPlainText() && l.Names[l.Of(fields.Text)].IsSure()
}

// describe adds to g what o says about the records inside it. If o is listed
// among others, its title is their category.
func (o *object) describe(g fields.Group, listed bool) fields.Group {
	for i, name := range o.layout.Names {
		switch {
		case o.columns[i].List:
		case name.Role == fields.Level, name.Role == fields.Category:
			g = g.With(name.Role, o.Value(i))
		case name.Role == fields.Shuffle:
			g.KeepOrder = fields.IsNo(o.Value(i).Text)
		case name.Role == fields.Passage, name.Folded == "texto" || name.Folded == "text":
			g.Passage = o.Value(i)
		case listed && !o.layout.Has(fields.Category) && slices.Contains([]string{"name", "nome", "title", "titulo"}, name.Folded):
			g = g.Named(o.Value(i))
		}
	}
	return g
}

func (o *object) shape() record.Shape {
	switch l := o.layout; {
	case l.Called(fields.Text, "question") && (l.Called(fields.List, "options") || !l.HasOptions() && l.Called(fields.Kind, "kind") && o.kind() != ""):
		return record.English
	case l.Called(fields.Text, "titulo") && l.Called(fields.List, "opcoes"):
		return record.Course
	}
	return record.Foreign
}

func (o *object) read(r *record.Record, names *fields.NameChecker) {
	l := o.layout
	if r.Shape != record.Foreign {
		r.Hint, r.Exact = record.ByLetter, true
	}
	o.checkNames(r, names)
	o.readKey(r)
	fields.Fill(r, l, o)
	for _, role := range [...]fields.Role{fields.Text, fields.Level} {
		if i := l.Of(role); i != fields.None && o.columns[i].List && o.Value(i).Text == "" {
			r.Reject(record.NotText.At(o.values[i].Span(), o.columns[i].Name))
		}
	}
	r.Lossy = r.Lossy || slices.ContainsFunc(l.Unused, func(i int) bool { return o.columns[i].List })
	if !l.HasOptions() && !r.Rejected && r.Answer == nil && r.Kind != quiz.KindTyped && r.Kind != quiz.KindNumeric && o.meantOptions(r) {
		r.Report(record.MissingField.At(r.At, fields.List.NameIn(r.Shape)))
		r.OptionsFaulty = true
	}
}

// meantOptions tells a question that has lost its options from an open one,
// and from a statement that is true or false.
func (o *object) meantOptions(r *record.Record) bool {
	isTruth := truth.IsWord(r.Key.Text)
	if r.Shape != record.Foreign {
		return !isTruth || len(r.Key.Text) == 1
	}
	return len(r.Key.Text) == 1 && strings.ContainsAny(r.Key.Text, "ABDabd") ||
		slices.ContainsFunc(o.layout.Unused, func(i int) bool {
			return fields.Parse(fields.Misspelt(o.layout, i)).Role == fields.List || !isTruth && o.mayBeOptions(i, r.Key.Text)
		})
}

// mayBeOptions reports whether a column is a list that has the key, or a position for it.
func (o *object) mayBeOptions(column int, key string) bool {
	if !o.columns[column].List || slices.Contains([]string{"tags", "keywords", "hints", "dicas"}, o.layout.Names[column].Folded) {
		return false
	}
	items := o.Items(column)
	slot, isLabel := fields.Slot(key)
	return len(items) >= quiz.MinOptions && (isLabel && slot <= len(items) || slices.ContainsFunc(items, func(v record.Value) bool { return v.Text == key }))
}

// readKey sets r.Key, whose text is empty if the key is a list of several parts.
func (o *object) readKey(r *record.Record) {
	i := o.layout.Of(fields.Key)
	if i == fields.None {
		return
	}
	r.Key, r.KeyIsFlag = o.Value(i), o.columns[i].Flag
	if !o.layout.HasOptions() && o.kind() != quiz.KindTyped {
		r.Key.Text = cmp.Or(o.Part(i, "value").Text, exactText(o.values[i]))
	}
}

// Value implements [fields.Fields].
func (o *object) Value(column int) record.Value {
	if o.layout.Names[column].Role == fields.Tolerance {
		return record.ValueAt(exactText(o.values[column]), o.values[column].Span())
	}
	return record.ValueAt(textOf(o.values[column]), o.values[column].Span())
}

// textOf returns the text of a plain value, of a list of one, or of an object
// such as {"text": "..."}.
func textOf(v literal.Value) string {
	switch v.Kind() {
	case literal.Array:
		text, n := "", 0
		for item := range v.Items() {
			n++
			if n > 1 {
				return ""
			}
			text = textOf(item)
		}
		return text
	case literal.Object:
		text, best := "", 0
		for name, value := range v.Members() {
			if rank := textRank(fold.Key(name.Text())); rank > best && value.Kind() != literal.Bool && value.Kind() < literal.Array {
				text, best = value.Text(), rank
			}
		}
		return text
	default:
		return v.Text()
	}
}

// textRank orders the names under which an object may keep its text.
func textRank(name string) int {
	switch name {
	case "text", "texto", "answertext", "optiontext", "choicetext", "content", "conteudo", "descricao":
		return 4
	case "answer", "resposta", "option", "opcao", "alternativa", "choice":
		return 3
	case "value", "valor":
		return 2
	case "label", "name", "nome", "title", "titulo", "body", "description":
		return 1
	}
	return 0
}
