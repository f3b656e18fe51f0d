package fields

import (
	"slices"
	"strings"

	"github.com/games/games/quiz"
)

// None is the index of a field that a [Layout] does not have.
const None = -1

// A Column is a field as a record or a header presents it.
type Column struct {
	Name string
	// List is set if the value is a list or an object, Flag if it is a boolean.
	List, Flag bool
	// Kind is what the value says, if the field is one that names a kind.
	Kind quiz.Kind
}

// A Layout says which column holds each part of a question.
type Layout struct {
	Names []Name
	// Options holds a column for each position, or None where a label is skipped.
	Options []int
	Wrong   []int
	// Pictures holds the columns that are named as pictures or sounds are.
	Pictures []int
	// OtherKey is a column that may say the answer again in another way, or None.
	OtherKey int
	// Repeated holds the columns whose name an earlier one has.
	Repeated []int
	// Unused holds the columns that no part of a question comes from.
	Unused []int

	single [Picture]int
}

// Of returns the column that has role, or [None].
func (l *Layout) Of(role Role) int { return l.single[role] }

// Has reports whether a column has role.
func (l *Layout) Has(role Role) bool { return l.single[role] != None }

// Called reports whether the column that has role goes by the folded name.
func (l *Layout) Called(role Role, folded string) bool {
	return l.Has(role) && l.Names[l.Of(role)].Folded == folded
}

// HasOptions reports whether options are given in any way.
func (l *Layout) HasOptions() bool { return l.Has(List) || len(l.Options) > 1 || len(l.Wrong) > 0 }

// keyIsIndex reports whether the key's name says that it is a position.
func (l *Layout) keyIsIndex() bool { return l.Has(Key) && l.Names[l.Of(Key)].rank == indexRank }

// keyIsID reports whether the key's name says that it is the id of an option.
func (l *Layout) keyIsID() bool {
	return l.Has(Key) && strings.HasSuffix(l.Names[l.Of(Key)].Folded, "id")
}

// Arrange works out the layout of columns.
func Arrange(columns []Column) *Layout {
	l := &Layout{Names: make([]Name, len(columns)), OtherKey: None}
	for role := range l.single {
		l.single[role] = None
	}
	for i, c := range columns {
		l.Names[i] = Parse(c.Name)
		l.Names[i].List = c.List
	}
	l.resolveByContext(columns)
	var options []int
	for i, name := range l.Names {
		switch name.Role {
		case Unknown:
			l.Unused = append(l.Unused, i)
		case Option:
			options = append(options, i)
		case Picture:
			l.Pictures = append(l.Pictures, i)
		case Wrong:
			l.Wrong = append(l.Wrong, i)
		default:
			l.claim(name, i)
		}
	}
	l.placeOptions(options)
	// "title" is the question's text only where no other field gives that.
	if i := slices.IndexFunc(l.Unused, func(i int) bool { return l.Names[i].Folded == "title" && !l.Names[i].List }); i >= 0 {
		l.single[Title] = l.Unused[i]
		l.Unused = slices.Delete(l.Unused, i, i+1)
	}
	return l
}

// resolveByContext settles the names whose meaning depends on the other columns.
func (l *Layout) resolveByContext(columns []Column) {
	count := func(role Role) (n int) {
		for _, name := range l.Names {
			if name.Role == role {
				n++
			}
		}
		return n
	}
	lists, options, keys, wrong := count(List), count(Option), count(Key), count(Wrong)
	texts := count(Text)
	isWritten := slices.ContainsFunc(columns, func(c Column) bool { return c.Kind == quiz.KindTyped || c.Kind == quiz.KindNumeric })
	for i, c := range columns {
		switch n := &l.Names[i]; {
		case i > 0 && l.Names[i-1].precedes(*n):
			n.Role, n.label = Option, n.Folded[len(n.Folded)-1:]
		case c.Flag && n.Role == Key:
			n.rank = 0
		case isWritten && n.Role == Key:
		case c.List && n.Folded == "feedback":
			n.Role = Feedback
		case keys == 0 && lists+options > 0 && !c.List && slices.Contains([]string{"label", "gold", "target"}, n.Folded):
			n.Role = Key // as in data sets
			keys++
		case c.List && lists+wrong == 0 && (n.Role == Option && options <= 2 || n.Role == Key && n.rank == 2 && options == 0):
			n.Role = List // "answer": [...], "a": [...]
			lists++
		case keys == 0 && lists > 0 && options <= 2 && (n.Folded == "a" || n.Folded == "c"),
			keys == 0 && n.Role == List && n.rank == 1 && (options > 1 || lists > 1 || wrong > 0 || isWritten):
			n.Role = Key // "a": 2, or "answers" beside the options
		case c.List && keys > 0 && lists+options+wrong == 0 && slices.Contains([]string{"content", "items", "itens", "variants"}, n.Folded):
			n.Role = List
			lists++
		case !c.List && texts == 0 && lists+options+wrong > 0 &&
			slices.Contains([]string{"content", "conteudo", "description", "descricao", "body"}, n.Folded):
			n.Role, n.rank = Text, 1
			texts++
		}
	}
}

// claim gives column i its role, unless another has a better name for it.
func (l *Layout) claim(name Name, i int) {
	held := &l.single[name.Role]
	switch {
	case *held == None:
		*held = i
		return
	case l.Names[*held].Folded == name.Folded && (name.Role < Title || name.Role > Format):
		l.Repeated = append(l.Repeated, i)
		return
	case l.Names[*held].rank < name.rank:
		*held, i = i, *held
	}
	if name.Role == Key {
		l.OtherKey = i
	} else {
		l.Unused = append(l.Unused, i)
	}
}

func (l *Layout) placeOptions(columns []int) {
	if len(columns) < 2 {
		l.Unused = append(l.Unused, columns...)
		return
	}
	labels := make([]string, len(columns))
	for i, c := range columns {
		labels[i] = l.Names[c].label
	}
	order, repeated := Order(labels)
	for _, i := range order {
		if i != None {
			i = columns[i]
		}
		l.Options = append(l.Options, i)
	}
	for _, i := range repeated {
		l.Repeated = append(l.Repeated, columns[i])
	}
}

// Label returns the letter or number in an option's name, or "".
func Label(name string) string {
	if len(name) == 1 {
		if _, ok := Slot(name); ok {
			return name
		}
	}
	return Parse(name).label
}

// Order returns, for each position, the index of the label that names it, or
// [None]; and the indexes of labels seen before. Unless every label is a letter
// or a number, the positions are those given.
func Order(labels []string) (order, repeated []int) {
	if slices.Contains(labels, "") {
		for i := range labels {
			order = append(order, i)
		}
		return order, nil
	}
	fromZero := slices.Contains(labels, "0")
	for i, label := range labels {
		slot, _ := Slot(label)
		if label[0] <= '9' && !fromZero {
			slot = max(slot-1, 0)
		}
		for len(order) <= slot {
			order = append(order, None)
		}
		if order[slot] == None {
			order[slot] = i
		} else {
			repeated = append(repeated, i)
		}
	}
	return order, repeated
}
