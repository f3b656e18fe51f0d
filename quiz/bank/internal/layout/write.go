package layout

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/games/games/quiz"
	"github.com/games/games/quiz/markdown"
)

// Write writes questions in our own layout. Address says where each
// picture is to be found.
func Write(w io.Writer, questions []quiz.Question, address func(*quiz.Picture) string) error {
	out := writer{bufio.NewWriter(w), address} // it keeps the first error for Flush
	fmt.Fprint(out, header)
	for i, q := range questions {
		fmt.Fprintf(out, "\n## Question %d\n", i+1)
		if q.Passage != nil {
			fmt.Fprint(out, "\n", out.text(q.Passage, "> ", "> "))
		}
		fmt.Fprint(out, "\n", out.text(q.Stem, "", ""))
		out.answer(q.Answer)
		if q.Points != 0 {
			out.label("Points", quiz.DecimalPoint.Format(q.Points))
		}
		out.label("Level", q.Record().Level)
		out.label("Category", q.Category)
		out.label("Title", q.Title)
		out.label("ID", q.ID)
		if q.KeepOrder {
			out.label("Shuffle", "no")
		}
		if q.Explanation != nil {
			fmt.Fprint(out, "\nExplanation:\n\n", out.text(q.Explanation, "", ""))
		}
		gaps, _ := q.Answer.(quiz.Gaps)
		for n, gap := range gaps {
			fmt.Fprintf(out, "\n### Gap %d\n", n+1)
			out.answer(gap)
		}
	}
	return out.Flush()
}

type writer struct {
	*bufio.Writer
	address func(*quiz.Picture) string
}

// text returns the lines of a text, the first after one prefix and the rest after
// another. A line that could be taken for a part of the layout is escaped.
func (out writer) text(t quiz.Text, first, rest string) string {
	var lines strings.Builder
	var code fence
	for line := range strings.SplitSeq(markdown.Write(t, out.address), "\n") {
		switch {
		case code.holds(line):
		case strings.HasPrefix(line, "#"), strings.HasPrefix(line, ">"):
			line = `\` + line
		case itemLine().MatchString(line) && line[3] != ')':
			line = line[:2] + fmt.Sprintf("&#%d;", line[2]) + line[3:] // "\[" could begin a formula
		case itemLine().MatchString(line):
			line = strings.Replace(line, ")", "&#41;", 1)
		case labelLine().MatchString(line):
			line = strings.Replace(line, ":", `\:`, 1)
		}
		if line == "" {
			first = strings.TrimRight(first, " ")
		}
		lines.WriteString(first + line + "\n")
		first = rest
	}
	return lines.String()
}

// label writes a value unless it is empty, in quotes if a line cannot hold it bare.
func (out writer) label(name, value string) {
	if value != strings.TrimSpace(value) || strings.HasPrefix(value, `"`) || strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsPrint(r) }) {
		value = strconv.Quote(value)
	}
	if value != "" {
		fmt.Fprintf(out, "\n%s: %s\n", name, value)
	}
}

func (out writer) answer(answer quiz.Answer) {
	form, key := answer.Form(), answer.Key().Options
	choice, _ := answer.(quiz.Choice)
	if len(form.Options) > 0 {
		fmt.Fprintln(out)
	}
	for _, prompt := range form.Prompts {
		fmt.Fprint(out, out.text(prompt, "- ( ) ", "  "))
	}
	isLettered := form.Kind == quiz.KindMatching || form.Kind == quiz.KindOrdering
	for i, option := range form.Options {
		mark := "[ ]"
		if isLettered {
			mark = quiz.Letter(i) + ")"
		} else if slices.Contains(key, i) {
			mark = "[x]"
		}
		fmt.Fprint(out, out.text(option, "- "+mark+" ", "  "))
		if choice.Feedback != nil && choice.Feedback[i] != nil {
			fmt.Fprint(out, out.text(choice.Feedback[i], "  > ", "  > "))
		}
	}
	if form.Kind != quiz.KindChoice {
		out.label("Kind", form.Kind.String())
	}
	if isLettered {
		out.label("Answer", strings.Join(quiz.Letters(key), ", "))
	}
	out.details(answer)
}

// details writes what the options of an answer do not show.
func (out writer) details(answer quiz.Answer) {
	number := quiz.DecimalPoint.Format
	switch a := answer.(type) {
	case quiz.Choice:
		var credits []string
		for _, credit := range a.Credits {
			credits = append(credits, number(credit))
		}
		out.label("Credits", strings.Join(credits, ", "))
	case quiz.Typed:
		for _, accepted := range a.Accepted {
			out.label("Answer", accepted)
		}
		if a.CaseSensitive {
			out.label("Case sensitive", "yes")
		}
	case quiz.Numeric:
		out.label("Answer", strings.TrimSuffix(number(a.Value)+" ± "+number(a.Tolerance), " ± 0"))
		out.label("Unit", a.Unit)
	case quiz.Open:
		if a.Lines > 0 {
			out.label("Lines", strconv.Itoa(a.Lines))
		}
	}
}
