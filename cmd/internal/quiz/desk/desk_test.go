package desk

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/paper"
	"github.com/games/games/cmd/internal/quiz/results"
	"github.com/games/games/cmd/internal/quiz/shelf"
	"github.com/games/games/quiz"
	"github.com/games/games/quiz/bank"
	"github.com/games/games/quiz/quiztest"
)

// storedBank is the part of a bankView that a page sends back.
type storedBank struct {
	Name     string `json:"name"`
	Revision int    `json:"revision"`
	Drafts   []struct {
		Draft   shelf.Draft `json:"draft"`
		Problem string      `json:"problem"`
	} `json:"drafts"`
}

func (t teacher) bring(files map[string][]byte) (route string, _ storedBank) {
	t.tb.Helper()
	route = "banks/" + as[idBody](t.drop("banks/files", files)).ID
	return route, as[storedBank](t.get(route))
}

var pictured = map[string][]byte{
	"Cells/cells.md":     []byte("1. What is this? ![a cell](img/cell.png)\n*a) A cell\nb) A rock\n"),
	"Cells/img/cell.png": quiztest.Picture(color.Black).Data,
}

func TestAFolderAndItsZipAreTheSameBank(t *testing.T) {
	desk := newTeacher(t)
	_, folder := desk.bring(pictured)
	_, zipped := desk.bring(map[string][]byte{"Cells.zip": zipOf(t, pictured)})
	for _, b := range []storedBank{folder, zipped} {
		expect(t, "the name", b.Name, "Cells")
		expect(t, "the questions", len(b.Drafts), 1)
		expect(t, "the problem", b.Drafts[0].Problem, "")
		expect(t, "the text", b.Drafts[0].Draft.Record.Question.String(), folder.Drafts[0].Draft.Record.Question.String())
	}
}

func TestAQuestionWithNoKeyIsGivenOne(t *testing.T) {
	desk := newTeacher(t)
	route, b := desk.bring(map[string][]byte{"test.txt": []byte("1. One and one?\na) 1\n*b) 2\n\n2. Two and two?\na) 4\nb) 5\n")})
	expect(t, "the problem", b.Drafts[1].Problem, "Which option is right?")
	if saved := desk.get(route + "/formats/gift").ok(); bytes.Contains(saved, []byte("Two and two")) {
		t.Errorf("a question with no key was saved:\n%s", saved)
	}
	mended := b.Drafts[1].Draft
	mended.Record = quiz.NewChoice("Two and two?", 0, "4", "5").Record()
	edit := shelf.Edit{Revision: b.Revision, Order: []string{mended.Key, b.Drafts[0].Draft.Key}, Put: []shelf.Draft{mended}}
	send(desk, http.MethodPut, route, edit).ok()
	if saved := desk.get(route + "/formats/gift").ok(); !bytes.Contains(saved, []byte("=4")) {
		t.Errorf("the new key was not saved:\n%s", saved)
	}

	// A second tab still has the older revision.
	send(desk, http.MethodPut, route, shelf.Edit{Revision: b.Revision}).refused(http.StatusConflict, "another window")
	expect(t, "the questions", len(as[storedBank](desk.get(route)).Drafts), 2)
}

func TestABankIsSavedInEveryFormat(t *testing.T) {
	desk := newTeacher(t)
	var content bytes.Buffer
	must(t, bank.Write(&content, "json", append(quiztest.Kinds(), quiztest.Rich()), bank.WriteOptions{}))
	route, _ := desk.bring(map[string][]byte{"kinds.json": content.Bytes()})
	for _, format := range as[[]formatView](desk.get(route + "/formats")) {
		if desk.Messages("desk.")["desk.format."+format.Name] == "" {
			t.Errorf("the page has no name for %s", format.Name)
		}
		saved := desk.get(route + "/formats/" + format.Name).ok()
		if len(format.Losses) == 0 && format.Name != "anki" {
			again, _ := desk.bring(map[string][]byte{"kinds." + format.Ending: saved})
			expect(t, format.Name, string(desk.get(again+"/formats/json").ok()), content.String())
		}
	}
}

func TestBadUploadsAreRefusedAndLeaveNothing(t *testing.T) {
	temporary := t.TempDir()
	desk := newTeacher(t)
	t.Setenv("TMPDIR", temporary)
	crowd := map[string][]byte{}
	for i := range maxUploadFiles + 1 {
		crowd[strconv.Itoa(i)] = nil
	}
	for words, files := range map[string]map[string][]byte{
		"No file came":          nil,
		"No question was found": {"notes.txt": []byte("Buy chalk.")},
		"will not do":           {"../bank.txt": []byte("x")},
		"for a file's name":     {"a.zip": zipOf(t, map[string][]byte{"../../bank.txt": []byte("x")})},
		"no zip":                {"a.zip": []byte("PK")},
		"5,000 files":           crowd,
	} {
		desk.drop("banks/files", files).refused(http.StatusBadRequest, words)
	}
	desk.request(http.MethodPost, "pictures", "", []byte("%PDF-1.7")).refused(http.StatusBadRequest, "PNG or JPEG")
	desk.request(http.MethodPost, "pictures", "", make([]byte, 20<<20+1)).refused(http.StatusRequestEntityTooLarge, "20 MiB")
	desk.get("banks/..%2Fscores").refused(http.StatusNotFound, "no longer there")
	for _, folder := range []string{temporary, desk.DataDir} {
		left, err := os.ReadDir(folder)
		must(t, err)
		expect(t, "files in "+folder, len(left), 0)
	}
}

