package class

import (
	"time"
)

// refreshEvery spaces out the host's redrawing while a class joins or answers.
const refreshEvery = 50 * time.Millisecond

// publish tells the phones and the host of records that are now on disk.
func (c *Class) publish(records []record, everyone bool) {
	var changed, responded []*phone
	for _, r := range records {
		switch r.Do {
		case doJoin, doRename, doAnswer:
			changed = append(changed, c.followPlayer(r))
		case doRespond:
			responded = append(responded, c.followPlayer(r))
		case doBegin, doSubmit, doExtend, doReopen:
			changed = append(changed, c.followPlayer(r))
		default:
			everyone = c.followHost(r) || everyone
		}
	}
	if everyone {
		c.pushAll()
		c.Wake()
		return
	}
	for _, p := range changed {
		c.push(p, false)
	}
	for _, p := range responded {
		c.push(p, true)
	}
}

// followPlayer updates what is kept beside the game, after a record about one player.
func (c *Class) followPlayer(r record) *phone {
	p, known := c.phones[r.Name]
	switch {
	case r.Do == doJoin && known:
		p.hangUp()
		c.notices = append(c.notices, Notice{Kind: TookOver, Name: r.Name})
	case r.Do == doJoin:
		p = &phone{name: r.Name}
		c.notices = append(c.notices, Notice{Kind: Joined, Name: r.Name})
	case r.Do == doSubmit:
		c.notices = append(c.notices, Notice{Kind: Submitted, Name: r.Name})
	case r.Do == doRename:
		delete(c.phones, r.Name)
		delete(c.awaited, r.Name)
		p.name = r.To
		c.notices = append(c.notices, Notice{Kind: Renamed, Name: r.To, Was: r.Name})
	}
	c.phones[p.name] = p
	c.markSeen(p, false)
	return p
}

// followHost is the same after a host's record. It reports whether that may
// change every player's view.
func (c *Class) followHost(r record) (everyone bool) {
	_, asked := c.game.Phase()
	switch r.Do {
	case doKick:
		c.phones[r.Name].hangUp()
		delete(c.phones, r.Name)
		delete(c.awaited, r.Name)
	case doRestore:
		if c.phones[r.Name] == nil {
			c.phones[r.Name] = &phone{name: r.Name}
		}
		c.markSeen(c.phones[r.Name], false)
	case doAsk:
		c.allowPictures(max(asked-1, 1)) // which the ask may have revealed
		c.allowPictures(asked)
		c.openQuestion()
		c.selfClosing = !c.Plan.isShow()
	case doRemove:
		c.awaitEveryone()
	case doReveal, doEnd:
		c.clock.Stop()
		c.awaited, c.selfClosing, c.countdown = nil, false, Countdown{}
		if asked > 0 {
			c.allowPictures(asked)
		} else if c.game.exam != nil {
			c.allowExamPictures()
		}
	case doStart:
		c.allowExamPictures()
	case doHide, doShow, doAccept, doClose:
	default:
		c.wakeHostSoon()
		return false
	}
	return true
}

func (c *Class) openQuestion() {
	c.opened, c.countdown = time.Now(), Countdown{}
	if limit := c.Plan.Rules.Time; limit > 0 {
		c.countdown = Countdown{limit, c.opened.Add(limit)}
		c.clock.Reset(limit)
	}
	c.awaitEveryone()
}

func (c *Class) awaitEveryone() {
	c.awaited = make(map[string]bool, len(c.phones))
	for _, p := range c.phones {
		c.updateAwaited(p)
	}
}

func (c *Class) pushAll() {
	for _, p := range c.phones {
		c.push(p, false)
	}
}

// push sends a player's view. An echo is one that only repeats her own response.
func (c *Class) push(p *phone, isEcho bool) {
	var v *View
	for _, s := range p.streams {
		if isEcho && s.noEcho {
			continue
		}
		if v == nil {
			v = c.view(p.name)
		}
		s.offer(v)
	}
}

// Wake makes [Class.Changed] receive, for a host that has a timer of its own.
func (c *Class) Wake() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

func (c *Class) wakeHostSoon() {
	if !c.refreshing {
		c.refreshing = true
		c.refresh.Reset(refreshEvery)
	}
}
