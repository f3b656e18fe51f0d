package main

import (
	"regexp"
	"testing"
)

const (
	friendsMenu = "Join a table by its code"
	whatName    = "Type your name"
)

// A friend has a machine and a data folder, and types no flags. All have the same login name.
type friend struct {
	*terminal
	lan  *lan
	host int
	home string
}

// open runs the bare command, and goes to the menu for playing with friends.
func (f *friend) open() {
	f.lan.t.Helper()
	cmd := f.lan.games(f.host)
	cmd.Env = append(environment(f.home), "USER=student")
	f.terminal = startTerminal(f.lan.t, cmd, 80, 24)
	f.see(mainMenu)
	f.walk(step{"blackjack", "With friends"}, step{"friends", friendsMenu})
}

func (f *friend) join(code, name string) {
	f.tb.Helper()
	f.walk(step{"join", "code?"}, step{code, whatName}, step{name, "(you)"})
}

// code reads the one that the lobby shows.
func (f *friend) code() string {
	f.tb.Helper()
	return regexp.MustCompile(`code is ([0-9A-Z-]+)`).FindStringSubmatch(f.see("code is"))[1]
}

// playFromTheMenu seats three, who chat, and play on when the host has left and one has restarted.
func playFromTheMenu(l *lan, hosts [3]int) {
	var friends [3]friend
	for i, host := range hosts {
		friends[i] = friend{lan: l, host: host, home: l.t.TempDir()}
		friends[i].open()
	}
	ana, beto, carla := &friends[0], &friends[1], &friends[2]
	ana.walk(step{"host", whatName}, step{"Ana", "1 of 1 here"})
	code := ana.code()
	beto.join(code, "Beto")
	carla.join("games blackjack join "+beto.code(), "Carla")
	for i := range friends {
		friends[i].see("3 of 3 here", "Ana", "Beto", "Carla")
	}
	carla.press("say oi", enter)
	ana.see("Carla: oi")

	beto.walk(step{"casino", "Your bet"}, step{"25", "bet 25"})
	ana.walk(step{"quit", "Press Enter"}, step{"", friendsMenu})
	carla.see("Your bet")
	beto.press(ctrlC)
	beto.status()
	beto.open()
	beto.join(code, "") // it offers the name that he had, and Ana need not be there
	beto.see("Beto (you)", "bet 25")
	carla.see("Your bet")
	carla.press("50", enter)
	beto.see("bet 50")
}

func TestThreeAreSeatedFromTheMenuOnALAN(t *testing.T) {
	t.Parallel()
	playFromTheMenu(newLAN(t, 3, ""), [3]int{1, 2, 3})
}

func TestThreeAreSeatedFromTheMenuWithOnlyLoopback(t *testing.T) {
	t.Parallel()
	l := newLAN(t, 1, "")
	l.run(1, "ip link delete eth0")
	playFromTheMenu(l, [3]int{1, 1, 1})
}
