package class

import (
	"errors"
	"time"

	"github.com/games/games/quiz"
)

// A journal has one JSON object a line: a header, each picture and question of
// the plan, the header again in case the first is lost, and then a record for
// each change.
const journalVersion = 2

// errUnreadable is a journal that has lost its header, or is of a newer version.
var errUnreadable = errors.New("class: unreadable journal")

type header struct {
	Version int          `json:"version"`
	Date    time.Time    `json:"date"`
	Bank    string       `json:"bank"`
	PIN     string       `json:"pin"`
	Pass    string       `json:"pass"`
	Listen  string       `json:"listen"`
	URL     string       `json:"url,omitzero"`
	Millis  int64        `json:"ms,omitzero"`
	Speed   bool         `json:"speed,omitzero"`
	Teams   int          `json:"teams,omitzero"`
	Decimal quiz.Decimal `json:"decimal,omitzero"`
	// Planned counts the plan's questions.
	Planned   int       `json:"planned"`
	Sitting   Sitting   `json:",embed"`
	SelfPaced *Pacing   `json:"self_paced,omitzero"`
	Versions  []Version `json:"versions,omitempty"`
}

func newHeader(p Plan) header {
	return header{
		Version: journalVersion, Date: p.Date, Bank: p.Bank, PIN: p.PIN, Pass: p.Pass, Listen: p.Listen, URL: p.URL,
		Millis: p.Rules.Time.Milliseconds(), Speed: p.Rules.Speed, Teams: p.Rules.Teams, Decimal: p.Rules.Decimal, Planned: len(p.Questions),
		Sitting: p.Sitting, Versions: p.Versions, SelfPaced: p.SelfPaced,
	}
}

// plan has room for the questions, which are in records of their own.
func (h header) plan() Plan {
	return Plan{
		Date: h.Date, Bank: h.Bank, PIN: h.PIN, Pass: h.Pass, Listen: h.Listen, URL: h.URL, Questions: make([]quiz.Item, h.Planned),
		Rules:   quiz.RoomRules{Time: time.Duration(h.Millis) * time.Millisecond, Speed: h.Speed, Teams: h.Teams, Decimal: h.Decimal},
		Sitting: h.Sitting, Versions: h.Versions, SelfPaced: h.SelfPaced,
	}
}

type action string

const (
	doPicture  action = "picture"
	doQuestion action = "question"
	doJoin     action = "join"
	doRename   action = "rename"
	doAnswer   action = "answer"
	doAsk      action = "ask"
	doRemove   action = "remove"
	doReveal   action = "reveal"
	doEnd      action = "end"
	doKick     action = "kick"
	doRestore  action = "restore"
	doRelease  action = "release"
	doLock     action = "lock"
	doUnlock   action = "unlock"
	doHide     action = "hide"
	doShow     action = "show"
	doAddress  action = "address"
	doAccept   action = "accept"

	// These are a self-paced test's.
	doStart   action = "start"
	doBegin   action = "begin"
	doRespond action = "respond"
	doSubmit  action = "submit"
	doExtend  action = "extend"
	doReopen  action = "reopen"
	doClose   action = "close"
	doTick    action = "tick"
)

// A record is one change to a game. It names its player and numbers its
// question, so that losing a line cannot give an answer to someone else.
type record struct {
	Do       action        `json:"do"`
	Name     string        `json:"name,omitzero"`
	Number   int           `json:"number,omitzero"`
	Response quiz.Response `json:"response,omitzero"`
	// Millis is how long after its question an answer came or, in a self-paced test,
	// its clock's reading. More is the time that a pupil is given.
	Millis int64 `json:"ms,omitzero"`
	More   int64 `json:"more_ms,omitzero"`
	// Digest is of a joining player's token, and To is a renamed one's new name.
	Digest string `json:"digest,omitzero"`
	To     string `json:"to,omitzero"`
	// Drop, on an ask or the end, leaves the question that was open uncounted.
	Drop bool `json:"drop,omitzero"`
	// Places are those of the options that a lifeline has removed.
	Places []int      `json:"places,omitzero"`
	URL    string     `json:"url,omitzero"`
	Item   *quiz.Item `json:"item,omitzero"`
	Hash   string     `json:"hash,omitzero"`
	Data   []byte     `json:"data,omitzero"`
}

// questionRecords returns those that store an item, after the pictures that are
// not in stored yet.
func questionRecords(number int, item quiz.Item, stored map[string][]byte) (records []record) {
	for _, p := range quiz.Pictures(item.Question.Texts()...) {
		if stored[p.Hash] == nil {
			stored[p.Hash] = p.Data
			records = append(records, record{Do: doPicture, Hash: p.Hash, Data: p.Data})
		}
	}
	return append(records, record{Do: doQuestion, Number: number, Item: &item})
}

func (h header) isValid(version int) bool {
	return h.Version == version && h.Teams <= MaxTeams && isPIN(h.PIN)
}
