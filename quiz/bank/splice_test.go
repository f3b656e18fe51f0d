package bank_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var splices = flag.Int("splices", 100, "how many inputs TestSplicedTokens makes of each format")

// TestSplicedTokens mixes the tags, signs and words of a format's fixtures, which keeps
// far more inputs well-formed than changing bytes does.
func TestSplicedTokens(t *testing.T) {
	token := regexp.MustCompile(`(?s)&lt;.*?&gt;|<text>.*?</text>|<[^<>]*>|"[^"]*"|\w+|.`)
	for name, readings := range map[string][]reading{
		"moodle": slices.Concat(moodleTexts, lmsTexts, moodleKinds), "qti": slices.Concat(qtiTexts, canvasKinds),
		"json": slices.Concat(ownShapes, ownKinds, adHoc, otherKinds, []reading{{content: written(t, "json", everything()[:8])}}),
		"csv":  slices.Concat(tables, []reading{{content: written(t, "csv", everything()[:8])}}),
		"html": htmlReadings(),
	} {
		t.Run(name, func(t *testing.T) {
			var files [][]string
			for _, r := range readings {
				files = append(files, token.FindAllString(r.content, -1))
			}
			rng := rand.New(rand.NewPCG(1, 1))
			for range *splices {
				tokens := slices.Clone(files[rng.IntN(len(files))])
				for range 1 + rng.IntN(3) {
					other, at := files[rng.IntN(len(files))], rng.IntN(len(tokens))
					from := rng.IntN(len(other))
					tokens = slices.Replace(tokens, at, at+rng.IntN(2), other[from:min(from+1+rng.IntN(3), len(other))]...)
				}
				content := strings.Join(tokens, "")
				if name == "html" {
					content = moodle(moodleOf("multichoice", content, moodleXY))
				}
				checkAnyContent(t, content)
				if t.Failed() {
					t.Fatalf("in %q", content)
				}
			}
		})
	}
}

func htmlReadings() (readings []reading) {
	for _, source := range slices.Sorted(maps.Keys(htmlTexts)) {
		readings = append(readings, reading{content: source})
	}
	return readings
}
