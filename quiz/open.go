package quiz

// An Open asks for an answer in the pupil's own words, which a person marks.
type Open struct {
	// Lines is how many its file left to write on, or zero.
	Lines int
}

// maxLines is more than two pages.
const maxLines = 100

// Validate implements [Answer].
func (o Open) Validate() error {
	if o.Lines < 0 || o.Lines > maxLines {
		return ErrLines
	}
	return nil
}

// Form implements [Answer].
func (o Open) Form() Form { return Form{Kind: KindOpen, Lines: o.Lines} }

// Key implements [Answer].
func (Open) Key() Response { return Response{} }

// Grade takes any text, and gives it nothing: its [Entry] is Unmarked.
func (Open) Grade(r Response) (float64, error) {
	if r.Text == "" {
		return 0, ErrBadResponse
	}
	return 0, nil
}
