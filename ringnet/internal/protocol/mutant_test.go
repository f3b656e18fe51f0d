package protocol_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var runMutants = flag.Bool("mutants", false, "see the tests catch each of some planted bugs, which builds the package again")

// mutants lists the bugs of testdata/mutants.go, and the tests that must catch each.
var mutants = []struct{ bug, caughtBy string }{
	{"half is a majority", "Simulation"},
	{"promises are not saved", "PromiseOutlivesRestart Simulation"},
	{"newest by step alone", "NewestIsByEpochFirst Simulation"},
	{"ask only to replace a holder", "ReturningHolderAsksAgain"},
	{"present because another hears it", "HolderHeardOneWayIsReplaced"},
	{"a seat that left is present", "SeatThatLeftDoesNotHoldUpTheOldGame"},
	{"the epoch is handed on", "EpochIsNotHandedOn"},
	{"begin before all have joined", "GameWaitsForAllInvited"},
	{"exit right after the last move", "LastMoverLingers"},
	{"a commit needs no receipts", "NobodyCanDeclareACommit"},
	{"any token is voted for", "NobodyCanMoveForTheHolder ARefusedMoveCostsItsMoverTheToken"},
	{"a game may be joined after its steps", "NobodyJoinsAGameOfWhichItHasSeenAStep"},
	{"a start has no premise", "StaleStartEndsNoGame Simulation"},
	{"any key has a seat's place", "ChangedKeyPlaysFromTheNextGame"},

	{"the first heard of keeps a name", "LowerKeyKeepsAName Simulation"},
	{"a merge checks no names", "LowerKeyKeepsAName Simulation"},
	{"there is no cap", "FullRings"},
	{"an entry never changes", "Simulation"},
	{"a key is admitted only once", "NewcomerKilledInMidJoinTriesAgain Simulation"},
	{"only known keys are met", "NewcomerOutlivesItsInviter"},
	{"all rosters number alike", "Simulation"},
	{"play follows one's own numbers", "OrderOfPlayIsTheStarters Simulation"},
	{"one's own numbers break ties", "AllSeatsRankTwoEpochsOfOneNumberAlike"},
	{"a seat that quit returns unasked", "ReturningSeatOustsNobody"},
	{"a start ignores late news", "StartCarriesOnFromEveryMembersLastGame"},
	{"no name is kept", "NameThatHasPlayedStaysWithItsKey FloodOustsNobodyWhoHasPlayedAndNamesItsSponsor"},
	{"anyone signs an entry", "OnlyItsOwnerCanSayThatASeatHasQuit"},
	{"anyone is entered", "FloodOustsNobodyWhoHasPlayedAndNamesItsSponsor"},
}

// TestMutants shows that the tests can fail. The compiler is given the bugs as an overlay,
// so the machine that ships has no switch that could turn one on.
func TestMutants(t *testing.T) {
	if !*runMutants {
		t.Skip("run it with -mutants")
	}
	binary, verdict := buildMutants(t), regexp.MustCompile(`(schedule|seed) \d+[,:].*`)
	run := func(bug, test, schedules string) ([]byte, error) {
		cmd := exec.CommandContext(t.Context(), binary, "-test.run="+test, "-test.skip=Mutants|FairGames", "-schedules="+schedules)
		cmd.Env = append(os.Environ(), "RING_BUG="+bug)
		return cmd.CombinedOutput()
	}
	if out, err := run("none", ".", "20"); err != nil {
		t.Fatalf("with no bug: %v\n%s", err, out)
	}
	for _, m := range mutants {
		for test := range strings.FieldsSeq(m.caughtBy) {
			out, err := run(m.bug, "^Test"+test+"$", "2000")
			if err == nil || !verdict.Match(out) {
				t.Errorf("Test%s did not catch %q:\n%s", test, m.bug, out)
			}
			t.Logf("%s: Test%s: %.160s", m.bug, test, verdict.Find(out))
		}
	}
}

// buildMutants returns this package's test binary, with the mutants' functions in place of
// those of the same names.
func buildMutants(t *testing.T) string {
	t.Helper()
	const source = "testdata/mutants.go"
	dir, files := t.TempDir(), token.NewFileSet()
	parse := func(path string) *ast.File {
		file, err := parser.ParseFile(files, path, nil, 0)
		must(t, err)
		return file
	}
	replaced, overlay := functions(parse(source)), map[string]string{"mutants.go": source}
	paths, err := filepath.Glob("*.go")
	must(t, err)
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file := parse(path)
		for name, f := range functions(file) {
			if replaced[name] != nil {
				f.Name.Name = "right_" + f.Name.Name
			}
		}
		var edited bytes.Buffer
		must(t, format.Node(&edited, files, file))
		overlay[path] = filepath.Join(dir, path)
		must(t, os.WriteFile(overlay[path], edited.Bytes(), 0o600))
	}
	mapping, err := json.Marshal(map[string]map[string]string{"Replace": overlay})
	must(t, err)
	mappingPath, binary := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "mutants.exe")
	must(t, os.WriteFile(mappingPath, mapping, 0o600))
	if out, err := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-overlay", mappingPath, "-o", binary).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary
}

// functions returns those of a file, by receiver and name.
func functions(file *ast.File) map[string]*ast.FuncDecl {
	found := map[string]*ast.FuncDecl{}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok {
			name := f.Name.Name
			if f.Recv != nil {
				name = types.ExprString(f.Recv.List[0].Type) + "." + name
			}
			found[name] = f
		}
	}
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
