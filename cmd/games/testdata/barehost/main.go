// Command barehost is the baseline of the class benchmarks: net/http and nothing
// else. It sends each line of its input to every stream, and replies to every
// answer without looking at it. Every picture is 200 kB.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"sync"
)

func main() {
	var mu sync.Mutex
	var streams []chan string
	http.HandleFunc("GET /api/events", func(w http.ResponseWriter, _ *http.Request) {
		lines := make(chan string, 1)
		lines <- "data: {}\n\n"
		mu.Lock()
		streams = append(streams, lines)
		mu.Unlock()
		for line := range lines {
			_, _ = io.WriteString(w, line)
			w.(http.Flusher).Flush()
		}
	})
	picture := make([]byte, 200_000)
	http.HandleFunc("GET /pictures/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(picture)))
		_, _ = w.Write(picture)
	})
	http.HandleFunc("POST /", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "{}") })

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	go func() { log.Fatal(http.Serve(listener, nil)) }()
	fmt.Printf(`{"event":"room","url":"http://%s"}`+"\n", listener.Addr())
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		line := "data: " + input.Text() + "\n\n"
		mu.Lock()
		for _, lines := range streams {
			lines <- line
		}
		mu.Unlock()
	}
}
