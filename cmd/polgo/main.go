// Polgo is a polyhedral loop optimizer for LLVM IR.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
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
		{name: "show", arguments: viewNames + " [in.ll | -]", summary: "print the model, dependences, plans, schedule or loops of each nest", setup: setupShow},
		{name: "cc", arguments: "CLANG-ARGUMENTS...", summary: "compile C, in place of clang", setup: setupStandIn, verbatim: true},
		{name: "c++", arguments: "CLANG-ARGUMENTS...", summary: "compile C++, in place of clang++", setup: setupStandIn, verbatim: true},
		{name: "fc", arguments: "FLANG-ARGUMENTS...", summary: "compile Fortran, in place of flang", setup: setupStandIn, verbatim: true},
		{name: "explain", arguments: "FILE", summary: "say what happens to each loop nest, or why nothing does", setup: setupExplain},
		{name: "check", arguments: "FILE [-- ARGUMENTS...]", summary: "run the original and the optimized code, and compare them", setup: setupCheck},
		{name: "bench", arguments: "[FILE...] [-- ARGUMENTS...]", summary: "measure programs against plain -O3 and other optimizers", setup: setupBench},
		{name: "tune", arguments: "FILE [-o tuning.json] [-- ARGUMENTS...]", summary: "search for faster schedules and tile sizes by measuring", setup: setupTune},
		{name: "version", summary: "name this release, and the isl and clang found", setup: setupVersion},
		{name: "completion", arguments: "bash|zsh|fish", summary: "print a completion script for a shell", setup: setupCompletion},
		{name: "help", arguments: "[COMMAND]", summary: "describe a command, with examples", setup: setupHelp},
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
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(int(run(ctx, commandLine())))
}

func run(ctx context.Context, args []string) exitStatus {
	if len(args) == 0 {
		fmt.Fprint(os.Stderr, overview())
		return wrongCall
	}
	aliases := map[string]string{"-h": "help", "--help": "help", "--version": "version"}
	cmd, ok := findCommand(cmp.Or(aliases[args[0]], args[0]))
	if !ok {
		fmt.Fprintf(os.Stderr, "polgo: %v; see polgo --help\n", unknownCommand(args[0]))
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
		return printHelp(c.name)
	case err != nil:
		return usageError{suggestFlag(flags, err)}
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
