// Package lazy compiles regular expressions when they are first used, so that a
// start of the program does not pay for those of every format.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles expr once, and panics if it is not valid.
func Regexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
