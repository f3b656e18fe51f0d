package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/quiz/solo"
	"github.com/games/games/cmd/internal/store"
)

// scoresShown is how many scores a person sees unless they ask.
const scoresShown = 10

type scoresOptions struct {
	rules, name string
	limit       int
}

func (a *app) scoresCommand() *cobra.Command {
	var opts scoresOptions
	cmd := &cobra.Command{
		Use:     "scores",
		Short:   a.T("cli.scores.short"),
		Example: "games scores\ngames scores --rules milhao --name Ana --limit 3",
		Args:    a.noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if opts.limit < 1 && cmd.Flags().Changed("limit") {
				return a.usageError(cmd, a.T("cli.at-least-one", "--limit"))
			}
			return a.runScores(opts)
		},
	}
	cmd.Flags().StringVar(&opts.rules, "rules", "", a.T("cli.scores.flag.rules"))
	cmd.Flags().StringVar(&opts.name, "name", "", a.T("cli.scores.flag.name"))
	cmd.Flags().IntVar(&opts.limit, "limit", 0, a.T("cli.scores.flag.limit"))
	complete(cmd, "rules", completeQuizRules)
	return cmd
}

func (a *app) runScores(opts scoresOptions) error {
	scores, err := a.bestScores(opts)
	if err != nil {
		return err
	}
	if a.json {
		return console.WriteJSON(a.Stdout, struct {
			Scores []store.Score `json:"scores"`
		}{scores[:min(len(scores), cmp.Or(opts.limit, len(scores)))]})
	}
	scores = scores[:min(len(scores), cmp.Or(opts.limit, scoresShown))]
	_, err = fmt.Fprintln(a.Stdout, solo.ScoreTable(a.view(a.Stdout), scores))
	return err
}

// bestScores puts first, of equals, who got there first.
func (a *app) bestScores(opts scoresOptions) ([]store.Score, error) {
	scores, unread, err := store.Scores(a.dataDir())
	if file, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, a.fileError(file.Path, err)
	}
	if unread > 0 {
		fmt.Fprintln(a.Stderr, a.N("cli.scores.unread", unread))
	}
	if opts.rules != "" && err == nil {
		scores, err = a.scoresUnder(opts.rules, scores)
	}
	if name := console.Fold(opts.name); name != "" {
		scores = slices.DeleteFunc(scores, func(s store.Score) bool { return console.Fold(s.Name) != name })
	}
	slices.SortStableFunc(scores, store.Score.Compare)
	return scores, err
}

// scoresUnder takes a name that the scores have, or whatever quiz --rules does.
func (a *app) scoresUnder(name string, scores []store.Score) ([]store.Score, error) {
	if !slices.ContainsFunc(scores, func(s store.Score) bool { return s.Rules == name }) {
		rules, err := a.quizRules(name)
		if err != nil {
			return nil, err
		}
		name = rules.Name
	}
	return slices.DeleteFunc(scores, func(s store.Score) bool { return s.Rules != name }), nil
}
