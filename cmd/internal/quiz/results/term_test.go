package results

import "testing"

func TestTheMeanIsOfTheGradesAsShown(t *testing.T) {
	for grades, want := range map[[2]float64]float64{{5, 80.0 / 9}: 6.95, {1, 1.01}: 1.01, {10.0 / 3, 10.0 / 3}: 3.33} {
		term := Term{Tests: []Test{{Scale: 10}, {Scale: 10}}, Pupils: []TermPupil{{Grades: []*float64{&grades[0], &grades[1]}}}}
		term.finish("pt")
		if got := RoundGrade(*term.Pupils[0].Mean); got != want {
			t.Errorf("%v: got %v, want %v", grades, got, want)
		}
	}
}
