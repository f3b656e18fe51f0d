// Package quiz has the model of a question, and the rules of the games that are played
// with it. It does no I/O, and takes its randomness from the caller.
//
// A [Question] has an [Answer], which alone decides what is right. It is dealt
// as an [Item], and what a pupil makes of some items is an [Attempt].
//
// Put questions in a [Deck], and start [NewGames] on it with some [Rules]. Show
// [Game.Turn]; pass the player's choice to [Game.Answer], [Game.Use] or
// [Game.Stop]; repeat while [Game.Outcome] is [Playing]. [Practice] runs
// through a deck with no ladder, and a [Room] asks a whole class at once.
// Package bank reads questions from files.
package quiz
