package quiz

// Level is how hard a question is.
type Level uint8

// The levels, in rising difficulty. A question with NoLevel serves any rung.
const (
	NoLevel Level = iota
	Easy
	Medium
	Hard
)

// String returns "easy", "medium", "hard" or "none".
func (l Level) String() string {
	switch l {
	case Easy:
		return "easy"
	case Medium:
		return "medium"
	case Hard:
		return "hard"
	default:
		return "none"
	}
}

func (l Level) distance(other Level) int {
	if l == NoLevel || other == NoLevel {
		return 0
	}
	return int(max(l, other) - min(l, other))
}
