// Package quiztest has questions for tests: one of every kind, and texts with
// every kind of node.
package quiztest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/games/games/quiz"
)

// Picture returns a small PNG of one colour.
func Picture(c color.Color) *quiz.Picture {
	const width, height = 120, 80
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(canvas, canvas.Bounds(), image.NewUniform(c), image.Point{}, draw.Src)
	var data bytes.Buffer
	_ = png.Encode(&data, canvas) // a Buffer takes everything
	return quiz.NewPicture("image/png", width, height, data.Bytes())
}

// Kinds returns a question in plain text of each kind, in the order of [quiz.Kinds].
func Kinds() []quiz.Question {
	texts := quiz.PlainAll
	ask := func(stem string, a quiz.Answer) quiz.Question {
		return quiz.Question{Stem: quiz.Plain(stem), Answer: a}
	}
	open := ask("Why is the sky blue?", quiz.Open{})
	open.Explanation, open.Points = quiz.Plain("Air scatters blue light the most."), 2
	return []quiz.Question{
		quiz.NewChoice("Which planet is largest?", 1, "Mars", "Jupiter", "Venus"),
		ask("Which are gas giants?", quiz.Multiple{Options: texts("Saturn", "Mars", "Jupiter", "Venus", "Earth"), Right: []int{0, 2}}),
		ask("What is the capital of Brazil?", quiz.Typed{Accepted: []string{"Brasília", "Distrito Federal"}}),
		ask("How fast does a stone fall after one second?", quiz.Numeric{Value: 9.8, Tolerance: 0.1, Unit: "m/s"}),
		ask("Match each animal to its class.", quiz.Matching{
			Prompts: texts("Whale", "Eagle", "Bat"), Options: texts("Mammal", "Bird", "Fish"), Right: []int{0, 1, 0},
		}),
		ask("Order these from the Sun outwards.", quiz.Ordering{Options: texts("Mercury", "Earth", "Saturn", "Neptune"), Right: []int{0, 1, 2, 3}}),
		ask("Water is a [[1]] at room temperature, has [[2]] atoms, and freezes into [[3]].", quiz.Gaps{
			quiz.Choice{Options: texts("solid", "liquid", "gas"), Right: 1}, quiz.Numeric{Value: 3}, quiz.Typed{Accepted: []string{"ice"}},
		}),
		open,
	}
}

// Rich returns a choice that has every kind of node and every style but [quiz.Starred].
func Rich() quiz.Question {
	node := func(kind quiz.NodeKind, children ...quiz.Node) quiz.Node {
		return quiz.Node{Kind: kind, Children: children}
	}
	words := func(s string) quiz.Node { return quiz.Node{Value: s} }
	row := func(a, b string) quiz.Node {
		return node(quiz.Row, node(quiz.Cell, words(a)), node(quiz.Cell, words(b)))
	}
	formula := func(tex string) quiz.Text { return quiz.Text{{Kind: quiz.Formula, Value: tex}} }
	return quiz.Question{
		Passage: quiz.Text{
			words("A tank holds H"), node(quiz.Subscript, words("2")), words("O at 10"), node(quiz.Superscript, words("5")), words(" Pa.\n\nIt is "),
			{Style: quiz.Bold, Value: "full"}, words(", "), {Style: quiz.Italic, Value: "still"}, words(" and "), {Style: quiz.Strike, Value: "cold"},
			words(" "), {Style: quiz.Underline, Value: "warm"}, words("."),
			node(quiz.Table, row("Depth", "Pressure"), row("1 m", "110 kPa")),
			node(quiz.List, node(quiz.ListItem, words("Open the tap.")), node(quiz.ListItem, words("Wait."))),
			{Kind: quiz.CodeBlock, Value: "for depth in depths:\n    print(depth)"},
			{Kind: quiz.DisplayFormula, Value: `p = \rho g h`},
		},
		Stem: quiz.Text{
			{Kind: quiz.Image, Value: "a blue tank", Picture: Picture(color.RGBA{B: 200, A: 255})},
			words("\nWhat share is left after "), {Style: quiz.Code, Value: "drain()"}, words("?"),
		},
		Answer:      quiz.Choice{Options: []quiz.Text{formula(`\frac{1}{2}`), formula(`\sqrt{2}`), formula(`x^2`)}},
		Explanation: quiz.Text{words("Half runs out. "), {Kind: quiz.Image, Value: "a green tank", Picture: Picture(color.RGBA{G: 150, A: 255})}},
	}
}
