package ringnet_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"sync"

	"github.com/games/games/ringnet"
)

// Two seats take turns to add to a number until it reaches three.
// They would usually be two processes, on two machines.
func Example() {
	seats, faults := ringnet.Parse([]byte("127.0.0.1:30021 Ana\n127.0.0.1:30022 Beto\n"))
	if seats == nil {
		log.Fatal(faults)
	}
	dir, err := os.MkdirTemp("", "ring")
	if err != nil {
		log.Fatal(err)
	}
	var players sync.WaitGroup
	for _, seat := range seats {
		players.Go(func() {
			if err := count(ringnet.Config{Seats: seats, Name: seat.Name, Dir: dir}); err != nil {
				log.Fatal(err)
			}
		})
	}
	players.Wait()
	_ = os.RemoveAll(dir)
	// Output:
	// Ana says 0
	// Ana says 1
	// Beto says 2
	// Ana says 3
}

func count(cfg ringnet.Config) error {
	node, err := ringnet.Join(context.Background(), cfg)
	if err != nil {
		return err
	}
	for err == nil {
		<-node.Wake()
		steps, state := node.Poll()
		for _, step := range steps {
			if cfg.Name == "Beto" {
				fmt.Println(cfg.Seats[step.Mover].Name, "says", step.Payload[0])
			}
			if step.Over {
				return node.Close()
			}
		}
		switch {
		case state.CanStart && cfg.Name == "Ana":
			err = node.Start(context.Background(), state.Present, []byte{0})
		case state.MyTurn && state.Step.Payload[0] == 2:
			err = node.Finish(state.Step, []byte{3})
		case state.MyTurn:
			err = node.Pass(state.Step, []byte{state.Step.Payload[0] + 1}, node.Me()+1)
		}
	}
	return err
}

func ExampleParse() {
	_, faults := ringnet.Parse([]byte("192.168.0.212 Carlos\nDulce 192.168.0.110:4000\n"))
	fmt.Println(faults[0].Line, faults[0].Code, faults[0].Text)
	// Output: 2 swapped Dulce 192.168.0.110:4000
}
