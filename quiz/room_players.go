package quiz

import (
	"cmp"
	"slices"
)

const maxPlayers = 2000

type roomPlayer struct {
	name string
	// team counts from 1, and is zero without teams.
	team int
	// entries has one for each question asked, as long as the player is in the room.
	entries      []Entry
	score, right int
	released     bool
	// mayChange allows another answer to the open question.
	mayChange bool
}

func (p *roomPlayer) hasAnswered() bool {
	return slices.ContainsFunc(p.entries, func(e Entry) bool { return !e.Response.IsZero() })
}

func (r *Room) player(name string) *roomPlayer { return r.byKey[NameKey(name)] }

// Join admits a player to the smallest team, at any time before the end, and
// returns the name as it is to be shown.
func (r *Room) Join(name string) (string, error) {
	name = tidyName(name)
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
	r.admit(p)
	return name, nil
}

// admit marks a player as absent from the questions that have closed without them.
func (r *Room) admit(p *roomPlayer) {
	for len(p.entries) < len(r.polls) {
		isOpen := r.phase == PhaseQuestion && len(p.entries) == len(r.polls)-1
		p.entries = append(p.entries, Entry{Absent: !isOpen})
	}
	r.players, r.byKey[NameKey(p.name)] = append(r.players, p), p
}

// assignTeam puts a player who has no score yet in the first of the smallest teams.
func (r *Room) assignTeam(p *roomPlayer) {
	if len(r.teams) > 0 {
		smallest := slices.MinFunc(r.teams, bySize)
		p.team = 1 + slices.Index(r.teams, smallest)
		r.teams[p.team-1].size++
	}
}

func bySize(a, b roomTeam) int { return cmp.Compare(a.size, b.size) }

// Rename corrects the name of a player who has not answered yet, and returns the
// new one as it is to be shown.
func (r *Room) Rename(name, to string) (string, error) {
	to = tidyName(to)
	p, holder := r.player(name), r.player(to)
	switch {
	case p == nil:
		return "", ErrNoSuchPlayer
	case p.name == to:
		return to, nil
	case p.hasAnswered(), r.phase == PhaseEnd:
		return "", ErrNameFixed
	case !validName(to):
		return "", ErrBadName
	case holder != nil && holder != p:
		return "", ErrNameTaken
	}
	delete(r.byKey, NameKey(name))
	p.name, p.released, r.byKey[NameKey(to)] = to, false, p
	return to, nil
}

// Lock keeps newcomers out, or lets them in again.
func (r *Room) Lock(locked bool) { r.locked = locked }

// Release lets the next to join under a player's name take over that player,
// even if the room is locked or full. It lasts until then, until the player
// answers, or until the end. It returns the name as it is shown.
func (r *Room) Release(name string) (string, error) {
	switch p := r.player(name); {
	case p == nil:
		return "", ErrNoSuchPlayer
	case r.phase == PhaseEnd:
		return "", ErrOver
	default:
		p.released = true
		return p.name, nil
	}
}

// CancelRelease ends a [Room.Release], if there is one.
func (r *Room) CancelRelease(name string) {
	if p := r.player(name); p != nil {
		p.released = false
	}
}

// Name returns a player's name as it is shown, or "" if nobody has it.
func (r *Room) Name(name string) string {
	if p := r.player(name); p != nil {
		return p.name
	}
	return ""
}

// Kick sets a player and their answers aside, and returns the name as it was
// shown. In the lobby the teams are then made even again.
func (r *Room) Kick(name string) (string, error) {
	p := r.player(name)
	if p == nil {
		return "", ErrNoSuchPlayer
	}
	delete(r.byKey, NameKey(name))
	r.players = slices.DeleteFunc(r.players, func(other *roomPlayer) bool { return other == p })
	r.kicked, p.released, p.mayChange = append(r.kicked, p), false, false
	r.recount()
	if r.phase == PhaseLobby && len(r.teams) > 0 {
		r.evenTeams()
	}
	return p.name, nil
}

// Kicked names those who can be restored, in the order of their removal.
func (r *Room) Kicked() (names []string) {
	for _, p := range r.kicked {
		names = append(names, p.name)
	}
	return names
}

// Restore undoes the last [Room.Kick] of a name, even after the end, and returns
// the name as it is shown. If the player has joined again meanwhile, the answers
// from before are added to theirs, and the first answer to a question stands.
func (r *Room) Restore(name string) (string, error) {
	for i, removed := range slices.Backward(r.kicked) {
		if NameKey(removed.name) != NameKey(name) {
			continue
		}
		switch p := r.player(name); {
		case p != nil:
			p.merge(removed.entries)
		case len(r.players) == maxPlayers:
			return "", ErrRoomFull
		default:
			r.admit(removed)
		}
		r.kicked = slices.Delete(r.kicked, i, i+1)
		r.recount()
		return r.player(name).name, nil
	}
	return "", ErrNoSuchPlayer
}

func (p *roomPlayer) merge(earlier []Entry) {
	for i, entry := range earlier {
		if !entry.Response.IsZero() || p.entries[i].Absent {
			p.entries[i] = entry
		}
	}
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
