package protocol

// Leave says that the process is about to exit, so it joins no further game.
func (m *Machine) Leave() {
	m.leaving, m.lastDue = true, m.rec.step()
	if m.move != nil {
		m.lastDue++
	}
}

// MayExit reports, after Leave, whether the members in touch have this seat's last
// step. Until they do, this seat may be the only one to know that it is committed.
func (m *Machine) MayExit() bool {
	if m.playing() && m.rec.step() < m.lastDue {
		return false
	}
	due := min(m.lastDue, m.rec.step())
	return m.where(m.fellows, func(s *Status) bool { return s.step() < due }) == 0
}

// Quit is Leave on purpose: the others are told, and do not keep this seat's hand waiting.
func (m *Machine) Quit() {
	m.Leave()
	m.quit = true
	if m.hasRoster() && !m.rec.Roster[m.me].Quit {
		m.amend(func(e *Entry) { e.Quit = true })
	}
}
