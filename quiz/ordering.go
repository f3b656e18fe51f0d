package quiz

// An Ordering asks for its options to be put in order.
type Ordering struct {
	Options []Text
	// Right has the index of each option, from first to last.
	Right []int
}

// Validate implements [Answer].
func (o Ordering) Validate() error { return validateOptions(o) }

// Form implements [Answer].
func (o Ordering) Form() Form { return Form{Kind: KindOrdering, Options: o.Options} }

// Key implements [Answer].
func (o Ordering) Key() Response { return Response{Options: o.Right} }

// Grade gives the share of options that are in their place.
func (o Ordering) Grade(r Response) (float64, error) {
	if len(r.Options) != len(o.Options) || !areDistinct(r.Options, len(o.Options)) {
		return 0, ErrBadResponse
	}
	return shareAlike(r.Options, o.Right), nil
}
