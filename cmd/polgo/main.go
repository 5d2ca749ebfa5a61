// Polgo is a polyhedral loop optimizer for LLVM IR.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"polgo/ir"
)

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
	if isCalledByCargo(args) {
		return reportError(ctx, "polgo cargo", wrapRustc(ctx, args))
	}
	root := newRoot()
	root.SetArgs(args)
	c, err := root.ExecuteContextC(ctx)
	return reportError(ctx, c.CommandPath(), err)
}

// reportError prints err, and returns the exit status for it.
func reportError(ctx context.Context, command string, err error) exitStatus {
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return status
	}
	if ctx.Err() != nil {
		fmt.Fprintln(os.Stderr, "polgo: interrupted")
		return interrupted
	}
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(os.Stderr, "%s: %v; see %[1]s --help\n", command, err)
		return wrongCall
	}
	if syntax, ok := errors.AsType[*ir.SyntaxError](err); ok {
		fmt.Fprintln(os.Stderr, syntax) // editors expect the position first
		return failure
	}
	fmt.Fprintln(os.Stderr, "polgo:", err)
	return failure
}
