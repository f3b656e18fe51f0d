package web

import (
	"net/http"
	"sync"

	"github.com/games/games/quiz"
)

// A Gallery serves pictures to the teacher's own pages, on a route that ends in
// {hash}. The zero Gallery is empty, and is safe for concurrent use.
type Gallery struct{ byHash sync.Map }

// Add puts the pictures of some questions in the gallery.
func (g *Gallery) Add(questions ...quiz.Question) {
	for _, q := range questions {
		for _, picture := range quiz.Pictures(q.Texts()...) {
			g.AddPicture(picture)
		}
	}
}

// AddPicture puts one picture in the gallery.
func (g *Gallery) AddPicture(picture *quiz.Picture) { g.byHash.Store(picture.Hash, picture) }

func (g *Gallery) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	value, _ := g.byHash.Load(r.PathValue("hash"))
	picture, ok := value.(*quiz.Picture)
	if !ok {
		http.NotFound(w, r)
		return
	}
	sendPicture(w, picture)
}
