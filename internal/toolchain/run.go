package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"
)

// Command is one run of a program.
type Command struct {
	Path    string
	Args    []string
	Env     []string // NAME=value, added to polgo's own environment
	Stdin   []byte
	Timeout time.Duration // none if zero
}

// Result is what a program that ran to its end left behind.
type Result struct {
	Stdout, Stderr []byte
	ExitCode       int    // -1 if a signal ended the program
	Status         string // "exit status 0", "signal: segmentation fault"
	Wall           time.Duration
}

// Run runs a program. That it fails or crashes is a result, not an error; when
// it runs out of time, the error wraps [context.DeadlineExceeded].
func Run(ctx context.Context, command Command) (Result, error) {
	if command.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, command.Timeout)
		defer cancel()
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, command.Path, command.Args...)
	cmd.Env = append(os.Environ(), command.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(command.Stdin), &stdout, &stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.WaitDelay = 5 * time.Second // for a descendant that keeps the pipes open

	start := time.Now()
	err := cmd.Run()
	wall := time.Since(start)
	if err != nil && ctx.Err() != nil {
		return Result{}, fmt.Errorf("%s: %w", filepath.Base(command.Path), ctx.Err())
	}
	if exit := (*exec.ExitError)(nil); err != nil && !errors.As(err, &exit) {
		return Result{}, err
	}
	state := cmd.ProcessState
	return Result{stdout.Bytes(), stderr.Bytes(), state.ExitCode(), state.String(), wall}, nil
}

// ShellStatus turns the error of a command that ran under ctx into the status that a shell would report.
func ShellStatus(ctx context.Context, err error) (int, error) {
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	exit, failed := errors.AsType[*exec.ExitError](err)
	if !failed {
		return 0, err
	}
	if wait, ok := exit.Sys().(syscall.WaitStatus); ok && wait.Signaled() {
		return 128 + int(wait.Signal()), nil
	}
	return exit.ExitCode(), nil
}

var secondsLine = regexp.MustCompile(`(?m)^seconds[ \t]*(\d*\.?\d+)[ \t\r]*$`)

// Seconds returns the sum of the times that the program reported as lines
// "seconds T" on stderr, and whether there were any.
func (r Result) Seconds() (total time.Duration, reported bool) {
	for _, match := range secondsLine.FindAllSubmatch(r.Stderr, -1) {
		if d, err := time.ParseDuration(string(match[1]) + "s"); err == nil {
			total, reported = total+d, true
		}
	}
	return total, reported
}

// Difference describes the first line in which two outputs differ, as in
// `line 3 is "7", not "8"`.
func Difference(got, want []byte) string {
	gotLines, wantLines := strings.SplitAfter(string(got), "\n"), strings.SplitAfter(string(want), "\n")
	i := 0
	for i < min(len(gotLines), len(wantLines))-1 && gotLines[i] == wantLines[i] {
		i++
	}
	return fmt.Sprintf("line %d is %.80q, not %.80q", i+1, gotLines[i], wantLines[i])
}

// Messages returns what the program printed on stderr, apart from its times.
func (r Result) Messages() []byte { return secondsLine.ReplaceAll(r.Stderr, nil) }

// ToolError is the failure of a compiler or another tool.
type ToolError struct {
	Command Command
	Result  Result
}

func (e *ToolError) Error() string {
	return fmt.Sprintf("%s %s: %s\n%s", filepath.Base(e.Command.Path), strings.Join(e.Command.Args, " "),
		e.Result.Status, bytes.TrimSpace(e.Result.Stderr))
}

// Succeed runs a tool whose failure is an error.
func Succeed(ctx context.Context, command Command) (Result, error) {
	result, err := Run(ctx, command)
	if err == nil && result.ExitCode != 0 {
		err = &ToolError{command, result}
	}
	return result, err
}
