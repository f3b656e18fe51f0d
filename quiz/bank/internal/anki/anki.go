// Package anki writes questions as the text file that Anki and AnkiDroid import:
// a note for each, with a front and a back in HTML.
package anki

import (
	"bufio"
	"crypto/sha256"
	"encoding/csv"
	"encoding/hex"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank/internal/markup"
)

// header names no note type, since Anki calls the basic one by its user's language.
const header = "#separator:Tab\n#html:true\n#columns:GUID\tFront\tBack\tTags\n#guid column:1\n#tags column:4\n"

// Write writes a note for each question, with this decimal mark in its key.
func Write(w io.Writer, questions []quiz.Question, decimal quiz.Decimal) error {
	buffered := bufio.NewWriter(w) // it keeps the first error for Flush
	fmt.Fprint(buffered, header)
	out := csv.NewWriter(buffered)
	out.Comma = '\t'
	var notes [][]string
	taken := map[[sha256.Size]byte]bool{}
	for _, q := range questions {
		id := identify(q)
		for taken[id] { // a copied question may have kept its id
			id = sha256.Sum256(id[:])
		}
		taken[id] = true
		it := deal(q, id)
		notes = append(notes, []string{"games-" + hex.EncodeToString(id[:10]), field(front(it)), field(back(it, decimal) + explanation(q)), tags(q)})
	}
	if err := out.WriteAll(notes); err != nil {
		return err
	}
	return buffered.Flush()
}

// deal shuffles the options, since files often have the key first. The order depends
// on the id, so that it lasts, and never solves an ordering.
func deal(q quiz.Question, id [sha256.Size]byte) quiz.Item {
	rng := rand.New(rand.NewChaCha8(id))
	for {
		it := quiz.Deal(q, rng)
		if steps, ok := q.Answer.(quiz.Ordering); !ok || len(steps.Right) < 2 || !slices.Equal(it.Order, steps.Right) {
			return it
		}
	}
}

// identify returns what makes a second import an update. An id that lasts through any
// edit must be too long to recur in another bank, as "1" would. Without one, the key
// and the explanation may still change.
func identify(q quiz.Question) [sha256.Size]byte {
	const shortestID = 12
	if len(q.ID) >= shortestID {
		return sha256.Sum256([]byte(q.ID))
	}
	parts := quiz.Strings(q.Asking())
	for _, p := range quiz.Pictures(q.Asking()...) {
		parts = append(parts, p.Hash)
	}
	slices.Sort(parts)
	return sha256.Sum256([]byte(q.Kind().String() + strings.Join(parts, "\x00")))
}

// ankiSigns gives displayed formulas the brackets that Anki sets, and hides from it the
// words that would play a sound or run LaTeX.
var ankiSigns = strings.NewReplacer(
	"<div>$$", `<div>\[`, "$$</div>", `\]</div>`, "[sound:", "&#91;sound:", "[latex]", "&#91;latex]", "[$", "&#91;$", "[anki:", "&#91;anki:", "\n", "<br>", "\t", "&#9;")

func field(source string) string {
	return `<div style="text-align:left">` + ankiSigns.Replace(source) + "</div>"
}

// html keeps pictures inside the note, so that there are no files to copy.
func html(t quiz.Text) string { return markup.WriteHTML(t, (*quiz.Picture).DataURL) }

func line(source string) string { return "<div>" + source + "</div>" }

func lettered(place int, option quiz.Text) string {
	return "(" + quiz.Letter(place) + ") " + html(option)
}

func front(it quiz.Item) string {
	q, form := it.Question, it.Form()
	stem := html(q.Stem)
	if form.Kind == quiz.KindGaps {
		stem = quiz.GapMark.ReplaceAllString(stem, "($1) _____")
	}
	var parts []string
	if len(q.Passage) > 0 {
		parts = append(parts, line(html(q.Passage)))
	}
	parts = append(parts, line(stem))
	var prompts, options, gaps string
	for i, prompt := range form.Prompts {
		prompts += line(strconv.Itoa(i+1) + ". " + html(prompt))
	}
	box := map[quiz.Kind]string{quiz.KindMultiple: "☐ "}[form.Kind]
	for place, option := range form.Options {
		options += line(box + lettered(place, option))
	}
	for i, gap := range form.Gaps {
		var choices []string
		for _, option := range gap.Options {
			choices = append(choices, html(option))
		}
		if choices != nil {
			gaps += line("(" + strconv.Itoa(i+1) + ") " + strings.Join(choices, " / "))
		}
	}
	return strings.Join(slices.DeleteFunc(append(parts, prompts, options, gaps), func(s string) bool { return s == "" }), "<br>")
}

// back returns the key.
func back(it quiz.Item, decimal quiz.Decimal) (source string) {
	form := it.Form()
	switch form.Kind {
	case quiz.KindTyped, quiz.KindNumeric:
		return line(html(quiz.Plain(it.DescribeKey(decimal))))
	case quiz.KindGaps:
		for i, gap := range form.Gaps {
			key := quiz.Plain(it.Gap(i).DescribeKey(decimal))
			if gap.Kind == quiz.KindChoice {
				key = gap.Options[it.Gap(i).KeyPlace()]
			}
			source += line("(" + strconv.Itoa(i+1) + ") " + html(key))
		}
	default:
		for i, place := range it.Places(it.Question.Answer.Key()) {
			var prompt string
			if form.Kind == quiz.KindMatching {
				prompt = html(form.Prompts[i]) + " → "
			}
			source += line(prompt + lettered(place, form.Options[place]))
		}
	}
	return source
}

func explanation(q quiz.Question) string {
	switch {
	case len(q.Explanation) == 0:
		return ""
	case q.Kind() == quiz.KindOpen:
		return line(html(q.Explanation))
	default:
		return "<br>" + line(html(q.Explanation))
	}
}

// tags returns the category and the level. Spaces part tags, and "::" nests them.
func tags(q quiz.Question) string {
	category := strings.Join(strings.Fields(strings.NewReplacer(" / ", "::", "/", "::", `"`, "").Replace(q.Category)), "_")
	if q.Level == quiz.NoLevel {
		return category
	}
	return strings.TrimSpace(category + " " + q.Level.String())
}
