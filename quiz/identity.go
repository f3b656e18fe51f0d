package quiz

import (
	"slices"
	"strings"
)

// Identity is the text by which a question is known in any bank, whatever its
// layout and the order of its options. Its hash is stored.
func (q Question) Identity() string { return q.identity(plainWriter{identity: true}) }

// FormerIdentity is the identity under which answers were stored while texts were
// plain, if the bank has blank lines round its code, tables and lists, as Markdown
// does. It is "" if that is no different.
func (q Question) FormerIdentity() string {
	hasBlock := func(t Text) bool { return slices.ContainsFunc(t, func(n Node) bool { return n.Kind.IsBlock() }) }
	if !hasBlock(q.Passage) && !hasBlock(q.Stem) && !slices.ContainsFunc(q.Answer.Form().Options, hasBlock) {
		return ""
	}
	if former := q.identity(plainWriter{identity: true, spaced: true}); former != q.Identity() {
		return former
	}
	return ""
}

func (q Question) identity(w plainWriter) string {
	write := func(t Text) string {
		if t.IsPlain() {
			return t.String()
		}
		return w.text(t)
	}
	parts := keyParts(q.Answer, write)
	if kind := q.Kind(); kind != KindChoice {
		parts = append(parts, string(kind))
	}
	return q.plain(write) + "\x00" + strings.Join(parts, "\x00")
}

// keyParts spells out an answer's key, in a way that no shuffling changes.
func keyParts(a Answer, write func(Text) string) (parts []string) {
	form, key := a.Form(), a.Key()
	for _, option := range key.Options {
		parts = append(parts, write(form.Options[option]))
	}
	switch a := a.(type) {
	case Multiple:
		slices.Sort(parts)
	case Matching:
		for i, prompt := range a.Prompts {
			parts[i] += "\x00" + write(prompt)
		}
	case Typed, Numeric:
		parts = []string{written(key, DecimalPoint)}
	case Gaps:
		for _, gap := range a {
			parts = append(parts, keyParts(gap, write)...)
		}
	}
	return parts
}
