package class

import (
	"github.com/games/games/quiz"
)

// Picture returns a picture of a question that has been asked, or of the
// explanation of one that has been revealed.
func (c *Class) Picture(hash string) (_ *quiz.Picture, ok bool) {
	value, _ := c.allowedPictures.Load(hash)
	picture, ok := value.(*quiz.Picture)
	return picture, ok
}

// allowPictures lets phones fetch what they may now see of a question.
func (c *Class) allowPictures(number int) {
	poll := c.game.Poll(number)
	texts := poll.Item.Question.Texts()
	if phase, asked := c.game.Phase(); poll.Dropped || phase == quiz.PhaseQuestion && number == asked {
		texts = poll.Item.Question.Asking()
	}
	c.allowPicturesIn(texts)
}

// allowExamPictures lets phones fetch what they may now see.
func (c *Class) allowExamPictures() {
	e := c.game.exam
	for _, item := range e.items {
		if e.revealed {
			c.allowPicturesIn(item.Question.Texts())
		} else if e.started {
			c.allowPicturesIn(item.Question.Asking())
		}
	}
}

func (c *Class) allowPicturesIn(texts []quiz.Text) {
	for _, picture := range quiz.Pictures(texts...) {
		if picture.Data != nil {
			c.allowedPictures.Store(picture.Hash, picture)
		}
	}
}
