package quiz

import (
	"math"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Numeric asks for a number, with or without its unit.
type Numeric struct {
	Value float64 `json:"value"`
	// Tolerance is how far from Value a right answer may be, either way.
	Tolerance float64 `json:"tolerance,omitzero"`
	Unit      string  `json:"unit,omitzero"`
}

// Validate implements [Answer].
func (n Numeric) Validate() error {
	if sum := n.Value + n.Tolerance; math.IsNaN(sum) || math.IsInf(sum, 0) || n.Tolerance < 0 {
		return ErrNumber
	}
	return nil
}

// Form implements [Answer].
func (n Numeric) Form() Form { return Form{Kind: KindNumeric, Unit: n.Unit} }

// Key implements [Answer].
func (n Numeric) Key() Response { return Response{Number: new(n.Value), Text: n.Unit} }

// Grade gives full credit within the tolerance, unless the unit is wrong. Where
// the question has no unit, anything after the number makes it no number: the 2
// of "2x" must not pass for the answer.
func (n Numeric) Grade(r Response) (float64, error) {
	if r.Number == nil {
		return 0, ErrBadResponse
	}
	if r.Text != "" && n.Unit == "" {
		return 0, ErrNoUnit
	}
	// Binary fractions are inexact: 3.15 is a little more than 0.01 from 3.14.
	slack := 1e-14 * (math.Abs(n.Value) + n.Tolerance)
	if math.Abs(*r.Number-n.Value) <= n.Tolerance+slack && (r.Text == "" || isSameUnit(r.Text, n.Unit)) {
		return FullCredit, nil
	}
	return 0, nil
}

var unitSpellings = strings.NewReplacer(" ", "", "^", "", "·", "", "*", "", ".", "", "º", "°", "−", "-", "ohms", "Ω", "ohm", "Ω")

// isSameUnit overlooks how a unit is typed: "Km/h" is "km/h", and "m^2" is "m²".
// Case counts only where it tells milli from mega, or pico from peta.
func isSameUnit(a, b string) bool {
	spelling := func(unit string) string { return unitSpellings.Replace(norm.NFKC.String(unitSpellings.Replace(unit))) }
	a, b = spelling(a), spelling(b)
	return strings.EqualFold(a, b) && (strings.IndexAny(a, "mMpP") != 0 || a[0] == b[0] || len(a) == 1)
}
