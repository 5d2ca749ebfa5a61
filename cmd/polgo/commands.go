package main

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// An action is what a command does once its flags are parsed.
type action func(ctx context.Context, args []string) error

// newRoot returns polgo's tree of commands.
func newRoot() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use: "polgo", Short: "a polyhedral loop optimizer for LLVM IR",
		Args: cobra.ArbitraryArgs, SilenceErrors: true, SilenceUsage: true, DisableAutoGenTag: true, SuggestionsMinimumDistance: 2,
		DisableFlagsInUseLine: true,
	}
	describe(root)
	root.Flags().SetInterspersed(false) // what follows an unknown command is not polgo's to read
	version := root.Flags().Bool("version", false, "the same as polgo version")
	root.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case *version:
			return printVersion(root.Context(), args)
		case len(args) > 0:
			return unknownCommand(root, args[0])
		}
		fmt.Fprint(os.Stderr, root.UsageString())
		return wrongCall
	}
	help := newHelpCommand()
	root.AddCommand(
		newCommand("opt [in.ll | -] [-o out.ll]", "optimize the loop nests of a module", setupOpt),
		newCommand("show "+viewNames+" [in.ll | -]", "print the model, dependences, plans, schedule or loops of each nest", setupShow),
		newStandIn("cc CLANG-ARGUMENTS...", "compile C, in place of clang", compile),
		newStandIn("c++ CLANG-ARGUMENTS...", "compile C++, in place of clang++", compile),
		newStandIn("fc FLANG-ARGUMENTS...", "compile Fortran, in place of flang", compile),
		newStandIn("cargo CARGO-ARGUMENTS...", "build, run or test a Rust project, in place of cargo", runCargo),
		newCommand("explain FILE", "say what happens to each loop nest, or why nothing does", setupExplain),
		newCommand("report [DIR | PROFILE]...", "list a whole project's nests by their share of the run time", setupReport),
		newCommand("check FILE [-- ARGUMENTS...]", "run the original and the optimized code, and compare them", setupCheck),
		newCommand("bench [FILE...] [-- ARGUMENTS...]", "measure programs against plain -O3 and other optimizers", setupBench),
		newCommand("tune {FILE | --build COMMAND --run COMMAND} [-o tuning.json] [-- ARGUMENTS...]", "search for faster schedules and tile sizes by measuring", setupTune),
		newCommand("version", "name this release, and the isl and clang found", func(*pflag.FlagSet) action { return printVersion }),
		newCommand("completion bash|zsh|fish", "print a completion script for a shell", setupCompletion(root)),
		help,
	)
	root.SetHelpCommand(help)
	root.SetFlagErrorFunc(func(c *cobra.Command, err error) error { return usageError{suggestFlag(c.Flags(), err)} })
	showHelp := root.HelpFunc()
	root.SetHelpFunc(func(c *cobra.Command, args []string) {
		hideOptFlags(c)
		showHelp(c, args)
	})
	return root
}

// keywordChoice finds the words that may come first, in a line such as "show ast|deps FILE".
var keywordChoice = regexp.MustCompile(`^\S+ ([a-z]+(?:\|[a-z]+)+)`)

// newCommand makes a command whose flags setup declares.
func newCommand(use, summary string, setup func(*pflag.FlagSet) action) *cobra.Command {
	c := &cobra.Command{Use: use, Short: summary, DisableFlagsInUseLine: true}
	describe(c)
	c.Flags().SortFlags = false
	act := setup(c.Flags())
	c.RunE = func(c *cobra.Command, args []string) error { return act(c.Context(), args) }
	if match := keywordChoice.FindStringSubmatch(use); match != nil {
		c.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return strings.Split(match[1], "|"), cobra.ShellCompDirectiveNoFileComp
		}
	}
	return c
}

// newStandIn makes a command that takes another program's arguments.
func newStandIn(use, summary string, run func(ctx context.Context, name string, args []string) error) *cobra.Command {
	c := &cobra.Command{Use: use, Short: summary, DisableFlagsInUseLine: true, DisableFlagParsing: true}
	describe(c)
	c.RunE = func(c *cobra.Command, args []string) error {
		if len(args) == 1 && (args[0] == "--help" || args[0] == "-h") {
			return c.Help()
		}
		return run(c.Context(), c.Name(), args)
	}
	return c
}
