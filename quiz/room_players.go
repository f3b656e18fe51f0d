package quiz

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	maxPlayers    = 2000
	maxNameLength = 24
)

type roomPlayer struct {
	name string
	// team counts from 1, and is zero without teams.
	team int
	// entries has one for each question, up to the last that was answered.
	entries      []Entry
	score, right int
	released     bool
}

func (p *roomPlayer) entry(number int) Entry {
	if number > len(p.entries) {
		return Entry{}
	}
	return p.entries[number-1]
}

func (r *Room) player(name string) *roomPlayer { return r.byKey[nameKey(name)] }

// Join admits a player to the smallest team, at any time before the end, and
// returns the name as it is to be shown. Names that differ only in case,
// accents or spacing are the same name.
func (r *Room) Join(name string) (string, error) {
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	switch p := r.player(name); {
	case !validName(name):
		return "", ErrBadName
	case p != nil && p.released:
		p.released = false
		return p.name, nil
	case r.locked, r.phase == PhaseEnd:
		return "", ErrRoomLocked
	case p != nil:
		return "", ErrNameTaken
	case len(r.players) == maxPlayers:
		return "", ErrRoomFull
	}
	p := &roomPlayer{name: name}
	r.assignTeam(p)
	r.players, r.byKey[nameKey(name)] = append(r.players, p), p
	return name, nil
}

// assignTeam puts a player who has no score yet in the first of the smallest teams.
func (r *Room) assignTeam(p *roomPlayer) {
	if len(r.teams) > 0 {
		smallest := slices.MinFunc(r.teams, bySize)
		p.team = 1 + slices.Index(r.teams, smallest)
		r.teams[p.team-1].size++
	}
}

func bySize(a, b teamTotal) int { return cmp.Compare(a.size, b.size) }

// Lock keeps newcomers out, or lets them in again.
func (r *Room) Lock(locked bool) { r.locked = locked }

// Release lets the next to join under a player's name take over that player,
// even if the room is locked or full. It returns the name as it is shown.
func (r *Room) Release(name string) (string, error) {
	p := r.player(name)
	if p == nil {
		return "", ErrNoSuchPlayer
	}
	p.released = true
	return p.name, nil
}

// Kick removes a player and their answers, and returns the name as it was
// shown. In the lobby the teams are then made even again.
func (r *Room) Kick(name string) (string, error) {
	p := r.player(name)
	if p == nil {
		return "", ErrNoSuchPlayer
	}
	delete(r.byKey, nameKey(name))
	r.players = slices.DeleteFunc(r.players, func(other *roomPlayer) bool { return other == p })
	for i, entry := range p.entries {
		r.polls[i].count(entry, -1)
	}
	r.tally()
	if r.phase == PhaseLobby && len(r.teams) > 0 {
		r.evenTeams()
	}
	return p.name, nil
}

// evenTeams moves the newest member of a team that is two larger than another.
func (r *Room) evenTeams() {
	smallest := slices.MinFunc(r.teams, bySize)
	for _, p := range slices.Backward(r.players) {
		if team := &r.teams[p.team-1]; team.size > smallest.size+1 {
			team.size--
			r.assignTeam(p)
			return
		}
	}
}

// validName refuses what would show as nothing, or disturb the text around it.
func validName(name string) bool {
	return utf8.ValidString(name) && utf8.RuneCountInString(name) <= maxNameLength && nameKey(name) != "" &&
		!strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
}

// nameKey is a name without its case, accents and invisible characters. Unlike
// the key of a bank's words it keeps symbols, as an emoji will do for a name.
func nameKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && (isAccent(r) || isInvisible(r)) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.Join(strings.Fields(visible), " ")
}

// isAccent leaves out the marks of other scripts, which are often vowels.
func isAccent(r rune) bool { return '\u0300' <= r && r <= '\u036f' }

func isInvisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == blankBraille || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
