package table

import (
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/data"
	"github.com/games/games/quiz/bank/internal/fields"
	"github.com/games/games/quiz/bank/internal/record"
)

// A row is the cells of one row, of which there is at least one. It is a [fields.Fields].
type row []record.Value

func (r row) Value(column int) record.Value {
	if column >= len(r) {
		return record.ValueAt("", r[len(r)-1].At)
	}
	return r[column]
}

func (r row) List(into *record.Record, column int) { fields.AddJoined(into, r.Value(column)) }

func (r row) Items(column int) []record.Value { return fields.Split(r.Value(column)) }

func (row) Part(int, string) record.Value { return record.Value{} }

func (r row) Pictures(column int, inField bool) []record.Value {
	return fields.PictureIn(r.Value(column), inField)
}

func (r row) Gaps(into *record.Record, column int) quiz.Gaps {
	return data.GapsIn(into, r.Value(column))
}
