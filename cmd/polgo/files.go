package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"

	"polgo/ir"
)

// readInput reads the file that args names, or stdin if it names none or "-".
func readInput(ctx context.Context, args []string) (name string, src []byte, err error) {
	name = "<stdin>"
	open := func() (*os.File, error) { return os.Stdin, nil }
	if len(args) > 0 && args[0] != "-" {
		name = args[0]
		open = func() (*os.File, error) { return os.Open(args[0]) }
	}
	var content []byte
	err = interruptibly(ctx, func() error {
		file, err := open()
		if err == nil {
			content, err = readAndClose(file)
		}
		return err
	})
	if err != nil {
		return name, nil, fmt.Errorf("cannot read %s: %w", name, cause(err))
	}
	return name, content, nil
}

// readAndClose reads no more than it takes to tell that a file is too large.
func readAndClose(file *os.File) ([]byte, error) {
	defer func() { _ = file.Close() }()
	tooLarge := fmt.Errorf("it is larger than the limit of %d bytes", ir.MaxFileSize)
	var content bytes.Buffer
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if info.Size() > ir.MaxFileSize {
			return nil, tooLarge
		}
		content.Grow(int(info.Size()) + bytes.MinRead)
	}
	size, err := content.ReadFrom(io.LimitReader(file, ir.MaxFileSize+1))
	if size > ir.MaxFileSize {
		return nil, tooLarge
	}
	return content.Bytes(), err
}

// writeOutput writes to stdout for "-". A regular file is replaced in one step,
// and only by a complete result.
func writeOutput(ctx context.Context, path string, content []byte) error {
	err := ctx.Err()
	switch {
	case err != nil:
	case path == "-" || path == "/dev/stdout":
		path = "the standard output"
		err = interruptibly(ctx, func() error { _, err := os.Stdout.Write(content); return err })
	case isStream(path):
		err = interruptibly(ctx, func() error { return appendTo(path, content) })
	default:
		err = replace(path, content)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

// isStream reports whether path is a device, a pipe or an open descriptor,
// which must be written to and not replaced.
func isStream(path string) bool {
	if path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/") {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

func appendTo(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

// replace keeps the permissions of an existing file, and a link to it.
func replace(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return renameio.WriteFile(path, content, 0o666, renameio.WithTempDir(filepath.Dir(path)))
}

// interruptibly gives up on work, which may block on a pipe, when ctx ends.
func interruptibly(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// cause strips the operation and the path, which may be a temporary one.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}
