package desk

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/games/games/cmd/internal/quiz/roll"
)

func (d *Desk) routeClasses() {
	handle(d, "GET /api/classes", d.listClasses)
	handle(d, "POST /api/lists", d.readList)
	handleJSON(d, "PUT /api/classes", d.changeClass)
	handleJSON(d, "DELETE /api/classes", func(_ *http.Request, in nameBody) (emptyBody, error) {
		return emptyBody{}, d.classError(in.Name, roll.Remove(d.DataDir, in.Name))
	})
}

type classList struct {
	Classes []*roll.Class `json:"classes"`
	// Scale is that of a class that has none of its own.
	Scale    float64  `json:"scale"`
	Warnings []string `json:"warnings"`
}

func (d *Desk) listClasses(*http.Request) (classList, error) {
	classes, unreadable := roll.List(d.DataDir)
	list := classList{Classes: classes, Scale: roll.DefaultScale(string(d.Lang()))}
	for _, path := range unreadable {
		list.Warnings = append(list.Warnings, d.T("teach.unreadable", path))
	}
	return list, nil
}

type listView struct {
	Pupils   []roll.Pupil `json:"pupils"`
	Warnings []string     `json:"warnings"`
}

// readList returns the pupils in a file, and stores nothing.
func (d *Desk) readList(r *http.Request) (listView, error) {
	data, err := d.receiveOne(r)
	if err != nil {
		return listView{}, err
	}
	list, err := roll.Read(data, string(d.Lang()))
	return listView{list.Pupils, list.Warnings(d.Printer)}, d.classError("", err)
}

// A classEdit is one change to a class. It names only what changes, so two
// windows cannot undo each other.
type classEdit struct {
	Name string `json:"name"`
	// IsNew refuses a name that is taken.
	IsNew bool `json:"is_new"`
	// List, unless nil, replaces the pupils, as "quiz class add" does.
	List []roll.Pupil `json:"list"`
	// Put is a new pupil or, with her ID, another name or number for one.
	Put *roll.Pupil `json:"put"`
	// Drop is the ID of one who has left.
	Drop  string  `json:"drop"`
	Scale float64 `json:"scale"`
}

func (d *Desk) changeClass(_ *http.Request, edit classEdit) (messageBody, error) {
	var changes roll.Changes
	c, err := roll.Change(d.DataDir, edit.Name, func(c *roll.Class) error {
		switch {
		case edit.IsNew && len(c.Pupils) > 0:
			return refusal(d.T("teach.refused.class-exists", c.Name))
		case edit.Scale < 0 || edit.Scale > roll.MaxScale:
			return refusal(d.T("roll.bad-scale", d.Int(roll.MaxScale)))
		}
		list := slices.DeleteFunc(slices.Clone(c.Pupils), func(p roll.Pupil) bool { return p.ID == edit.Drop || edit.Put != nil && p.ID == edit.Put.ID })
		if edit.List != nil {
			list = edit.List
		}
		if p := edit.Put; p != nil {
			p.Name = strings.Join(strings.Fields(p.Name), " ")
			list = append(list, *p)
		}
		if err := roll.Check(list); err != nil {
			err.Line = 0
			return err
		}
		changes, c.Scale = c.Update(list), cmp.Or(edit.Scale, c.Scale)
		return nil
	})
	if err != nil {
		return messageBody{}, d.classError(edit.Name, err)
	}
	return messageBody{changes.Describe(d.Printer, c)}, nil
}
