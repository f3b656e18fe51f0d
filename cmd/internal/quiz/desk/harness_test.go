package desk

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"
	gocmp "github.com/google/go-cmp/cmp"

	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/roll"
	"github.com/games/games/quiz"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func expect[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := gocmp.Diff(want, got); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// A teacher makes a page's requests of a desk with nothing stored.
type teacher struct {
	*Desk
	tb testing.TB
}

func newTeacher(tb testing.TB) teacher {
	tb.Helper()
	d, err := Serve(Config{Printer: i18n.New(i18n.English), DataDir: tb.TempDir()})
	must(tb, err)
	tb.Cleanup(d.Close)
	return teacher{d, tb}
}

type response struct {
	tb     testing.TB
	status int
	body   []byte
}

func (t teacher) request(method, route, contentType string, body []byte) response {
	t.tb.Helper()
	r, err := http.NewRequestWithContext(t.tb.Context(), method, t.Link+"api/"+route, bytes.NewReader(body))
	must(t.tb, err)
	r.Header.Set("Content-Type", contentType)
	reply, err := http.DefaultClient.Do(r)
	must(t.tb, err)
	body, err = io.ReadAll(reply.Body)
	must(t.tb, cmp.Or(err, reply.Body.Close()))
	return response{t.tb, reply.StatusCode, body}
}

func (t teacher) get(route string) response {
	t.tb.Helper()
	return t.request(http.MethodGet, route, "", nil)
}

func send[In any](t teacher, method, route string, in In) response {
	t.tb.Helper()
	body, err := json.Marshal(in)
	must(t.tb, err)
	return t.request(method, route, "application/json", body)
}

// drop uploads files, by their paths.
func (t teacher) drop(route string, files map[string][]byte) response {
	t.tb.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(t.tb, form.WriteField(url.PathEscape(name), string(files[name])))
	}
	must(t.tb, form.Close())
	return t.request(http.MethodPost, route, form.FormDataContentType(), body.Bytes())
}

func (r response) ok() []byte {
	r.tb.Helper()
	if r.status != http.StatusOK {
		r.tb.Fatalf("status %d: %s", r.status, r.body)
	}
	return r.body
}

func as[Out any](r response) (out Out) {
	r.tb.Helper()
	must(r.tb, json.Unmarshal(r.ok(), &out))
	return out
}

func (r response) refused(status int, words string) {
	r.tb.Helper()
	if r.status != status || !bytes.Contains(r.body, []byte(words)) {
		r.tb.Errorf("got %d %s, want %d with %q", r.status, r.body, status, words)
	}
}

func zipOf(tb testing.TB, files map[string][]byte) []byte {
	tb.Helper()
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, data := range files {
		w, err := archive.Create(name)
		must(tb, err)
		_, err = w.Write(data)
		must(tb, err)
	}
	must(tb, archive.Close())
	return content.Bytes()
}

// sums returns questions whose second option is right.
func sums(n int) (questions []quiz.Question) {
	for i := range n {
		stem := fmt.Sprintf("A train that has covered %d km goes 2 km further. How far has it come in all?", i)
		questions = append(questions, quiz.NewChoice(stem, 1, fmt.Sprint(i+1, " km"), fmt.Sprint(i+2, " km"), fmt.Sprint(i+3, " km"), fmt.Sprint(i+4, " km")))
	}
	return questions
}

func (t teacher) addClass(name string, size int) {
	t.tb.Helper()
	edit := classEdit{Name: name}
	for i := range size {
		edit.List = append(edit.List, roll.Pupil{Name: fmt.Sprint("Pupil ", i+1, " of ", name)})
	}
	send(t, http.MethodPut, "classes", edit).ok()
}

// addSitting stores a test of sums, in which pupil n has the first n right.
func (t teacher) addSitting(className, title string, questions int) (id string) {
	t.tb.Helper()
	sitting, err := class.NewSitting(t.DataDir, className, title, "en")
	must(t.tb, err)
	plan := class.Plan{Sitting: sitting, Versions: []class.Version{nil}}
	for i, q := range sums(questions) {
		plan.Questions, plan.Versions[0] = append(plan.Questions, quiz.Item{Question: q}), append(plan.Versions[0], class.Placed{Index: i})
	}
	id, err = class.Print(t.DataDir, plan)
	must(t.tb, err)
	var papers []class.Mark
	for _, pupil := range sitting.Class.Pupils {
		paper := class.Mark{Do: class.MarkPaper, Pupil: pupil}
		for i, item := range plan.Questions {
			given, err := item.Read(quiz.Reply{Text: map[bool]string{true: "B", false: "A"}[i < pupil.Number]}, quiz.DecimalPoint)
			must(t.tb, err)
			paper.Answers = append(paper.Answers, class.PaperAnswer{Response: given})
		}
		papers = append(papers, paper)
	}
	must(t.tb, class.AddMarks(t.DataDir, id, papers...))
	return id
}
