package store

import (
	"bytes"
	"cmp"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/games/games/quiz"
)

// The scores file has one JSON record a line, and is only ever added to.
const (
	scoresName    = "scores.jsonl"
	scoresVersion = 1
)

// A Score is the result of one ladder game.
type Score struct {
	Name     string       `json:"name"`
	Rules    string       `json:"rules"`
	Bank     string       `json:"bank"`
	Prize    int64        `json:"prize"`
	Currency string       `json:"currency"`
	Outcome  quiz.Outcome `json:"outcome"`
	Date     time.Time    `json:"date"`
	// Right counts the right answers. The oldest records do not have it.
	Right *int `json:"right,omitzero"`
}

type scoreRecord struct {
	Version int `json:"version"`
	Score
}

func (r scoreRecord) valid() bool {
	ended := r.Outcome == quiz.Won || r.Outcome == quiz.Stopped || r.Outcome == quiz.Lost
	return r.Version == scoresVersion && ended && r.Prize >= 0
}

// Compare ranks the better score first: by prize, then by right answers.
func (s Score) Compare(other Score) int {
	right := func(s Score) int { return *cmp.Or(s.Right, new(0)) }
	return cmp.Or(cmp.Compare(other.Prize, s.Prize), cmp.Compare(right(other), right(s)))
}

// AddScore records a score in the folder dir.
func AddScore(dir string, s Score) error {
	return appendJSON(filepath.Join(dir, scoresName), scoreRecord{scoresVersion, s})
}

// Scores returns the scores in the folder dir, oldest first, and the number
// of records that are damaged or of a newer version.
func Scores(dir string) (scores []Score, unread int, err error) {
	data, err := readJSONL(filepath.Join(dir, scoresName))
	if err != nil {
		return nil, 0, err
	}
	for line := range jsonLines(data) {
		var record scoreRecord
		if json.Unmarshal(line, &record) == nil && record.valid() {
			scores = append(scores, record.Score)
		} else if len(bytes.TrimSpace(line)) > 0 {
			unread++
		}
	}
	return scores, unread, nil
}
