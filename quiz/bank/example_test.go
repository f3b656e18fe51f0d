package bank_test

import (
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/games/games/quiz/bank"
)

func Example() {
	const typed = `
1. Which planet is largest?
a) Mars
b) Jupiter
c) Venus
d) Saturn
Answer: B

2. Which planet is hottest?
a) Mars
b) Mercury
c) Venus
d) Saturn
Answer: E
`
	open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(typed)), nil }
	b, err := bank.Read([]bank.Source{{Name: "planets.txt", Open: open}}, bank.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range b.Findings {
		fmt.Printf("%s:%d:%d: %s: %s\n", f.File, f.Line, f.Column, f.Code.Severity(), f.Code)
	}
	if err := bank.Write(os.Stdout, "json", b.Questions, bank.WriteOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// planets.txt:14:9: error: bad-answer
	// [
	//   {
	//     "question": "Which planet is largest?",
	//     "options": ["Mars", "Jupiter", "Venus", "Saturn"],
	//     "answer": "B"
	//   }
	// ]
}
