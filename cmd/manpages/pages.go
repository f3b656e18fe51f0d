package main

import (
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/games/games/cmd/internal/cli"
	"github.com/games/games/cmd/internal/i18n"
)

// pages returns each command's page by the name of its file.
func pages(lang i18n.Lang, version string) (map[string]string, error) {
	p, root := i18n.New(lang), cli.Tree(lang)
	root.DisableAutoGenTag = true
	all := map[string]string{}
	for queue := []*cobra.Command{root}; len(queue) > 0; queue = queue[1:] {
		cmd := queue[0]
		if !cmd.IsAvailableCommand() {
			continue
		}
		queue = append(queue, cmd.Commands()...)
		// Cobra writes a flag's default after its name, where a reader looks for what it takes.
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) { f.DefValue, f.Usage = cli.DescribeFlag(p, f) })
		var page strings.Builder
		if err := doc.GenMan(cmd, &doc.GenManHeader{Section: "6", Source: "games " + version, Manual: "games"}, &page); err != nil {
			return nil, err
		}
		all[strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".6"] = reword(p, page.String())
	}
	return all, nil
}

// reword translates cobra's own words, and writes flags as the help does.
func reword(p *i18n.Printer, page string) string {
	page = regexp.MustCompile(`(?m)^(.*\\fB--[\w-]+\\fP)="?([^"\n]*)"?$`).ReplaceAllString(page, "$1 $2")
	words := []string{"[=]", "", "[flags]", p.T("cli.help.flags-slot")}
	for english, key := range map[string]string{
		"NAME": "cli.man.name", "SYNOPSIS": "cli.man.synopsis", "DESCRIPTION": "cli.man.description",
		"OPTIONS": "cli.man.options", "OPTIONS INHERITED FROM PARENT COMMANDS": "cli.help.common-flags",
		"EXAMPLE": "cli.help.examples", "SEE ALSO": "cli.man.see-also",
	} {
		words = append(words, ".SH "+english+"\n", ".SH "+strings.ToUpper(p.T(key))+"\n")
	}
	return strings.NewReplacer(words...).Replace(page)
}
