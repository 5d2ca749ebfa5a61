package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

const tagline = "a polyhedral loop optimizer for LLVM IR"

func setupHelp(flags *pflag.FlagSet) action {
	man := flags.Bool("man", false, "print the manual page, in roff")
	return func(_ context.Context, args []string) (err error) {
		switch {
		case len(args) > 1:
			return usageError{errors.New("name one command at most")}
		case *man:
			_, err = fmt.Print(manPage())
		case len(args) == 1:
			err = printHelp(args[0])
		default:
			_, err = fmt.Print(overview())
		}
		return err
	}
}

func commandNames() []string {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return names
}

func (c command) flags() *pflag.FlagSet {
	flags := newFlagSet(c.name)
	c.setup(flags)
	return flags
}

// ownFlags leaves out the flags that c shares with polgo opt, and says whether
// there are any.
func (c command) ownFlags() (own *pflag.FlagSet, takesOptFlags bool) {
	shared := newFlagSet("opt")
	addOptFlags(shared)
	own = newFlagSet(c.name)
	c.flags().VisitAll(func(flag *pflag.Flag) {
		if same := shared.Lookup(flag.Name); c.name != "opt" && same != nil && same.Usage == flag.Usage {
			takesOptFlags = true
		} else {
			own.AddFlag(flag)
		}
	})
	return own, takesOptFlags
}

func (c command) usageLine() string { return strings.TrimSpace("polgo " + c.name + " " + c.arguments) }

func printHelp(name string) error {
	c, ok := findCommand(name)
	if !ok {
		return usageError{unknownCommand(name)}
	}
	text := fmt.Sprintf("polgo %s: %s\n\nUsage: %s\n", c.name, c.summary, c.usageLine())
	if about := manuals[name].about; about != "" {
		text += "\n" + about + "\n"
	}
	text += "\nExamples:\n"
	for _, e := range manuals[name].examples {
		text += fmt.Sprintf("  # %s\n  %s\n", e.purpose, e.command)
	}
	own, takesOptFlags := c.ownFlags()
	if own.HasFlags() {
		text += "\nFlags:\n" + flagTable(own)
	}
	if takesOptFlags {
		text += "\nIt also takes the flags that steer the optimizer: see polgo opt --help.\n"
	}
	_, err := fmt.Print(text)
	return err
}

// describeFlag returns a flag as it is typed, and what it does.
func describeFlag(flag *pflag.Flag) (spelling, usage string) {
	value, usage := pflag.UnquoteUsage(flag)
	spelling = "--" + flag.Name
	if flag.NoOptDefVal == "" {
		spelling += " " + value
	}
	if flag.Shorthand != "" {
		spelling = "-" + flag.Shorthand + ", " + spelling
	}
	if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
		usage += " (default " + flag.DefValue + ")"
	}
	return spelling, usage
}

func flagTable(flags *pflag.FlagSet) string {
	table := ""
	flags.VisitAll(func(flag *pflag.Flag) {
		spelling, usage := describeFlag(flag)
		table += fmt.Sprintf("  %-24s %s\n", spelling, usage)
	})
	return table
}

func overview() string {
	text := "polgo is " + tagline + ".\n\nUsage: polgo COMMAND [ARGUMENTS]\n\nCommands:\n"
	for _, c := range commands() {
		text += fmt.Sprintf("  %-11s %s\n", c.name, c.summary)
	}
	return text + `
Examples:
  polgo cc -O2 -march=native prog.c -o prog    # build with it
  polgo explain prog.c                         # see what it does
  polgo bench prog.c                           # measure the gain

polgo COMMAND --help gives a command's flags, and more examples.
`
}
