package protocol

// What is signed of an entry at the simulation's table, for tests in which a seat lies.

func (e *Entry) Statement() []byte { return e.statement("") }
func (e *Entry) Admission() []byte { return e.admission("") }

func (e Epoch) Compare(f Epoch) int { return e.compare(f) }
