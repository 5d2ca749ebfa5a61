package tune

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"polgo/internal/toolchain"
)

// A candidate is the program as built with some settings.
type candidate struct {
	file       File
	executable string
	// time is what the program last reported, or else wall, that of its process.
	time, wall time.Duration
}

// prepare builds a candidate. It returns nil if that code has been tried before.
func (s *search) prepare(ctx context.Context, file File) (*candidate, error) {
	module, err := s.Optimize(ctx, file)
	digest := sha256.Sum256(module)
	if err != nil || s.seen[digest] {
		return nil, err
	}
	s.seen[digest] = true
	c, err := s.build(ctx, module)
	c.file = file
	return c, err
}

func (s *search) build(ctx context.Context, module []byte) (*candidate, error) {
	c := &candidate{executable: filepath.Join(s.dir, fmt.Sprint("candidate-", len(s.seen)))}
	return c, s.Compiler.BuildIR(ctx, module, c.executable, s.Options)
}

func (s *search) execute(ctx context.Context, c *candidate, timeout time.Duration) (toolchain.Result, error) {
	return toolchain.Run(ctx, toolchain.Command{Path: c.executable, Args: s.Args, Timeout: timeout})
}

// measure runs a candidate once, and checks its output.
func (s *search) measure(ctx context.Context, c *candidate, timeout time.Duration) error {
	result, err := s.execute(ctx, c, timeout)
	switch {
	case err != nil:
		return err
	case result.ExitCode != 0:
		return errors.New("it ends with " + result.Status)
	case !bytes.Equal(result.Stdout, s.want.Stdout):
		return errors.New("its output is not the original's: " + toolchain.Difference(result.Stdout, s.want.Stdout))
	}
	c.time, c.wall = result.Wall, result.Wall
	if seconds, reported := result.Seconds(); reported {
		c.time = seconds
	}
	return nil
}
