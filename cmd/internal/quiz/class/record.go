package class

import (
	"bytes"
	"errors"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/games/games/quiz"
)

// A journal has one JSON object a line: a header, then a record for each change.
const journalVersion = 1

// MaxTeams is the most teams that a game may have.
const MaxTeams = 20

// ErrUnreadable is a journal whose header is damaged, or of a newer version.
var ErrUnreadable = errors.New("class: unreadable journal")

type header struct {
	Version   int             `json:"version"`
	Date      time.Time       `json:"date"`
	Bank      string          `json:"bank"`
	PIN       string          `json:"pin"`
	Listen    string          `json:"listen"`
	URL       string          `json:"url,omitzero"`
	Millis    int64           `json:"ms,omitzero"`
	Speed     bool            `json:"speed,omitzero"`
	Teams     int             `json:"teams,omitzero"`
	Questions []savedQuestion `json:"questions"`
}

func newHeader(p Plan) header {
	h := header{
		Version: journalVersion, Date: p.Date, Bank: p.Bank, PIN: p.PIN, Listen: p.Listen, URL: p.URL,
		Millis: p.Rules.Time.Milliseconds(), Speed: p.Rules.Speed, Teams: p.Rules.Teams,
	}
	for _, q := range p.Questions {
		h.Questions = append(h.Questions, saveQuestion(q))
	}
	return h
}

func readHeader(line []byte) (Plan, error) {
	var h header
	if json.Unmarshal(line, &h) != nil || h.Version != journalVersion || h.Teams > MaxTeams || !isPIN(h.PIN) {
		return Plan{}, ErrUnreadable
	}
	p := Plan{
		Date: h.Date, Bank: h.Bank, PIN: h.PIN, Listen: h.Listen, URL: h.URL,
		Rules: quiz.RoomRules{Time: time.Duration(h.Millis) * time.Millisecond, Speed: h.Speed, Teams: h.Teams},
	}
	for _, q := range h.Questions {
		if !q.valid() {
			return Plan{}, ErrUnreadable
		}
		p.Questions = append(p.Questions, q.item())
	}
	return p, nil
}

type action string

const (
	doJoin    action = "join"
	doAnswer  action = "answer"
	doAsk     action = "ask"
	doReveal  action = "reveal"
	doEnd     action = "end"
	doKick    action = "kick"
	doRelease action = "release"
	doLock    action = "lock"
	doUnlock  action = "unlock"
	doHide    action = "hide"
	doShow    action = "show"
	doAddress action = "address"
)

// A record is one change to a game. It names its player and numbers its
// question, so that losing a line cannot give an answer to someone else.
type record struct {
	Do     action `json:"do"`
	Name   string `json:"name,omitzero"`
	Digest string `json:"digest,omitzero"`
	Number int    `json:"number,omitzero"`
	Answer string `json:"answer,omitzero"`
	// Millis is how long after its question an answer came.
	Millis   int64          `json:"ms,omitzero"`
	Question *savedQuestion `json:"question,omitzero"`
	URL      string         `json:"url,omitzero"`
}

type savedQuestion struct {
	Text        string   `json:"text"`
	Options     []string `json:"options"`
	Answer      string   `json:"answer"`
	Explanation string   `json:"explanation,omitzero"`
}

func saveQuestion(item quiz.Item) savedQuestion {
	shown := item.Shown()
	return savedQuestion{shown.Text, shown.Options, quiz.Letter(item.KeyPlace()), item.Question.Explanation.String()}
}

func (s savedQuestion) valid() bool { return s.item().Question.Answer.Validate() == nil }

func (s savedQuestion) item() quiz.Item {
	q := quiz.NewChoice(s.Text, quiz.PlaceOf(s.Answer), s.Options...)
	q.Explanation = quiz.Plain(s.Explanation)
	return quiz.Item{Question: q}
}

func encodeLines[T header | record](values ...T) ([]byte, error) {
	var lines bytes.Buffer
	encoder := jsontext.NewEncoder(&lines, jsontext.AllowInvalidUTF8(true))
	for i := range values {
		if err := json.MarshalEncode(encoder, &values[i]); err != nil {
			return nil, err
		}
	}
	return lines.Bytes(), nil
}

// contents is what a journal holds.
type contents struct {
	plan    Plan
	records []record
	// size leaves out a last line that a kill cut short. That is no damage, as
	// nobody was told that it had been saved.
	size    int64
	damaged int
	// noNewline is set if the last line is whole, but lacks its newline.
	noNewline bool
}

func decode(data []byte) (contents, error) {
	if lastLine := bytes.LastIndexByte(data, '\n') + 1; !jsontext.Value(data[lastLine:]).IsValid() {
		data = data[:lastLine]
	}
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	plan, err := readHeader(bytes.TrimPrefix(first, []byte("\ufeff")))
	if err != nil {
		return contents{}, err
	}
	c := contents{plan: plan, size: int64(len(data)), noNewline: !bytes.HasSuffix(data, []byte("\n"))}
	for line := range bytes.Lines(rest) {
		var r record
		if json.Unmarshal(line, &r) == nil {
			c.records = append(c.records, r)
		} else if len(bytes.TrimSpace(line)) > 0 {
			c.damaged++
		}
	}
	return c, nil
}