func TestAMarkIsOfferedForTheTestsOtherSittings(t *testing.T) {
	desk := newTeacher(t)
	desk.addClass("9A", 2)
	desk.addClass("9B", 2)
	first, second, other := desk.addSitting("9A", "Test 1", 4), desk.addSitting("9B", "test 1", 4), desk.addSitting("9B", "Test 2", 4)
	annul := markRequest{Request: results.Request{Do: class.MarkAnnul, Number: 4}}
	expect(t, "the others", len(as[markReply](send(desk, http.MethodPost, "sittings/"+first+"/marks", annul)).Elsewhere), 1)
	send(desk, http.MethodPost, "sittings/"+first+"/marks/elsewhere", annul).ok()
	for id, want := range map[string]bool{first: true, second: true, other: false} {
		book, err := desk.open(id)
		must(t, err)
		expect(t, "annulled in "+id, book.Questions[3].Annulled, want)
	}
}

func TestABackupOpensOnAnotherComputer(t *testing.T) {
	school, home := newTeacher(t), newTeacher(t)
	route, _ := school.bring(pictured)
	school.addClass("9A", 3)
	id := school.addSitting("9A", "Test 1", 4)
	must(t, os.WriteFile(filepath.Join(school.DataDir, "scores.jsonl"), []byte("{}\n"), 0o600))
	carry := func(message string) {
		t.Helper()
		expect(t, "the message", as[messageBody](home.drop("backup", map[string][]byte{"copy.zip": school.get("backup").ok()})).Message, message+" Nothing here was lost.")
		for _, route := range []string{route + "/formats/json", "classes", "sittings/" + id, "term?class=9A"} {
			expect(t, route, string(home.get(route).ok()), string(school.get(route).ok()))
		}
	}
	carry("3 items were added.")
	carry("0 items were added.")
	must(t, class.AddMarks(school.DataDir, id, class.Mark{Do: class.MarkAnnul, Number: 1}))
	carry("1 item was added.")
	if _, err := os.Stat(filepath.Join(home.DataDir, "scores.jsonl")); err == nil {
		t.Error("the copy has the scores, which are not the teacher's")
	}

	// What was marked differently on each is kept twice.
	must(t, class.AddMarks(school.DataDir, id, class.Mark{Do: class.MarkAnnul, Number: 2}))
	must(t, class.AddMarks(home.DataDir, id, class.Mark{Do: class.MarkAnnul, Number: 3}))
	home.drop("backup", map[string][]byte{"copy.zip": school.get("backup").ok()}).ok()
	expect(t, "the sittings", len(class.IDs(home.DataDir)), 2)
	home.drop("backup", map[string][]byte{"a.zip": zipOf(t, pictured)}).refused(http.StatusBadRequest, "no file that the desk saved")
}

func TestATermCannotEndBeforeItBegins(t *testing.T) {
	desk := newTeacher(t)
	desk.addClass("9A", 1)
	desk.get("term?class=9A&from=2026-02-01&to=2026-02-01").ok()
	desk.get("term?class=9A&from=2026-02-02&to=2026-02-01").refused(http.StatusBadRequest, "cannot be after")
}

func TestAnUnreadableSittingDoesNotShiftThePagesOfTheList(t *testing.T) {
	desk := newTeacher(t)
	desk.addClass("9A", 1)
	var newest string
	for range sittingsAtOnce + 1 {
		newest = desk.addSitting("9A", "Test", 1)
	}
	marks := filepath.Join(class.Folder(desk.DataDir), newest+".marks")
	must(t, errors.Join(os.Remove(marks), os.Mkdir(marks, 0o700)))
	first := as[sittingList](desk.get("sittings"))
	second := as[sittingList](desk.get(fmt.Sprint("sittings?skip=", first.Next)))
	expect(t, "the pages", []int{len(first.Sittings), len(first.Unreadable), len(second.Sittings), second.Next}, []int{sittingsAtOnce - 1, 1, 1, 0})
}

func TestAPaperIsConfirmedIfItsPupilHasSatTheTest(t *testing.T) {
	desk := newTeacher(t)
	desk.addClass("9A", 1)
	desk.addClass("9B", 1)
	older, newer := desk.addSitting("9A", "Test 1", 2), desk.addSitting("9A", "test 1", 2)
	desk.addSitting("9A", "Test 2", 2)
	desk.addSitting("9B", "Test 1", 2)
	mark := func(id string, do class.MarkKind) {
		send(desk, http.MethodPost, "sittings/"+id+"/marks", results.Request{Do: do, Pupil: "1"}).ok()
	}
	enter := func(id string, confirmed bool) paperReply {
		return as[paperReply](send(desk, http.MethodPost, "papers/"+id, paperRequest{paper.Paper{Pupil: "1", Answers: []string{"B", "B"}}, confirmed}))
	}
	expectGrade := func(want string) {
		t.Helper()
		expect(t, "the grade", as[termView](desk.get("term?class=9A")).Lines[1][2], want)
	}
	says := func(texts []string, words string) {
		t.Helper()
		if len(texts) != 1 || !strings.Contains(texts[0], words) {
			t.Errorf("got %q, want %q", texts, words)
		}
	}
	mark(newer, class.MarkRemovePaper)
	says(enter(newer, false).Confirm.Conflicts, "(grade: 50). In the term, this paper takes the place")
	expectGrade("50")
	enter(newer, true)
	expectGrade("100")
	mark(older, class.MarkRemovePaper)
	sheet := map[string][]byte{"papers.csv": []byte("number,answers\n1,AA\n")}
	says(as[[]paper.Outcome](desk.drop("papers/"+older+"/sheet", sheet))[0].Warnings, "does not count this paper")
	mark(newer, class.MarkRemovePaper)
	expectGrade("0")
	mark(older, class.MarkExclude)
	expect(t, "the papers stored unasked", len(enter(newer, false).Outcomes), 1)
}
