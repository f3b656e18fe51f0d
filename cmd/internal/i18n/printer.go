// Package i18n words things for people, in English or Brazilian Portuguese.
//
// A message key is "area.name". Each area is one file of the language's
// catalogue, read when it is first needed so that start-up pays only for what
// it shows. In a message, {1} to {9} stand for the arguments and {n} for the
// count that chose between "name.one" and "name.other".
package i18n

import (
	"cmp"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/games/games/assets"
)

// A Printer writes messages and numbers in one language. It is safe for
// concurrent use.
type Printer struct {
	lang    Lang
	numbers *message.Printer

	mu    sync.Mutex
	areas map[string]map[string]string
}

// New returns a Printer for lang.
func New(lang Lang) *Printer {
	return &Printer{lang: lang, numbers: message.NewPrinter(language.Make(string(lang))), areas: map[string]map[string]string{}}
}

// Lang returns the Printer's language.
func (p *Printer) Lang() Lang { return p.lang }

// T returns the message for key with its arguments filled in.
func (p *Printer) T(key string, args ...string) string {
	return fill(p.lookup(key), args)
}

// N is T for a message that has a singular and a plural.
func (p *Printer) N(key string, n int, args ...string) string {
	form := ".other"
	if n == 1 {
		form = ".one"
	}
	return fill(strings.ReplaceAll(p.lookup(key+form), "{n}", p.Int(n)), args)
}

// Messages returns the unfilled messages of some areas, such as "phone.", by
// their whole keys. They are for a page, which fills their named slots itself.
func (p *Printer) Messages(areas ...string) map[string]string {
	all := map[string]string{}
	for _, area := range areas {
		messages, _ := readArea(p.lang, strings.TrimSuffix(area, "."))
		for name, message := range messages {
			all[area+name] = message
		}
	}
	return all
}

// lookup falls back on the key itself: a gap in the catalogue is a failing
// test, and no reason to end somebody's game.
func (p *Printer) lookup(key string) string {
	area, name, _ := strings.Cut(key, ".")
	p.mu.Lock()
	defer p.mu.Unlock()
	messages, loaded := p.areas[area]
	if !loaded {
		messages, _ = readArea(p.lang, area)
		p.areas[area] = messages
	}
	return cmp.Or(messages[name], key)
}

func readArea(lang Lang, area string) (map[string]string, error) {
	data, err := fs.ReadFile(assets.Messages(string(lang)), area+".json")
	if err != nil {
		return nil, err
	}
	var messages map[string]string
	err = json.Unmarshal(data, &messages)
	return messages, err
}

// fill makes one pass, so braces inside an argument stay as they are.
func fill(template string, args []string) string {
	var pairs []string
	for i, arg := range args {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", arg)
	}
	return strings.NewReplacer(pairs...).Replace(template)
}
