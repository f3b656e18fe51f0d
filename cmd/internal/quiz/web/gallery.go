package web

import (
	"net/http"
	"sync"

	"github.com/games/games/quiz"
)

// A Gallery serves pictures to the teacher's own pages, on a route that ends in
// {hash}. The zero Gallery is empty, and is safe for concurrent use.
type Gallery struct {
	mu       sync.Mutex
	pictures map[string]*quiz.Picture
}

// Add puts the pictures of some questions in the gallery.
func (g *Gallery) Add(questions ...quiz.Question) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.pictures == nil {
		g.pictures = map[string]*quiz.Picture{}
	}
	for _, q := range questions {
		for _, picture := range quiz.Pictures(q.Texts()...) {
			g.pictures[picture.Hash] = picture
		}
	}
}

func (g *Gallery) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	g.mu.Lock()
	picture := g.pictures[r.PathValue("hash")]
	g.mu.Unlock()
	if picture == nil {
		http.NotFound(w, r)
		return
	}
	sendPicture(w, picture)
}
