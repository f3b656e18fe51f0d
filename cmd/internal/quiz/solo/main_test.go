package solo

import (
	"flag"
	"log"
	"testing"
)

// TestMain fixes the seed of the property tests, unless the command line gives another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
