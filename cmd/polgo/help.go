package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

// describe gives a command the prose of its manual.
func describe(c *cobra.Command) {
	manual := manuals[c.Name()]
	c.Long = strings.TrimSpace(strings.ToUpper(c.Short[:1]) + c.Short[1:] + ".\n\n" + manual.about)
	var examples []string
	for _, e := range manual.examples {
		examples = append(examples, fmt.Sprintf("  # %s\n  %s", e.purpose, e.command))
	}
	c.Example = strings.Join(examples, "\n")
}

// hideOptFlags leaves the flags that a command shares with polgo opt to the help of that.
func hideOptFlags(c *cobra.Command) {
	shared, takesThem := newOptFlagSet(), false
	addOptFlags(shared)
	c.Flags().VisitAll(func(flag *pflag.Flag) {
		if same := shared.Lookup(flag.Name); c.Name() != "opt" && same != nil && same.Usage == flag.Usage {
			flag.Hidden, takesThem = true, true
		}
	})
	if takesThem {
		c.Long += "\n\nIt also takes the flags that steer the optimizer: see polgo opt --help."
	}
}

func newHelpCommand() *cobra.Command {
	c := &cobra.Command{Use: "help [COMMAND]", Short: "describe a command, with examples", DisableFlagsInUseLine: true}
	describe(c)
	man := c.Flags().Bool("man", false, "print the manual pages, in roff")
	manDir := c.Flags().String("man-dir", "", "write the manual pages into `DIR`")
	c.ValidArgsFunction = func(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
		for _, other := range c.Root().Commands() {
			if other.IsAvailableCommand() {
				names = append(names, cobra.CompletionWithDesc(other.Name(), other.Short))
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	c.RunE = func(_ *cobra.Command, args []string) error {
		subject, rest, _ := c.Root().Find(args)
		switch {
		case len(args) > 1:
			return usageError{errors.New("name one command at most")}
		case len(rest) > 0:
			return unknownCommand(c.Root(), rest[0])
		case *man || *manDir != "":
			return writeManual(subject, *manDir)
		}
		subject.InitDefaultHelpFlag()
		return subject.Help()
	}
	return c
}

// writeManual writes the pages of a command and of those below it, into dir or else to stdout.
func writeManual(top *cobra.Command, dir string) error {
	const manWidth = 72
	header := doc.GenManHeader{Source: "polgo " + release, Manual: "User Commands"}
	top.Root().Long += "\n\n" + manEnding
	pages := slices.Concat([]*cobra.Command{top}, top.Commands())
	for _, c := range pages {
		hideOptFlags(c)
		c.DisableAutoGenTag = true
		if c.HasParent() && c.HasAvailableFlags() { // cobra's own list would not name the flags' values
			c.Long += "\n\n# OPTIONS\n```\n" + c.Flags().FlagUsagesWrapped(manWidth) + "```"
			c.ResetFlags()
		}
		c.InitDefaultHelpFlag()
		c.Flags().Lookup("help").Hidden = true
	}
	if dir != "" {
		return doc.GenManTree(top, &header, dir)
	}
	for _, c := range pages {
		if err := doc.GenMan(c, new(header), os.Stdout); err != nil {
			return err
		}
	}
	return nil
}

func setupCompletion(root *cobra.Command) func(*pflag.FlagSet) action {
	return func(*pflag.FlagSet) action {
		return func(_ context.Context, args []string) error {
			switch strings.Join(args, " ") {
			case "bash":
				return root.GenBashCompletionV2(os.Stdout, true)
			case "zsh":
				return root.GenZshCompletion(os.Stdout)
			case "fish":
				return root.GenFishCompletion(os.Stdout, true)
			}
			return usageError{errors.New("name a shell: bash, zsh or fish")}
		}
	}
}
