// Polgo is a polyhedral loop optimizer for LLVM IR.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"polgo/ir"
)

// A command is one of polgo's subcommands.
type command struct {
	name      string
	arguments string // as the usage line spells them
	summary   string
	// setup declares the flags, and returns what to do once they are parsed.
	setup func(*pflag.FlagSet) action
	// verbatim passes the arguments on without looking for flags in them.
	verbatim bool
}

type action func(ctx context.Context, args []string) error

func commands() []command {
	return []command{
		{name: "opt", arguments: "[in.ll | -] [-o out.ll]", summary: "optimize the loop nests of a module", setup: setupOpt},
	}
}

// An exitStatus is an error that has been reported already.
type exitStatus int

const (
	success     exitStatus = 0
	failure     exitStatus = 1 // bad input, or a failed check
	wrongCall   exitStatus = 2
	interrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// A usageError is a wrong call.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(int(run(ctx, os.Args[1:])))
}

func run(ctx context.Context, args []string) exitStatus {
	if len(args) == 0 {
		printOverview(os.Stderr)
		return wrongCall
	}
	if args[0] == "-h" || args[0] == "--help" {
		printOverview(os.Stdout)
		return success
	}
	cmd, ok := findCommand(args[0])
	if !ok {
		fmt.Fprintf(os.Stderr, "polgo: unknown command %q; see polgo --help\n", args[0])
		return wrongCall
	}
	return cmd.report(ctx, cmd.run(ctx, args[1:]))
}

func findCommand(name string) (command, bool) {
	all := commands()
	if at := slices.IndexFunc(all, func(c command) bool { return c.name == name }); at >= 0 {
		return all[at], true
	}
	return command{}, false
}

func (c command) run(ctx context.Context, args []string) error {
	flags := newFlagSet(c.name)
	act := c.setup(flags)
	if c.verbatim {
		return act(ctx, args)
	}
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		c.printUsage(os.Stdout)
		return nil
	case err != nil:
		return usageError{err}
	}
	return act(ctx, flags.Args())
}

// report prints err, and returns the exit status for it.
func (c command) report(ctx context.Context, err error) exitStatus {
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return status
	}
	if ctx.Err() != nil {
		fmt.Fprintln(os.Stderr, "polgo: interrupted")
		return interrupted
	}
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(os.Stderr, "polgo %s: %v; see polgo %[1]s --help\n", c.name, err)
		return wrongCall
	}
	if syntax, ok := errors.AsType[*ir.SyntaxError](err); ok {
		fmt.Fprintln(os.Stderr, syntax) // editors expect the position first
		return failure
	}
	fmt.Fprintln(os.Stderr, "polgo:", err)
	return failure
}

func (c command) printUsage(w io.Writer) {
	flags := newFlagSet(c.name)
	c.setup(flags)
	text := fmt.Sprintf("polgo %s: %s\n\nUsage: polgo %[1]s %[3]s\n", c.name, c.summary, c.arguments)
	if flags.HasFlags() {
		text += "\nFlags:\n" + flags.FlagUsages()
	}
	_, _ = io.WriteString(w, text)
}

func printOverview(w io.Writer) {
	var text strings.Builder
	text.WriteString("polgo is a polyhedral loop optimizer for LLVM IR.\n\nUsage: polgo COMMAND [ARGUMENTS]\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(&text, "  %-8s %s\n", c.name, c.summary)
	}
	text.WriteString("\npolgo COMMAND --help lists a command's flags.\n")
	_, _ = io.WriteString(w, text.String())
}
